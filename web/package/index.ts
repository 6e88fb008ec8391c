// The npm package. Bad input throws a RangeError that names the place and the cause.
import { toUtf8 } from '../src/engine/documents';
import { readRecords, type Findings } from '../src/engine/records';
import { call, callWithList, CELLS, engine, solveInPlace, textOf } from './calls';
import type * as R from './results.js';

export type {
  Analysis,
  Candidate,
  Hint,
  Level,
  Rating,
  Symmetry,
  Unrated,
  Verdict,
} from './results.js';

type Cells = readonly (number | string)[] | Uint8Array;

/** A puzzle's text in any format that Nonet reads; or its cells or rows, with 0 for empty. */
export type Puzzle = string | Cells | readonly Cells[];
export type Language = 'en' | 'hr' | 'zh';

export interface Patience {
  /** Seconds, after which the call throws a `TimeoutError`; 0 for no limit. */
  timeout?: number;
}

export interface CountOptions extends Patience {
  /** Where to stop; a million by default. */
  limit?: number | bigint;
}

export interface RateOptions extends Patience {
  /** A harder puzzle gets a quick lower bound. */
  ceiling?: number | R.Level;
}

export interface HintOptions extends Patience {
  /** The player's digits. */
  board?: Puzzle;
  /** What the player has ruled out, such as the eliminations of earlier hints. */
  removed?: readonly R.Candidate[];
  language?: Language;
}

/** The options of `nonet generate`. */
export interface GenerateOptions extends Patience {
  size?: number;
  /** Such as 'killer' or ['thermo', 'antiknight']. */
  rules?: string | readonly string[];
  givens?: number;
  symmetry?: R.Symmetry;
  minimal?: boolean;
  /** A level, a rating, or a range such as '4.2-4.4'. */
  difficulty?: string | number;
  comfortable?: boolean;
  technique?: string;
  mask?: Puzzle;
  method?: 'auto' | 'search' | 'pattern';
  patterns?: readonly Puzzle[];
  seed?: number | bigint;
  start?: number | bigint;
}

export interface ReadOptions {
  /** Is told of a record that cannot be read, which is then left out instead of throwing. */
  onError?: (message: string) => void;
  /** Is told which was taken, where there were two readings. */
  onNotice?: (message: string) => void;
}

const VERDICTS = ['none', 'unique', 'multiple'] as const;
const GENERATE_TIMEOUT = 60;

/** Puzzles in a call, so that the engine's memory stays small. */
const SLICE = 1 << 14;

const linesOf = (answer: string): string[] => answer.split('\n').slice(0, -1);
const randomSeed = (): number => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

/** Returns a solution, or null. It does not ask whether there are more; `check` does. */
export function solve(puzzle: Puzzle, options?: Patience): string | null {
  return call('solve', puzzle, options).trimEnd() || null;
}

export function check(puzzle: Puzzle, options?: Patience): R.Verdict {
  return VERDICTS[count(puzzle, { ...options, limit: 2 }) as 0 | 1 | 2];
}

export function count(puzzle: Puzzle, options?: CountOptions): number {
  return Number(call('count', puzzle, options));
}

export function solutions(puzzle: Puzzle, options?: CountOptions): string[] {
  return linesOf(call('solutions', puzzle, options));
}

/** Rates a puzzle that has one solution. */
export function rate(puzzle: Puzzle, options?: RateOptions): R.Rating {
  return JSON.parse(call('rate', puzzle, options)) as R.Rating;
}

/** Finds redundant givens, backdoors, true candidates, and givens that may be wrong. */
export function analyze(puzzle: Puzzle, options?: Patience): R.Analysis {
  return JSON.parse(call('analyze', puzzle, options)) as R.Analysis;
}

function hints(operation: string, puzzle: Puzzle, options: HintOptions = {}): R.Hint[] {
  const board = options.board && textOf(options.board);
  const removed = options.removed?.map(({ cell, digit }) => `${cell}=${digit}`).join();
  const answer = call(operation, puzzle, { ...options, board, removed });
  return linesOf(answer).map((line) => JSON.parse(line) as R.Hint);
}

/** Returns the easiest next step, or else the player's mistake. */
export function hint(puzzle: Puzzle, options?: HintOptions): R.Hint {
  return hints('hint', puzzle, options)[0] as R.Hint;
}

/** Returns every step from here to the solution. */
export function explain(puzzle: Puzzle, options?: HintOptions): R.Hint[] {
  return hints('explain', puzzle, options);
}

