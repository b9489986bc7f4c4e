// Where the hosted site finds its files. The one-file edition has single/boot/edition.js instead.
// Pyodide's modules end in .js here, and not .mjs.
import createPyodideModule from "../pyodide/pyodide.asm.js";
import { loadPyodide } from "../pyodide/pyodide.js";
import { lateUrlOf, urlOf } from "./deployment.js";
import { dropSnapshot, restore, takeSnapshot } from "./snapshot.js";
import { ownScript } from "../view/trusted.js";

export { lateUrlOf, urlOf };

export async function startPython(options) {
  const start = (more) =>
    loadPyodide({ ...options, indexURL: urlOf("pyodide/"), createPyodideModule, ...more });
  const snapshot = !options?._makeSnapshot && (await takeSnapshot());
  if (!snapshot) return start();
  const restored = async () => start(restore(snapshot, createPyodideModule));
  return restored().catch(() => dropSnapshot().then(() => start()));
}

export const startWorker = async (path) => new Worker(ownScript(await lateUrlOf(path)), { type: "module" });

export const withFiles = (markup) => markup;
