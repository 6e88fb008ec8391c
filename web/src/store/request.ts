// A request for a puzzle as text, in the words of `nonet generate`. Links and origins use it.
import { LEVELS, SYMMETRIES, type PuzzleRequest } from '../engine/types';

export const FEWEST_GIVENS = 17;
export const MOST_GIVENS = 80;

export function randomSeed(): bigint {
  return BigInt(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
}

/** Null for empty text, which means any number; undefined for anything but a count in range. */
export function parseGivens(text: string): number | null | undefined {
  if (text === '') return null;
  const count = Number(text);
  return /^\d+$/.test(text) && count >= FEWEST_GIVENS && count <= MOST_GIVENS ? count : undefined;
}

export function formatRequest(request: PuzzleRequest): string {
  const fields = new URLSearchParams({ seed: String(request.seed) });
  if (request.givens) fields.set('givens', String(request.givens));
  if (request.level) fields.set('difficulty', request.level);
  if (request.symmetry !== 'none') fields.set('symmetry', request.symmetry);
  if (request.mustSearch) fields.set('method', 'search');
  return fields.toString();
}

/** Returns the request, or the name of the field that is wrong. */
export function parseRequest(fields: URLSearchParams): PuzzleRequest | string {
  const seed = fields.get('seed') ?? '';
  const givens = parseGivens(fields.get('givens') ?? '');
  const level = [null, ...LEVELS].find((name) => name === fields.get('difficulty'));
  const symmetry = SYMMETRIES.find((name) => name === (fields.get('symmetry') ?? 'none'));
  const method = fields.get('method') ?? 'auto';
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) return 'seed';
  if (givens === undefined) return 'givens';
  if (level === undefined) return 'difficulty';
  if (symmetry === undefined) return 'symmetry';
  if (method !== 'auto' && method !== 'search') return 'method';
  return { seed: BigInt(seed), givens, level, symmetry, mustSearch: method === 'search' };
}
