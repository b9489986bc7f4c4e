// The thread in which the computer thinks: a second Python, with the same code as the page's.
import { loadPyodide } from "../boot/interpreter.js";

async function start() {
  const python = await loadPyodide();
  return python.runPython(`
import sys
sys.path.insert(0, "app.zip")
from grandtour.ui.computer.worker import answer
answer`);
}

const report = (error) => postMessage({ failure: error.message.trim().split("\n").pop() });
const started = start();
started.then(() => postMessage({ ready: true }), report);

onmessage = async ({ data: { key, question } }) => {
  const answer = await started;
  try {
    postMessage({ key, answer: answer(question) });
  } catch (error) {
    report(error);
  }
};
