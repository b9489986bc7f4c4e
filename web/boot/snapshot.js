// A copy of Python's memory with the games imported, from which a start takes a fraction of the
// time. The device makes its own, since it would nearly double the download.
// It is kept in the deployment's own cache, so that it goes when the code in it does.
import { cacheName, saved, urlOf, version } from "./deployment.js";
import { ownScript } from "../view/trusted.js";

const NAME = "python.snapshot";
const MOST_BYTES = 30 * 2 ** 20; // beyond which reading it would save little
const MAKING_SECONDS = 30;
const LINGER_SECONDS = 5; // in which the browser saves the machine code that the worker has compiled
const BLOCK = 2 ** 14;

// The stored form is Pyodide's header, whose second word is its length, then the blocks of memory
// that are not all zero, then a byte for each block that says whether it is one of those, and
// last a word with the number of blocks.

/** From what Pyodide makes to what is stored. */
export function pack({ buffer }) {
  const start = new Uint32Array(buffer)[1];
  const blocks = Array.from(
    { length: (buffer.byteLength - start) / BLOCK },
    (_, n) => new Uint32Array(buffer, start + n * BLOCK, BLOCK / 4),
  );
  const used = Uint8Array.from(blocks, (block) => block.some(Boolean));
  const kept = blocks.filter((_, n) => used[n]);
  return new Blob([buffer.slice(0, start), ...kept, used, Uint32Array.of(blocks.length)]);
}

/** Pyodide's options for a start from it. Left to itself, Pyodide restores no more than 30 MiB. */
export function restore({ header, rest }, createPyodideModule) {
  return {
    _loadSnapshot: header,
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      const buffer = await rest;
      const [count] = new Uint32Array(buffer.slice(-4));
      const used = new Uint8Array(buffer.slice(-4 - count, -4));
      module.HEAPU8.fill(0, 0, module._sbrk(0)); // The rest has never been written to.
      if (count * BLOCK > module.HEAPU8.length) module.growMemory(count * BLOCK);
      for (let n = 0, at = 0; n < count; at += BLOCK * used[n++]) {
        if (used[n]) module.HEAPU8.set(new Uint8Array(buffer, at, BLOCK), n * BLOCK);
      }
      rest = null; // Pyodide holds on to this function.
      return module;
    },
  };
}

/** Pyodide starts on the header, and the rest arrives meanwhile. */
async function read(response) {
  const blob = await response.blob();
  const [start] = new Uint32Array(await blob.slice(4, 8).arrayBuffer());
  return { header: await blob.slice(0, start).arrayBuffer(), rest: blob.slice(start).arrayBuffer() };
}

// Reading takes a while, so it begins at once.
let reading = saved(NAME).then((response) => response && read(response)).catch(() => undefined);

/** Once only, so that it can be freed; or nothing. */
export function takeSnapshot() {
  const snapshot = reading;
  reading = undefined;
  return snapshot;
}

export const dropSnapshot = () =>
  saved(NAME)
    .then(async (found) => found && (await caches.open(cacheName)).delete(urlOf(NAME)))
    .catch(() => {});

/** Have a worker make it, if it is missing. Without it, the next start is only slower. */
export async function keepSnapshot() {
  if (await saved(NAME)) return;
  const maker = ownScript(urlOf(`boot/snapshot-worker.js?${version}`));
  const worker = new Worker(maker, { type: "module" });
  const blob = await new Promise((end) => {
    worker.onmessage = ({ data }) => end(data);
    worker.onerror = (event) => end(event.preventDefault());
    setTimeout(end, 1000 * MAKING_SECONDS);
  });
  setTimeout(() => worker.terminate(), 1000 * LINGER_SECONDS);
  if (!blob || blob.size > MOST_BYTES) return;
  await (await caches.open(cacheName)).put(urlOf(NAME), new Response(blob));
}
