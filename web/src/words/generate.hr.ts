import type { generate as english } from './generate.en';
import { countInCroatian as count } from './numbers';

const givens = (n: number): string => count(n, 'zadani broj', 'zadana broja', 'zadanih brojeva');

export const generate: typeof english = {
  size: 'Veličina',
  variant: 'Inačica',
  kind: 'Vrsta zagonetke',
  classic: 'Klasična',
  limitedCells: 'Ograničena polja',
  combine: 'Pravila koja se spajaju',
  variants: {
    killer: 'Killer',
    jigsaw: 'Nepravilna',
    diagonal: 'Dijagonalna',
    windoku: 'Windoku',
    disjoint: 'Razdvojene skupine',
    antiknight: 'Antiskakač',
    antiking: 'Antikralj',
    nonconsecutive: 'Bez uzastopnih',
    thermo: 'Termometri',
    arrow: 'Strelice',
    kropki: 'Kropki točke',
    xv: 'XV',
    sandwich: 'Sendvič',
    whisper: 'Crte šapta',
    renban: 'Renban',
  },
  search: (n) => `Nova zagonetka, nađena pretragom. Ima ${givens(n)}.`,
  pattern: (n) => `Prerušen uzorak, nastao od poznate zagonetke. Ima ${givens(n)}.`,
  searchInstead: 'Potraži novu',
  badCount: (fewest, most) => `Zadanih brojeva može biti od ${fewest} do ${most}.`,
  obstacles: {
    symmetry: (n) => `Ta simetrija ne dopušta ${givens(n)}.`,
    level: (n) => `Zagonetka koja ima ${givens(n)} ne može biti tako teška.`,
    tooFew: () => 'S tako malo zadanih brojeva rješenje ne može biti jedinstveno.',
    needsBoxes: () => 'Ta inačica treba kvadrate, a ova ih veličina nema.',
    noGrid: () => 'Nijedna mreža ove veličine ne poštuje sva ta pravila.',
    tooSmall: () => 'Tako mala mreža ima samo jednu razinu.',
    classicOnly: () => 'Tako se može napraviti samo klasična zagonetka 9×9.',
    other: () => 'Takva zagonetka ne postoji.',
  },
  tryCount: (n) => `Probaj ${n}`,
};
