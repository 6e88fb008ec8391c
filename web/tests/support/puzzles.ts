export const CLASSIC =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLVED =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
/** The 1s and 3s of its four empty cells can change places. */
export const TWO_WAYS =
  '53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179';
export const DEFEATS_BACKTRACKING =
  '......7.8.6.....5...3.2....7....5.........9........3...2.94........3..7.5......1.';
export const SMALL_KILLER =
  '.Shape~4x4.Cage~5~R1C1~R1C2.Cage~3~R1C3~R2C3.Cage~9~R1C4~R2C4~R3C4.Cage~7~R2C1~R3C1.Cage~6~R2C2~R3C2~R3C3.Cage~5~R4C1~R4C2.Cage~5~R4C3~R4C4';
export const EMPTY = '.'.repeat(81);

export function indexOf(cell: string): number {
  return 9 * (Number(cell[1]) - 1) + Number(cell[3]) - 1;
}

/** The grid with some cells changed, as in { r1c3: 4 }. */
export function changed(grid: string, changes: Record<string, number | '.'>): string {
  const cells = Array.from(grid);
  for (const [cell, digit] of Object.entries(changes)) cells[indexOf(cell)] = String(digit);
  return cells.join('');
}
