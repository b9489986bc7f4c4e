// Runs compile_zip.py in Pyodide, on the files of the current folder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

try {
  const pyodide = await loadPyodide({
    indexURL: resolve("node_modules/pyodide"),
    stdLibURL: resolve("stdlib.zip"),
    // Columns are a fifth of the bytecode, and of no use without the source.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/job", process.cwd());
  pyodide.runPython(readFileSync("compile_zip.py", "utf8"));
} catch (error) {
  // Left to itself, Node.js would print a megabyte of minified source.
  console.error(error.message);
  process.exitCode = 1;
}
