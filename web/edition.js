// Where the hosted site finds its files. The one-file edition has single/edition.js instead.
// Pyodide's modules end in .js here, and not .mjs.
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

export const urlOf = (path) => new URL(path, import.meta.url).href;

export const startPython = (options) =>
  loadPyodide({ ...options, indexURL: urlOf("pyodide/"), createPyodideModule });

export const startWorker = () => new Worker(urlOf("worker.js"), { type: "module" });

export const withFiles = (markup) => markup;
