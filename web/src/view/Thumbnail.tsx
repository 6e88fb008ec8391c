import type { ComponentChildren } from 'preact';
import type { GameView } from '../engine/types';
import { columnOf, rowOf } from '../store/game';
import { GridLines } from './GridLines';
import { Icon } from './Icon';

type Picture = Pick<GameView, 'givens' | 'digits'>;

function Miniature({ givens, digits }: Picture) {
  return (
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
  );
}

interface ThumbnailProps {
  /** Missing for a game that cannot be read. */
  game?: Picture;
  isCurrent?: boolean;
  onPress: () => void;
  /** The caption. */
  children: ComponentChildren;
}

/** A small board that is also a button. */
export function Thumbnail({ game, isCurrent, onPress, children }: ThumbnailProps) {
  return (
    <button type="button" class="thumbnail" aria-current={isCurrent} onClick={onPress}>
      {game ? (
        <Miniature {...game} />
      ) : (
        <span class="miniature unreadable">
          <Icon name="warning" />
        </span>
      )}
      {children}
    </button>
  );
}
