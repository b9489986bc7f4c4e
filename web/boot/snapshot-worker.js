// Starts a Python, warms it up, and posts a copy of its memory; or posts nothing if it cannot.
import { loadPyodide } from "./interpreter.js";
import { pack } from "./snapshot.js";

try {
  const python = await loadPyodide({ _makeSnapshot: true });
  python.runPython(`
from grandtour.ui.snapshot import warm_up
warm_up()`);
  postMessage(pack(python.makeMemorySnapshot()));
} catch (error) {
  console.warn(error);
  postMessage(null);
}
