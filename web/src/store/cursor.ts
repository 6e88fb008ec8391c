// The chosen cell, and whether digits go in as pencil marks.
import { signal } from '@preact/signals';
import { columnOf, onChange, rowOf } from './game';

export const cursor = signal<number | null>(null);
export const usesPencil = signal(false);

/** During entry, where the next typed character goes, as long as the typing is unbroken. */
export const caret = signal<number | null>(null);

/** Counts the times that the board should take the keyboard's focus. */
export const focusRequests = signal(0);

export function choose(cell: number): void {
  cursor.value = cell;
  caret.value = null;
}

export function chooseAndFocus(cell: number): void {
  choose(cell);
  focusRequests.value++;
}

/** Stops at the edges. The first move of all only shows the cursor. */
export function moveCursor(rows: number, columns: number): void {
  const within = (index: number) => Math.min(Math.max(index, 0), 8);
  const from = cursor.value;
  chooseAndFocus(
    from === null ? 0 : 9 * within(rowOf(from) + rows) + within(columnOf(from) + columns),
  );
}

export function togglePencil(): void {
  usesPencil.value = !usesPencil.value;
}

export function connectCursor(): void {
  onChange((isOtherPuzzle) => {
    caret.value = null;
    if (isOtherPuzzle) usesPencil.value = false;
  });
}
