// Questions about the board that the fast solver answers at once.
import { engine } from '../engine/instance';
import type { Diagnosis } from '../engine/types';
import { choose } from './cursor';
import { cellName, seek, view } from './game';
import { complain, say, sayAlso, type Offer } from './notice';

/** The clashing cells that are named; the rest are only ringed. */
const MOST_NAMED = 6;

/** Says that the board has no solution, and why if that is known. */
export function sayNoSolution({ atFault }: Diagnosis): void {
  const offers: Offer[] = view.value.entering
    ? []
    : [{ label: (t) => t.play.findMistake, run: findDeadEnd }];
  complain((t) => t.verdict.none, { cells: atFault, offers });
  if (atFault.length === 0) return;
  const names = atFault.slice(0, MOST_NAMED).map(cellName);
  sayAlso((t) => t.verdict.clash(names, atFault.length - names.length));
}

export function checkUnique(): void {
  const diagnosis = engine.diagnose(view.value.digits);
  if (diagnosis.verdict === 'none') sayNoSolution(diagnosis);
  else if (diagnosis.verdict === 'unique') say((t) => t.verdict.unique, { tone: 'good' });
  else say((t) => t.verdict.multiple, { cells: diagnosis.atFault });
}

export function findDeadEnd(): void {
  if (view.value.entering) {
    say((t) => t.entry.finishFirst);
    return;
  }
  const { kind, cell, digit, safePosition, stepsSince } = engine.findMistake();
  if (kind === 'none') {
    say((t) => t.deadEnd.none, { tone: 'good' });
  } else if (kind === 'puzzle') {
    complain((t) => t.deadEnd.puzzle);
  } else {
    const goBack = (): void => {
      seek(safePosition);
      choose(cell);
      say((t) => t.deadEnd.wentBack(stepsSince), { tone: 'good' });
    };
    complain((t) => t.deadEnd[kind](digit, cellName(cell)), {
      cells: [cell],
      offers: [{ label: (t) => t.deadEnd.goBack, run: goBack }],
    });
  }
}
