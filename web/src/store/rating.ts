// The level of the puzzle in play, worked out in the background.
import { computed, effect, signal } from '@preact/signals';
import { runJob } from '../engine/runner';
import type { Rating } from '../engine/types';
import { hasPuzzle, view } from './game';

export const rating = signal<Rating | null>(null);

const puzzle = computed(() => (hasPuzzle.value && !view.value.entering ? view.value.givens : null));

effect(() => {
  rating.value = null;
  if (puzzle.value === null) return;
  const controller = new AbortController();
  runJob(controller.signal, 'rate', puzzle.value).then(
    (result) => (rating.value = result),
    () => undefined, // the puzzle can be played without a level
  );
  return () => controller.abort();
});
