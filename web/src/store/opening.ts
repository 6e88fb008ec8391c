// Text and files from outside: a saved game, or puzzles in any format that the reader knows.
import { signal } from '@preact/signals';
import { findPuzzles, type Findings } from '../engine/reader';
import type { Grid, Remark } from '../engine/types';
import { closeDialog, openDialog } from './dialog';
import { openPuzzle } from './entry';
import { view } from './game';
import { startEntry } from './library';
import { complain, say, sayAlso, type Phrase } from './notice';
import { importGame } from './saves';
import { startWork } from './work';

/** The browser's JSON and XML parsers cannot be interrupted, and this much keeps them brief. */
const MOST_MEGABYTES = 16;

/** What the picker offers. */
export const findings = signal<Findings>({ puzzles: [], remarks: [] });

export function describe(remark: Remark): Phrase {
  return (t) => t.open.remark(remark.line, t.causes[remark.cause]?.(remark) ?? remark.english);
}

/** During entry a puzzle only fills the grid, so that it can be checked and changed. */
export function takePuzzle(digits: Grid): void {
  closeDialog();
  if (view.value.entering) {
    startEntry(digits);
    say((t) => t.entry.pasted);
  } else {
    openPuzzle(digits, 'from=import');
  }
}

function present(found: Findings): void {
  const [first] = found.puzzles;
  const error = found.remarks.find((remark) => remark.isError);
  if (!first) {
    complain((t) => t.open.nothingOpened);
    if (error) sayAlso(describe(error));
  } else if (found.puzzles.length > 1 || error) {
    findings.value = found;
    openDialog('picker');
  } else {
    takePuzzle(first.digits);
    for (const remark of found.remarks) sayAlso(describe(remark));
  }
}

function openBytes(bytes: Uint8Array): void {
  if (importGame(new TextDecoder().decode(bytes).trimStart())) return;
  void startWork(
    (t) => t.work.reading,
    'puzzle',
    ({ signal, report }) => findPuzzles(bytes, signal, report),
    present,
  );
}

function isSmallEnough(size: number): boolean {
  closeDialog();
  if (size <= MOST_MEGABYTES << 20) return true;
  complain((t) => t.open.tooLarge(MOST_MEGABYTES));
  return false;
}

export function openText(text: string): void {
  if (isSmallEnough(text.length)) openBytes(new TextEncoder().encode(text));
}

export function openFile(file: File): void {
  if (!isSmallEnough(file.size)) return;
  file.arrayBuffer().then(
    (buffer) => openBytes(new Uint8Array(buffer)),
    () => complain((t) => t.open.unreadable(file.name)),
  );
}
