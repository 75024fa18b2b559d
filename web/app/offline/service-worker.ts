// Keeps the course for use offline.
//
// offline.json lists a deployment's files under addresses that change with their content, and each page names its
// own files in the same way. So a stored file is never out of date: only the list is. Each page load asks for
// offline-version.txt, and then for the list if that has changed. A list is stored only once all its files are.

/** From each address to its Subresource Integrity digests, and the word "optional" for a package that no lesson imports. */
type Listing = Record<string, string>;

const isOptional = (digests: string): boolean => digests.endsWith(" optional");
const requestFor = (address: string, digests: string) =>
  new Request(new URL(address, root), { integrity: digests.replace(" optional", "") });
const pathOf = (address: string) => decodeURIComponent(new URL(address, root).pathname);

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  message: Extendable & { data: string; source: { postMessage(message: string): void } | null };
  fetch: Extendable & { request: Request; respondWith(response: Promise<Response>): void };
}

// TypeScript cannot load the types of workers beside those of the DOM.
const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const root = scope.registration.scope;
const listingAddress = `${root}offline.json`;
/** It holds an address that only its own deployment lists. */
const versionAddress = `${root}offline-version.txt`;
const previousAddress = `${listingAddress}?previous`;
const openCache = () => caches.open(`drawbook:${root}`);

// A classroom's network may hang rather than fail.
const patience = 3000;

/** The host is down or overloaded, which says nothing about the file. */
const isOutage = ({ status }: Response): boolean => status >= 500 || status === 408 || status === 429;

/** undefined if there is no answer, or an outage; null if the host answers but has no list. */
async function latestListing(): Promise<Listing | null | undefined> {
  try {
    const ask = (address: string) => fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(patience) });
    const [version, current] = await Promise.all([ask(versionAddress), storedListing(listingAddress)]);
    if (isOutage(version)) return undefined;
    if (Object.hasOwn(current, await version.text())) return current;
    const response = await ask(listingAddress);
    if (isOutage(response)) return undefined;
    return response.ok ? await response.json() : null;
  } catch {
    return undefined;
  }
}

async function stored(address: string): Promise<Response | undefined> {
  return openCache()
    .then((cache) => cache.match(address))
    .catch(() => undefined);
}

async function storedListing(address: string): Promise<Listing> {
  return (await stored(address))?.json() ?? {};
}

/** Hosts also serve a page without its .html, and index.html as its folder. */
function pageIn(listing: Listing, request: Request): string | undefined {
  const path = pathOf(request.url);
  const page = Object.keys(listing).find((address) =>
    [path, `${path}.html`, `${path}index.html`].includes(pathOf(address)),
  );
  return page && new URL(page, root).href;
}

async function storedPage(request: Request): Promise<Response | undefined> {
  const page = pageIn(await storedListing(listingAddress), request);
  return page ? stored(page) : undefined;
}

/** The stored course's page stands in if the host lists a newer one and then fails to send it. */
async function latestPage(latest: Listing, request: Request): Promise<Response | undefined> {
  const page = pageIn(latest, request);
  if (!page) return undefined;
  const response = (await stored(page)) ?? (await fetch(page).catch(() => undefined));
  return response && !isOutage(response) ? response : storedPage(request);
}

async function navigate(request: Request): Promise<Response> {
  const latest = await latestListing();
  if (latest === null) return fetch(request);
  const response = await (latest ? latestPage(latest, request) : storedPage(request));
  if (!response) return fetch(request);
  // A navigation refuses a response that was redirected.
  return new Response(response.body, response);
}

/**
 * Says whether the course that a page now gets is stored whole. An older one does not count.
 * Of the optional files it stores those that are `wanted`, and those that the reader has used before.
 */
async function storeCourse(wanted: boolean): Promise<boolean> {
  const latest = await latestListing();
  const current = await storedListing(listingAddress);
  if (!latest) return latest === undefined && Object.keys(current).length > 0;
  const isCurrent = JSON.stringify(latest) === JSON.stringify(current);
  if (isCurrent && !wanted) return true;
  const cache = await openCache();
  const used = new Set((await cache.keys()).map(({ url }) => pathOf(url)));
  for (const [address, digests] of Object.entries(latest)) {
    const request = requestFor(address, digests);
    const isDue = wanted || !isOptional(digests) || used.has(pathOf(address));
    if (isDue && !(await cache.match(request))) await cache.add(request);
  }
  if (isCurrent) return true;
  await cache.put(previousAddress, Response.json(current));
  await cache.put(listingAddress, Response.json(latest));

  // The deployment before stays, for pages that are still open.
  const needed = [listingAddress, previousAddress, ...Object.keys({ ...current, ...latest })];
  const keep = new Set(needed.map((address) => new URL(address, root).href));
  for (const request of await cache.keys()) {
    if (!keep.has(request.url)) await cache.delete(request);
  }
  return true;
}

/** Keeps a package that a reader's own code has imported. */
async function storeIfListed(url: string): Promise<void> {
  const address = url.slice(root.length);
  const digests = (await storedListing(listingAddress))[address];
  if (digests) await (await openCache()).add(requestFor(address, digests));
}

let storing: Promise<unknown> = Promise.resolve();

scope.addEventListener("install", (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("message", (event) => {
  storing = storing
    .then(() => storeCourse(event.data === "store all"))
    .catch(console.debug)
    .then((whole) => event.source?.postMessage(whole ? "stored" : "not stored"));
  event.waitUntil(storing);
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root) || request.url === listingAddress) return;
  const download = () => {
    event.waitUntil(storeIfListed(request.url).catch(console.debug));
    return fetch(request);
  };
  // Like a page, the search's index is asked for without its version.
  const isUnversioned = request.mode === "navigate" || request.url === `${root}assets/search.json`;
  event.respondWith(isUnversioned ? navigate(request) : stored(request.url).then((found) => found ?? download()));
});
