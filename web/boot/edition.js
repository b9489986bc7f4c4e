// Where the hosted site finds its files. The one-file edition has single/edition.js instead.
// Pyodide's modules end in .js here, and not .mjs.
import createPyodideModule from "../pyodide/pyodide.asm.js";
import { loadPyodide } from "../pyodide/pyodide.js";
import { dropSnapshot, takeSnapshot, version } from "./snapshot.js";
import { ownScript } from "../view/trusted.js";

export const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;

export async function startPython(options) {
  const start = (more) =>
    loadPyodide({ ...options, ...more, indexURL: urlOf("pyodide/"), createPyodideModule });
  const snapshot = await takeSnapshot();
  if (!snapshot) return start();
  return start({ _loadSnapshot: snapshot }).catch(() => dropSnapshot().then(() => start()));
}

export const startWorker = () =>
  new Worker(ownScript(urlOf(`computer/worker.js?${version}`)), { type: "module" });

export const withFiles = (markup) => markup;
