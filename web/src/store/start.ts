// Puts a game on the board when the page opens: from storage, from the link, or a new one.
import { connectAddress } from './address';
import { connectAnalysis } from './analysis';
import { connectAutosave } from './autosave';
import { connectClock, rememberPause } from './clock';
import { connectCursor } from './cursor';
import { hasPuzzle } from './game';
import { form, startFirstPuzzle } from './generating';
import { connectHints } from './hints';
import { whyUnreadable } from './inspect';
import { lastShown, openGame } from './library';
import { connectLinks, followFirstLink } from './links';
import { listenForInput } from './listeners';
import { migrate } from './migration';
import { connectWarnings } from './moves';
import { complain, connectNotices, notice, sayAlso } from './notice';
import { connectPicture } from './picture';
import { connectPrinting } from './printing';
import { connectRating } from './rating';
import { connectSetting } from './setting';
import { connectSettings, preferredLevel } from './settings';
import { connectTools } from './tools';
import { connectTyping } from './typing';
import { connectWatching } from './watch';
import { connectWork, workEnded } from './work';

/** No module listens to anything when it is imported. They all begin here. */
function connect(): void {
  connectSettings();
  form.level.value = preferredLevel.value;
  connectNotices();
  connectClock();
  connectCursor();
  connectTools();
  connectTyping();
  connectSetting();
  connectAnalysis();
  connectWarnings();
  connectWork();
  connectPicture();
  connectHints();
  connectWatching();
  connectRating();
  connectPrinting();
  connectAutosave();
  connectAddress();
}

/** Keeps the notice, which may be saying why there is no puzzle yet. */
function ensurePuzzle(): void {
  if (hasPuzzle.value) return;
  const reason = notice.value;
  startFirstPuzzle();
  notice.value = reason;
}

export async function start(): Promise<void> {
  connect();
  const last = migrate() ?? lastShown();
  const report = last && openGame(last);
  listenForInput();
  connectLinks();

  await followFirstLink();
  if (!hasPuzzle.value) await workEnded('puzzle');
  ensurePuzzle();
  rememberPause();

  if (report && report.result !== 'ok') {
    complain(whyUnreadable(report));
    sayAlso((t) => t.saves.startedAfresh);
  }
}
