import type { CellView, Role } from '../engine/types';
import { choose, cursor } from '../store/cursor';
import { columnOf, rowOf } from '../store/game';
import type { Words } from '../words';

export interface Note {
  digit: number;
  isOwn: boolean;
  matches: boolean;
  role: Role | null;
}

/** All that decides how a cell is drawn and read out. */
export interface CellLook {
  digit: number;
  source: CellView['source'];
  notes: Note[];
  /** The first that applies, from the hint or from the cursor. */
  tint: 'cell' | 'other-cell' | 'house' | 'other-house' | 'look' | 'same' | 'peer' | null;
  chosen: boolean;
  fixed: boolean;
  clashes: boolean;
  ringed: boolean;
  inHint: boolean;
  hasCaret: boolean;
}

/** The label has to hold all the notes in the order in which they are seen. */
function describeNotes(t: Words, notes: Note[]): string {
  const listed = (some: Note[]) => some.map((note) => note.digit).join(' ');
  const own = notes.filter((note) => note.isOwn);
  const marks = `${t.board.marks} ${listed(own)}`;
  if (own.length === 0) return `${t.board.candidates} ${listed(notes)}`;
  return own.length === notes.length ? marks : `${t.board.notes} ${listed(notes)}, ${marks}`;
}

function describe(t: Words, cell: number, look: CellLook): string {
  const parts = [
    t.board.place(rowOf(cell) + 1, columnOf(cell) + 1),
    look.digit || t.board.empty,
    look.source && t.board[look.source],
    look.notes.length > 0 && describeNotes(t, look.notes),
    look.clashes && t.board.clashes,
    look.ringed && t.board.ringed,
    look.inHint && t.board.inHint,
  ];
  return parts.filter(Boolean).join(', ');
}

function Notes({ notes }: { notes: Note[] }) {
  return (
    <span class="notes">
      {notes.map(({ digit, isOwn, matches, role }) => (
        <span
          key={digit}
          class="note"
          style={`grid-area:${Math.ceil(digit / 3)}/${((digit - 1) % 3) + 1}`}
          data-own={isOwn || undefined}
          data-matches={matches || undefined}
          data-role={role}
        >
          {`${digit} `}
        </span>
      ))}
    </span>
  );
}

interface CellProps {
  t: Words;
  cell: number;
  look: CellLook;
  isTabStop: boolean;
}

export function Cell({ t, cell, look, isTabStop }: CellProps) {
  return (
    <div
      role="gridcell"
      class="cell"
      style={`--diagonal:${rowOf(cell) + columnOf(cell)}`}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={describe(t, cell, look)}
      aria-selected={look.chosen}
      aria-readonly={look.fixed || undefined}
      aria-invalid={look.clashes || undefined}
      data-digit={look.digit || ''}
      data-source={look.source}
      data-tint={look.tint}
      data-ringed={look.ringed || undefined}
      data-caret={look.hasCaret || undefined}
      onPointerDown={() => choose(cell)}
      onClick={() => choose(cell)}
      onFocus={() => {
        if (cursor.value !== cell) choose(cell);
      }}
    >
      {look.digit > 0 && <span class="digit">{look.digit}</span>}
      {look.notes.length > 0 && <Notes notes={look.notes} />}
    </div>
  );
}
