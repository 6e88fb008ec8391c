// The game as the engine last described it. Every change goes through this module.
import { computed, signal } from '@preact/signals';
import { engine } from '../engine/instance';
import type { Grid, MoveResult, SaveReport, SaveUse } from '../engine/types';

export const view = signal(engine.view());

/** False only while a link's puzzle is being generated on a first visit. */
export const hasPuzzle = computed(() => view.value.position > 0);

export const EMPTY_GRID: Grid = '.'.repeat(81);

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const countDigits = (grid: Grid): number => grid.replaceAll('.', '').length;

/** Calls `listener` after every change, before the action that made it goes on. */
export function onChange(listener: (isOtherPuzzle: boolean) => void): void {
  let last = view.peek();
  view.subscribe((now) => {
    const before = last;
    last = now;
    if (now !== before) listener(now.start !== before.start);
  });
}

export function refreshIf(changed: boolean): boolean {
  if (changed) view.value = engine.view();
  return changed;
}

export function play(...moves: string[]): MoveResult {
  const result = engine.play(moves);
  refreshIf(result === 'made');
  return result;
}

/** Goes back to the givens with a fresh timer, as a move that can be undone. */
export function restartPuzzle(): void {
  play(`puzzle ${view.value.givens} 0 ${view.value.origin}`);
}

export const seek = (position: number): boolean => refreshIf(engine.seek(position));
export const stepBack = (): boolean => refreshIf(engine.undo());
export const stepForward = (): boolean => refreshIf(engine.redo());

export function load(save: string, use: Exclude<SaveUse, 'inspect'>): SaveReport {
  const report = engine.readSave(save, use);
  refreshIf(report.result === 'ok');
  return report;
}
