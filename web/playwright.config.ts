import { defineConfig } from '@playwright/test';
import { BUILD, findChromium } from './tests/support/machine';

export default defineConfig({
  testDir: 'tests',
  outputDir: `${BUILD}/page-tests`,
  reporter: 'list',
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    contextOptions: { reducedMotion: 'reduce' }, // every frame is drawn in software
    launchOptions: {
      executablePath: findChromium(),
      // Tabs that share a process also share compiled scripts and fonts.
      args: ['--disable-gpu', '--process-per-site', '--renderer-process-limit=1'],
    },
  },
});
