// Keeps the site working offline. Every file that a page loads has a hash in its name, so a page
// can only ever be given the files of its own release.

/** An entry of a release's list of runtimes. */
type Listing = { language: string; path: string };
/** Each path with its integrity hash, so that a sign-in page is never kept in a file's place. */
type Integrities = Record<string, string>;

declare const self: ServiceWorkerGlobalScope;
/** Filled in by `tools/assemble.ts`. */
declare const RELEASE: { name: string; files: Integrities; runtimeFiles: Integrities; listings: Listing[] };

// The scope is in each name, so that copies of the site on one host keep apart.
const PREFIX = `dolligi ${self.registration.scope} `;
const RELEASE_PREFIX = `${PREFIX}release `;
const RELEASE_CACHE = RELEASE_PREFIX + RELEASE.name;
/** Shared by all releases. The page adds a language's files at its first use. */
const RUNTIME_CACHE = `${PREFIX}runtimes`;
const PATIENCE_MILLISECONDS = 3000;

const absolute = (path: string): string => new URL(path, self.registration.scope).href;

async function download(path: string): Promise<Response> {
  const integrity = RELEASE.files[path] ?? RELEASE.runtimeFiles[path];
  const response = await fetch(absolute(path), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
}

/** The caches of the other releases, oldest first. */
async function earlierReleases(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(RELEASE_PREFIX) && name !== RELEASE_CACHE);
}

async function listingsOf(cacheName: string): Promise<Listing[]> {
  const path = `runtimes-${cacheName.slice(RELEASE_PREFIX.length)}.json`;
  const list = await caches.match(absolute(path), { cacheName });
  return list ? list.json() : [];
}

/** The languages that some earlier release can run offline. */
async function languagesInUse(runtimes: Cache): Promise<Set<string>> {
  const kept = new Set((await runtimes.keys()).map((request) => request.url));
  const languages = new Set<string>();
  for (const release of await earlierReleases()) {
    const listings = await listingsOf(release);
    const lacking = new Set(listings.filter(({ path }) => !kept.has(absolute(path))).map(({ language }) => language));
    for (const { language } of listings) {
      if (!lacking.has(language)) languages.add(language);
    }
  }
  // C programs once ran as C++, and the two share all but one small file.
  if (languages.has("cpp")) languages.add("c");
  return languages;
}

/** Each file is kept as it arrives, so an update that is cut off goes on from there at the next visit. */
async function bringRuntimesInUse(): Promise<void> {
  const runtimes = await caches.open(RUNTIME_CACHE);
  const languages = await languagesInUse(runtimes);
  for (const { language, path } of RELEASE.listings) {
    if (languages.has(language) && !(await runtimes.match(absolute(path)))) {
      await runtimes.put(absolute(path), await download(path));
    }
  }
}

/** Until all of this has succeeded, the release before stays in charge with all that it had. */
async function install(): Promise<void> {
  const page = await download("./");
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("The site is between two releases");
  const paths = Object.keys(RELEASE.files);
  const files = await Promise.all(paths.map(async (path) => [path, await download(path)] as const));
  await bringRuntimesInUse();
  const cache = await caches.open(RELEASE_CACHE);
  await Promise.all([...files, ["./", page] as const].map(([path, response]) => cache.put(absolute(path), response)));
  await self.skipWaiting();
}

async function deleteRuntimesExcept(listings: Listing[]): Promise<void> {
  const runtimes = await caches.open(RUNTIME_CACHE);
  const wanted = listings.map(({ path }) => absolute(path));
  for (const request of await runtimes.keys()) {
    // What a runtime kept for its next start is named after one of its files.
    if (!wanted.some((address) => request.url.startsWith(address))) await runtimes.delete(request);
  }
}

async function activate(): Promise<void> {
  // The release before this one stays, with its runtimes, for pages that are still open.
  const previous = (await earlierReleases()).at(-1);
  for (const name of await caches.keys()) {
    const isWanted = [RELEASE_CACHE, RUNTIME_CACHE, previous].includes(name);
    if (name.startsWith(PREFIX) && !isWanted) await caches.delete(name);
  }
  const previousListings = previous ? await listingsOf(previous) : [];
  await deleteRuntimesExcept([...RELEASE.listings, ...previousListings]);
  await self.clients.claim();
}

/** The network's page if it comes promptly, so that a new release shows at once. */
async function page(): Promise<Response> {
  const fresh = download("./");
  const impatience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const prompt = await Promise.race([fresh.catch(() => undefined), impatience]);
  return prompt ?? (await caches.match(absolute("./"), { cacheName: RELEASE_CACHE })) ?? fresh;
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: RELEASE_CACHE })) ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(self.registration.scope)) return;
  const path = address.slice(self.registration.scope.length);
  if (path === "" || path === "index.html") event.respondWith(page());
  // Any other folder may hold another copy of the site.
  else if (!path.includes("/")) event.respondWith(file(event.request));

  // A page of an earlier release is starting a runtime, perhaps its first use of that language.
  if (path.startsWith("runner-") && !(path in RELEASE.files)) event.waitUntil(bringRuntimesInUse().catch(() => {}));
});

export {};
