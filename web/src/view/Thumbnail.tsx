import type { Grid } from '../engine/types';
import { columnOf, rowOf } from '../store/game';
import { GridLines } from './GridLines';

interface ThumbnailProps {
  givens: Grid;
  digits?: Grid;
  title: string;
  detail: string;
  onPress: () => void;
}

/** A small board that is also a button. */
export function Thumbnail({ givens, digits = givens, title, detail, onPress }: ThumbnailProps) {
  return (
    <button type="button" class="thumbnail" onClick={onPress}>
      <span class="miniature" aria-hidden="true">
        <svg viewBox="0 0 90 90">
          {Array.from(digits, (digit, cell) =>
            digit === '.' ? null : (
              <text
                key={cell}
                class={givens[cell] === digit ? undefined : 'own'}
                x={10 * columnOf(cell) + 5}
                y={10 * rowOf(cell) + 7.6}
              >
                {digit}
              </text>
            ),
          )}
        </svg>
        <GridLines />
      </span>
      <strong>{title}</strong> <span class="small">{detail}</span>
    </button>
  );
}
