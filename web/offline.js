// The page's side of working offline: "Ready offline", and "Update ready" with its button.

const SCOPE = new URL(".", import.meta.url).href;
const area = document.getElementById("status-offline");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function showPill(text, kind) {
  if (area.textContent === text) return;
  area.replaceChildren(element("p", { className: `status-pill ${kind}` }, text));
}

const showReady = () => showPill("Ready offline", "status-ready");
const showUnsaved = () => showPill("Online only", "status-unsaved");

/** Have a worker fill any gaps in its cache. It answers with its version, and whether it could. */
function check(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("check", [port2]);
  });
}

/** Leave the page's downloads where the worker looks first, so that none is made twice. */
async function handOver(downloads) {
  const cache = await caches.open(`grandtour:${SCOPE}:first-visit`);
  for (const [url, response] of downloads) await cache.put(url, (await response).clone());
}

class Offline {
  #version;
  #registration;
  #started = false;
  #updating = false;
  #postponed = false;

  constructor(version, registration) {
    this.#version = version;
    this.#registration = registration;
  }

  /** Python has started: save the site, and from now on say how things stand. */
  async keepOffline(downloads) {
    this.#started = true;
    try {
      if (!this.#registration) await handOver(downloads);
      this.#registration = await navigator.serviceWorker.register("sw.js");
      this.#follow();
    } catch {
      showUnsaved(); // plain http, a private window, a full disk, or no sw.js
    }
  }

  /** Load the newest deployment. The game is in the address, so it carries on. */
  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    this.#updating = true;
    waiting.postMessage("activate");
  }

  /** Another tab, or this one, has put a new deployment in charge. */
  onTakeOver() {
    // A page that is still starting would get files of both. One that has started holds all of
    // its code in memory, and is left alone until its player chooses: a move may be half made.
    if (this.#updating || !this.#started) location.reload();
    else this.#refresh();
  }

  #follow() {
    const registration = this.#registration;
    const followNewWorker = () => {
      registration.installing?.addEventListener("statechange", () => this.#refresh());
      this.#refresh();
    };
    registration.addEventListener("updatefound", followNewWorker);
    followNewWorker();

    // Browsers look for a new worker only on navigation, and an installed app seldom navigates.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || !navigator.onLine) return;
      this.#postponed = false;
      registration.update().catch(() => {}); // the host is out of reach: next time, then
      this.#refresh();
    });
  }

  async #refresh() {
    const { installing, waiting, active } = this.#registration ?? {};
    if (!active) return installing || waiting ? undefined : showUnsaved();
    const { version, complete } = await check(active);
    const current = version === this.#version;
    const outdated = this.#registration.waiting || (!current && !this.#registration.installing);
    if (outdated && !this.#postponed) this.#offerUpdate();
    else if (complete) showReady();
    else showUnsaved();
  }

  #offerUpdate() {
    if (area.querySelector(".status-update")) return;
    const postpone = () => {
      this.#postponed = true;
      this.#refresh();
    };
    area.replaceChildren(
      element(
        "div",
        { className: "status-card status-update" },
        element("span", {}, "Update ready"),
        element("button", { type: "button", className: "status-later", onclick: postpone }, "Later"),
        element("button", { type: "button", onclick: () => this.update() }, "Update"),
      ),
    );
  }
}

/** Watch over a page of this version, from before Python starts. */
export async function watch(version) {
  let registration;
  try {
    registration = await navigator.serviceWorker.getRegistration();
  } catch {
    return new Offline(version); // no service workers here
  }
  // A site further up the same host may have a worker too.
  const offline = new Offline(version, registration?.scope === SCOPE ? registration : undefined);
  navigator.serviceWorker.addEventListener("controllerchange", () => offline.onTakeOver());
  return offline;
}