/** Makes a puzzle with one solution: the same as the command does with these options. */
export function generate(options: GenerateOptions = {}): string {
  return generateMany(1, { ...options, timeout: options.timeout ?? GENERATE_TIMEOUT })[0] as string;
}

/** Far faster than a call for each. */
export function generateMany(number: number, options: GenerateOptions = {}): string[] {
  const { patterns = [], mask, seed = randomSeed(), ...rest } = options;
  const settings = { ...rest, number, seed, mask: mask && textOf(mask) };
  return linesOf(callWithList('generate', [...patterns], settings));
}

/** Returns the form that a classic puzzle shares with all that are equivalent to it. */
export function canon(puzzle: Puzzle): string {
  return call('canon', puzzle).trimEnd();
}

/** Returns an equivalent puzzle that looks different. */
export function shuffle(puzzle: Puzzle, options: { seed?: number | bigint } = {}): string {
  return call('shuffle', puzzle, { ...options, seed: options.seed ?? randomSeed() }).trimEnd();
}

/** Draws the puzzle, with a variant's rules under it. */
export function svg(puzzle: Puzzle, options?: { language?: Language }): string {
  return call('svg', puzzle, options);
}

function answers(operation: string, puzzles: Iterable<Puzzle>, options: object = {}): string[] {
  if (typeof puzzles === 'string') {
    throw new TypeError('expected several puzzles, not one text; read() finds those in a text');
  }
  const all = [...puzzles];
  const lines: string[] = [];
  for (let first = 0; first < all.length; first += SLICE) {
    const answer = callWithList(operation, all.slice(first, first + SLICE), options, first);
    for (const line of linesOf(answer)) lines.push(line);
  }
  return lines;
}

/** Takes 81 bytes for each classic puzzle, with 0 for empty. One with no solution gets zeros. */
export function solveMany(grids: Uint8Array): Uint8Array;
/** Several times faster than a call for each. */
export function solveMany(puzzles: Iterable<Puzzle>): (string | null)[];
export function solveMany(puzzles: Uint8Array | Iterable<Puzzle>): Uint8Array | (string | null)[] {
  if (!(puzzles instanceof Uint8Array)) return answers('solve', puzzles).map((s) => s || null);
  if (puzzles.length % CELLS) {
    throw new RangeError(`expected 81 bytes for each puzzle, found ${puzzles.length} in all`);
  }
  const grids = new Uint8Array(puzzles);
  for (let first = 0; first * CELLS < grids.length; first += SLICE) {
    solveInPlace(grids.subarray(first * CELLS, (first + SLICE) * CELLS), first);
  }
  return grids;
}

export function countMany(
  puzzles: Iterable<Puzzle>,
  options?: Pick<CountOptions, 'limit'>,
): number[] {
  return answers('count', puzzles, options).map(Number);
}

export function checkMany(puzzles: Iterable<Puzzle>): R.Verdict[] {
  return countMany(puzzles, { limit: 2 }).map((found) => VERDICTS[found as 0 | 1 | 2]);
}

export function rateMany(
  puzzles: Iterable<Puzzle>,
  options?: Pick<RateOptions, 'ceiling'>,
): (R.Rating | R.Unrated)[] {
  return answers('rate', puzzles, options).map((line) => JSON.parse(line) as R.Rating | R.Unrated);
}

/** Returns the line of each puzzle in a file's text or bytes. XML needs a global `DOMParser`. */
export function read(file: string | Uint8Array, options: ReadOptions = {}): string[] {
  const text = typeof file === 'string' ? new TextEncoder().encode(file) : toUtf8(file);
  const findings: Findings = { puzzles: [], remarks: [] };
  for (const reading = readRecords(engine(), text, findings); !reading.next().done;);
  for (const { line, isError, english } of findings.remarks) {
    const message = line ? `line ${line}: ${english}` : english;
    if (isError && !options.onError) throw new RangeError(message);
    (isError ? options.onError : options.onNotice)?.(message);
  }
  return findings.puzzles.map(({ digits }) => digits);
}

/** Returns the text of a file in a format of `nonet convert`, such as 'grid' or 'fpuzzles'. */
export function write(puzzles: string | Iterable<Puzzle>, format = 'line'): string {
  return callWithList('write', typeof puzzles === 'string' ? [puzzles] : [...puzzles], { format });
}
