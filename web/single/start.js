// Starts the one-file edition: unpacks its files into blobs, and says why if it does not start.
"use strict";
(async () => {
  const START_SECONDS = 60;
  const byId = (id) => document.getElementById(id);

  function fail(error) {
    if (document.body.dataset.state !== "loading") return;
    byId("status-cause").textContent = String(error?.message ?? error).trim().split("\n").pop();
    byId("status-advice").textContent = "Update the browser, or download this file again.";
    byId("status-failure").hidden = false;
    document.body.dataset.state = "error";
  }

  async function unpack({ dataset, textContent }) {
    const bytes = await fetch(`data:application/octet-stream;base64,${textContent}`);
    const plain = bytes.body.pipeThrough(new DecompressionStream("gzip"));
    const blob = new Blob([await new Response(plain).arrayBuffer()], { type: dataset.type });
    byId("status-progress").value += 1;
    return [dataset.path, blob];
  }

  byId("status-silence").remove();
  byId("status-retry").onclick = () => location.reload();
  byId("status-loading").hidden = false;
  new MutationObserver(() => {
    byId("status-loading").hidden = true;
    if (document.body.dataset.state !== "error") byId("status-failure").hidden = true;
  }).observe(document.body, { attributeFilter: ["data-state"] });
  addEventListener("error", (event) => fail(event.error || event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  setTimeout(fail, 1000 * START_SECONDS, `Python has not started after ${START_SECONDS} seconds.`);

  if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly.");
  if (!byId("end-of-file")) throw new Error("This file is cut off.");
  const packed = [...document.querySelectorAll("script[data-path]")];
  Object.assign(byId("status-progress"), { max: packed.length + 1, value: 0 });
  globalThis.blobs = Object.fromEntries(await Promise.all(packed.map(unpack)));
  packed.forEach((script) => script.remove());

  const imports = {};
  for (const [path, blob] of Object.entries(blobs)) {
    if (path.endsWith(".js")) imports[`grandtour:${path}`] = URL.createObjectURL(blob);
  }
  imports["./boot/interpreter.js"] = imports["grandtour:boot/interpreter.js"]; // as PyScript asks for it
  const map = document.createElement("script");
  document.head.append(Object.assign(map, { type: "importmap", text: JSON.stringify({ imports }) }));
  await import("grandtour:boot/python.js");
})();
