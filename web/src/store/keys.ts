// What a key press means, on any keyboard layout.

export type KeyCommand =
  | { name: 'type'; digit: number; otherTool: boolean }
  | { name: 'move'; rows: number; columns: number }
  | { name: 'erase' | 'backspace' | 'undo' | 'redo' | 'pencil' | 'hint' | 'dismiss' };

const BY_KEY: Partial<Record<string, KeyCommand>> = {
  ArrowUp: { name: 'move', rows: -1, columns: 0 },
  ArrowDown: { name: 'move', rows: 1, columns: 0 },
  ArrowLeft: { name: 'move', rows: 0, columns: -1 },
  ArrowRight: { name: 'move', rows: 0, columns: 1 },
  PageUp: { name: 'move', rows: -8, columns: 0 },
  PageDown: { name: 'move', rows: 8, columns: 0 },
  Home: { name: 'move', rows: 0, columns: -8 },
  End: { name: 'move', rows: 0, columns: 8 },
  '.': { name: 'type', digit: 0, otherTool: false },
  ' ': { name: 'type', digit: 0, otherTool: false },
  Delete: { name: 'erase' },
  Backspace: { name: 'backspace' },
  Escape: { name: 'dismiss' },
};

const BY_LETTER: Partial<Record<string, KeyCommand>> = {
  p: { name: 'pencil' },
  n: { name: 'pencil' },
  h: { name: 'hint' },
};

/** The letter on the key, or for a layout without Latin letters, the one in the same place. */
function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) && /^\p{L}$/u.test(key) ? code.slice(3).toLowerCase() : '';
}

function digitCommand(event: KeyboardEvent): KeyCommand | undefined {
  const [, block, digitOnKey] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const gaveDigit = /^\d$/.test(event.key);
  if (block === 'Numpad') {
    // With Num Lock on, Windows hides Shift from the number pad and reports an arrow instead.
    const shifted = event.shiftKey || (event.getModifierState('NumLock') && !gaveDigit);
    return { name: 'type', digit: Number(digitOnKey), otherTool: shifted };
  }
  // On many layouts the number pad's point is a comma.
  if (event.code === 'NumpadDecimal' && event.key === ',') return BY_KEY['.'];
  // Where digits need Shift, as on French keyboards, Shift asks for nothing more.
  if (gaveDigit) return { name: 'type', digit: Number(event.key), otherTool: false };
  return block ? { name: 'type', digit: Number(digitOnKey), otherTool: event.shiftKey } : undefined;
}

function shortcutCommand(event: KeyboardEvent): KeyCommand | undefined {
  const letter = letterOf(event);
  if (letter === 'z') return { name: event.shiftKey ? 'redo' : 'undo' };
  return letter === 'y' ? { name: 'redo' } : undefined;
}

export function commandOf(event: KeyboardEvent): KeyCommand | undefined {
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcutCommand(event);
  return digitCommand(event) ?? BY_KEY[event.key] ?? BY_LETTER[letterOf(event)];
}
