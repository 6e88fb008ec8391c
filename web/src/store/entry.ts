// Typing a puzzle in, and starting one that came from outside.
import { engine } from '../engine/instance';
import type { Diagnosis, Grid } from '../engine/types';
import { chooseAndFocus } from './cursor';
import { EMPTY_GRID, play, view } from './game';
import { resume, startEntry, startPuzzle } from './library';
import { complain, say } from './notice';
import { sayNoSolution } from './verdicts';

export function enterPuzzle(): void {
  startEntry(EMPTY_GRID);
  chooseAndFocus(0);
  say((t) => t.entry.started);
}

function playAnyway(): void {
  play('finish');
  say((t) => t.entry.playingAnyway);
}

function sayWhyImproper(diagnosis: Diagnosis): void {
  if (diagnosis.verdict === 'none') {
    sayNoSolution(diagnosis);
  } else {
    complain((t) => t.verdict.multiple, {
      cells: diagnosis.atFault,
      offers: [{ label: (t) => t.entry.playAnyway, run: playAnyway }],
    });
  }
}

export function finishEntry(): void {
  if (!view.value.entering) {
    say((t) => t.entry.notEntering);
    return;
  }
  const diagnosis = engine.diagnose(view.value.givens);
  if (diagnosis.verdict === 'unique') {
    play('finish');
    say((t) => t.entry.finished, { tone: 'good' });
  } else {
    sayWhyImproper(diagnosis);
  }
}

/** Resumes the puzzle if it has been played, and opens it for mending if it is not proper. */
export function openPuzzle(givens: Grid, origin: string): void {
  if (resume(givens)) {
    say((t) => t.open.resumed);
    return;
  }
  const diagnosis = engine.diagnose(givens);
  if (diagnosis.verdict === 'unique') {
    startPuzzle(givens, origin);
    say((t) => t.open.opened);
  } else {
    startEntry(givens);
    sayWhyImproper(diagnosis);
  }
}
