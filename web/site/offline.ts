// The service worker, which starts the site without a network. A new version replaces the files
// whole, for the next start. It never touches the games, which are in web storage.

/** site.js defines these. The version is a hash of the files. */
declare const VERSION: string;
declare const FILES: string[];

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot have the types of a page and of a worker in one project.
const worker = self as unknown as {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** One host may serve several copies of the site, and they share its caches. */
const FAMILY = `nonet ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'reload' })));
  await worker.skipWaiting();
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request: Request): Promise<Response> {
  const file = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
