// Files of many puzzles. They stay in storage, under the numbers that they have in the file.
import { signal } from '@preact/signals';
import { libraryVersion } from './records';
import { fingerprint, lasting, parseFields } from './storage';

const COLLECTION = '2:collection:';

/** Some 2,500 classic puzzles. Browsers store 5 million characters, and games need them more. */
const MOST_CHARACTERS = 300_000;

export interface Item {
  number: number;
  puzzle: string;
  /** The moves that bring back the progress which the file had. */
  moves?: string[];
}

export interface Collection {
  id: string;
  /** The file's; empty for a paste. */
  name: string;
  items: Item[];
}

/** The one that was last imported or looked into. It is whole even if storage has only a part. */
export const openCollection = signal<Collection>({ id: '', name: '', items: [] });

export function newCollection(name: string, items: Item[]): Collection {
  return { id: fingerprint(items.map((item) => item.puzzle).join()), name, items };
}

export function toCollection({ id, name, items }: Record<string, unknown>): Collection {
  const isItem = (item: Partial<Item> | null): item is Item =>
    typeof item?.number === 'number' &&
    typeof item.puzzle === 'string' &&
    (item.moves === undefined || Array.isArray(item.moves));
  return {
    id: String(id),
    name: typeof name === 'string' ? name : '',
    items: Array.isArray(items) ? (items as Partial<Item>[]).filter(isItem) : [],
  };
}

const storedCollection = (id: string): Collection =>
  toCollection({ ...parseFields(lasting.read(COLLECTION + id)), id });

export function findCollection(id: string): Collection {
  return openCollection.value.id === id ? openCollection.value : storedCollection(id);
}

export function allCollections(): Collection[] {
  const collections = lasting.namesUnder(COLLECTION).map(storedCollection);
  return collections.sort((a, b) => a.name.localeCompare(b.name));
}

/** As many items as storage takes of one collection. */
function fitting(items: Item[]): Item[] {
  let characters = 0;
  const end = items.findIndex(
    (item) => (characters += JSON.stringify(item).length) > MOST_CHARACTERS,
  );
  return end < 0 ? items : items.slice(0, end);
}

export const countKept = ({ id }: Collection): number => storedCollection(id).items.length;

/** Of a collection that is too large, keeps the part that starts with item `first`. */
export function keepCollection({ id, name, items }: Collection, first = 0): boolean {
  const part = fitting(items).length < items.length ? fitting(items.slice(first)) : items;
  const isKept = lasting.write(COLLECTION + id, JSON.stringify({ name, items: part }));
  libraryVersion.value++;
  return isKept;
}

/** Its games stay. */
export function discardCollection({ id }: Collection): void {
  lasting.remove(COLLECTION + id);
  libraryVersion.value++;
}
