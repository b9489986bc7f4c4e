// Where the one-file edition finds its files: in blobs, which single/start.js has unpacked.
import createPyodideModule from "../pyodide/pyodide.asm.js";
import { loadPyodide } from "../pyodide/pyodide.js";

const urls = new Map();

export function urlOf(path) {
  if (!globalThis.blobs) return `packed:${path}`; // in the worker: see boot
  if (!urls.has(path)) urls.set(path, URL.createObjectURL(globalThis.blobs[path]));
  return urls.get(path);
}

export const lateUrlOf = async (path) => urlOf(path);

export const startPython = (options) =>
  loadPyodide({
    ...options,
    createPyodideModule,
    indexURL: `${urlOf("pyodide/pyodide.asm.wasm")}#`, // the name that Pyodide adds is then ignored
    stdLibURL: urlOf("pyodide/python_stdlib.zip"),
    lockFileURL: urlOf("pyodide/pyodide-lock.json"),
  });

/** Runs in the worker, where WebKit can read no blob. So it is sent bytes, and fetches from those. */
function boot() {
  const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

  async function start({ files, modules }) {
    globalThis.fetch = async (url) => {
      const { bytes, type } = files[new URL(url).pathname];
      return new Response(bytes, { headers: { "Content-Type": type } });
    };
    // There is no import map, so each import is given a short module that repeats the real one.
    globalThis.loaded = {};
    const standIn = (name) =>
      Object.keys(loaded[name])
        .map((key, n) => `const _${n} = loaded['${name}'].${key}; export { _${n} as ${key} };`)
        .join("");
    const read = (path) => new TextDecoder().decode(files[path].bytes);
    for (const name of modules) {
      const text = read(name).replace(/"grandtour:([\w/.-]+)"/g, (_, other) => `"${moduleOf(standIn(other))}"`);
      loaded[name] = await import(moduleOf(text));
    }
  }

  onmessage = ({ data }) => start(data).catch((error) => postMessage({ failure: error.message }));
}

export async function startWorker(path) {
  // From file://, Chromium starts a module worker from a data: address but not from a blob.
  const source = encodeURIComponent(`(${boot})()`);
  const modules = JSON.parse(await blobs["worker-modules.json"].text())[path];
  const wanted = modules.includes("boot/interpreter.js") ? Object.keys(blobs) : modules;
  const read = async (name) => [name, { bytes: await blobs[name].arrayBuffer(), type: blobs[name].type }];
  const files = await Promise.all(wanted.map(read));
  const worker = new Worker(`data:text/javascript,${source}`, { type: "module" });
  worker.postMessage({ files: Object.fromEntries(files), modules }, files.map(([, { bytes }]) => bytes));
  return worker;
}

// Quotes in text are escaped, so this can match only an attribute.
export const withFiles = (markup) =>
  markup.replace(/ (src|href)="([\w/.-]+)"/g, (whole, name, path) =>
    path in globalThis.blobs ? ` ${name}="${urlOf(path)}"` : whole,
  );
