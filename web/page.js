// What main.py needs of the browser. It passes events on and carries out effects; it knows no game.
import { draw } from "./draw.js";
import { listen } from "./events.js";

const publicUrl = document.querySelector("meta[name=public-url]").content;
const LOCAL_HOST = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\]|)$/;

let early = null; // the last thing asked for before Python was ready
let dispatch = (action, argument) => (early = [action, argument]);
const send = (action, argument = "") => dispatch(action, argument);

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
  address: publicUrl || location.href.split(/[?#]/)[0],
  local: !publicUrl && LOCAL_HOST.test(location.hostname),
  canShare: "share" in navigator,
  draw,

  connect(handler) {
    dispatch = handler;
    send("address", location.hash.slice(1));
    if (early) send(...early);
  },

  pushAddress: (fragment) => setAddress("pushState", fragment),
  replaceAddress: (fragment) => setAddress("replaceState", fragment),

  // With storage blocked or full, the device only has to ask again who is at it.
  recall(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  store(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {}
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
