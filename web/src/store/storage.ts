// Web storage that never throws. Pages opened from files share one store, hence the prefix.
import { signal } from '@preact/signals';

const PREFIX = 'nonet:';

/** Whether the game is going unsaved, because storage is blocked or full. */
export const storageFailed = signal(false);

class Store {
  /** Even naming a store throws when it is blocked. */
  constructor(private readonly area: () => Storage) {}

  private attempt<Result>(act: (area: Storage) => Result, otherwise: Result): Result {
    try {
      return act(this.area());
    } catch {
      return otherwise;
    }
  }

  read(key: string): string | null {
    return this.attempt((area) => area.getItem(PREFIX + key), null);
  }

  write(key: string, value: string): boolean {
    return this.attempt((area) => {
      area.setItem(PREFIX + key, value);
      return true;
    }, false);
  }

  remove(key: string): void {
    this.attempt((area) => area.removeItem(PREFIX + key), undefined);
  }

  /** The rest of each key that starts with `start`. */
  namesUnder(start: string): string[] {
    return this.attempt((area) => Object.keys(area), [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice((PREFIX + start).length));
  }
}

export const lasting = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);
