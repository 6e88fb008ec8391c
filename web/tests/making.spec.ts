// Generating, opening, sharing and printing other sizes and variants.
import type { Page } from '@playwright/test';
import { nonet } from './support/machine';
import { expect, test, type Studio } from './support/studio';

const choice = (page: Page, name: string) => page.getByRole('combobox', { name }).last();

/** The puzzle in play, as Share gives it. */
async function shared(studio: Studio): Promise<string> {
  await studio.press('Share');
  const link = await studio.page.getByLabel('Link', { exact: true }).inputValue();
  return link.replace(/.*#p=/, '');
}

test('a killer is generated, finished after a reload, and counted apart', async ({
  studio,
  page,
}) => {
  await studio.open();
  await choice(page, 'Size').selectOption('6×6');
  await choice(page, 'Variant').selectOption('Killer');
  await studio.press('Generate');
  await expect(page.locator('.caption')).toContainText(/Easy +6×6 Killer/);
  const solution = nonet('solve', await shared(studio));

  await page.reload();
  await studio.cells.first().waitFor();
  for (const [cell, digit] of Array.from(await studio.digits()).entries()) {
    if (digit !== '.') continue;
    await studio.cells.nth(cell).focus();
    await studio.keys(solution.charAt(cell));
  }
  await studio.says('Well done');
  await studio.press('Statistics');
  const finished = page.getByRole('row', { name: 'Easy' }).getByRole('cell').first();
  await expect(finished).toHaveText('–');
  await choice(page, 'Kind of puzzle').selectOption('6×6 Killer cage');
  await expect(finished).toHaveText('1');
  await studio.press('Close', 'Other games');
  await expect(page.locator('.card').first()).toContainText('6×6 Killer cage');
});

test('a seed link carries size and rules', async ({ studio }) => {
  await studio.open('#seed=7&size=6&rules=thermo,diagonal');
  await studio.says('found by search');
  expect(await shared(studio)).toBe(
    nonet('generate', '--seed=7', '--size=6', '--rules=diagonal,thermo'),
  );
  await studio.open('#seed=7&rules=chess');
  await studio.says('invalid value for “rules”');
  await studio.open('#seed=7&size=7&rules=windoku');
  await studio.says('needs boxes');
});

test('4×4 gives a puzzle at any level, and rules can be combined', async ({ studio, page }) => {
  await studio.open();
  await choice(page, 'Size').selectOption('4×4');
  await studio.press('Generate');
  await studio.says('only one level');
  await expect(studio.cells).toHaveCount(16);

  await studio.press('To order');
  await choice(page, 'Size').selectOption('6×6');
  await choice(page, 'Level').selectOption('Any');
  for (const name of ['Jigsaw', 'Arrow']) await page.getByRole('checkbox', { name }).check();
  await studio.button('Generate').last().press('Enter');
  await expect(page.locator('.caption')).toContainText('6×6 Jigsaw, Arrow');
});

test('what the command reads opens, and what is shared comes back', async ({ studio, page }) => {
  await studio.open();
  const large = nonet('generate', '--seed=1', '--size=16', '--givens=200');
  await studio.paste(large);
  await studio.shows(large);
  await studio.paste(`nonet.html#p=${await shared(studio)}`);
  await studio.says('played this puzzle before');

  await studio.openFile(nonet('generate', '--seed=1', '-n2', '--size=6', '--rules=kropki'));
  await page.getByRole('button', { name: 'Puzzle 2' }).click();
  await expect(page.locator('.caption')).toContainText('dot');
  await studio.open('#p=.Skyscraper~3~R1');
  await studio.says('Skyscraper');
});

test('a worksheet of variants has the rules in the language of the page', async ({
  studio,
  page,
}) => {
  await page.addInitScript(() => (window.print = () => undefined));
  await studio.open();
  await page.getByLabel('Language').selectOption('zh');
  await studio.press('练习纸');
  await choice(page, '尺寸').selectOption('6×6');
  await choice(page, '变型').selectOption('thermo');
  await page.locator('.worksheet-form .primary').press('Enter');
  await expect(page.locator('.worksheet')).toContainText('温度计');
});
