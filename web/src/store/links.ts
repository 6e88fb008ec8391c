// Opening links to puzzles and games.
import { engine } from '../engine/instance';
import { addressWithoutLink, presentEntry, rewriteEntry } from './address';
import { openPuzzle } from './entry';
import { onChange } from './game';
import { generate } from './generating';
import { inspect } from './inspect';
import { shownGame } from './library';
import { complain, sayAlso } from './notice';
import { unpack } from './packing';
import { openProgress } from './picking';
import { parseRequest } from './request';
import { endSearch } from './work';

/** A page that was saved for a friend has its link in a <meta> of this name. */
export const EMBEDDED_LINK = 'nonet-link';

/** Returns whether the link had a puzzle. */
function openLinkedPuzzle(fields: URLSearchParams): boolean {
  const puzzle = engine.parsePuzzle(fields.get('p') ?? '');
  if (puzzle) {
    endSearch(); // even if this is the puzzle in play, a search must not replace it
    openPuzzle(puzzle, 'from=link');
  } else {
    complain((t) => t.link.badPuzzle);
  }
  return puzzle !== null;
}

/** The fields of a pasted link, if it has progress, which the reader would leave out. */
export function sharedGameIn(text: string): URLSearchParams | null {
  const fields = /^[^\s#]*#(p=\S*)$/.exec(text)?.[1];
  return fields?.includes('&game=') ? new URLSearchParams(fields) : null;
}

/** If the progress cannot be read, opens the bare puzzle and says so. */
export async function openSharedGame(fields: URLSearchParams): Promise<boolean> {
  const save = await unpack(fields.get('game') ?? '').catch(() => '');
  if (inspect(save).game) {
    endSearch();
    openProgress(save);
    return true;
  }
  const isOpened = openLinkedPuzzle(fields);
  if (isOpened) sayAlso((t) => t.share.progressLost);
  return isOpened;
}

async function follow(link: string): Promise<void> {
  const fields = new URLSearchParams(link.slice(1));
  const address = location.href;
  const markFollowed = (): void => rewriteEntry({ game: shownGame.value?.id }, address);
  if (fields.has('p')) {
    if (fields.has('game') ? await openSharedGame(fields) : openLinkedPuzzle(fields))
      markFollowed();
  } else if (fields.has('seed')) {
    const request = parseRequest(fields);
    if (typeof request === 'string') complain((t) => t.link.badField(request));
    else await generate(request, markFollowed);
  }
}

/** Follows the link with which the page was opened, unless this is a reload of its game. */
export async function followFirstLink(): Promise<void> {
  const { game } = presentEntry();
  const embedded = document.querySelector<HTMLMetaElement>(`meta[name=${EMBEDDED_LINK}]`)?.content;
  if (location.hash) {
    if (!game || game !== shownGame.value?.id) await follow(location.hash);
  } else if (embedded && !(game && shownGame.value)) {
    await follow(embedded);
  }
}

export function connectLinks(): void {
  addEventListener('hashchange', () => void follow(location.hash));
  // The address stops naming a puzzle when another takes its place.
  onChange((isOtherPuzzle) => {
    if (isOtherPuzzle && location.hash) rewriteEntry({}, addressWithoutLink());
  });
}
