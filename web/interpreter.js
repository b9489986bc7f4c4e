// Pyodide as PyScript loads it: from this site, where its modules end in .js and not .mjs.
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide as load } from "./pyodide/pyodide.js";

export { version } from "./pyodide/pyodide.js";

const indexURL = new URL("pyodide/", import.meta.url).href;

export const loadPyodide = (options) => load({ ...options, indexURL, createPyodideModule });
