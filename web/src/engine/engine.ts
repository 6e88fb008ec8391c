import { LANGUAGES, LEVELS, PAPERS, SYMMETRIES } from './types';
import type * as C from './types';
import type { Wasm } from './wasm';

const asLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/** The C exports, with types. An engine holds one game and one backtracker. */
export class Engine {
  constructor(private readonly wasm: Wasm) {}

  view(): C.GameView {
    return this.wasm.json('game_view') as C.GameView;
  }

  /** Makes moves, spelled as in a save, as one step. */
  play(moves: string[]): C.MoveResult {
    return (this.wasm.json('game_play', asLines(moves)) as { result: C.MoveResult }).result;
  }

  undo(): boolean {
    return this.wasm.call('game_undo') !== 0;
  }

  redo(): boolean {
    return this.wasm.call('game_redo') !== 0;
  }

  seek(position: number): boolean {
    return this.wasm.call('game_seek', position) !== 0;
  }

  cellOfMove(index: number): number | null {
    const cell = this.wasm.call('game_move_cell', index);
    return cell < 0 ? null : cell;
  }

  /** Returns the total for the present puzzle. */
  addTime(milliseconds: number): number {
    return this.wasm.call('game_add_time', milliseconds);
  }

  findMistake(): C.Mistake {
    return this.wasm.json('game_find_mistake') as C.Mistake;
  }

  hint(): C.Hint | C.NoHint {
    return this.wasm.json('game_hint') as C.Hint | C.NoHint;
  }

  writeSave(): string {
    return this.wasm.text('save_write');
  }

  readSave(text: string, use: C.SaveUse): C.SaveReport {
    return this.wasm.json('save_read', text, use) as C.SaveReport;
  }

  /** Leaves no game, so that the next move must start one. */
  clear(): void {
    this.wasm.call('game_clear');
  }

  /** Takes the puzzle in play out of the history, and returns it as a save; '' if there is none. */
  takePuzzle(): string {
    return this.wasm.text('save_take_puzzle');
  }

  arePeers(a: number, b: number): boolean {
    return this.wasm.call('cells_are_peers', a, b) !== 0;
  }

  parseGrid(text: string): C.Grid | null {
    return (this.wasm.json('grid_parse', text) as { digits: C.Grid | null }).digits;
  }

  diagnose(grid: C.Grid): C.Diagnosis {
    return this.wasm.json('grid_diagnose', grid) as C.Diagnosis;
  }

  /** Stops with a lower bound once the puzzle proves harder than `highest`. */
  rate(puzzle: C.Grid, highest: C.Level): C.Rating {
    return this.wasm.json('grid_rate', puzzle, LEVELS.indexOf(highest)) as C.Rating;
  }

  levelName(language: C.Language, level: C.Level): string {
    return this.wasm.text('level_name', LANGUAGES.indexOf(language), LEVELS.indexOf(level));
  }

  examples(): C.Grid[] {
    return (this.wasm.json('examples') as { puzzles: C.Grid[] }).puzzles;
  }

  startBacktracking(grid: C.Grid): void {
    this.wasm.call('backtrack_start', grid);
  }

  advanceBacktracking(steps: number): C.Backtracking {
    return this.wasm.json('backtrack_advance', steps) as C.Backtracking;
  }

  generate(request: C.PuzzleRequest, index = 0): C.Generated | C.Refusal {
    return this.wasm.json(
      'generate',
      request.seed,
      index,
      request.level ? LEVELS.indexOf(request.level) : -1,
      request.givens,
      SYMMETRIES.indexOf(request.symmetry),
      request.mustSearch,
    ) as C.Generated | C.Refusal;
  }

  /** Returns one SVG element for each page. */
  layOut(sheet: C.Worksheet): string[] {
    const { puzzle, answer, answers, name, date } = sheet.words;
    const reply = this.wasm.json(
      'worksheet',
      asLines(sheet.puzzles.flatMap((entry) => [entry.puzzle, entry.level])),
      sheet.puzzles.length,
      PAPERS.indexOf(sheet.paper),
      sheet.perPage,
      sheet.withAnswers,
      sheet.withNameAndDate,
      sheet.title,
      asLines([puzzle, answer, answers, name, date]),
    );
    return (reply as { pages: string[] }).pages;
  }
}
