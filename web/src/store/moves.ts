// What the player does to cells, and undoing it.
import { engine } from '../engine/instance';
import type { MoveResult } from '../engine/types';
import { formatTime, isPaused, seconds } from './clock';
import { caret, choose, chooseAndFocus, cursor, usesPencil } from './cursor';
import { cellName, play, restartPuzzle, stepBack, stepForward, view } from './game';
import { complain, say, type Phrase } from './notice';
import { offerAnother } from './picking';
import { showsLegal, showsTimer, warnsOfIllegal } from './settings';
import { findDeadEnd } from './verdicts';
import { watched } from './watch';

/** The chosen cell, if the board is open to moves. */
function cellInHand(): number | null {
  if (isPaused.value || watched.value) return null;
  if (cursor.value === null) say((t) => t.play.chooseCell);
  return cursor.value;
}

/** Makes a move on `cell`, or says why the engine would not. */
function edit(cell: number, move: string): MoveResult {
  const result = play(move);
  if (result === 'onGiven') say((t) => t.play.isGiven(cellName(cell)));
  return result;
}

function warnOfClash(cell: number, digit: number, rivals: number[]): void {
  complain((t) => t.play.illegal(digit, rivals.map(cellName)), { cells: [cell, ...rivals] });
}

/** Speaks up if the last move filled the board. */
export function noteFullBoard(): void {
  const { entering, complete, digits, canUnsolve } = view.value;
  if (entering || digits.includes('.') || canUnsolve) return;
  if (complete) {
    const time = showsTimer.value ? formatTime(seconds.value) : null;
    say((t) => t.play.finished(time), {
      tone: 'triumph',
      offers: offerAnother(),
    });
  } else {
    complain((t) => t.play.fullButWrong, {
      offers: [{ label: (t) => t.play.findMistake, run: findDeadEnd }],
    });
  }
}

function putDigit(cell: number, digit: number): void {
  const result = edit(cell, `put ${cellName(cell)} ${digit}`);
  if (result === 'onGiven') return;
  const rivals = view.value.cells[cell]?.rivals ?? [];
  if (warnsOfIllegal.value && rivals.length > 0) warnOfClash(cell, digit, rivals);
  else if (result === 'made') noteFullBoard();
}

/** While the legal digits are shown, the pencil strikes them out instead of marking. */
function putNote(cell: number, digit: number): void {
  const strikes = showsLegal.value && view.value.cells[cell]?.legal.includes(digit);
  const result = edit(cell, `${strikes ? 'strike' : 'mark'} ${cellName(cell)} ${digit}`);
  if (result === 'refused') say((t) => t.play.notesNeedEmptyCell);
}

/** `otherTool` swaps pen and pencil for this one digit. */
export function enterDigit(digit: number, otherTool = false): void {
  const cell = cellInHand();
  if (cell === null) return;
  if (usesPencil.value !== otherTool && !view.value.entering) putNote(cell, digit);
  else putDigit(cell, digit);
}

export function erase(): void {
  const cell = cellInHand();
  if (cell !== null) edit(cell, `erase ${cellName(cell)}`);
}

/** Types a digit, or 0 for a blank. During entry, unbroken typing runs on from cell to cell. */
export function type(digit: number, otherTool: boolean): void {
  if (caret.value !== null) chooseAndFocus(caret.value);
  if (digit) enterDigit(digit, otherTool);
  else erase();
  const cell = cursor.value;
  if (view.value.entering && cell !== null && cell < 80) caret.value = cell + 1;
}

/** Erases, and takes unbroken typing back by one cell. */
export function backspace(): void {
  const wasTyping = caret.value !== null;
  const cell = cursor.value;
  erase();
  if (!wasTyping || cell === null) return;
  chooseAndFocus(Math.max(cell - 1, 0));
  caret.value = cell;
}

export function startOver(): void {
  if (view.value.entering) {
    say((t) => t.entry.finishFirst);
  } else {
    restartPuzzle();
    say((t) => t.play.startedOver);
  }
}

/** Shows where a step through the history landed. */
function travel(step: () => boolean, done: Phrase, impossible: Phrase): void {
  const before = view.value;
  if (!step()) {
    say(impossible);
  } else {
    const cell = engine.cellOfMove(Math.min(before.position, view.value.position));
    if (cell !== null) choose(cell);
    say(cell === null ? done : (t) => `${done(t)} ${cellName(cell)}`, { tone: 'quiet' });
  }
}

export function undo(): void {
  travel(
    stepBack,
    (t) => t.play.undone,
    (t) => t.play.nothingToUndo,
  );
}

export function redo(): void {
  travel(
    stepForward,
    (t) => t.play.redone,
    (t) => t.play.nothingToRedo,
  );
}
