// Several cells at once, the kinds of mark, colours, and digit-first entry.
import type { Locator } from '@playwright/test';
import { CLASSIC, changed } from './support/puzzles';
import { expect, test, testInOwnWindow, type Studio } from './support/studio';

const chosenIn = (studio: Studio): Locator => studio.page.getByRole('gridcell', { selected: true });

async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

test('cells are chosen by dragging, Shift and Ctrl, and take a move as one step', async ({
  studio,
}) => {
  await studio.open();
  await studio.cell('r1c3').dragTo(studio.cell('r3c5'));
  await expect(chosenIn(studio)).toHaveCount(3);
  await studio.cell('r9c1').click({ modifiers: ['Control'] });
  await studio.keys('Shift+ArrowRight');
  await studio.cell('r3c5').click({ modifiers: ['Shift'] });
  await studio.keys('2');
  await studio.shows(changed(CLASSIC, { r1c3: 2, r9c1: 2, r9c2: 2 }));
  await studio.keys('Delete', 'Control+z', 'Control+z');
  await studio.shows(CLASSIC);
  await studio.keys('Escape');
  await expect(chosenIn(studio)).toHaveCount(1);

  await studio.type('r1c3', 's', 'ArrowDown', 'ArrowLeft', 'Enter', 'Shift+Digit4');
  await expect(studio.page.getByRole('gridcell', { name: /pencil marks 4/ })).toHaveCount(2);
  await studio.reads('r2c2', /pencil marks 4/);
});

test('marks and colours are told apart, and survive a reload', async ({ studio, page }) => {
  await studio.open();
  await studio.type('r1c3', 'c', '1', 'x', '4', 'v', '6');
  await studio.press('yellow');
  await page.reload();
  await studio.reads('r1c3', /empty, pencil marks 1, corner marks 4, yellow, blue$/);
  await studio.type('r2c2', '4');
  await studio.reads('r1c3', /empty, pencil marks 1, yellow, blue$/);
  await studio.press('Colour');
  await studio.type('r1c3', 'Delete');
  await studio.reads('r1c3', /empty, pencil marks 1$/);
});

test('with the digit first, a tap writes it and another takes it out', async ({ studio }) => {
  await studio.open();
  await studio.flip('Digit first');
  await expect(studio.button('4')).toHaveAttribute('aria-description', '7 left');
  await studio.press('4');
  await studio.cell('r1c3').click();
  await studio.type('r2c8', 'Enter');
  await studio.shows(changed(CLASSIC, { r1c3: 4, r2c8: 4 }));
  await expect(studio.button('4')).toHaveAttribute('aria-description', '5 left');
  await studio.cell('r1c3').click();
  await studio.shows(changed(CLASSIC, { r2c8: 4 }));

  await studio.type('r9c1', 'Shift+ArrowRight');
  await studio.press('3');
  await studio.shows(changed(CLASSIC, { r2c8: 4, r9c1: 3, r9c2: 3 }));
});

/** The taps carry their own times, which a busy machine cannot stretch. */
async function doubleTap(target: Locator): Promise<void> {
  const screen = await target.page().context().newCDPSession(target.page());
  const touchPoints = [await centreOf(target)];
  let timestamp = Date.now() / 1000;
  for (const type of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const) {
    timestamp += 0.05;
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  testInOwnWindow('a finger drags, or taps several cells', async ({ studio, page, context }) => {
    await page.clock.install({ time: 0 });
    await studio.open();
    await page.clock.pauseAt(3600_000); // or a busy machine would turn the drag into a hold
    const screen = await context.newCDPSession(page);
    const touch = async (type: 'touchStart' | 'touchMove', cell: string) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [await centreOf(studio.cell(cell))],
      });
    const lift = () =>
      screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await touch('touchStart', 'r1c3');
    await touch('touchMove', 'r4c3');
    await lift();
    await expect(chosenIn(studio)).toHaveCount(4);

    await touch('touchStart', 'r9c1');
    await page.clock.runFor(600);
    await expect(studio.button('Several')).toHaveAttribute('aria-pressed', 'true');
    await lift();
    await studio.cell('r9c3').tap();
    await expect(chosenIn(studio)).toHaveCount(6);
  });

  testInOwnWindow(
    'no key moves, and a long hint shows its conclusion',
    async ({ studio, page }) => {
      await studio.open(
        '#p=6.45.938778543.6..3.9678.4547396...8.587.4.63.6238547.831247..6547196832296853714',
      );
      const places = () =>
        Promise.all(['.board', '.pad', '.tools'].map((part) => page.locator(part).boundingBox()));
      const [before, digits] = [await places(), await studio.digits()];
      for (const name of ['Pencil', 'Hint', 'Which technique?', 'Show me why']) {
        await studio.button(name).tap();
        await expect(page.locator('.messages')).not.toBeEmpty();
        expect(await places()).toEqual(before);
      }
      await expect(page.getByText('So remove 2 from r4c7.')).toBeInViewport({ ratio: 0.9 });
      await studio.cell('r1c2').tap();
      await expect(studio.button('1')).toBeVisible();
      await expect(page.getByText('So remove 2 from r4c7.')).toBeInViewport({ ratio: 0.9 });
      const outline = await studio
        .cell('r1c2')
        .evaluate((cell) => getComputedStyle(cell, '::after').borderTopWidth);
      expect(outline).toBe('2px');
      await expect(studio.button('Pencil')).toHaveAttribute('aria-pressed', 'true');

      await doubleTap(studio.button('Apply'));
      await studio.reads('r4c7', /pencil marks [^2]+$/);
      await expect(page.getByRole('dialog')).toBeHidden();
      expect([await places(), await studio.digits()]).toEqual([before, digits]);
    },
  );
});
