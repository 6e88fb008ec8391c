// Automatic saving. Each open tab has a record of its own, so that none overwrites another.
//
// A new tab takes over the record that was played last. If that record's tab is still open, the
// first of the two to see the other write moves its own game to a new record.
import { engine } from '../engine/instance';
import type { Grid, SaveReport } from '../engine/types';
import { seconds } from './clock';
import { hasPuzzle, load, onChange, view } from './game';
import { resume } from './library';
import { lasting, storageFailed, thisTab } from './storage';

/** How much of earlier puzzles is kept for Undo: some thirty games. */
const OTHER_MOVES = 5000;
const MOST_RECORDS = 12;
const SECONDS_BETWEEN_SAVES = 5;

export interface StoredGame extends SaveReport {
  id: string;
  save: string;
  playedAt: number;
}

const newId = (): string => Math.random().toString(36).slice(2);

let ownId = newId();
let playedAt = 0;
/** The record as this tab last read or wrote it. */
let ownText: string | null = null;

const ownsRecord = (): boolean => lasting.read(`game:${ownId}`) === ownText;

/** The latest first. */
function storedGames(): StoredGame[] {
  const games = lasting.namesUnder('game:').map((id) => {
    const save = lasting.read(`game:${id}`) ?? '';
    const played = Number(lasting.read(`played:${id}`)) || 0;
    return { id, save, playedAt: played, ...engine.readSave(save, 'inspect') };
  });
  return games.sort((a, b) => b.playedAt - a.playedAt);
}

/** The games of other tabs, open or closed, that differ from this one's. */
export function otherGames(): StoredGame[] {
  const games = storedGames().filter((game) => game.result === 'ok');
  const boards = [view.value.digits, ...games.map((game) => game.digits)];
  return games.filter((game, index) => boards.indexOf(game.digits) === index + 1);
}

function rememberInTab(): void {
  thisTab.write('game', ownId);
  thisTab.write('puzzle', view.value.entering ? '' : view.value.givens);
}

/** While this tab was away or asleep, another may have taken its record on to a new puzzle. */
function returnToOwnPuzzle(): void {
  const own = engine.parseGrid(thisTab.read('puzzle') ?? '');
  if (own && own !== view.value.givens) resume(own);
}

function store(save: string): boolean {
  if (!lasting.write(`game:${ownId}`, save)) return false;
  ownText = save;
  lasting.write(`played:${ownId}`, String(playedAt));
  rememberInTab();
  return true;
}

function write(): void {
  if (!hasPuzzle.value) return;
  if (!ownsRecord()) {
    ownId = newId();
    ownText = null;
  }
  // In storage that is nearly full, the present puzzle alone may still fit.
  storageFailed.value = !store(engine.writeSave(OTHER_MOVES)) && !store(engine.writeSave());
}

/** A record that cannot be read is never removed: a later version may have written it. */
function removeOldest(games: StoredGame[]): void {
  for (const { id, result } of games.slice(MOST_RECORDS)) {
    if (result !== 'ok' || id === ownId) continue;
    lasting.remove(`game:${id}`);
    lasting.remove(`played:${id}`);
  }
}

/**
 * Loads this tab's game; failing that, one of the `wanted` puzzle; failing that, the latest.
 * Returns its record, which is left as it is if it cannot be read.
 */
export function resumeStoredGame(wanted: Grid | null): StoredGame | undefined {
  const games = storedGames();
  const game =
    games.find(({ id }) => id === thisTab.read('game')) ??
    games.find(({ givens }) => givens === wanted) ??
    games[0];
  if (game?.result === 'ok') {
    load(game.save, 'replace');
    ownId = game.id;
    ownText = game.save;
    playedAt = game.playedAt;
    returnToOwnPuzzle();
    rememberInTab();
  }
  removeOldest(games);
  return game;
}

export function startAutosave(): void {
  let savedSeconds = seconds.value;
  const saveTime = (least: number): void => {
    if (Math.abs(seconds.value - savedSeconds) < least || !ownsRecord()) return;
    savedSeconds = seconds.value;
    write();
  };
  seconds.subscribe(() => saveTime(SECONDS_BETWEEN_SAVES));
  document.addEventListener('visibilitychange', () => saveTime(1));
  addEventListener('pagehide', () => saveTime(1));

  onChange(() => {
    playedAt = Date.now();
    write();
  });
  // Another tab took the record over or removed it as old. No key means that the user cleared all.
  addEventListener('storage', ({ key }) => {
    if (key !== null && !ownsRecord()) write();
  });
}
