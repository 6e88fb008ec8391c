// Keys, pastes and dropped files go to the game, unless a field or a dialog has a use for them.
import { moveCursor, togglePencil } from './cursor';
import { dialog } from './dialog';
import { hasPuzzle } from './game';
import { askForHint, closeHint, shownHint } from './hints';
import { commandOf, type KeyCommand } from './keys';
import { backspace, erase, redo, type, undo } from './moves';
import { openFile, openText } from './opening';
import { stopWatching, watched } from './watch';
import { cancelWork } from './work';

const isWithin = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.closest(selector) !== null;

const isForGame = (event: Event): boolean =>
  dialog.value === null && !isWithin(event, 'input:not([type=checkbox]), select, textarea');

/** Ends only what is in front, so that closing a hint spares the search behind it. */
function dismiss(): void {
  if (watched.value) stopWatching();
  else if (shownHint.value) closeHint();
  else cancelWork();
}

function obey(command: KeyCommand): void {
  const plain = { erase, backspace, undo, redo, dismiss, pencil: togglePencil, hint: askForHint };
  if (command.name === 'type') type(command.digit, command.otherTool);
  else if (command.name === 'move') moveCursor(command.rows, command.columns);
  else plain[command.name]();
}

function onKeyDown(event: KeyboardEvent): void {
  const command = commandOf(event);
  if (!command) return;
  // Escape is of no use to a field, from which a search may have been started.
  const isWanted =
    command.name === 'dismiss' ? dialog.value === null : isForGame(event) && hasPuzzle.value;
  if (!isWanted) return;
  const pressesControl = event.key === ' ' && !isWithin(event, '[role=grid]');
  const scrollsText = command.name === 'move' && isWithin(event, '[data-scrolls]');
  if (pressesControl || scrollsText) return;
  event.preventDefault();
  obey(command);
}

function receive(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const text = data?.getData('text/plain');
  // A copy from a spreadsheet brings a picture of the cells along with their text.
  if (file && (!text || event.type === 'drop')) openFile(file);
  else if (text) void openText(text);
  event.preventDefault();
}

export function listenForInput(): void {
  document.addEventListener('keydown', onKeyDown);
  document.addEventListener('paste', (event) => {
    if (isForGame(event)) receive(event, event.clipboardData);
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    if (isForGame(event) || event.dataTransfer?.files.length) receive(event, event.dataTransfer);
  });
}
