// Starts the page: downloads Python with a progress bar, and says why if it does not start.
// This is a classic script with no imports, so that it still runs where modules cannot.
"use strict";
(() => {
  const STALL_SECONDS = 30; // without a single byte arriving
  const START_SECONDS = 60; // from the last byte to the first drawing
  const NEARLY = 0.85; // the rest of a file covers the wait for the next one's first byte
  const INTERPRETER = "boot/interpreter.js"; // the modules up to this one start Python
  const WASM = "pyodide/pyodide.asm.wasm";
  const STYLES = "style.css";
  const WAIT_A_MINUTE = "The site may be in the middle of an update. Try again in a minute.";

  const byId = (id) => document.getElementById(id);
  const urlOf = (path) => new URL(path, location.href).href;
  const { version, files } = JSON.parse(byId("deployment").textContent);
  const paths = Object.keys(files);
  const modules = paths.filter((path) => path.endsWith(".js"));
  const total = paths.reduce((sum, path) => sum + files[path].size, 0);
  const networkFetch = window.fetch;
  const cacheName = `grandtour:${urlOf(".")}:${version}`; // as sw.js names it

  const received = new Map(); // bytes so far, by path
  const downloads = new Map(); // by URL: promises of functions that give a checked response
  let phase = "loading"; // then "failed" or "started"
  let timer;
  let snapshot; // a promise of snapshot.js

  /** A reason for not starting, in words for the player. */
  class Failure extends Error {
    constructor(cause, advice) {
      super(cause);
      this.advice = advice;
    }
  }

  // Downloading

  async function read(path, cache, onProgress) {
    const response = await networkFetch(path, { cache });
    if (!response.ok) {
      const problem = response.status === 404 ? "is missing" : "was refused";
      throw new Failure(`The file ${path} ${problem} (HTTP ${response.status}).`, WAIT_A_MINUTE);
    }
    // These are decoded bytes, so they add up to the sizes that the build saw, gzip or not.
    const reader = response.body.getReader();
    const chunks = [];
    for (let size = 0, part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      onProgress(path, (size += part.value.length));
    }
    return new Blob(chunks).arrayBuffer();
  }

  async function isIntact(path, bytes) {
    if (!crypto.subtle) return bytes.byteLength === files[path].size; // plain http has no hashing
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return `sha256-${btoa(String.fromCharCode(...digest))}` === files[path].hash;
  }

  /** Whether the service worker has the whole deployment, which it has then checked. */
  async function isSaved() {
    if (!navigator.serviceWorker?.controller) return false;
    return Boolean(await caches.match("index.html", { cacheName }).catch(() => null));
  }

  async function download(path, onProgress = () => {}) {
    // A host may vouch for the browser's old copy, if the new file's date is no later.
    for (const cache of ["no-cache", "reload"]) {
      const bytes = await read(path, cache, onProgress).catch((error) => {
        if (error instanceof Failure) throw error;
        throw new Failure(`The file ${path} could not be downloaded.`, "Check the connection.");
      });
      if (await isIntact(path, bytes)) {
        const type = path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
        return () => new Response(bytes, { headers: { "Content-Type": type } });
      }
    }
    throw new Failure(`The file ${path} is damaged, or is of another version.`, WAIT_A_MINUTE);
  }

  /** All at once, where imports would find them one level at a time. */
  function preload(path) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: path });
    link.onerror = () => fail(new Error(`The file ${path} did not load.`));
    return link;
  }

  function awaitStyles(path) {
    const styled = () => getComputedStyle(byId("status")).getPropertyValue("--styled");
    const settle = () =>
      styled() ? showProgress(path, files[path].size) : fail(new Error(`The file ${path} did not load.`));
    // WebKit runs a deferred script without waiting for the style sheet.
    if (styled()) settle();
    else addEventListener("load", settle);
  }

  /** One large file at a time, so that the browser is at work on each while the next arrives. */
  function queue(path, turn) {
    return new Promise((nearlyDone) => {
      const onProgress = (path, size) => {
        showProgress(path, size);
        if (size > NEARLY * files[path].size) nearlyDone();
      };
      downloads.set(urlOf(path), turn.then(() => download(path, onProgress)));
    });
  }

  /**
   * Chromium saves no machine code for a response of ours, nor for a worker with the same bytes.
   * An empty section sets this WebAssembly apart, so the snapshot's maker compiles for the next visit.
   */
  async function madeDistinct(response) {
    const type = response.headers.get("Content-Type");
    if (type !== "application/wasm") return response;
    return new Response(new Blob([await response.arrayBuffer(), Uint8Array.of(0, 1, 0)], { type }));
  }

  /** Resolves when the modules are here, so that they can run while the large files arrive. */
  function downloadAll() {
    const now = Promise.resolve();
    let turn = now;
    for (const path of paths) {
      if (/\.(wasm|zip)$/.test(path)) turn = queue(path, turn);
      else if (!modules.includes(path) && path !== STYLES) queue(path, now);
    }

    // Pyodide and PyScript cannot be handed bytes, so until the start their fetches are answered
    // from these downloads. After a failure they get no answer, and Python never runs.
    Promise.all(downloads.values()).catch(fail);
    window.fetch = async (resource, options) => {
      const download = downloads.get(urlOf(resource.url || resource));
      if (!download) return networkFetch(resource, options);
      const respond = await download.catch(fail);
      return phase === "failed" ? new Promise(() => {}) : madeDistinct(respond());
    };

    // An import takes whatever the browser has cached, which this brings up to date and checks.
    return now.then(() => Promise.all(modules.map((path) => download(path, showProgress))));
  }

  /** Pyodide would ask for it only after its scripts have run, and cannot be handed a module. */
  function compileEarly() {
    const compiled = WebAssembly.compileStreaming(networkFetch(WASM));
    window.fetch = async (resource, options) =>
      urlOf(resource.url || resource) === urlOf(WASM) ? new Response() : networkFetch(resource, options);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
  }

  async function loadModules() {
    awaitStyles(STYLES);
    if (await isSaved()) {
      for (const path of paths) received.set(path, files[path].size);
      showProgress(STYLES, files[STYLES].size);
      compileEarly();
    } else await downloadAll();
    const rest = modules.indexOf(INTERPRETER) + 1;
    document.head.append(...modules.slice(0, rest).map(preload));
    snapshot = import("./boot/snapshot.js");
    const { loadPyodide } = await import("./boot/interpreter.js");
    document.head.append(...modules.slice(rest).map(preload));
    loadPyodide({ stderr: console.error });
  }

  // Showing what happens

  function showPanel(name) {
    byId("status-loading").hidden = name !== "loading";
    byId("status-failure").hidden = name !== "error";
    if (name && document.body.dataset.state !== name) {
      document.body.dataset.state = name;
      stateObserver.takeRecords(); // only a change made by Python means that it has started
    }
  }

  function showFailure({ message, advice }) {
    snapshot?.then(({ dropSnapshot }) => dropSnapshot(), () => {}); // in case it is the cause
    byId("status-cause").textContent = message;
    byId("status-advice").textContent = advice;
    showPanel("error");
  }

  function showProgress(path, size) {
    if (phase !== "loading") return;
    received.set(path, Math.min(size, files[path].size));
    const done = [...received.values()].reduce((sum, bytes) => sum + bytes, 0);
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    const bar = Object.assign(byId("status-progress"), { max: total, value: done });
    if (downloads.size) byId("status-amount").textContent = `${megabytes(done)} of ${megabytes(total)} MB`;
    if (done === total) bar.labels[0].textContent = "Starting…";
    showPanel("loading");

    // A time-out is not final: the next byte takes its message away again.
    clearTimeout(timer);
    timer = setTimeout(showTimeOut, 1000 * (done < total ? STALL_SECONDS : START_SECONDS));
  }

  function showTimeOut() {
    const late = paths.find((path) => received.get(path) !== files[path].size);
    showFailure(
      late
        ? new Failure(
            `The download timed out: nothing of ${late} has arrived for ${STALL_SECONDS} seconds.`,
            "Check the connection. Loading carries on if it comes back.",
          )
        : new Failure(
            `Python timed out: it has not started after ${START_SECONDS} seconds.`,
            "This browser may be too old, or short of memory. Close other tabs, or update it.",
          ),
    );
  }

  // The two endings

  /** An error from a module or from Python names no file, so look for one that is at fault. */
  async function diagnose(error) {
    try {
      await Promise.all(paths.map((path) => downloads.get(urlOf(path)) || download(path)));
    } catch (failure) {
      return failure;
    }
    const lastLine = String((error && error.message) || error).trim().split("\n").pop();
    return new Failure(
      `The program stopped with an error. ${lastLine}`,
      "If this happens again, tell whoever runs this site.",
    );
  }

  async function fail(error) {
    if (phase !== "loading") return;
    phase = "failed";
    clearTimeout(timer);
    const failure = error instanceof Failure ? error : await diagnose(error);
    if (phase === "failed") showFailure(failure);
  }

  async function succeed() {
    phase = "started";
    clearTimeout(timer);
    stateObserver.disconnect();
    window.fetch = networkFetch;
    if (byId("status-link").hidden) showPanel(null);
    else byId("status-loading").hidden = true; // The first drawing has failed: see crash.js.
    await (await offline).keepOffline(downloads);
    downloads.clear();
  }

  function checkBrowser() {
    if (location.protocol === "file:") {
      throw new Failure(
        "This page was opened as a file (file://), and browsers run it only from a web server.",
        "Run “python -m http.server” in its folder, and open the address that it prints.",
      );
    }
    if (typeof WebAssembly !== "object") {
      throw new Failure(
        "This browser has no WebAssembly, which the games need.",
        "Update the browser, or relax its lockdown or security mode for this site.",
      );
    }
  }

  const stateObserver = new MutationObserver(() => {
    if (document.body.dataset.state !== "loading") succeed();
  });
  stateObserver.observe(document.body, { attributeFilter: ["data-state"] });
  byId("status-silence").remove();

  async function start() {
    checkBrowser();
    // On a repeat visit the game is a moment away, and the home screen would only flash by.
    if (location.hash && navigator.serviceWorker?.controller) byId("app").replaceChildren();
    await loadModules();
    import("./boot/python.js");
  }

  addEventListener("error", (event) => fail(event.error || event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason));

  // A release that cannot start must still be able to give way to its successor.
  const offline = start()
    .catch(fail)
    .then(() => import("./boot/offline.js"))
    .then(({ Offline }) => new Offline());
  byId("status-retry").onclick = () =>
    offline.then((site) => site.update()).catch(() => location.reload());
})();
