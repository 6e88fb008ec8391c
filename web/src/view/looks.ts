// Combines the game with the cursor, the settings and whatever is being shown on the board.
import { computed } from '@preact/signals';
import { engine } from '../engine/instance';
import type { Backtracking, CellView, Hint } from '../engine/types';
import { caret, cursor } from '../store/cursor';
import { view } from '../store/game';
import { shownHint } from '../store/hints';
import { notice } from '../store/notice';
import { showsLegal, warnsOfIllegal } from '../store/settings';
import { watched } from '../store/watch';
import type { CellLook, Note } from './Cell';

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const chosenDigit = computed(() => view.value.cells[cursor.value ?? -1]?.digit ?? 0);

/** The hint, once it has come to the stage that is drawn. */
export const drawnHint = computed(() =>
  shownHint.value?.stage === 'reasoning' ? shownHint.value.hint : null,
);

function notesOf(state: CellView, cell: number): Note[] {
  if (state.digit) return [];
  const hint = drawnHint.value;
  const showsCandidates = showsLegal.value || hint?.kind === 'elimination';
  return DIGITS.flatMap((digit) => {
    const role = hint?.roles[cell]?.[digit - 1] ?? null;
    const isOwn = state.marks.includes(digit);
    const isShown = role ?? (isOwn || (showsCandidates && state.candidates.includes(digit)));
    const matches = !shownHint.value && digit === chosenDigit.value;
    return isShown ? [{ digit, isOwn, role, matches }] : [];
  });
}

function reasoningTint(hint: Hint, cell: number): CellLook['tint'] {
  if (hint.cells.includes(cell)) return 'cell';
  if (hint.otherCells.includes(cell)) return 'other-cell';
  if (hint.houses.includes(cell)) return 'house';
  return hint.otherHouses.includes(cell) ? 'other-house' : null;
}

function tintOf(state: CellView, cell: number): CellLook['tint'] {
  if (drawnHint.value) return reasoningTint(drawnHint.value, cell);
  if (shownHint.value) return shownHint.value.hint.look.includes(cell) ? 'look' : null;
  if (cursor.value === null || view.value.complete) return null;
  if (state.digit && state.digit === chosenDigit.value) return 'same';
  return engine.arePeers(cursor.value, cell) ? 'peer' : null;
}

function playingLook(state: CellView, cell: number): CellLook {
  const tint = tintOf(state, cell);
  const isWrongEntry = drawnHint.value?.roles[cell]?.[state.digit - 1] === 'mistake';
  return {
    digit: state.digit,
    source: state.source,
    notes: notesOf(state, cell),
    tint,
    chosen: cell === cursor.value,
    fixed: state.source === 'given' && !view.value.entering,
    clashes: state.rivals.length > 0 && warnsOfIllegal.value,
    ringed: isWrongEntry || (notice.value?.cells?.includes(cell) ?? false),
    inHint: shownHint.value !== null && tint !== null,
    hasCaret: cell === caret.value,
  };
}

function watchingLook(search: Backtracking, state: CellView, cell: number): CellLook {
  const digit = Number(search.digits[cell]) || 0;
  return {
    digit,
    source: state.source ?? (digit ? 'solver' : null),
    notes: [],
    tint: cell === search.cell ? 'same' : null,
    chosen: false,
    fixed: true,
    clashes: false,
    ringed: false,
    inHint: false,
    hasCaret: false,
  };
}

export const looks = computed(() => {
  const search = watched.value;
  return view.value.cells.map((state, cell) =>
    search ? watchingLook(search, state, cell) : playingLook(state, cell),
  );
});
