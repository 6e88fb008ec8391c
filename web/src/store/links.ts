// Links to puzzles: opening them, and making them.
import { engine } from '../engine/instance';
import type { Grid } from '../engine/types';
import { openPuzzle } from './entry';
import { onChange, view } from './game';
import { generate } from './generating';
import { complain, say } from './notice';
import { parseRequest } from './request';
import { stopWork } from './work';

/** The history entry remembers this, so that a reload goes on with the game as it is. */
const FOLLOWED = 'followed';

const linkFields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const addressWithoutLink = (): string => location.href.replace(/#.*/, '');

export const linkedPuzzle = (): Grid | null => engine.parseGrid(linkFields().get('p') ?? '');
export const isLinkFollowed = (): boolean => history.state === FOLLOWED;

/** Does nothing if the address has no link. */
export async function followLink(): Promise<void> {
  const fields = linkFields();
  const address = location.href;
  const markFollowed = (): void => history.replaceState(FOLLOWED, '', address);
  if (fields.has('p')) {
    const puzzle = linkedPuzzle();
    if (puzzle) {
      stopWork('puzzle'); // even if this is the puzzle in play, a search must not replace it
      openPuzzle(puzzle, 'from=link');
      markFollowed();
    } else {
      complain((t) => t.link.badPuzzle);
    }
  } else if (fields.has('seed')) {
    const request = parseRequest(fields);
    if (typeof request === 'string') complain((t) => t.link.badField(request));
    else await generate(request, markFollowed);
  }
}

export function listenForLinks(): void {
  addEventListener('hashchange', () => void followLink());
  // The address stops naming a puzzle when another takes its place.
  onChange((isOtherPuzzle) => {
    if (isOtherPuzzle && location.hash) history.replaceState(null, '', addressWithoutLink());
  });
}

export async function share(): Promise<void> {
  // Zeros, because chat programs cut dots off the end of a link.
  const link = `${addressWithoutLink()}#p=${view.value.givens.replaceAll('.', '0')}`;
  say((t) => t.link.copyThis, { link });
  try {
    await navigator.clipboard.writeText(link);
    say((t) => t.link.copied, { link, tone: 'good' });
  } catch {
    // Without the clipboard, the link is there to be copied by hand.
  }
}
