// The page's side of working offline: "Ready offline", and "Update ready" with its button.
import { urlOf, version as ownVersion } from "./deployment.js";
import { keepSnapshot } from "./snapshot.js";
import { ownScript } from "../view/trusted.js";

const SCOPE = urlOf(".");
const ONE_FILE = "grandtour.html";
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
const showUnsaved = (cause) => showPill(`Online only: ${cause}`, "status-unsaved");

function whyUnregistered(error) {
  if (!isSecureContext) return "the host has no HTTPS";
  if (error.name === "QuotaExceededError") return "storage is full";
  if (error.message.includes("sw.js")) return "sw.js did not load";
  return "this browser or window keeps no files";
}

/** The one file is not saved with the site, and a browser says little when a download fails. */
async function downloadOneFile(event) {
  if (!event.target.closest("#app a[download][href*=grandtour]")) return;
  event.preventDefault();
  const link = element("a", { href: urlOf(ONE_FILE), download: ONE_FILE });
  const response = await fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  document.querySelector(".status-download")?.remove();
  if (response && response.status !== 404) return link.click();
  const cause = response ? "This host does not have the one file." : "The one file needs a connection.";
  const card = element(
    "div",
    { className: "status-card status-update status-download", role: "alert" },
    element("span", {}, cause),
    element("button", { onclick: () => card.remove() }, "Close"),
  );
  area.after(card);
}

/** Have a worker fill any gaps in its cache. It answers with its version, and why it could not. */
function check(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(ownVersion);
    worker.postMessage("check", [port2]);
  });
}

/** Leave the page's downloads where the worker looks first, so that none is made twice. */
async function handOver(downloads) {
  const cache = await caches.open(`grandtour:${SCOPE}:first-visit`);
  for (const [url, download] of downloads) await cache.put(url, await (await download)());
}

async function findRegistration() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === SCOPE ? registration : undefined; // not a parent folder's
}

/** Watches over a page of one version, from before Python starts. */
export class Offline {
  #installFailure = "the files could not be saved";
  #registration;
  #started = false;
  #updating = false;
  #postponed = false;
  #snapshot = "unknown"; // then "making" and "done"

  constructor() {
    addEventListener("click", downloadOneFile);
    navigator.serviceWorker?.addEventListener("message", ({ data }) => {
      this.#installFailure = data.unsaved;
      this.#refresh();
    });
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.#onTakeOver());
  }

  /** Python has started: save the site, and from now on say how things stand. */
  async keepOffline(downloads) {
    this.#started = true;
    try {
      if (!(await findRegistration())) await handOver(downloads);
      this.#registration = await navigator.serviceWorker.register(ownScript("sw.js"));
      this.#follow();
    } catch (error) {
      showUnsaved(whyUnregistered(error));
    }
  }

  /** Load the newest deployment. The game is in the address, so it carries on. */
  async update() {
    const waiting = (await findRegistration())?.waiting;
    if (!waiting) return location.reload();
    this.#updating = true;
    waiting.postMessage("activate");
  }

  /** This tab, or another, has put a new worker in charge. */
  async #onTakeOver() {
    if (this.#updating) return location.reload();
    // A page that has started keeps to its own version. It is left alone until its player chooses,
    // since a move may be half made. One that has not would get files of two versions.
    if (this.#started) return this.#refresh();
    const { version } = await check(navigator.serviceWorker.controller);
    if (version !== ownVersion && !this.#started) location.reload();
  }

  #follow() {
    const registration = this.#registration;
    const followNewWorker = () => {
      const newest = registration.installing ?? registration.waiting ?? registration.active;
      newest?.addEventListener("statechange", () => this.#refresh());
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
    const registration = this.#registration;
    if (!registration) return;
    if (!registration.active) {
      if (!registration.installing && !registration.waiting) showUnsaved(this.#installFailure);
      return;
    }
    const { version, unsaved } = await check(registration.active);
    const replaced = version !== ownVersion && !registration.installing;
    const outdated = registration.waiting || replaced;
    if (outdated && !this.#postponed) this.#offerUpdate();
    else if (unsaved) showUnsaved(unsaved);
    else if (outdated || this.#snapshot === "done") showReady();
    else if (registration.active.state === "activated") this.#prepareNextStart();
  }

  async #prepareNextStart() {
    if (this.#snapshot !== "unknown") return;
    this.#snapshot = "making";
    // Only through the service worker is its maker sure to get this deployment's files.
    if (navigator.serviceWorker.controller) await keepSnapshot().catch(() => {}); // a full disk
    this.#snapshot = "done";
    this.#refresh();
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
        element("button", { className: "status-later", onclick: postpone }, "Later"),
        element("button", { onclick: () => this.update() }, "Update"),
      ),
    );
  }
}
