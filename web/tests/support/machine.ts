// Where the built files and the browser are.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const BUILD = resolve(process.env.NONET_BUILD ?? '../build');
export const PAGE_FILE = join(BUILD, 'nonet.html');
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

export function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const chosen = process.env.NONET_CHROMIUM ?? found;
  if (!chosen) throw new Error('install Chromium, or name it in NONET_CHROMIUM');
  return chosen;
}

export function nonet(...words: string[]): string {
  return execFileSync(join(BUILD, 'nonet'), words, { encoding: 'utf8' }).trim();
}
