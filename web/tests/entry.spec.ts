import { CLASSIC, EMPTY, SOLVED, TWO_WAYS, changed } from './support/puzzles';
import { expect, test } from './support/studio';

test.beforeEach(async ({ studio }) => {
  await studio.open('');
  await studio.press('Enter puzzle');
  await studio.shows(EMPTY);
});

test('a typed puzzle can be checked, solved and played', async ({ studio, page }) => {
  await page.keyboard.type('5399');
  await studio.keys('Backspace', 'Backspace');
  await studio.press('Unique?');
  await studio.says('more than one');
  await page.keyboard.type(CLASSIC.slice(2));
  await studio.shows(CLASSIC);
  await studio.press('Solve');
  await studio.shows(SOLVED);
  await studio.press('Unsolve', 'Finish entry');
  await studio.says('one solution');
  await studio.type('r1c1', '1');
  await studio.shows(CLASSIC);
});

test('an improper puzzle stays in entry, and the page says why', async ({ studio, page }) => {
  await studio.paste(changed(CLASSIC, { r1c3: 5 }));
  await studio.says('in the grid');
  await studio.press('Finish entry');
  await studio.says('The digits in r1c1 and r1c3 clash');

  await studio.type('r1c3', '1');
  await studio.press('Finish entry');
  await expect(studio.status).toHaveText('This board has no solution.');

  await studio.paste(TWO_WAYS);
  await studio.shows(TWO_WAYS);
  await studio.press('Finish entry');
  await studio.says('more than one');
  await expect(page.getByRole('gridcell', { name: /empty, ringed/ })).toHaveCount(4);
  await studio.press('Play anyway');
  await studio.type('r1c1', 'Delete');
  await studio.says('is a given');
});

test("the number pad's comma is a blank, like its point", async ({ studio }) => {
  await studio.open();
  await studio.press('Enter puzzle');
  await studio.keys('1');
  await studio.cell('r1c1').dispatchEvent('keydown', { key: ',', code: 'NumpadDecimal' });
  await studio.keys('2');
  await studio.shows('1.2'.padEnd(81, '.'));
});
