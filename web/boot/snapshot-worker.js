// Starts a Python, warms it up, and posts a copy of its memory; or posts nothing if it cannot.
import { loadPyodide } from "./interpreter.js";

try {
  const python = await loadPyodide({ _makeSnapshot: true });
  python.runPython(`
import sys
sys.path.insert(0, "app.zip")
from grandtour.ui.snapshot import warm_up
warm_up()`);
  const { buffer } = python.makeMemorySnapshot();
  postMessage(buffer, [buffer]);
} catch (error) {
  console.warn(error);
  postMessage(null);
}
