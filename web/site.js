// Usage: node site.js PAGE.html FOLDER
// Makes the folder for a static host: the page, and what lets it be installed and start offline.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const ASSETS = ['manifest.json', 'icon-192.png', 'icon-512.png'];
const LINKS = `<link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <title>`;

const [pagePath, folder] = process.argv.slice(2);
if (!pagePath || !folder) throw new Error('usage: node site.js PAGE.html FOLDER');

const files = new Map(ASSETS.map((name) => [name, readFileSync(join('site', name))]));
files.set('index.html', Buffer.from(readFileSync(pagePath, 'utf8').replace('<title>', LINKS)));

mkdirSync(folder, { recursive: true });
const version = createHash('sha256');
for (const [name, content] of files) {
  writeFileSync(join(folder, name), content);
  version.update(content);
}
buildSync({
  entryPoints: ['site/offline.ts'],
  outfile: join(folder, 'offline.js'),
  bundle: true,
  define: {
    VERSION: JSON.stringify(version.digest('hex').slice(0, 16)),
    // The page by its folder's address, since some hosts redirect index.html there.
    FILES: JSON.stringify(['./', ...ASSETS]),
  },
});
