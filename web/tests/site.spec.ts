import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PAGE_FILE } from './support/machine';
import { CLASSIC, changed } from './support/puzzles';
import { Studio } from './support/studio';

test('the site installs, updates and starts offline, and keeps its games', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  const publish = (file: string) => execFileSync(process.execPath, ['site.js', file, folder]);
  const server = createServer(({ url = '' }, response) => {
    const name = url.endsWith('/') ? 'index.html' : basename(url);
    response.setHeader('Content-Type', name.endsWith('.js') ? 'text/javascript' : 'text/html');
    readFile(join(folder, name), (_, content) => response.end(content));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/sudoku/`;
  const studio = new Studio(page);
  const caches = () => page.evaluate(() => window.caches.keys());

  try {
    publish(PAGE_FILE);
    await page.goto(`${address}#p=${CLASSIC}`);
    await studio.type('r1c3', '4');
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const manifest = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(manifest).toMatchObject({ errors: [], url: `${address}manifest.json` });
    await studio.press('Share', 'More ways');
    await expect(page.getByRole('textbox', { name: 'Link with my progress' })).toHaveValue(
      new RegExp(`^${address}#p=530070\\d+&game=[\\w-]+$`),
    );

    const [first] = await caches();
    const update = info.outputPath('update.html');
    writeFileSync(update, readFileSync(PAGE_FILE, 'utf8').replace('<body>', '<body data-updated>'));
    publish(update);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(caches).not.toContain(first);
  } finally {
    server.close().closeAllConnections();
  }
  await page.goto(`${address}index.html?from=home`);
  await expect(page.locator('body[data-updated]')).toBeVisible();
  await studio.shows(changed(CLASSIC, { r1c3: 4 }));
});
