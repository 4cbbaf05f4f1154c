// Keeps a copy of the page, so that it opens with no network.

/** The build puts the page's files here. Their names change whenever their contents do. */
declare const FILES: string[];

/** TypeScript's own types for a service worker cannot stand beside those for a page. */
interface Lasting extends Event {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim: () => Promise<void> };
declare function skipWaiting(): Promise<void>;

/** A network that is slower than this to give the page counts as none. */
const PATIENCE_MS = 3000;

const { scope } = registration;
const cacheName = `${scope} ${FILES.join()}`;

function on(type: string, listen: (event: Lasting) => void): void {
  addEventListener(type, listen as EventListener);
}

async function copyOf(request: Request | string): Promise<Response | undefined> {
  return (await caches.open(cacheName)).match(request, { ignoreVary: true });
}

/** The network comes first for the page itself, so that a new release shows at once. */
async function page(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => undefined);
  return response?.ok ? response : ((await copyOf(scope)) ?? fetched);
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter(
    (it) => it.startsWith(`${scope} `) && it !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

on("install", (event) => {
  const requests = [new Request(scope, { cache: "reload" }), ...FILES];
  event.waitUntil(
    caches
      .open(cacheName)
      .then((cache) => cache.addAll(requests))
      .then(() => skipWaiting()),
  );
});

on("activate", (event) => event.waitUntil(dropOlderCopies().then(() => clients.claim())));

on("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (FILES.includes(path))
    event.respondWith(copyOf(request).then((it) => it ?? fetch(request)));
});

export type {};
