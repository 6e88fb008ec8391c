import type { Help } from './shapes';

export const help: Help = {
  keys: {
    title: 'Tipke',
    rows: [
      ['← ↑ ↓ →', 'Odabir polja'],
      ['1 – 9', 'Upis broja'],
      ['Shift + 1 – 9', 'Bilješka olovkom'],
      ['Delete, 0', 'Brisanje'],
      ['P', 'Uključi ili isključi olovku'],
      ['H', 'Savjet, pa još savjeta'],
      ['Ctrl/⌘ + Z, Y', 'Poništi, ponovi'],
      ['Ctrl/⌘ + V', 'Zalijepi zagonetku'],
      ['Esc', 'Odustani ili zatvori'],
    ],
  },
  controls: {
    title: 'Naredbe',
    rows: [
      [
        'Generiraj',
        'Stvara zagonetku odabrane razine ili sa 17 do 80 zadanih brojeva. Poništi vraća igru koju je zamijenila.',
      ],
      [
        'Unesi svoju',
        'Otvara praznu ploču za vašu zagonetku. Završi unos je provjerava i započinje igru.',
      ],
      ['Olovka', 'Piše male bilješke. Dok su prikazani dopušteni brojevi, njih precrtava.'],
      [
        'Savjet',
        'Kaže gdje tražiti, zatim kojom tehnikom, pa zašto. r4c7 znači redak 4, stupac 7.',
      ],
      [
        'Jedinstveno?',
        'Kaže ima li ploča, zajedno s vašim upisima, jedno rješenje, više njih ili nijedno.',
      ],
      [
        'Slijepa ulica?',
        'Nalazi potez nakon kojeg zagonetka više nema rješenja i vraća vas onamo.',
      ],
      ['Riješi', 'Dovršava ploču kosim brojevima. Ukloni rješenje vraća prijašnje stanje.'],
      ['Spremi', 'Čuva jedno stanje za gumb Vrati. Osim toga, svaki se potez sprema sam.'],
    ],
  },
  topics: [
    {
      title: 'Pravila',
      text: 'Popunite ploču tako da svaki redak, svaki stupac i svaki kvadrat 3×3 sadrži svaki broj od 1 do 9 točno jednom. Podebljani su brojevi zadani. Ispravna zagonetka ima točno jedno rješenje.',
    },
    {
      title: 'Pretraga s vraćanjem',
      text: 'Jednostavni rješavač obilazi prazna polja redak po redak i upisuje najmanji broj koji pristaje; svaki upisani broj jedan je korak. Kad nijedan ne pristaje, vraća se i u ranijem polju iskušava sljedeći broj. Nakon milijun koraka okreće ili zrcali ploču i počinje iznova, jer je zagonetka koja je spora iz jednog kuta često brza iz drugoga. Ne uspije li ni u jednoj od osam orijentacija, posao dovršava mnogo brži rješavač.',
    },
    {
      title: 'Generiranje',
      text: 'Nonet nasumično popuni ploču, a zatim uklanja brojeve sve dok rješenje ostaje jedinstveno. Tako se dolazi do otprilike 24 zadana broja. Za manje od toga zamjenjuje zadane brojeve drugima dok još jedan ne postane suvišan. Nijedna ispravna zagonetka nema ih manje od 17. Razina ovisi o najtežoj tehnici koja čovjeku treba, a ne o tome koliko je brojeva zadano.',
    },
    {
      title: 'Prerušavanje',
      text: 'Zagonetke sa 17 ili 18 zadanih brojeva toliko su rijetke da pretraga traje sekundama, pa Nonet najprije nudi poznatu zagonetku, prerušenu: brojevi su zamijenjeni, redci i stupci premješteni, a ploča možda i preokrenuta. Izgleda kao nova, ali rješava se na isti način. Uvijek možete zatražiti pravu pretragu.',
    },
  ],
};
