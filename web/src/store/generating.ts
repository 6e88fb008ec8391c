import { signal } from '@preact/signals';
import { engine } from '../engine/instance';
import { runJob } from '../engine/runner';
import type { Generated, Level, PuzzleRequest, Refusal, Symmetry } from '../engine/types';
import { countDigits } from './game';
import { resume, startPuzzle, wayBack } from './library';
import { complain, say, type Offer } from './notice';
import { FEWEST_GIVENS, MOST_GIVENS, formatRequest, parseGivens, randomSeed } from './request';
import { preferredLevel } from './settings';
import { startWork } from './work';

/** The fields of the form. `givens` is the text as typed. */
export const form = {
  level: signal<Level | null>(null),
  givens: signal(''),
  symmetry: signal<Symmetry>('none'),
};

export function pickLevel(level: Level | null): void {
  form.level.value = preferredLevel.value = level;
}

/** A count says little about difficulty, and with a level it can be out of reach. */
export function typeGivens(text: string): void {
  form.givens.value = text;
  if (text !== '') form.level.value = null;
}

/** At the most givens that a level allows, a search for it would hardly ever end. */
function refuse(request: PuzzleRequest, { obstacle, nearestGivens }: Refusal): void {
  const counts = obstacle === 'level' ? [null] : nearestGivens;
  const offers = counts.map<Offer>((givens) => ({
    label: (t) => (givens ? t.generate.tryCount(givens) : t.games.tryAnyCount),
    run: () => {
      form.givens.value = String(givens ?? '');
      void generate({ ...request, givens });
    },
  }));
  complain((t) => t.generate.impossible(obstacle, request.givens), { offers });
}

const originOf = (request: PuzzleRequest, method: Generated['method']): string =>
  `${formatRequest(request)}&made=${method}`;

function start(request: PuzzleRequest, { puzzle, method }: Generated): void {
  if (!resume(puzzle)) startPuzzle(puzzle, originOf(request, method));
  const search: Offer = {
    label: (t) => t.generate.searchInstead,
    run: () => void generate({ ...request, seed: randomSeed(), mustSearch: true }),
  };
  say((t) => t.generate[method](countDigits(puzzle)), {
    offers: method === 'pattern' ? [search] : wayBack(),
  });
}

export function generate(request: PuzzleRequest, onStarted?: () => void): Promise<void> {
  return startWork(
    (t) => t.work.generating(request.givens),
    'puzzle',
    ({ signal }) => runJob(signal, 'generate', request, 0),
    (result) => {
      if ('puzzle' in result) {
        start(request, result);
        onStarted?.();
      } else {
        refuse(request, result);
      }
    },
  );
}

export function newRequest(level: Level | null): PuzzleRequest {
  return { seed: randomSeed(), level, givens: null, symmetry: 'none', mustSearch: false };
}

export function refuseCount(): void {
  complain((t) => t.generate.badCount(FEWEST_GIVENS, MOST_GIVENS));
}

export function generateFromForm(): void {
  const givens = parseGivens(form.givens.value);
  if (givens === undefined) refuseCount();
  else void generate({ ...newRequest(form.level.value), givens, symmetry: form.symmetry.value });
}

/** For a first visit. An easy puzzle takes less time to make than a worker takes to start. */
export function startFirstPuzzle(): void {
  const request: PuzzleRequest = { ...newRequest('easy'), givens: 34, symmetry: 'rotate180' };
  const { puzzle, method } = engine.generate(request) as Generated;
  startPuzzle(puzzle, originOf(request, method));
}
