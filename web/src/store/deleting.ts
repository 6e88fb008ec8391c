// Deleting a game frees its room at once. It can be taken back for as long as the page is open.
import { signal } from '@preact/signals';
import { discard, findRecord, keep, type GameRecord } from './records';
import { keepResult } from './statistics';

export const deletedGames = signal<GameRecord[]>([]);

export function deleteGame(id: string): void {
  const record = findRecord(id);
  if (!record) return;
  discard(record);
  keepResult({ ...record.facts });
  deletedGames.value = [...deletedGames.value.filter((other) => other.id !== id), record];
}

export function bringBack(record: GameRecord): void {
  deletedGames.value = deletedGames.value.filter((other) => other !== record);
  keep(record);
}
