// What a tab of simulated.ts shows to its test. Each tab runs its own copy of this, and of the store.
import { engine } from '../../src/engine/instance';
import * as backup from '../../src/store/backup';
import * as collections from '../../src/store/collections';
import * as deleting from '../../src/store/deleting';
import * as entry from '../../src/store/entry';
import * as examples from '../../src/store/examples';
import * as game from '../../src/store/game';
import * as library from '../../src/store/library';
import * as notice from '../../src/store/notice';
import * as opening from '../../src/store/opening';
import * as picking from '../../src/store/picking';
import * as records from '../../src/store/records';
import * as saves from '../../src/store/saves';
import * as sharing from '../../src/store/sharing';
import { start } from '../../src/store/start';
import * as statistics from '../../src/store/statistics';

const store = {
  ...{ engine, start, ...backup, ...collections, ...deleting, ...entry, ...examples, ...game },
  ...{ ...library, ...notice, ...opening, ...picking, ...records, ...saves, ...sharing },
  ...statistics,
};

export type Store = typeof store;

declare const expose: (store: Store) => void;
expose(store);
