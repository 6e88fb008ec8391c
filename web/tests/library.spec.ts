// The library's rules, in simulated tabs. saving.spec.ts checks what the player sees of them.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { WORDS } from '../src/words';
import { nonet } from './support/machine';
import { CLASSIC, EMPTY, SOLVED, changed } from './support/puzzles';
import { Browser, type Tab } from './support/simulated';

const [X, Y] = [CLASSIC, changed(CLASSIC, { r9c1: 3 })];
const X_BEGUN = changed(X, { r1c3: 4 });
const Y_BEGUN = changed(Y, { r1c4: 6 });

const fixture = (name: string): string => readFileSync(`../tests/game/saves/${name}`, 'utf8');
const storageFixture = (name: string) => JSON.parse(fixture(name)) as Record<string, string>;

/** The solved grid, but for one cell of its first row. */
const lacking = (column: number): string => changed(SOLVED, { [`r1c${column}`]: '.' });

function finish({ store, digits }: Tab): void {
  const cell = digits.indexOf('.');
  store.play(`put r1c${cell + 1} ${SOLVED.charAt(cell)}`);
}

let browser: Browser;
let tab: Tab;

test.beforeEach(async () => {
  browser = new Browser();
  tab = await browser.open(`#p=${X}`);
  tab.store.play('put r1c3 4');
});

async function beginY(where = tab): Promise<void> {
  await where.follow(`#p=${Y}`);
  where.store.play('put r1c4 6');
}

test('Undo stays within its game, and opening one hides no other', async () => {
  await beginY();
  expect([tab.store.stepBack(), tab.store.stepBack()]).toEqual([true, false]);
  tab.store.stepForward();
  tab.store.wayBack()[0]?.run();
  expect(tab.digits).toBe(X_BEGUN);
  tab.close();
  expect(await (await browser.open()).games()).toEqual([Y_BEGUN, X_BEGUN]);
});

test('full storage keeps the old game, holds the new, and takes it when there is room', async () => {
  browser.storage.leaveRoom(0);
  await beginY();
  expect(tab.store.unsaved.value).toHaveLength(1);
  expect(await (await browser.open()).games()).toEqual([X_BEGUN]);
  tab.store.exportAll();
  const elsewhere = await new Browser().open(`#p=${EMPTY}`);
  await elsewhere.store.openText(await tab.download());
  expect(await elsewhere.games()).toEqual(expect.arrayContaining([Y_BEGUN, X_BEGUN]));

  browser.storage.leaveRoom(Infinity);
  tab.store.stepBack();
  expect(await tab.reload()).toBe(false);
  expect(await tab.games()).toEqual([Y, X_BEGUN]);
});

test("a link resumes the latest state, also another tab's", async () => {
  const second = await browser.open(`#p=${Y}`);
  tab.store.play('put r1c4 6');
  tab.close();
  await second.follow(`#p=${X}`);
  expect([second.digits, second.said]).toEqual([
    changed(X_BEGUN, { r1c4: 6 }),
    WORDS.en.open.resumed,
  ]);
});

test('passing tabs make no copies, and push no game out', async () => {
  await beginY();
  for (let i = 0; i < 13; i++) {
    const passing = await browser.open(`#p=${X}`);
    passing.store.play('mark r2c2 7');
    passing.close();
  }
  expect(await tab.games()).toEqual([X_BEGUN, Y_BEGUN]);
});

test('two tabs that both play before they hear of each other fork, and say so', async () => {
  const second = await browser.open();
  second.store.play('put r1c4 6');
  tab.store.play('put r1c4 2');
  await Promise.resolve();
  expect(tab.said).toBe(WORDS.en.games.forked);
  await tab.reload();
  expect(tab.digits).toBe(changed(X_BEGUN, { r1c4: 2 }));
  expect(await tab.games()).toEqual([tab.digits, second.digits]);
});

test('a damaged game is listed and left alone; damaged facts cost no moves', async () => {
  const key = `nonet:2:game:${tab.store.shownGame.value?.id ?? ''}`;
  const record = browser.storage.getItem(key) ?? '';
  await beginY();
  browser.storage.setItem(key, record.replace('{', '['));
  expect(await tab.games()).toEqual([Y_BEGUN, X_BEGUN]);
  browser.storage.setItem(key, record.replace('r1c3', 'r2c2'));
  await tab.follow(`#p=${X}`);
  expect(await tab.games()).toEqual([X, Y_BEGUN, '']);
});

