// The page's store and engine in Node, in tabs of a simulated browser. A tab opens in milliseconds,
// and a test decides when storage is full and when news of it reaches other tabs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { Engine } from '../../src/engine/engine';
import { Wasm } from '../../src/engine/wasm';
import { WORDS } from '../../src/words';
import type { Store } from './exposed';
import { BUILD } from './machine';

const module = new WebAssembly.Module(readFileSync(join(BUILD, 'wasm/nonet.wasm')));

/** For judging saves apart from any tab. */
export const newEngine = async (): Promise<Engine> => new Engine(await Wasm.instantiate(module));

type Program = (...globals: unknown[]) => Promise<void>;
let program: Program | undefined;

/** The store as a function of the globals that it uses. */
function compile(globals: string[]): Program {
  const { outputFiles } = buildSync({
    entryPoints: ['tests/support/exposed.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    define: { WORKER_SOURCE: '""' },
  });
  const AsyncFunction = newEngine.constructor as new (...text: string[]) => Program;
  return new AsyncFunction(...globals, outputFiles[0]?.text ?? '');
}

/** As in a browser, the items are its own properties. */
class SimulatedStorage {
  [key: string]: unknown;
  #room = Infinity;
  readonly #onChange: () => void;

  constructor(onChange: () => void = () => undefined) {
    this.#onChange = onChange;
  }

  /** From now on it can grow by this many characters. */
  leaveRoom(characters: number): void {
    this.#room = characters;
  }

  getItem(key: string): string | null {
    return (this[key] as string | undefined) ?? null;
  }

  setItem(key: string, value: string): void {
    const growth = value.length - (this.getItem(key)?.length ?? -key.length);
    if (growth > this.#room) throw new DOMException('full', 'QuotaExceededError');
    this.#room -= growth;
    this[key] = value;
    this.#onChange();
  }

  removeItem(key: string): void {
    this.#room += key.length + (this.getItem(key)?.length ?? -key.length);
    Reflect.deleteProperty(this, key);
    this.#onChange();
  }
}

export class Tab {
  store!: Store;
  hasNews = false;
  /** The content of the last file that it wrote. */
  private downloaded = new Blob();
  private window = new EventTarget();
  private readonly session = new SimulatedStorage();
  private readonly location = new URL('https://example.org/');
  private readonly history = {
    state: null as unknown,
    replaceState: (state: unknown, _: string, address: string): void => {
      this.history.state = state;
      this.location.href = address;
    },
    pushState: () => undefined,
  };

  constructor(private readonly browser: Browser) {}

  async load(link?: string): Promise<this> {
    if (link !== undefined) [this.location.hash, this.history.state] = [link, null];
    const { browser } = this;
    const events = (this.window = new EventTarget());
    const listening = {
      addEventListener: events.addEventListener.bind(events),
      removeEventListener: events.removeEventListener.bind(events),
    };
    const nothing = (): null => null;
    const globals = {
      ...listening,
      expose: (store: Store) => (this.store = store),
      localStorage: browser.storage,
      sessionStorage: this.session,
      location: this.location,
      history: this.history,
      document: {
        ...listening,
        getElementById: () => ({ textContent: gzipSync('').toString('base64') }),
        querySelector: nothing,
        createElement: () => ({ click: nothing }),
      },
      WebAssembly: { compile: () => module, instantiate: WebAssembly.instantiate },
      navigator: { languages: ['en'], language: 'en' },
      matchMedia: () => ({ matches: false }),
      URL: { createObjectURL: (file: Blob) => (this.downloaded = file) },
      Date: class extends Date {
        static override now = () => browser.now++;
        constructor(time = browser.now) {
          super(time);
        }
      },
      // No time passes, and no long job ever ends.
      window: { setInterval: nothing },
      setInterval: nothing,
      setTimeout: (run: () => void, delay?: number) => delay ?? setImmediate(run),
      cancelAnimationFrame: nothing,
      Worker: class {
        postMessage = nothing;
        terminate = nothing;
      },
    };
    program ??= compile(Object.keys(globals));
    await program(...Object.values(globals));
    await this.store.start();
    return this;
  }

  /** Returns whether the page asked the player to stay. */
  private leave(): boolean {
    const wasAsked = !this.window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
    this.window.dispatchEvent(new Event('pagehide'));
    return wasAsked;
  }

  close(): boolean {
    this.browser.tabs.splice(this.browser.tabs.indexOf(this), 1);
    return this.leave();
  }

  async reload(): Promise<boolean> {
    const wasAsked = this.leave();
    await this.load();
    return wasAsked;
  }

  async follow(link: string): Promise<void> {
    [this.location.hash, this.history.state] = [link, null];
    this.window.dispatchEvent(new Event('hashchange'));
    await new Promise((resolve) => setImmediate(resolve));
  }

  hearNews(): void {
    if (this.hasNews) this.window.dispatchEvent(new Event('storage'));
    this.hasNews = false;
  }

  download(): Promise<string> {
    return this.downloaded.text();
  }

  get digits(): string {
    return this.store.view.value.digits;
  }

  get said(): string {
    return this.store.notice.value?.text(WORDS.en) ?? '';
  }

  /** The digits of each game in the library, the last played first; '' if it cannot be read. */
  async games(): Promise<string[]> {
    const judge = await newEngine();
    return this.store
      .allRecords()
      .map(({ save }) =>
        judge.readSave(save, 'replace').result === 'ok' ? judge.view().digits : '',
      );
  }
}

export class Browser {
  readonly tabs: Tab[] = [];
  now = new Date(2026, 11, 25, 12).getTime();
  readonly storage = new SimulatedStorage(() => {
    for (const tab of this.tabs) tab.hasNews = true;
  });

  constructor(items: Record<string, string> = {}) {
    Object.assign(this.storage, items);
  }

  open(link = ''): Promise<Tab> {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab.load(link);
  }
}
