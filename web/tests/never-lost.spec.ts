// Random runs of play. Every board that a move made stays within reach of Undo and Redo in some
// game, unless the player gave it up: by playing over it after Undo, by deleting its game, or by
// leaving a page that asked them to stay.
import { expect, test } from '@playwright/test';
import type { Engine } from '../src/engine/engine';
import { CLASSIC, SMALL_KILLER, SOLVED, changed } from './support/puzzles';
import { Browser, newEngine, type Tab } from './support/simulated';

const RUNS = Number(process.env.NONET_RUNS ?? 12);
const STEPS = 80;
const PUZZLES = [
  ...[CLASSIC, changed(CLASSIC, { r9c1: 3 }), changed(SOLVED, { r1c3: '.', r1c4: '.' })],
  ...[SMALL_KILLER, '.Shape~4x4.Cage~5~R1C1~R1C2'], // the second is improper, and opens for entry
];

/** Park and Miller's generator. */
function seeded(seed: number): (below: number) => number {
  let state = seed * 7919;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

class Run {
  readonly browser = new Browser();
  /** The boards that must be within reach. */
  readonly owed = new Set<string>();
  readonly files: string[] = [];
  private readonly histories = new Map<string, { boards: string[]; present: number }>();

  constructor(
    readonly random: (below: number) => number,
    private readonly judge: Engine,
  ) {}

  any<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)] as Item;
  }

  history(save: string): { boards: string[]; present: number } {
    const known = this.histories.get(save);
    if (known) return known;
    expect(this.judge.readSave(save, 'replace').result).toBe('ok');
    const history = { boards: [] as string[], present: 0 };
    while (this.judge.undo()) history.present++;
    do {
      const { puzzle, digits, cells } = this.judge.view();
      history.boards.push(puzzle + digits + cells.map((cell) => cell.marks.join('')).join());
    } while (this.judge.redo());
    this.histories.set(save, history);
    return history;
  }

  giveUp(records: { save: string }[]): void {
    for (const { save } of records)
      for (const board of this.history(save).boards) this.owed.delete(board);
  }

  /** For an action that may replace what could be redone. */
  move({ store }: Tab, act: () => unknown): void {
    const before = this.history(store.engine.writeSave());
    const game = store.shownGame.value;
    act();
    const after = this.history(store.engine.writeSave());
    if (store.shownGame.value !== game || after.present === before.present) return;
    for (const board of before.boards.slice(before.present + 1)) this.owed.delete(board);
    if (store.shownGame.value?.facts.stage !== 'new')
      this.owed.add(after.boards[after.present] ?? '');
  }

  async leave(tab: Tab, how: () => boolean | Promise<boolean>): Promise<void> {
    const unsaved = tab.store.unsaved.value;
    if (await how()) this.giveUp(unsaved);
  }

  /** Other games shows what is in storage, and what its own tab holds. */
  outOfReach(tabs: Tab[]): string[] {
    const records = tabs.flatMap((tab) => tab.store.allRecords());
    const boards = new Set(records.flatMap(({ save }) => this.history(save).boards));
    return [...this.owed].filter((board) => !boards.has(board));
  }
}

function write(run: Run, tab: Tab): void {
  const move = `${run.any(['put', 'mark'])} ${run.any(['r1c3', 'r1c4', 'r2c2', 'r3c1'])}`;
  run.move(tab, () => tab.store.play(`${move} ${1 + run.random(9)}`));
}

const ACTIONS: Record<string, [weight: number, act: (run: Run, tab: Tab) => unknown]> = {
  write: [14, write],
  undo: [3, (_, { store }) => store.stepBack()],
  redo: [1, (_, { store }) => store.stepForward()],
  startOver: [
    1,
    (run, tab) => tab.store.view.value.entering || run.move(tab, tab.store.restartPuzzle),
  ],
  enter: [1, (_, { store }) => store.enterPuzzle()],
  constrain: [
    2,
    (run, tab) =>
      run.move(tab, () => tab.store.play(run.any(['add cage 7 r2c1 r3c1', 'remove 1', 'finish']))),
  ],
  link: [3, (run, tab) => tab.follow(`#p=${run.any(PUZZLES)}`)],
  paste: [1, (run, { store }) => store.openText(run.any(PUZZLES))],
  resume: [2, (run, { store }) => store.openGame(run.any(store.allRecords()))],
  save: [1, (_, { store }) => store.saveToSlot()],
  restore: [1, (run, tab) => run.move(tab, tab.store.restoreFromSlot)],
  export: [
    1,
    async (run, tab) => {
      run.any([tab.store.exportGame, tab.store.exportAll])();
      run.files.push(await tab.download());
    },
  ],
  import: [1, (run, { store }) => run.files.length > 0 && store.openText(run.any(run.files))],
  delete: [
    1,
    (run, { store }) => {
      const others = store.allRecords().filter(({ id }) => id !== store.shownGame.value?.id);
      if (others.length === 0) return;
      const record = run.any(others);
      store.deleteGame(record.id);
      if (run.random(2)) run.giveUp([record]);
      else store.deletedGames.value.slice(-1).forEach(store.bringBack);
    },
  ],
  newTab: [
    2,
    (run) => run.browser.tabs.length < 3 && run.browser.open(run.any(['', `#p=${CLASSIC}`])),
  ],
  close: [1, (run, tab) => run.browser.tabs.length > 1 && run.leave(tab, () => tab.close())],
  reload: [1, (run, tab) => run.leave(tab, () => tab.reload())],
  hear: [5, (_, tab) => tab.hearNews()],
  fill: [2, (run) => run.browser.storage.leaveRoom(run.any([0, 30, 400, Infinity, Infinity]))],
};

const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight, act]]) =>
  Array.from({ length: weight }, () => ({ name, act })),
);

test('every move stays within reach, or the player was told', async () => {
  test.setTimeout(0);
  const judge = await newEngine();
  let checked = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    const run = new Run(seeded(seed), judge);
    const { browser } = run;
    await browser.open(`#p=${CLASSIC}`);
    const steps: string[] = [];
    while (steps.length < STEPS) {
      const [tab, { name, act }] = [run.any(browser.tabs), run.any(WEIGHTED)];
      steps.push(`${browser.tabs.indexOf(tab)}:${name}`);
      await act(run, tab);
      const lost = run.outOfReach(browser.tabs);
      if (lost.length > 0) expect(lost, `seed ${seed}: ${steps.join(' ')}`).toEqual([]);
    }
    for (const tab of [...browser.tabs]) await run.leave(tab, () => tab.close());
    expect(run.outOfReach([await browser.open()]), `seed ${seed}`).toEqual([]);
    checked += run.owed.size;
  }
  expect(checked).toBeGreaterThan(5 * RUNS);
});
