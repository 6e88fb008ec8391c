import { words } from '../store/settings';
import { storageFailed } from '../store/storage';

export function StorageWarning() {
  return storageFailed.value && <p class="storage small">{words.value.saves.storageFailed}</p>;
}
