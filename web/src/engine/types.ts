// What the C exports in apps/wasm take and answer. Lists of names are in the order of the C enums.

/** A grid as 81 characters, with '.' for an empty cell. */
export type Grid = string;

export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'extreme'] as const;
export const SYMMETRIES = ['none', 'rotate180', 'rotate90', 'mirror', 'diagonal'] as const;
export const PAPERS = ['A4', 'A5', 'Letter'] as const;
export const LANGUAGES = ['en', 'hr', 'zh'] as const;

export type Level = (typeof LEVELS)[number];
export type Symmetry = (typeof SYMMETRIES)[number];
export type Paper = (typeof PAPERS)[number];
export type Language = (typeof LANGUAGES)[number];

export interface CellView {
  digit: number;
  source: 'given' | 'player' | 'solver' | null;
  /** The cells with which its digit clashes. */
  rivals: number[];
  legal: number[];
  candidates: number[];
  marks: number[];
}

export interface GameView {
  /** The number of moves made, which is 0 until there is a puzzle. */
  position: number;
  /** The position at which the present puzzle began. */
  start: number;
  origin: string;
  entering: boolean;
  complete: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canUnsolve: boolean;
  givens: Grid;
  digits: Grid;
  cells: CellView[];
}

export type MoveResult = 'made' | 'pointless' | 'onGiven' | 'refused';

export interface Mistake {
  kind: 'none' | 'puzzle' | 'digit' | 'struck';
  cell: number;
  digit: number;
  safePosition: number;
  stepsSince: number;
}

export type SaveUse = 'inspect' | 'replace' | 'restore';

export interface SaveReport {
  result: 'ok' | 'foreign' | 'newer' | 'damaged' | 'tooLarge';
  line: number;
  givens: Grid;
  digits: Grid;
}

export interface Diagnosis {
  verdict: 'none' | 'unique' | 'multiple';
  solution: Grid;
  atFault: number[];
}

export interface Rating {
  level: Level | null;
  tenths: number;
  lowerBound: boolean;
}

export interface Backtracking {
  phase: 'searching' | 'solved' | 'exhausted' | 'gaveUp';
  restarts: number;
  steps: number;
  digits: Grid;
  cell?: number;
}

export interface PuzzleRequest {
  seed: bigint;
  level: Level | null;
  givens: number | null;
  symmetry: Symmetry;
  mustSearch: boolean;
}

export interface Generated {
  puzzle: Grid;
  method: 'search' | 'pattern';
}

export interface Refusal {
  obstacle: 'symmetry' | 'level' | 'other';
  nearestGivens: number[];
}

export type Role = 'pattern' | 'special' | 'off' | 'on' | 'eliminated' | 'placed' | 'mistake';

export interface Arrow {
  fromCell: number;
  fromDigit: number;
  toCell: number;
  toDigit: number;
  strong: boolean;
  branch: number;
}

export interface Hint {
  kind: 'placement' | 'elimination' | 'mistake';
  words: Record<Language, Record<'title' | 'where' | 'technique' | 'reasoning', string>>;
  /** These five are lists of cells. */
  look: number[];
  houses: number[];
  otherHouses: number[];
  cells: number[];
  otherCells: number[];
  /** By cell, and digit - 1. */
  roles: (Role | null)[][];
  arrows: Arrow[];
  moves: string[];
}

export interface NoHint {
  kind: 'solved' | 'improper';
}

export interface Worksheet {
  puzzles: { puzzle: Grid; level: string }[];
  paper: Paper;
  perPage: number;
  withAnswers: boolean;
  withNameAndDate: boolean;
  title: string;
  words: Record<'puzzle' | 'answer' | 'answers' | 'name' | 'date', string>;
}

export interface FoundPuzzle {
  line: number;
  digits: Grid;
}

export interface Remark {
  line: number;
  isError: boolean;
  cause: string;
  english: string;
  row: number;
  count: number;
  text: string;
}
