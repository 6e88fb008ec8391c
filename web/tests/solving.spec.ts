import { nonet } from './support/machine';
import { CLASSIC, DEFEATS_BACKTRACKING, SOLVED, TWO_WAYS, changed } from './support/puzzles';
import { expect, test } from './support/studio';

test('Unique? and Solve take the board as it stands', async ({ studio }) => {
  await studio.open();
  await studio.type('r1c4', 'Shift+Digit2');
  await studio.press('Unique?');
  await studio.says('has one solution');
  await studio.press('Solve');
  await studio.says('4,208 steps (0 other orientations tried)');
  await studio.shows(SOLVED);
  await studio.reads('r1c3', /4, solved/);
  await studio.press('Unsolve');
  await studio.shows(CLASSIC);
  await studio.reads('r1c4', /pencil marks 2/);

  await studio.type('r1c3', '1');
  await studio.press('Unique?');
  await studio.says('no solution');
  await studio.press('Solve');
  await studio.says('no solution');
  await studio.shows(changed(CLASSIC, { r1c3: 1 }));
});

test('Solve says when there are several solutions, and when it gave up', async ({ studio }) => {
  await studio.open(`#p=${TWO_WAYS}`);
  await studio.press('Solve');
  await studio.says('more than one solution; this is one of them');
  await studio.shows(SOLVED);

  await studio.open(`#p=${DEFEATS_BACKTRACKING}`);
  await studio.shows(DEFEATS_BACKTRACKING);
  await studio.press('Solve');
  await studio.says('8,000,000 steps (7 other orientations tried); the fast solver finished');
  await studio.shows(nonet('solve', DEFEATS_BACKTRACKING));
});

test('the examples come round, and the grid turns as one is watched @slow', async ({
  studio,
  page,
}) => {
  await studio.open();
  const examples = nonet('examples').split('\n');
  for (const index of [0, 1, 2, 3, 0, 1, 2]) {
    await studio.press('Next example');
    await studio.says(`Example ${index + 1} of 4`);
    await studio.shows(examples[index]?.slice(0, 81) ?? '');
  }

  const puzzle = await studio.digits();
  await studio.press('Watch it solve');
  await studio.reads('r1c1', /solved/);
  await studio.press('Pause');
  const steps = await page.locator('.tally').innerText();
  await page.waitForTimeout(200);
  expect(await page.locator('.tally').innerText()).toBe(steps);
  await studio.press('Resume', 'Stop');
  await studio.says('has stopped');
  await studio.shows(puzzle);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await studio.press('Watch it solve');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expect(page.locator('.turntable')).toHaveCSS(
    'transform',
    /^matrix\(0, 1, -1, 0|^matrix\(-1, 0, 0, -1/,
  );
  await studio.says('2,518,274 steps (2 other orientations tried)');
});
