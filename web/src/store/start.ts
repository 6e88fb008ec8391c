// Puts a game on the board when the page opens: from storage, from the link, or a new one.
import { resumeStoredGame, startAutosave } from './autosave';
import { startClock } from './clock';
import { hasPuzzle } from './game';
import { startFirstPuzzle } from './generating';
import { followLink, isLinkFollowed, linkedPuzzle, listenForLinks } from './links';
import { listenForInput } from './listeners';
import { complain, notice, sayAlso } from './notice';
import { whyUnreadable } from './saves';
import { workEnded } from './work';

/** Keeps the notice, which may be saying why there is no puzzle yet. */
function ensurePuzzle(): void {
  if (hasPuzzle.value) return;
  const reason = notice.value;
  startFirstPuzzle();
  notice.value = reason;
}

export async function start(): Promise<void> {
  const stored = resumeStoredGame(linkedPuzzle());
  startAutosave();
  startClock();
  listenForInput();
  listenForLinks();

  if (stored?.result !== 'ok' || !isLinkFollowed()) await followLink();
  if (!hasPuzzle.value) await workEnded('puzzle');
  ensurePuzzle();

  if (stored && stored.result !== 'ok') {
    complain(whyUnreadable(stored));
    sayAlso((t) => t.saves.startedAfresh);
  }
}
