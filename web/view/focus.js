// The keyboard's place in the page: kept across redraws, and moved about the board by the arrows.

const FOCUSABLE = "a[href], button:enabled, input, select, textarea, summary, [tabindex]";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ENDS = { Home: 0, End: -1 };
const HEADING = "#prompt h2";
const VISIBLY = { focusVisible: true }; // or WebKit shows no focus from a click until the next Tab

let byKeys = false;
let opener = null; // what had the focus before a dialog opened
let parkedFrom = null; // where the focus was before the prompt's heading took it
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
  const at = byKeys && ((element.matches(HEADING) && parkedFrom) || centre(element));
  return { element, id: element.id, pick, act, arg, inDialog, at };
}

const isLike = ({ dataset }, { pick, act, arg }) =>
  dataset.pick === pick && dataset.act === act && dataset.arg === arg;

function isIntact(place) {
  const { element, id } = place;
  return element.isConnected && element.matches(FOCUSABLE) && (id ? element.id === id : isLike(element, place));
}

const heading = () => document.querySelector(HEADING) ?? document.querySelector("#app h1");

function successor(place) {
  const { id, pick, act, at } = place;
  const all = [...document.querySelectorAll(`#app :is(${FOCUSABLE})`)];
  // Enter, pressed once too often, must not take over the seat of a friend who is far away.
  const picks = all.filter((each) => each.matches("[data-pick]:not(.aside)"));
  const distance = (each) => Math.hypot(...centre(each).map((value, n) => value - at[n]));
  return (
    all.find(({ dataset }) => "suggested" in dataset && (pick || act === "hint")) ??
    all.find((each) => id && each.id === id) ??
    all.find((each) => (pick || act) && isLike(each, place)) ??
    document.getElementById("undelete") ??
    (at ? least(picks, distance) : undefined) ??
    heading()
  );
}

/** After a redraw. */
export function restorePlace(place) {
  const dialog = document.querySelector("dialog");
  if (dialog) {
    if (place && !place.inDialog) opener = place;
    else if (place && !isIntact(place)) dialog.querySelector(FOCUSABLE).focus(); // one led to another
    return;
  }
  if (place?.inDialog) [place, opener] = [opener ?? place, null];
  if (!place) return;
  if (!byKeys) {
    // A screen reader clicks without keys, and would be sent back to the top of the page.
    return void (isIntact(place) ? place.element : heading())?.focus({ preventScroll: true });
  }
  // The prompt only holds the place while there is nothing to pick.
  const hinted = place.act === "hint" && document.querySelector("[data-suggested]");
  const stays = isIntact(place) && !place.element.matches(HEADING) && !hinted;
  const next = stays ? place.element : successor(place);
  parkedFrom = next?.matches(HEADING) ? place.at : null;
  next?.focus(VISIBLY);
}

function neighbour(control, choices, [dx, dy]) {
  const [x, y] = centre(control);
  return least(choices, (other) => {
    const [toX, toY] = centre(other);
    const along = (toX - x) * dx + (toY - y) * dy;
    return along > 2 ? along + 2 * Math.abs((toX - x) * dy + (toY - y) * dx) : Infinity;
  });
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!(key in ARROWS || key in ENDS) || event.altKey || !target.matches("[data-board] [tabindex]")) return;
  event.preventDefault();
  const choices = [...document.querySelectorAll("[data-board] [data-pick]")];
  (key in ENDS ? choices.at(ENDS[key]) : neighbour(target, choices, ARROWS[key]))?.focus(VISIBLY);
});

// The focus goes on to the next pick, so a key that is held down would play move after move.
addEventListener(
  "keydown",
  (event) => {
    if (!event.repeat || !["Enter", " "].includes(event.key) || !event.target.matches("[data-pick]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
