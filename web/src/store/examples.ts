import { engine } from '../engine/instance';
import { view } from './game';
import { startPuzzle } from './library';
import { say } from './notice';

/** Counts from 1, as in a puzzle's origin. */
let lastShown = 0;

export function nextExample(): void {
  const examples = engine.examples();
  const inPlay = Number(new URLSearchParams(view.value.origin).get('example'));
  const index = (examples[inPlay - 1] ? inPlay : lastShown) % examples.length;
  lastShown = index + 1;
  startPuzzle(examples[index] ?? '', `example=${lastShown}`);
  say((t) => t.example(index, examples.length));
}
