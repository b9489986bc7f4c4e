// The service worker: it keeps one whole deployment, and serves the site from it.
// The build puts VERSION and FILES (each path with its hash) above this line.

// Caches belong to the whole host, which may have several copies of the site.
const SCOPE = registration.scope;
const PREFIX = `grandtour:${SCOPE}:`;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";
const currentTabs = new Set(); // the ids of those that have said that they run this version

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// Saving

async function isIntact(path, bytes) {
  // Hosts rewrite the links in a page, so it is known by the version that stands at its end.
  if (path === PAGE) return RegExp(`data-version=.?${VERSION}`).test(new TextDecoder().decode(bytes));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}` === FILES[path];
}

/** With the host's headers, but without any redirect, which browsers refuse to open as a page. */
function copyOf(path, response, bytes) {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  if (path.endsWith(".wasm")) headers.set("Content-Type", "application/wasm"); // whatever the host says
  return new Response(bytes, { headers });
}

/** Get a file from the cheapest place that has the right bytes. */
async function obtain(path) {
  const download = (cache) =>
    fetch(path, { cache }).catch(() => Promise.reject(new Error(`${path} did not download`)));
  const places = [
    ...(await cacheNames()).map((cacheName) => () => caches.match(path, { cacheName })),
    () => download("force-cache"),
    () => download("reload"),
  ];
  let response;
  for (const place of places) {
    response = await place();
    const bytes = response?.ok && (await response.arrayBuffer());
    if (bytes && (await isIntact(path, bytes))) return copyOf(path, response, bytes);
  }
  throw new Error(`${path} is ${response.ok ? "altered" : "missing"} on the host`);
}

/** Cache what is not cached yet. One wrong file fails it, so half a deployment never installs. */
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const keep = async (path) => present.has(SCOPE + path) || cache.put(path, await obtain(path));
  await Promise.all(Object.keys(FILES).filter((path) => path !== PAGE).map(keep));
  await keep(PAGE); // last, since start.js takes it to mean that all the rest is there
}

const causeOf = (error) => (error.name === "QuotaExceededError" ? "storage is full" : error.message);

async function install() {
  try {
    await fill();
  } catch (error) {
    const tabs = await clients.matchAll({ includeUncontrolled: true });
    for (const tab of tabs) tab.postMessage({ unsaved: causeOf(error) });
    throw error;
  }
}

/** An earlier deployment stays for as long as a tab may be running it. */
async function dropEarlierCaches() {
  const names = await cacheNames();
  const inUse = (await clients.matchAll()).some((tab) => !currentTabs.has(tab.id));
  if (inUse || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/** The browser, or another site on this host, may have emptied the cache since the install. */
async function check({ ports }) {
  const unsaved = await fill().then(dropEarlierCaches).catch(causeOf);
  ports[0].postMessage({ version: VERSION, unsaved, complete: !unsaved }); // older tabs ask the last
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "activate") skipWaiting();
  if (event.data === VERSION) currentTabs.add(event.source.id);
  if (event.data === "check") event.waitUntil(check(event));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  const open = async () => {
    const [tab] = await clients.matchAll({ type: "window" });
    const url = `${SCOPE}#${event.notification.data}`;
    return tab ? (await tab.focus()).navigate(url) : clients.openWindow(url);
  };
  event.waitUntil(open());
});

// Serving

const saved = async (request, path, version) =>
  (await caches.match(path, { cacheName: PREFIX + version })) ?? fetch(request);

/** From a folder of that version's own, a worker's imports and downloads keep to the version. */
async function ofAnotherVersion(request, path, version) {
  if (!(await caches.match(path, { cacheName: PREFIX + version }))) return fetch(request);
  return Response.redirect(`${SCOPE}version/${version}/${path}`);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const [name, query] = request.url.slice(SCOPE.length).split("#")[0].split("?");
  const path = name || PAGE;
  const [, version, inside] = path.match(/^version\/([0-9a-f]{16})\/(.+)/) ?? [];
  if (version) {
    event.respondWith(saved(request, inside, version));
  } else if (path !== PAGE && /^[0-9a-f]{16}$/.test(query) && query !== VERSION) {
    event.respondWith(ofAnotherVersion(request, path, query));
  } else if (Object.hasOwn(FILES, path)) {
    event.respondWith(saved(request, path, VERSION));
  }
});
