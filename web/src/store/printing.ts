// Printing the board, and worksheets. While `printout` is set, it is what the printer gets.
import { signal } from '@preact/signals';
import { runJob } from '../engine/runner';
import type { Generated, Level, Paper, Worksheet } from '../engine/types';
import { onChange } from './game';
import { newRequest } from './generating';
import { closeHint, shownHint } from './hints';
import { say } from './notice';
import { levelName, words } from './settings';
import { startWork, type Work } from './work';

export interface WorksheetOrder extends Omit<Worksheet, 'puzzles' | 'words'> {
  count: number;
  level: Level;
}

export const MOST_PUZZLES = 100;

export const order = signal<WorksheetOrder>({
  count: 4,
  level: 'easy',
  perPage: 4,
  paper: /-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4',
  title: '',
  withAnswers: true,
  withNameAndDate: false,
});

interface Printout {
  paper: Paper;
  pages: string[];
}

export const printout = signal<Printout | null>(null);

/** Its puzzles were random, so it could not be made again. */
export const lastWorksheet = signal<Printout | null>(null);

function dropPrintout(): void {
  printout.value = null;
}

/** Waits for the page to be drawn again. */
function printSoon(): void {
  setTimeout(() => print());
}

/** At once if possible, since Safari questions printing that no click started. */
export function printBoard(): void {
  if (printout.value ?? shownHint.value) printSoon();
  else print();
  closeHint();
  dropPrintout();
}

async function makePages(wanted: WorksheetOrder, { signal, report }: Work): Promise<string[]> {
  const t = words.value;
  const request = newRequest(wanted.level);
  const puzzles: Worksheet['puzzles'] = [];
  while (puzzles.length < wanted.count) {
    const { puzzle } = (await runJob(signal, 'generate', request, puzzles.length)) as Generated;
    puzzles.push({ puzzle, level: levelName(wanted.level) });
    report(puzzles.length / wanted.count);
  }
  return runJob(signal, 'layOut', { ...wanted, puzzles, words: t.worksheet.onPaper });
}

export function printPages(worksheet: Printout): void {
  printout.value = lastWorksheet.value = worksheet;
  say((t) => t.worksheet.ready(worksheet.pages.length), {
    tone: 'good',
    offers: [{ label: (t) => t.worksheet.again, run: () => printPages(worksheet) }],
  });
  printSoon();
}

export function printWorksheet(): void {
  const wanted = order.value;
  void startWork(
    (t) => t.work.worksheet,
    'worksheet',
    (work) => makePages(wanted, work),
    (pages) => printPages({ paper: wanted.paper, pages }),
  );
}

export function connectPrinting(): void {
  // A hint draws candidates of its own, which do not belong on paper.
  addEventListener('beforeprint', closeHint);
  addEventListener('afterprint', dropPrintout);
  onChange(dropPrintout);
}
