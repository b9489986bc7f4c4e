// The keyboard's place in the page: kept across redraws, and moved about the board by the arrows.

const FOCUSABLE = "a[href], button:enabled, input, select, textarea, summary, [tabindex]";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let byKeys = false;
let opener = null; // what had the focus before a dialog opened
addEventListener("keydown", () => (byKeys = true), true);
addEventListener("pointerdown", () => (byKeys = false), true);

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function least(elements, cost) {
  const costs = elements.map(cost);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? elements[costs.indexOf(lowest)] : undefined;
}

/** Before a redraw. The redraw may remove the element, or reuse it for another control. */
export function notePlace() {
  const element = document.activeElement;
  if (!element?.closest("#app")) return null;
  const { pick, act, arg } = element.dataset;
  const inDialog = !!element.closest("dialog");
  return { element, id: element.id, pick, act, arg, inDialog, at: byKeys && centre(element) };
}

function successor({ id, pick, act, arg, at }) {
  const all = [...document.querySelectorAll(`#app :is(${FOCUSABLE})`)];
  const picks = all.filter((each) => "pick" in each.dataset);
  const distance = (each) => Math.hypot(...centre(each).map((value, n) => value - at[n]));
  return (
    all.find(({ dataset }) => "suggested" in dataset && (pick || act === "hint")) ??
    all.find((each) => id && each.id === id) ??
    all.find(({ dataset }) => (pick || act) && dataset.pick === pick && dataset.act === act && dataset.arg === arg) ??
    document.getElementById("undelete") ??
    (at ? least(picks, distance) : undefined) ??
    document.querySelector("#prompt h2, #app h1")
  );
}

/** After a redraw. */
export function restorePlace(place) {
  if (document.querySelector("dialog")) {
    if (place && !place.inDialog) opener = place;
    return;
  }
  if (place?.inDialog) place = opener ?? place;
  if (!place || !byKeys) return;
  const { element, pick, act } = place;
  const intact = element.matches(FOCUSABLE) && element.dataset.pick === pick && element.dataset.act === act;
  // The prompt only holds the place while there is nothing to pick.
  const parked = element.matches("#prompt h2") || (act === "hint" && document.querySelector("[data-suggested]"));
  const next = element.isConnected && intact && !parked ? element : successor(place);
  if (next !== document.activeElement) next?.focus();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!(key in ARROWS) || event.altKey || !target.matches("[data-board] [tabindex]")) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[key];
  const [x, y] = centre(target);
  const others = [...document.querySelectorAll("[data-board] [data-pick]")];
  least(others, (other) => {
    const [toX, toY] = centre(other);
    const along = (toX - x) * dx + (toY - y) * dy;
    return along > 2 ? along + 2 * Math.abs((toX - x) * dy + (toY - y) * dx) : Infinity;
  })?.focus();
});
