// A copy of Python's memory with the games imported, from which a start takes a fraction of the
// time. The device makes its own, since it would nearly double the download.
import { ownScript } from "../view/trusted.js";

const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;
const KEY = urlOf("python.snapshot");
const MAKING_SECONDS = 30;
const LINGER_SECONDS = 5; // in which the browser saves the machine code that the worker has compiled

const deployment = globalThis.document?.getElementById("deployment").textContent;
/** A worker is told it in its address. The one that makes the snapshot is told none. */
export const version = deployment ? JSON.parse(deployment).version : location.search.slice(1);

// In the deployment's own cache, so that it goes when the code in it does.
const cacheName = `grandtour:${urlOf(".")}:${version}`;
const find = async () => caches.match(KEY, { cacheName });

// Reading takes a while, so it begins at once. It fails where there are no caches.
let reading = find().then((response) => response?.arrayBuffer()).catch(() => undefined);

/** Its bytes, once only so that they can be freed; or nothing. */
export function takeSnapshot() {
  const bytes = reading;
  reading = undefined;
  return bytes;
}

export const dropSnapshot = () =>
  find()
    .then(async (found) => found && (await caches.open(cacheName)).delete(KEY))
    .catch(() => {});

/** Have a worker make it, if it is missing. Without it, the next start is only slower. */
export async function keepSnapshot() {
  if (await find()) return;
  const worker = new Worker(ownScript(urlOf("boot/snapshot-worker.js")), { type: "module" });
  const bytes = await new Promise((end) => {
    worker.onmessage = ({ data }) => end(data);
    worker.onerror = (event) => end(event.preventDefault());
    setTimeout(end, 1000 * MAKING_SECONDS);
  });
  setTimeout(() => worker.terminate(), 1000 * LINGER_SECONDS);
  if (bytes) await (await caches.open(cacheName)).put(KEY, new Response(bytes));
}
