// The thread in which the computer thinks: a second Python, with the same code as the page's.
import { urlOf } from "../boot/edition.js";
import { loadPyodide } from "../boot/interpreter.js";

async function start() {
  const python = await loadPyodide();
  return python.runPython(`
from grandtour.ui.computer import worker
worker.answer, worker.lacking, lambda game, data: worker.install(game, data.to_bytes())`);
}

async function judgeOf(game) {
  const response = await fetch(urlOf(`judges/${game}.bin`)).catch(() => null);
  if (!response?.ok) throw new Error("Its knowledge of this game did not download.");
  return response.arrayBuffer();
}

const report = (error) => postMessage({ failure: error.message.trim().split("\n").pop() });
const started = start();
started.then(() => postMessage({ ready: true }), report);

onmessage = async ({ data: { key, question } }) => {
  const [answer, lacking, install] = await started;
  try {
    const game = lacking(question);
    if (game) install(game, await judgeOf(game));
    postMessage({ key, answer: answer(question) });
  } catch (error) {
    report(error);
  }
};
