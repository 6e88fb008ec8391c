import type { Causes } from './shapes';

const ONLY_CLASSIC = 'Nonet igra samo klasični sudoku 9×9';

export const causes: Causes = {
  CELL_COUNT: ({ count }) => `očekuje se 81 polje, a ima ih ${count}`,
  ROW_COUNT: ({ count }) => `očekuje se 9 redaka, a ima ih ${count}`,
  LONE_ROW: () => 'očekuje se 81 polje ili 9 redaka, a nađen je samo jedan redak od 9',
  UNREADABLE_ROWS: () => 'ovi redci nalikuju na mrežu, ali Nonet ne poznaje takav raspored',
  ROW_LENGTH: ({ row, count }) => `u retku ${row} očekuje se 9 polja, a ima ih ${count}`,
  BAD_CELL: ({ text, row, count }) =>
    `„${text}” u r${row}c${count} nije ni broj od 1 do 9 ni oznaka praznog polja`,
  BAD_VALUE: ({ row, count }) => `r${row}c${count} nije ni broj od 1 do 9 ni prazno`,
  REPEATED_ROW: () => 'ovaj redak ponavlja drugi, pa s praznim retkom na rubu mreža ima 10 redaka',
  STRAY_CELL: ({ text, row, count }) =>
    `„${text}” stoji u zasebnom retku, a čini se da pripada polju r${row}c${count}`,
  UNCLEAR_ROWS: ({ count }) =>
    `ne vidi se gdje koja mreža počinje (redaka: ${count}); neki redak nedostaje ili je suvišan`,
  UNEVEN_GROUPS: () => 'skupine polja nisu jednako duge, pa su neka polja možda pomaknuta',
  NOT_A_PUZZLE: ({ text }) => `nije zagonetka: „${text}”`,
  MISSING_PUZZLE: () => 'u ovom zapisu nema zagonetke',
  ROUNDED: ({ text }) =>
    `proračunska tablica zaokružila je zagonetku na ${text}; oblikujte stupac kao tekst`,
  BAD_JSON: ({ text }) => `neispravan JSON: ${text}`,
  BAD_XML: ({ text }) => `neispravan XML: ${text}`,
  LINE_TOO_LONG: () => 'redak je dulji od 1 MB',
  TOO_DEEP: () => 'ugniježđeno je više od 64 razine',
  TOO_LARGE: () => 'dokument ima više od 64 MB ili milijun zapisa',

  OTHER_SIZE: ({ count }) => `mreža ${count}×${count}; ${ONLY_CLASSIC}`,
  CELLS_OF_OTHER_SIZE: ({ row, count }) =>
    `polja ima ${count}, kao u mreži ${row}×${row}; ${ONLY_CLASSIC}`,
  VARIANT: ({ text }) => `inačica „${text}”; ${ONLY_CLASSIC}`,
  SUKAKU: () => `Sukaku (729 kandidata); ${ONLY_CLASSIC}`,
  SEED: ({ text }) =>
    `ovo je sjeme programa ${text}, a ne mreža; otvorite ga ondje i kopirajte zagonetku`,
  PACKED: ({ text }) => `sažeti kod (${text}) koji Nonet ne čita; izvezite svih 81 polje`,

  NO_PUZZLE: () => 'nije nađena nijedna zagonetka',
  NOT_TEXT: ({ text }) => `ovo nije tekst, nego podaci vrste ${text}`,

  SOLUTION_SKIPPED: () => 'mreža je preskočena kao rješenje prethodne zagonetke',
  SOLUTION_KEPT: () => 'mreža rješava prethodnu zagonetku, ali je pročitana kao zasebna',
  PROGRESS_SKIPPED: () => 'mreža je preskočena kao kasnije stanje prethodne zagonetke',
  PENCIL_MARKS: () =>
    'u mreži s bilješkama riješena polja izgledaju kao zadana, pa su tako i pročitana',
  LONE_CANDIDATES: ({ count }) =>
    `samostalni brojevi (${count}) pročitani su kao kandidati, jer ih navode i susjedna polja`,
  SEVERAL_ON_LINE: ({ count }) =>
    `u retku je više mreža (${count}) i svaka je pročitana kao zagonetka`,
  OTHER_GRID_SKIPPED: () => 'mreža je preskočena jer je kao zagonetka označen drugi stupac',
  ROWS_JOINED: () => 'prazan redak dijeli ovih devet redaka, koji su pročitani kao jedna mreža',
  COLUMNS_GUESSED: () => 'stupci se mogu pročitati na više načina; provjerite zagonetku',
  ROW_OR_PADDING: () =>
    'pročitano kao prazan redak, ali možda je to samo razmak uz mrežu kojoj nedostaje redak',
  LABEL_OR_CELL: ({ text, row, count }) =>
    `„${text}” je preskočeno kao natpis, ali možda pripada polju r${row}c${count}`,
  CELL_OR_LABEL: ({ text }) =>
    `„${text}” je pročitano kao r1c1, ali možda je to redni broj mreže s praznim zadnjim retkom`,
  TEXT_SKIPPED: ({ text }) => `preskočeno kao natpis: „${text}”`,
  VARIANT_MENTIONED: ({ text }) =>
    `spominje se inačica „${text}”, ali zagonetke su pročitane kao klasične`,
};
