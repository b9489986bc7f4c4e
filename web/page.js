// What main.py needs of the browser. It passes events on and carries out effects; it knows no game.
import { Computer } from "./computer/computer.js";
import { showCrash } from "./boot/crash.js";
import { draw } from "./view/draw.js";
import { urlOf } from "./boot/edition.js";
import { listen } from "./input/events.js";
import { boardPicture, save } from "./input/files.js";

const publicUrl = document.querySelector("meta[name=public-url]").content;
const LOCAL_HOST = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\]|)$/;

let early = null; // the last thing asked for before Python was ready
let dispatch = (action, argument) => (early = [action, argument]);
const computer = new Computer(send);
let addToPython; // makes an archive's modules importable
let timer;

function send(action, argument = "") {
  try {
    dispatch(action, argument);
  } catch (error) {
    dispatch = () => {}; // Nothing may change behind the message, or its link would be stale.
    showCrash(error);
  }
}

function setAddress(method, fragment) {
  if (location.hash.slice(1) === fragment) return;
  const url = location.pathname + location.search + (fragment && `#${fragment}`);
  try {
    history[method](null, "", url);
  } catch {
    location.replace(`#${fragment}`); // Safari limits how often the history may change.
  }
}

globalThis.page = {
  // A file's address would tell friends about one's folders, and is of no use to them.
  address: publicUrl || (location.host ? location.href.split(/[?#]/)[0] : "grandtour.html"),
  local: !publicUrl && LOCAL_HOST.test(location.hostname),
  canShare: "share" in navigator,
  draw,

  connect(handler, installer) {
    [dispatch, addToPython] = [handler, installer];
    addEventListener("storage", () => send("stored"));
    send("address", location.hash.slice(1));
    if (early) send(...early);
  },

  pushAddress: (fragment) => setAddress("pushState", fragment),
  replaceAddress: (fragment) => setAddress("replaceState", fragment),

  scrollUp() {
    scrollTo(0, 0);
    document.querySelector(".side")?.scrollTo(0, 0);
  },
  later(action, argument) {
    clearTimeout(timer);
    timer = setTimeout(send, 50, action, argument);
  },

  // Even naming localStorage throws where it is blocked, so each call does so for itself.
  storage: {
    keys: () => Object.keys(localStorage),
    get: (key) => localStorage.getItem(key),
    set: (key, text) => localStorage.setItem(key, text),
    remove: (key) => localStorage.removeItem(key),
  },
  persist: () => void navigator.storage?.persist?.().catch(() => {}),

  wake: () => computer.wake(),
  ask: (...question) => computer.ask(...question),
  cancel: () => computer.cancel(),

  download: save,
  downloadBoard(name, markup) {
    boardPicture(markup).then(
      (picture) => save(name, picture),
      () => send("refuse", "This browser would not make a picture of the board."),
    );
  },

  async install(name) {
    const response = await fetch(urlOf(name)).catch(() => null);
    if (!response?.ok) return send("refuse", `The file ${name} could not be downloaded.`);
    addToPython(name, await response.arrayBuffer());
    send("installed");
  },

  async copy(text) {
    // The answer waits for the event that asked to be finished with.
    const attempt = async () => navigator.clipboard.writeText(text);
    send(await attempt().then(() => "copied", () => "copy-failed"));
  },
  share(text, url) {
    navigator.share({ text, url }).then(
      () => send("shared"),
      (error) => error.name === "AbortError" || this.copy(`${text}\n${url}`),
    );
  },
};

listen(send);
