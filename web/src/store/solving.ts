import { engine } from '../engine/instance';
import { runJob } from '../engine/runner';
import type { Backtracking } from '../engine/types';
import { play, view } from './game';
import { say, sayAlso } from './notice';
import { sayNoSolution } from './verdicts';
import { startWork } from './work';

/** Whether there is a solution to search for. If not, says why. */
export function isWorthSolving(): boolean {
  const diagnosis = engine.diagnose(view.value.digits);
  if (diagnosis.verdict === 'none') sayNoSolution(diagnosis);
  else if (view.value.complete) say((t) => t.solver.alreadyComplete);
  return diagnosis.verdict !== 'none' && !view.value.complete;
}

/** Fills in the board from a search that has ended, and reports on it. */
export function finishSolving({ phase, digits, steps, restarts }: Backtracking): void {
  const { verdict, solution } = engine.diagnose(view.value.digits);
  const solved = phase === 'solved';
  play(`solve ${solved ? digits : solution}`);
  say((t) => (solved ? t.solver.solved : t.solver.gaveUp)(steps, restarts), { tone: 'good' });
  if (verdict === 'multiple') sayAlso((t) => t.solver.oneOfSeveral);
}

export function solve(): void {
  if (!isWorthSolving()) return;
  void startWork(
    (t) => t.work.solving,
    'board',
    ({ signal }) => runJob(signal, 'backtrack', view.value.digits),
    finishSolving,
  );
}

export function unsolve(): void {
  const result = play('unsolve');
  say((t) => (result === 'made' ? t.solver.unsolved : t.solver.nothingToUnsolve));
}
