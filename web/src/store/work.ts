// One piece of long work at a time, with progress and a way to cancel it.
import { signal } from '@preact/signals';
import { onChange } from './game';
import { complain, notice, say, type Phrase } from './notice';

/** Work that ends sooner than this would only make the progress bar flicker. */
const MILLISECONDS_BEFORE_SHOWING = 200;

export interface Progress {
  text: Phrase;
  seconds: number;
  /** Unknown for a search, which may end at any moment. */
  fraction?: number;
}

export interface Work {
  signal: AbortSignal;
  report: (fraction: number) => void;
}

/** What must stay as it is for the result to be wanted. */
type Scope = 'board' | 'puzzle';

export const progress = signal<Progress | null>(null);

let running: { controller: AbortController; scope: Scope; timer: number } | null = null;

export function stopWork(): void {
  running?.controller.abort();
  clearInterval(running?.timer);
  running = null;
  progress.value = null;
}

export function cancelWork(): void {
  stopWork();
  say((t) => t.work.cancelled);
}

/** Waits for the work in hand, and for any that takes its place. */
export async function allWorkEnded(): Promise<void> {
  while (running) {
    const { signal: stop } = running.controller;
    await new Promise((resolve) => stop.addEventListener('abort', resolve));
  }
}

/** Runs `task` in place of any other work, and passes on its result unless it was stopped. */
export async function startWork<Result>(
  text: Phrase,
  scope: Scope,
  task: (work: Work) => Promise<Result>,
  finish: (result: Result) => void,
): Promise<void> {
  stopWork();
  notice.value = null;
  const controller = new AbortController();
  const started = performance.now();
  let fraction: number | undefined;
  const timer = window.setInterval(() => {
    progress.value = { text, fraction, seconds: Math.floor((performance.now() - started) / 1000) };
  }, MILLISECONDS_BEFORE_SHOWING);
  running = { controller, scope, timer };

  const outcome = await task({
    signal: controller.signal,
    report: (done) => (fraction = done),
  }).then(
    (result) => () => finish(result),
    (error: unknown) => () => complain((t) => t.work.failed(String(error))),
  );
  if (controller.signal.aborted) return;
  stopWork();
  outcome();
}

onChange((isOtherPuzzle) => {
  if (isOtherPuzzle || running?.scope === 'board') stopWork();
});
