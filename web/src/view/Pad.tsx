import { cursor, togglePencil, usesPencil } from '../store/cursor';
import { finishEntry } from '../store/entry';
import { hasPuzzle, view } from '../store/game';
import { askForHint } from '../store/hints';
import { enterDigit, erase, redo, undo } from '../store/moves';
import { isCompact, showsLegal, words } from '../store/settings';
import { Button } from './controls';
import { DIGITS } from './looks';

function DigitKey({ digit }: { digit: number }) {
  const { cells, entering } = view.value;
  const left = 9 - cells.filter((cell) => cell.digit === digit).length;
  const legal = cells[cursor.value ?? -1]?.legal ?? DIGITS;
  return (
    <button
      type="button"
      class="key"
      aria-label={String(digit)}
      style={`--left:${entering ? 0 : Math.max(left, 0)}`}
      data-spent={left <= 0 || undefined}
      data-illegal={(showsLegal.value && !legal.includes(digit)) || undefined}
      onClick={() => enterDigit(digit)}
    >
      <span>{digit}</span>
    </button>
  );
}

export function Digits() {
  return (
    <div
      class="pad"
      role="group"
      aria-label={words.value.section.digits}
      data-pencil={(usesPencil.value && !view.value.entering) || undefined}
    >
      {DIGITS.map((digit) => (
        <DigitKey key={digit} digit={digit} />
      ))}
    </div>
  );
}

export function Tools() {
  const t = words.value.control;
  const { canUndo, canRedo, entering } = view.value;
  return (
    <div class="tools" inert={!hasPuzzle.value}>
      <Button kind="tool" icon="undo" label={t.undo} onPress={undo} idle={!canUndo} />
      <Button kind="tool" icon="redo" label={t.redo} onPress={redo} idle={!canRedo} />
      <Button kind="tool" icon="erase" label={t.erase} onPress={erase} />
      {entering && isCompact.value ? (
        <Button kind="primary" icon="check" label={t.finishEntry} onPress={finishEntry} />
      ) : (
        <>
          <Button
            kind="tool"
            icon="pencil"
            label={t.pencil}
            onPress={togglePencil}
            pressed={usesPencil.value}
            idle={entering}
          />
          <Button kind="tool" icon="hint" label={t.hint} onPress={askForHint} idle={entering} />
        </>
      )}
    </div>
  );
}
