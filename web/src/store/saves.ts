// Saving on request: the slot, and files.
import { engine } from '../engine/instance';
import type { SaveReport } from '../engine/types';
import { load, seek, view } from './game';
import { complain, say, type Phrase } from './notice';
import { lasting } from './storage';

/** Why a save that is not 'ok' cannot be opened. */
export function whyUnreadable({ result, line }: SaveReport): Phrase {
  if (result === 'newer') return (t) => t.saves.newer;
  if (result === 'tooLarge') return (t) => t.saves.tooLarge;
  return (t) => t.saves.damaged(Math.max(line, 1));
}

export function saveToSlot(): void {
  const old = lasting.read('slot');
  const isSafe =
    old === null ||
    engine.readSave(old, 'inspect').result === 'ok' ||
    lasting.write(`unreadable-slot:${Date.now()}`, old);
  if (isSafe && lasting.write('slot', engine.writeSave())) {
    say((t) => t.saves.saved, { tone: 'good' });
  } else {
    complain((t) => t.saves.notSaved, {
      offers: [{ label: (t) => t.control.export, run: exportGame }],
    });
  }
}

export function restoreFromSlot(): void {
  const save = lasting.read('slot');
  if (save === null) {
    say((t) => t.saves.emptySlot);
    return;
  }
  const report = load(save, 'restore');
  if (report.result === 'ok') say((t) => t.saves.restored, { tone: 'good' });
  else complain(whyUnreadable(report));
}

export function exportGame(): void {
  const link = document.createElement('a');
  link.download = `sudoku-${new Date().toISOString().slice(0, 10)}.nonet`;
  link.href = URL.createObjectURL(new Blob([engine.writeSave()]));
  link.click();
  // The download has begun long before this.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say((t) => t.saves.exported(link.download), { tone: 'good' });
}

/** Returns false, having done nothing, if the text does not claim to be a saved game. */
export function importGame(save: string): boolean {
  const { position } = view.value;
  const report = load(save, 'append');
  if (report.result === 'ok') {
    say((t) => t.saves.imported, {
      tone: 'good',
      offers: [{ label: (t) => t.saves.backToPrevious, run: () => seek(position) }],
    });
  } else if (report.result !== 'foreign') {
    complain(whyUnreadable(report));
  }
  return report.result !== 'foreign';
}
