// Where the one-file edition finds its files: in blobs, which single/start.js has unpacked.
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

const urls = new Map();

export function urlOf(path) {
  if (!urls.has(path)) urls.set(path, URL.createObjectURL(globalThis.blobs[path]));
  return urls.get(path);
}

export const startPython = (options) =>
  loadPyodide({
    ...options,
    createPyodideModule,
    indexURL: `${urlOf("pyodide/pyodide.asm.wasm")}#`, // the name that Pyodide adds is then ignored
    stdLibURL: urlOf("pyodide/python_stdlib.zip"),
    lockFileURL: urlOf("pyodide/pyodide-lock.json"),
  });

/** Runs in the worker. It has no import map, so each import is given its module's address. */
function boot() {
  onmessage = async ({ data }) => {
    globalThis.blobs = data;
    const linked = {};
    const order = ["pyodide/pyodide.asm", "pyodide/pyodide", "edition", "interpreter", "worker"];
    for (const name of order) {
      const source = await data[`${name}.js`].text();
      const text = source.replace(/"grandtour:(.+?)\.js"/g, (_, other) => `"${linked[other]}"`);
      linked[name] = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    }
    import(linked.worker).catch((error) => postMessage({ failure: error.message }));
  };
}

export function startWorker() {
  // From file://, Chromium starts a module worker from a data: address but not from a blob.
  const source = encodeURIComponent(`(${boot})()`);
  const worker = new Worker(`data:text/javascript,${source}`, { type: "module" });
  worker.postMessage(globalThis.blobs);
  return worker;
}

// Quotes in text are escaped, so this can match only an attribute.
export const withFiles = (markup) =>
  markup.replace(/ (src|href)="([\w/.-]+)"/g, (whole, name, path) =>
    path in globalThis.blobs ? ` ${name}="${urlOf(path)}"` : whole,
  );
