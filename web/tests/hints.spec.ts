import { nonet } from './support/machine';
import { CLASSIC, SOLVED } from './support/puzzles';
import { expect, test } from './support/studio';

const NEEDS_KITE =
  '1982367457....5....5.97....914...56.8...5...42.564.1....1..7.....9..86..3..5....1';
/** It needs nested chains, which are beyond the rules. */
const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

test('a hint comes in three stages, in any language, and applies', async ({ studio, page }) => {
  await studio.open();
  await studio.press('Hint');
  await studio.says('Where to look');
  await expect(page.locator('[data-tint=look]')).toHaveCount(9);
  await expect(studio.status).not.toContainText('single');
  await studio.press('Which technique?');
  await studio.says('Hidden single');
  await studio.press('Show me why');
  await expect(page.locator('[data-role=placed]')).toHaveCount(1);

  for (const language of ['hr', 'zh', 'en']) {
    await page.locator('.corner select').selectOption(language);
    const lastLine = nonet('hint', '--language', language, CLASSIC).split('\n').at(-1);
    await studio.says(lastLine?.trim() ?? '');
  }
  await studio.press('Apply');
  const added = Array.from(await studio.digits()).flatMap((digit, cell) =>
    digit === CLASSIC[cell] ? [] : [digit === SOLVED[cell]],
  );
  expect(added).toEqual([true]);
});

test('a mistake is pointed out first', async ({ studio }) => {
  await studio.open();
  await studio.type('r1c3', '1');
  await studio.press('Hint', 'Which technique?', 'Show me why');
  await studio.says('r1c3');
  await studio.reads('r1c3', /ringed/);
  await studio.press('Apply');
  await studio.shows(CLASSIC);
});

test('a pattern is drawn with arrows, and its eliminations are one step', async ({
  studio,
  page,
}) => {
  await studio.open(`#p=${NEEDS_KITE}`);
  const arrows = page.locator('.arrows .shaft');
  do {
    if (await studio.button('Apply').isVisible()) await studio.press('Apply');
    await studio.keys('h');
    await studio.press('Which technique?');
    await studio.keys('h');
  } while ((await arrows.count()) === 0);

  const eliminated = await page.locator('[data-role=eliminated]').count();
  expect(eliminated).toBeGreaterThan(0);
  await studio.press('Apply');
  const left = await page.locator('.note').count();
  await studio.press('Undo');
  await expect(page.locator('.note')).toHaveCount(left + eliminated);
});

test('even the hardest puzzle has a hint and a level', async ({ studio, page }) => {
  await studio.open(`#p=${HARDEST}`);
  await expect(page.locator('.caption')).toContainText(/Extreme \d+\.\d\+/);
  await studio.press('Hint', 'Which technique?', 'Show me why');
  await expect(studio.button('Apply')).toBeVisible();
});
