// DOMParser exists only on the main thread, so reading happens there, in slices.
import { toUtf8 } from './documents';
import { wasm } from './instance';
import { readRecords, type Findings } from './records';

export type { Findings };

const SLICE_MILLISECONDS = 12;

/** There is one reader, so abort a call before making the next. */
export async function findPuzzles(
  input: Uint8Array,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Findings> {
  const findings: Findings = { puzzles: [], remarks: [] };
  let sliceStart = performance.now();
  for (const fraction of readRecords(wasm, toUtf8(input), findings)) {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    onProgress(fraction);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  return findings;
}
