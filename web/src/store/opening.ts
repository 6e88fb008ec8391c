// Text and files from outside: a saved game, a whole library, or puzzles in any format.
import { signal } from '@preact/signals';
import { findPuzzles, type Findings } from '../engine/reader';
import type { Remark } from '../engine/types';
import { importAll, isBackup } from './backup';
import {
  keepCollection,
  newCollection,
  openCollection,
  type Collection,
  type Item,
} from './collections';
import { closeDialog, dialog, openDialog } from './dialog';
import { openSharedGame, sharedGameIn } from './links';
import { complain, notice, sayAlso, type Phrase } from './notice';
import { takePuzzle } from './picking';
import { importGame } from './saves';
import { startWork } from './work';

/** The browser's JSON and XML parsers cannot be interrupted, and this much keeps them brief. */
const MOST_MEGABYTES = 16;

/** What the reader had to say of the collection in the picker. */
export const remarks = signal<Remark[]>([]);

/** The text in the Import dialog. It stays until it has been opened, so that it can be mended. */
export const draft = signal<{ text: string; refusal?: Phrase }>({ text: '' });

export function describe(remark: Remark): Phrase {
  return (t) => t.open.remark(remark.line, t.causes[remark.cause]?.(remark) ?? remark.english);
}

export function showCollection(collection: Collection, said: Remark[] = []): void {
  openCollection.value = collection;
  remarks.value = said;
  openDialog('picker');
}

function toItems({ puzzles, remarks: said }: Findings): Item[] {
  const errors = said.filter((remark) => remark.isError);
  let skipped = 0;
  return puzzles.map(({ digits, line }, index) => {
    while ((errors[skipped]?.line ?? Infinity) < line) skipped++;
    return { number: index + skipped + 1, puzzle: digits };
  });
}

/** Returns whether there was any puzzle. */
function present(name: string, found: Findings): boolean {
  const items = toItems(found);
  const error = found.remarks.find((remark) => remark.isError);
  if (!items[0]) {
    complain((t) => t.open.nothingOpened);
    if (error) sayAlso(describe(error));
  } else if (items.length > 1 || error) {
    const collection = newCollection(name, items);
    keepCollection(collection);
    showCollection(collection, found.remarks);
  } else {
    takePuzzle(items[0]);
    for (const remark of found.remarks) sayAlso(describe(remark));
  }
  return items.length > 0;
}

/** Resolves to whether anything was opened. If not, the notice says why. */
async function openBytes(name: string, bytes: Uint8Array): Promise<boolean> {
  const text = new TextDecoder().decode(bytes).trim();
  const shared = sharedGameIn(text);
  if (shared) return openSharedGame(shared);
  if (text.startsWith('nonet-game ')) return importGame(text);
  if (isBackup(text)) {
    const isRead = importAll(text);
    if (isRead) openDialog('otherGames');
    return isRead;
  }
  let isOpened = false;
  await startWork(
    (t) => t.work.reading,
    'reading',
    ({ signal, report }) => findPuzzles(bytes, signal, report),
    (found) => (isOpened = present(name, found)),
  );
  return isOpened;
}

function isSmallEnough(size: number): boolean {
  if (size <= MOST_MEGABYTES << 20) return true;
  complain((t) => t.open.tooLarge(MOST_MEGABYTES));
  return false;
}

export async function openText(text: string): Promise<boolean> {
  return isSmallEnough(text.length) && openBytes('', new TextEncoder().encode(text));
}

export async function openDraft(): Promise<void> {
  const { text } = draft.value;
  const isOpened = await openText(text);
  draft.value = isOpened ? { text: '' } : { text, refusal: notice.value?.text };
  if (isOpened && dialog.value === 'open') closeDialog();
}

export function openFile(file: File): void {
  closeDialog();
  if (!isSmallEnough(file.size)) return;
  file.arrayBuffer().then(
    (buffer) => openBytes(file.name, new Uint8Array(buffer)),
    () => complain((t) => t.open.unreadable(file.name)),
  );
}
