import { COURSE } from '../src/engine/practice';
import { expectAccessible } from './support/axe';
import { CLASSIC, changed } from './support/puzzles';
import { expect, test } from './support/studio';

test('the X-wing is taught and checked by keyboard, and the game is left alone', async ({
  studio,
  page,
}) => {
  await studio.open();
  await studio.type('r1c3', '4');
  await studio.press('Practise', 'X-wing');
  const dialog = page.getByRole('dialog');
  const status = dialog.getByRole('status');
  await expect(dialog).toContainText('The only places for');
  await expect(dialog.locator('.cell [data-role=pattern]')).toHaveCount(4);
  await studio.press('Try it yourself');
  await expect(status).toContainText('Find a candidate');
  await expect(dialog.locator('[data-role]')).toHaveCount(0);

  // The hint names the digit, and one of its places outside the two lines is the answer.
  await studio.press('Where?');
  const digit = /where (\d) can go/.exec(await status.innerText())?.[1] ?? '';
  const places = dialog.getByRole('gridcell', { name: new RegExp(`candidates.* ${digit}`) });
  await places.and(dialog.locator('[data-tint=look]')).first().focus();
  await studio.keys(digit, 'Enter');
  await expect(status).toContainText(/part of the pattern|That’s right/);
  await expectAccessible(page);
  for (const place of await places.all()) {
    if ((await status.innerText()).includes('That’s right')) break;
    await place.focus();
    await studio.keys('Enter');
    const [row, column] = (await place.getAttribute('aria-label'))?.match(/\d/g) ?? [];
    await expect(status).toContainText(new RegExp(`r${row}c${column}|That’s right`));
  }
  await expect(status).toContainText('That’s right');
  await expect(dialog.getByRole('img', { name: '1 solved' })).toBeVisible();

  await studio.keys('Escape');
  await studio.shows(changed(CLASSIC, { r1c3: 4 }));
  await studio.press('Undo');
  await studio.shows(CLASSIC);
});

test('every technique has a lesson, which fits a phone @slow', async ({ studio, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await studio.open();
  await studio.press('New puzzle', 'Practise');
  for (const index of Object.values(COURSE).flat().keys()) {
    await page.locator('.course button').nth(index).press('Enter');
    await studio.press('All techniques');
  }
  await studio.press('Hidden single', 'Try it yourself', 'Where?', 'Show answer');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/So r\dc\d is \d/);
  await expect(page.getByRole('grid', { name: 'Practice board' })).toBeInViewport({ ratio: 1 });
  await expect(studio.button('Next position')).toBeInViewport({ ratio: 1 });
});
