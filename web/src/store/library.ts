// Starting games, and going back to them.
import { engine } from '../engine/instance';
import type { Grid } from '../engine/types';
import { play, refreshIf } from './game';

export function startPuzzle(givens: Grid, origin: string): void {
  play(`puzzle ${givens} 0 ${origin}`);
}

export function startEntry(givens: Grid): void {
  play(`entry ${givens} 0`);
}

export const resume = (givens: Grid): boolean => refreshIf(engine.resume(givens));
