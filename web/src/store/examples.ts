import { engine } from '../engine/instance';
import { startPuzzle, view } from './game';
import { say } from './notice';

const examples = engine.examples();

/** Counts from 1, as in a puzzle's origin. */
let lastShown = 0;

export function nextExample(): void {
  const inPlay = Number(new URLSearchParams(view.value.origin).get('example'));
  const index = (examples[inPlay - 1] ? inPlay : lastShown) % examples.length;
  lastShown = index + 1;
  startPuzzle(examples[index] ?? '', `example=${lastShown}`);
  say((t) => t.example(index, examples.length));
}