test('Save shelves what the slot had of another puzzle, and Restore hides nothing', async () => {
  tab.store.saveToSlot();
  tab.store.stepBack();
  tab.store.play('put r1c3 2');
  const later = tab.digits;
  await beginY();
  tab.store.saveToSlot();
  expect(tab.said).toContain(WORDS.en.saves.slotShelved);
  await tab.follow(`#p=${X}`);
  expect(tab.digits).toBe(later);
  tab.store.restoreFromSlot();
  expect(tab.digits).toBe(Y_BEGUN);
  expect(await tab.games()).toEqual([Y_BEGUN, later, X_BEGUN]);
});

test('an example resumes when it comes round again', () => {
  tab.store.nextExample();
  tab.store.play('put r1c2 1');
  const begun = tab.digits;
  for (let i = tab.store.engine.examples().length; i > 0; i--) tab.store.nextExample();
  expect(tab.digits).toBe(begun);
});

test("a collection stays, under the file's numbers, and offers its next puzzle", async () => {
  await tab.store.openText([lacking(1), SOLVED.slice(1), lacking(3), lacking(4)].join('\n'));
  const collection = tab.store.openCollection.value;
  expect(collection.items.map((item) => item.number)).toEqual([1, 3, 4]);
  for (const item of collection.items.slice(1, 2)) tab.store.pick(collection, item);
  await tab.reload();
  for (const next of [4, 1]) {
    finish(tab);
    tab.store.offerAnother()[0]?.run();
    expect([tab.digits, tab.said]).toEqual([lacking(next), `Puzzle ${next}. The puzzle is ready.`]);
  }
  finish(tab);
  expect(tab.store.offerAnother()[0]?.label(WORDS.en)).toBe('Play another');
});

test('of a huge collection, the part from the chosen puzzle on stays', async () => {
  await tab.store.openText(nonet('shuffle', '-n', '4000', '--seed', '1', X));
  const collection = tab.store.openCollection.value;
  for (const item of collection.items.slice(3499, 3500)) tab.store.pick(collection, item);
  await tab.reload();
  tab.store.offerAnother()[0]?.run();
  expect(tab.said).toContain('Puzzle 3501.');
  const [{ items, total } = collection] = tab.store.allCollections();
  expect([items[0]?.number, items.at(-1)?.number, total]).toEqual([1, 4000, 4000]);
  expect(items.length).toBeLessThan(total);
});

test('a new entry never takes over a game that was undone to an empty grid', async () => {
  tab.store.enterPuzzle();
  tab.store.play('put r1c1 1');
  const undone = tab.store.shownGame.value;
  tab.store.stepBack();
  await beginY();
  tab.store.enterPuzzle();
  tab.store.play('put r1c1 2');
  expect(undone && tab.store.findRecord(undone.id)?.save).toContain('put r1c1 1');
});

test('a link prefers an imported game to an untouched one', async () => {
  tab.store.exportAll();
  const other = new Browser();
  other.now += 3600_000;
  const elsewhere = await other.open(`#p=${X}`);
  await elsewhere.store.openText(await tab.download());
  await elsewhere.follow(`#p=${X}`);
  expect(elsewhere.digits).toBe(X_BEGUN);
});

test('a deleted game can be brought back after a reload', async () => {
  const { id = '' } = tab.store.shownGame.value ?? {};
  await beginY();
  tab.store.deleteGame(id);
  await tab.reload();
  expect(await tab.games()).toEqual([Y_BEGUN]);
  tab.store.deletedGames.value.forEach(tab.store.bringBack);
  await tab.reload();
  expect([await tab.games(), tab.store.deletedGames.value]).toEqual([[Y_BEGUN, X_BEGUN], []]);
});

test("the progress in another app's file is kept, beside the player's own game", async () => {
  const rows = (cells: string[], between = ''): string[] =>
    Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9).join(between));
  const theirs = changed(X, { r9c1: 3 });
  const marks = Array.from(X, (_, cell) => (cell === 3 ? '26' : ''));
  const file = [
    ...['[Puzzle]', ...rows(Array.from(X)), '[State]', ...rows(Array.from(theirs))],
    ...['[PencilMarks]', ...rows(marks, ',')],
  ].join('\n');
  await tab.store.openText(file);
  expect(tab.store.view.value.givens).toBe(X);
  expect(tab.store.view.value.cells[3]?.marks).toEqual([2, 6]);
  await tab.store.openText(file);
  expect(await tab.games()).toEqual([theirs, X_BEGUN]);
});

test('an export imports once, even with spaces around its lines', async () => {
  tab.store.exportGame();
  const file = await tab.download();
  await beginY();
  await tab.store.openText(file.replaceAll('\n', ' \r\n '));
  expect(tab.digits).toBe(X_BEGUN);
  expect(await tab.games()).toHaveLength(2);
});

