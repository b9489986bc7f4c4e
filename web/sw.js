// The service worker: it keeps one whole deployment, and serves the site from it.
// The build puts VERSION and FILES (each path with its hash) above this line.

// Caches belong to the whole host, which may have several copies of the site.
const PREFIX = `grandtour:${registration.scope}:`;
const CACHE = PREFIX + VERSION;
const HASHES = new Map(
  Object.entries(FILES).map(([path, hash]) => [new URL(path, location).href, hash]),
);

/** A copy of the response if it has this hash, or else nothing. */
async function verified(response, hash) {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== hash) return undefined;
  // The copy also forgets any redirect, which browsers refuse to open as a page.
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** Get a file from the cheapest place that has the right bytes. */
async function obtain(url, hash) {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const places = [
    ...earlier.map((cacheName) => () => caches.match(url, { cacheName })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const place of places) {
    const response = await verified(await place(), hash);
    if (response) return response;
  }
  throw new Error(`${url} is missing, or is not part of deployment ${VERSION}`);
}

/** Cache what is not cached yet. One wrong file fails it, so half a deployment never installs. */
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const absent = [...HASHES].filter(([url]) => !present.has(url));
  await Promise.all(absent.map(async ([url, hash]) => cache.put(url, await obtain(url, hash))));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  if (event.data === "activate") skipWaiting();
  if (event.data === "check") {
    // The browser, or another site on this host, may have emptied the cache since the install.
    const answer = (complete) => event.ports[0].postMessage({ version: VERSION, complete });
    event.waitUntil(fill().then(() => true, () => false).then(answer));
  }
});

addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !HASHES.has(url)) return;
  event.respondWith(
    caches.match(url, { cacheName: CACHE }).then((response) => response ?? fetch(event.request)),
  );
});
