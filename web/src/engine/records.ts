// Drives the C reader, which alone decides what is a puzzle.
import { sendXml } from './documents';
import type { FoundPuzzle, Remark } from './types';
import type { Wasm } from './wasm';

export interface Findings {
  puzzles: FoundPuzzle[];
  remarks: Remark[];
}

type Found =
  | ({ kind: 'puzzle' } & FoundPuzzle)
  | ({ kind: 'remark' } & Remark)
  | { kind: 'xml'; address: number; size: number }
  | { kind: 'none' };

const PIECE_SIZE = 1 << 16;

function* takeRecords(wasm: Wasm, findings: Findings): Generator<void, void> {
  for (; ; yield) {
    const found = wasm.json('reader_next') as Found;
    if (found.kind === 'none') return;
    if (found.kind === 'puzzle') findings.puzzles.push(found);
    else if (found.kind === 'remark') findings.remarks.push(found);
    else if (typeof DOMParser !== 'undefined') {
      yield* sendXml(wasm, new TextDecoder().decode(wasm.bytes(found.address, found.size)));
    }
  }
}

/** Reads UTF-8 into `findings`. After each record, yields the fraction that is read. */
export function* readRecords(wasm: Wasm, text: Uint8Array, findings: Findings): Generator<number> {
  wasm.call('reader_start');
  for (let taken = 0; taken < text.length + PIECE_SIZE; taken += PIECE_SIZE) {
    const piece = text.subarray(taken, taken + PIECE_SIZE); // the last is empty, and ends the input
    wasm.call('reader_feed', piece, piece.length);
    for (const records = takeRecords(wasm, findings); !records.next().done;) {
      yield Math.min(taken / text.length, 1);
    }
  }
}