test('a link with progress opens it, then resumes it, and survives being cut short', async () => {
  tab.store.play('mark r1c4 6');
  const link = await tab.store.gameLink();
  const friend = await new Browser().open(link);
  expect(friend.store.view.value.cells).toEqual(tab.store.view.value.cells);
  friend.store.play('put r9c1 3');
  await friend.load(link);
  expect(await friend.games()).toEqual([changed(X_BEGUN, { r9c1: 3 })]);

  const unlucky = await new Browser().open(link.slice(0, -9));
  expect(unlucky.digits).toBe(X);
  expect(unlucky.said).toContain(WORDS.en.share.progressLost);
});

test("a link's rule is never dropped, but a field of no meaning is passed over", async () => {
  await tab.load(`#p=${Y}&rules=diagonal`);
  expect(tab.said).toContain('diagonal');
  expect(await tab.games()).toEqual([X_BEGUN]);
  await tab.load(`#p=${Y}&via=mail`);
  expect(tab.digits).toBe(Y);
});

test('statistics count what the player finished, once, and outlive deleting', async () => {
  const days = ['2026-12-24', '2026-12-23', '2026-12-21'];
  for (const [index, daily] of days.entries()) {
    await tab.follow(`#p=${lacking(index + 1)}`);
    tab.store.amendShown({ daily, hints: index });
    tab.store.engine.addTime([9000, 2000, 4000][index] ?? 0);
    finish(tab);
    tab.store.stepBack();
    tab.store.stepForward();
  }
  await tab.follow(`#p=${X}`);
  tab.store.play(`solve ${SOLVED}`);
  for (const { id } of tab.store.allRecords().slice(1, 3)) tab.store.deleteGame(id);
  tab.store.deletedGames.value.slice(1).forEach(tab.store.bringBack);

  const results = tab.store.allResults();
  const expected = { finished: 3, hints: 3, best: 2000, usual: 4000 };
  expect(tab.store.tallyByLevel(results)[0]).toEqual(['beginner', expected]);
  expect(tab.store.dailyStreak(results)).toBe(2);
  browser.now += 24 * 3600_000;
  expect(tab.store.dailyStreak(results)).toBe(0);
});

test.describe('storage 1', () => {
  const old = {
    ...storageFixture('storage-1.json'),
    'nonet:game:long': fixture('format-1.nonet'),
    'nonet:played:long': '1700000000000',
    'nonet:game:bad': 'nonet-game 1\n',
  };
  const inkala =
    '81.........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
  const games = [changed(X_BEGUN, { r1c4: 6 }), X_BEGUN, inkala, ''];
  const oldKeys = ({ storage }: Browser) =>
    Object.keys(storage).filter((key) => key.startsWith('nonet:game:'));

  test('each puzzle of each record becomes a game', async () => {
    browser = new Browser(old);
    tab = await browser.open();
    expect(tab.digits).toBe(games[0]);
    expect(await tab.games()).toEqual(games);
    expect(oldKeys(browser)).toEqual([]);
  });

  test('the records stay until there is room for their games', async () => {
    browser = new Browser(old);
    browser.storage.leaveRoom(0);
    tab = await browser.open();
    expect(await tab.games()).toEqual(games);
    expect(oldKeys(browser)).toHaveLength(3);
    browser.storage.leaveRoom(Infinity);
    await tab.reload();
    expect(await tab.games()).toEqual(games);
  });
});

test('storage 2 and library file 1 open whole', async () => {
  const stored = await new Browser(storageFixture('storage-2.json')).open();
  const imported = await new Browser().open(`#p=${EMPTY}`);
  const { id = '' } = imported.store.shownGame.value ?? {};
  await imported.store.openText(fixture('library-1.json'));
  await imported.store.openText(fixture('library-1.json'));
  expect(imported.said).toMatch(/^0 games added/);
  await imported.follow(`#p=${X}`);
  imported.store.deleteGame(id);
  for (const { store } of [stored, imported]) {
    expect(store.view.value.digits).toBe(changed(X_BEGUN, { r1c4: 6 }));
    expect(store.tally(store.allResults())).toMatchObject({ finished: 2, best: 61_000 });
    expect(store.allCollections().map(({ items }) => items.length)).toEqual([3]);
    store.restoreFromSlot();
    expect(store.view.value.digits).toBe(X_BEGUN);
  }
  expect(await imported.games()).toEqual(await stored.games());
});
