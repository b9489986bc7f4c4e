// Turns the browser's events into the reducer's actions, by delegation from the document.

import { listenToBrush } from "./brush.js";
import { readFile } from "./files.js";

const REPLAY_KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
const CONTROL = "[data-pick], [data-act], [data-why]";
const GAME_TEXT = /[a-z]\.\d+\.|%23[a-z]|^\s*game\s*:|^\s*\[[a-z ]+\]/im;

export function listen(send) {
  function activate({ dataset }) {
    if ("pick" in dataset) send("pick", dataset.pick);
    else if ("act" in dataset) send(dataset.act, dataset.arg);
    else send("why", dataset.why);
  }

  listenToBrush(send);
  // Not location.hash: a computer's move may have put the game's link back there in the meantime.
  addEventListener("hashchange", ({ newURL }) => send("address", new URL(newURL).hash.slice(1)));

  document.addEventListener("click", ({ target }) => {
    const control = target.closest(CONTROL);
    if (control) activate(control);
    else if (target.matches("dialog")) send("close"); // its backdrop
    // A link to where we already are fires no hashchange.
    else if (target.closest("a")?.getAttribute("href") === `#${location.hash.slice(1)}`) {
      send("address", location.hash.slice(1));
    }
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const step = document.getElementById(`replay-${REPLAY_KEYS[key]}`);
    if (key === "Escape") {
      event.preventDefault();
      const replaying = document.getElementById("scrubber");
      send(document.querySelector("dialog") ? "close" : replaying ? "end-replay" : "unpick");
    } else if (step && !event.altKey && !target.closest("dialog, input, [data-board]")) {
      event.preventDefault();
      activate(step);
    } else if (key === "Enter" && target.matches("form textarea") && !event.shiftKey) {
      event.preventDefault();
      target.form.requestSubmit();
    } else if ((key === "Enter" || key === " ") && target.matches(`:is(${CONTROL}):not(button)`)) {
      event.preventDefault();
      activate(target);
    }
  });

  // A phone's back gesture closes a dialog without any key.
  document.addEventListener("close", ({ target }) => target.isConnected && send("close"), true);

  const onToggle = ({ target }) => target.open && target.dataset.onOpen && send(target.dataset.onOpen);
  document.addEventListener("toggle", onToggle, true);

  document.addEventListener("input", ({ target }) => {
    if (target.dataset.input) return send(target.dataset.input, target.value);
    if (target.type === "file") {
      for (const file of target.files) readFile(file, send);
      return void (target.value = ""); // so that the same file can be chosen again
    }
    const fields = target.closest("[data-edit]");
    if (!fields) return;
    const value = target.type === "checkbox" ? String(target.checked) : target.value;
    send(fields.dataset.edit || "edit", JSON.stringify([target.name, value]));
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.submit, JSON.stringify([...new FormData(event.target)]));
  });

  const holdsFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    for (const file of event.dataTransfer.files) readFile(file, send);
  });

  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData.getData("text");
    if (!target.matches?.("input, textarea") && GAME_TEXT.test(text)) send("paste", text);
  });
}
