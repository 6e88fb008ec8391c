import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPaused } from '../store/clock';
import { cursor, focusRequests } from '../store/cursor';
import { shownHint } from '../store/hints';
import { notice } from '../store/notice';
import { words } from '../store/settings';
import { watched } from '../store/watch';
import { Arrows } from './Arrows';
import { Cell } from './Cell';
import { Button } from './controls';
import { GridLines } from './GridLines';
import { DIGITS, drawnHint, looks } from './looks';

/** The backtracker's orientations, each as a mirroring from left to right and then a turn. */
const ORIENTATIONS = [
  { degrees: 0, mirrored: false },
  { degrees: 90, mirrored: false },
  { degrees: 180, mirrored: false },
  { degrees: 270, mirrored: false },
  { degrees: 360, mirrored: true },
  { degrees: 540, mirrored: true },
  { degrees: 630, mirrored: true },
  { degrees: 450, mirrored: true },
];

function orientationStyle(restarts: number): string {
  const { degrees, mirrored } = ORIENTATIONS[restarts] ?? {};
  return `--turn:${degrees ?? 0}deg;--mirror:${mirrored ? -1 : 1}`;
}

/** Keeps the corners clear of the controls. It lasts as long as the turn in board.css. */
function shrinkWhileTurning(turntable?: HTMLElement | null): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  turntable?.animate({ scale: [1, 0.7, 1] }, { duration: 800, easing: 'ease-in-out' });
}

/** Row and column numbers, for reading names such as r4c7. */
function Coordinates() {
  return ['rows', 'columns'].map((side) => (
    <div key={side} class={`coordinates ${side}`} aria-hidden="true">
      {DIGITS.map((number) => (
        <span key={number}>{number}</span>
      ))}
    </div>
  ));
}

function PauseCover() {
  const t = words.value;
  const resume = (): void => {
    isPaused.value = false;
    focusRequests.value++;
  };
  return (
    <div class="cover">
      <p>{t.board.paused}</p>
      <Button kind="primary" icon="play" label={t.control.resume} onPress={resume} />
    </div>
  );
}

export function Board() {
  const t = words.value;
  const grid = useRef<HTMLDivElement>(null);
  const restarts = watched.value?.restarts ?? 0;
  const tabStop = cursor.value ?? 0;
  const focusTabStop = () => grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();

  useLayoutEffect(() => {
    if (focusRequests.value > 0) focusTabStop();
  }, [focusRequests.value]);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusTabStop();
  }, [tabStop]);
  useLayoutEffect(() => {
    if (restarts > 0) shrinkWhileTurning(grid.current?.parentElement);
  }, [restarts]);

  return (
    <div
      class="board"
      data-hinting={shownHint.value ? true : undefined}
      data-watched={watched.value ? true : undefined}
      data-triumph={notice.value?.tone === 'triumph' || undefined}
    >
      <div class="turntable" style={orientationStyle(restarts)}>
        <div role="grid" aria-label={t.board.name} ref={grid}>
          {DIGITS.map((_, row) => (
            <div role="row" key={row}>
              {looks.value.slice(9 * row, 9 * row + 9).map((look, column) => {
                const cell = 9 * row + column;
                return <Cell key={cell} {...{ t, cell, look }} isTabStop={cell === tabStop} />;
              })}
            </div>
          ))}
        </div>
        <GridLines />
        {drawnHint.value && <Arrows arrows={drawnHint.value.arrows} />}
      </div>
      {(shownHint.value !== null || Boolean(notice.value?.cells?.length)) && <Coordinates />}
      {isPaused.value && <PauseCover />}
    </div>
  );
}
