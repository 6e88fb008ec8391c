import type { Help } from './shapes';

export const help: Help = {
  keys: {
    title: 'Keys',
    rows: [
      ['← ↑ ↓ →', 'Choose a cell'],
      ['1 – 9', 'Write a digit'],
      ['Shift + 1 – 9', 'Make a pencil mark'],
      ['Delete, 0', 'Erase'],
      ['P', 'Pencil on or off'],
      ['H', 'Hint, and more of it'],
      ['Ctrl/⌘ + Z, Y', 'Undo, redo'],
      ['Ctrl/⌘ + V', 'Paste a puzzle'],
      ['Esc', 'Cancel or close'],
    ],
  },
  controls: {
    title: 'Controls',
    rows: [
      [
        'Generate',
        'Makes a puzzle of a level, or with 17 to 80 givens. Undo brings back the game that it replaced.',
      ],
      [
        'Enter puzzle',
        'Starts an empty grid for a puzzle of your own. Finish entry checks it and starts play.',
      ],
      [
        'Pencil',
        'Makes small marks. While the legal digits are shown, it strikes them out instead.',
      ],
      ['Hint', 'Says where to look, then which technique, then why. r4c7 means row 4, column 7.'],
      ['Unique?', 'Tells whether the board, with your entries, has one solution, several or none.'],
      ['Dead end?', 'Finds the move that made the puzzle unsolvable, and takes you back to it.'],
      ['Solve', 'Completes the board in italics. Unsolve brings back what was there.'],
      [
        'Save',
        'Keeps one position for Restore. Apart from that, every move is saved automatically.',
      ],
    ],
  },
  topics: [
    {
      title: 'The rules',
      text: 'Fill the grid so that every row, every column and every 3×3 box holds each digit from 1 to 9 once. The bold digits are the givens. A proper puzzle has exactly one solution.',
    },
    {
      title: 'Backtracking',
      text: 'The plain solver visits the empty cells row by row and writes the lowest digit that fits; each digit written is a step. When none fits, it goes back and tries the next digit in an earlier cell. After a million steps it turns or mirrors the grid and starts again, since a puzzle that is slow from one corner is often quick from another. If all eight orientations fail, a much faster solver finishes the job.',
    },
    {
      title: 'Generating',
      text: 'Nonet fills a grid at random, then takes digits out for as long as one solution remains. That ends at about 24 givens. To go lower it swaps givens in and out until another can be spared. No proper puzzle has fewer than 17. The level depends on the hardest technique that a person needs, not on the number of givens.',
    },
    {
      title: 'Disguising',
      text: 'Puzzles with 17 or 18 givens are so rare that a search takes seconds, so Nonet first offers a known one in disguise: digits relabelled, rows and columns reordered, the grid perhaps flipped. It looks new but is solved in the same way. You can always ask for a real search.',
    },
  ],
};
