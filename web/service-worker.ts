// Keeps the site working offline. Every file that a page loads has a hash in its name, so a page
// can only ever be given the files of its own release.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by `tools/release.ts`. */
declare const RELEASE: {
  name: string;
  /** Each file with its integrity hash, so that a sign-in page is never kept in its place. */
  files: Record<string, string>;
  /** The one of `files` that is kept only once the page has used it. */
  editor: string;
  runtimeFiles: string[];
};

// The scope is in each name, so that copies of the site on one host keep apart.
const PREFIX = `dolligi ${self.registration.scope} `;
const RELEASE_CACHE = `${PREFIX}release ${RELEASE.name}`;
/** The page fills this one, with files that it has checked. */
const RUNTIME_CACHE = `${PREFIX}runtimes`;
/** An empty cache, whose presence tells a new release to bring its editor at once. */
const EDITOR_USED = `${PREFIX}editor used`;
const PATIENCE_MILLISECONDS = 3000;

const absolute = (path: string): string => new URL(path, self.registration.scope).href;

async function download(path: string): Promise<Response> {
  const response = await fetch(absolute(path), { cache: "no-cache", integrity: RELEASE.files[path] });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
}

async function install(): Promise<void> {
  const page = await download("./");
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("The site is between two releases");
  const usedEditor = (await caches.keys()).includes(EDITOR_USED);
  const wanted = Object.keys(RELEASE.files).filter((path) => usedEditor || path !== RELEASE.editor);
  const files = await Promise.all(wanted.map(async (path) => [path, await download(path)] as const));
  const cache = await caches.open(RELEASE_CACHE);
  await Promise.all([...files, ["./", page] as const].map(([path, response]) => cache.put(absolute(path), response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // The release before this one stays, for pages that are still open.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}release`) && name !== RELEASE_CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  const runtimes = await caches.open(RUNTIME_CACHE);
  // What a runtime kept for its next visit is named after one of its files.
  const current = RELEASE.runtimeFiles.map(absolute);
  const outdated = (await runtimes.keys()).filter((request) => !current.some((file) => request.url.startsWith(file)));
  await Promise.all(outdated.map((request) => runtimes.delete(request)));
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

async function keepEditor(): Promise<void> {
  const [cache, address] = [await caches.open(RELEASE_CACHE), absolute(RELEASE.editor)];
  await caches.open(EDITOR_USED);
  if (!(await cache.match(address))) await cache.put(address, await download(RELEASE.editor));
}

self.addEventListener("message", (event) => event.waitUntil(keepEditor().catch(() => {})));
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(self.registration.scope)) return;
  const path = address.slice(self.registration.scope.length);
  if (path === "" || path === "index.html") event.respondWith(page());
  // Any other folder may hold another copy of the site.
  else if (!path.includes("/")) event.respondWith(file(event.request));
});

export {};
