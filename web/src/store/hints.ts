// A hint is found once, and then given away in stages.
import { signal } from '@preact/signals';
import { engine } from '../engine/instance';
import { runJob } from '../engine/runner';
import type { Hint, NoHint } from '../engine/types';
import { isPaused } from './clock';
import { onChange, play, view } from './game';
import { noteFullBoard } from './moves';
import { notice, say } from './notice';
import { showsLegal } from './settings';
import { startWork, workStarts } from './work';

export type Stage = 'where' | 'technique' | 'reasoning';

export const STAGES: Stage[] = ['where', 'technique', 'reasoning'];

export const shownHint = signal<{ hint: Hint; stage: Stage } | null>(null);

export function closeHint(): void {
  shownHint.value = null;
}

function showFirstStage(hint: Hint | NoHint): void {
  if ('words' in hint) shownHint.value = { hint, stage: 'where' };
  else say((t) => t.hint[hint.kind]);
}

/** Asks for a hint, or for more of the one that is shown. */
export function askForHint(): void {
  const shown = shownHint.value;
  if (shown) {
    shownHint.value = { ...shown, stage: STAGES[STAGES.indexOf(shown.stage) + 1] ?? shown.stage };
  } else if (view.value.entering) {
    say((t) => t.entry.finishFirst);
  } else {
    isPaused.value = false;
    void startWork(
      (t) => t.work.hinting,
      'board',
      ({ signal }) => runJob(signal, 'hint', engine.writeSave()),
      showFirstStage,
    );
  }
}

export function applyHint(): void {
  const hint = shownHint.value?.hint;
  if (!hint) return;
  play(...hint.moves);
  // Later hints build on what was struck out, so the player has to see it.
  if (hint.kind === 'elimination' && !showsLegal.value) {
    showsLegal.value = true;
    say((t) => t.hint.legalNowShown);
  } else {
    say((t) => t.hint.applied, { tone: 'quiet' });
    noteFullBoard();
  }
}

export function connectHints(): void {
  onChange(closeHint);
  notice.subscribe(closeHint);
  workStarts.subscribe(closeHint);
}
