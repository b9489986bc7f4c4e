// Pan and zoom for a board marked data-zoom, by mouse, touch, keys and buttons.
// The drawing's viewBox is the whole board; this module swaps in the part being looked at.

const MOST = 8; // times the scale at which the whole board fits
const STEP = 1.5;
const DRAG_PIXELS = 6; // less is a click with an unsteady hand
const SMALL_SCREEN = 700;

let board = null;
let whole, focus; // boxes, and the last data-focus that was obeyed
let view; // { x, y } at the centre, and zoom from 1 to MOST
let dragged = false;
const pointers = new Map();
const resizes = new ResizeObserver(() => board && apply());

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function boxOf(text) {
  const [left, top, width, height] = text.split(" ").map(Number);
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/** Board units per pixel when this box just fits. */
function unitsToFit(box) {
  const { width, height } = board.getBoundingClientRect();
  return Math.max(box.width / (width || 1), box.height / (height || 1));
}

const units = () => unitsToFit(whole) / view.zoom;

function apply() {
  view.zoom = clamp(view.zoom, 1, MOST);
  const screen = board.getBoundingClientRect();
  const px = units();
  const [width, height] = [screen.width * px, screen.height * px];
  const slackX = Math.max(0, whole.width - width) / 2;
  const slackY = Math.max(0, whole.height - height) / 2;
  view.x = clamp(view.x, whole.x - slackX, whole.x + slackX);
  view.y = clamp(view.y, whole.y - slackY, whole.y + slackY);
  const box = [view.x - width / 2, view.y - height / 2, width, height].join(" ");
  if (box === board.getAttribute("viewBox")) return;
  board.setAttribute("viewBox", box);
  board.style.setProperty("--px", px.toFixed(3));
  // Until it is zoomed in, a finger on the board may still scroll the page.
  board.style.touchAction = view.zoom > 1 ? "none" : "pan-y";
}

function zoomBy(factor, clientX, clientY) {
  const screen = board.getBoundingClientRect();
  const dx = clientX === undefined ? 0 : clientX - screen.left - screen.width / 2;
  const dy = clientY === undefined ? 0 : clientY - screen.top - screen.height / 2;
  const before = units();
  view.zoom = clamp(view.zoom * factor, 1, MOST);
  view.x += dx * (before - units());
  view.y += dy * (before - units());
  apply();
}

function panBy(dx, dy) {
  view.x -= dx * units();
  view.y -= dy * units();
  apply();
}

function bringIntoView(box) {
  const screen = board.getBoundingClientRect();
  const fitting = unitsToFit(whole) / unitsToFit(box);
  view.zoom = clamp(screen.width < SMALL_SCREEN ? fitting : Math.min(view.zoom, fitting), 1, MOST);
  // Move no further than it takes, so that the player keeps their bearings.
  const spareX = Math.max(0, screen.width * units() - box.width) / 2;
  const spareY = Math.max(0, screen.height * units() - box.height) / 2;
  view.x = clamp(view.x, box.x - spareX, box.x + spareX);
  view.y = clamp(view.y, box.y - spareY, box.y + spareY);
}

/** Before a redraw: carry the view over to the new markup. */
export function keepView(current, next) {
  if (current !== board) return;
  whole = boxOf(next.getAttribute("viewBox"));
  next.setAttribute("viewBox", current.getAttribute("viewBox"));
  next.style.cssText = current.style.cssText;
  next.tabIndex = 0;
}

/** After a redraw, with the board or null. */
export function showBoard(element) {
  if (element !== board) {
    resizes.disconnect();
    pointers.clear();
    board = element;
    if (!board) return;
    whole = boxOf(board.getAttribute("viewBox"));
    view = { x: whole.x, y: whole.y, zoom: 1 };
    focus = undefined;
    board.tabIndex = 0;
    resizes.observe(board);
    apply();
  }
  if (board && board.dataset.focus !== focus) {
    focus = board.dataset.focus;
    if (focus) bringIntoView(boxOf(focus));
    apply();
  }
}

const COMMANDS = {
  plus: () => zoomBy(STEP),
  minus: () => zoomBy(1 / STEP),
  fit: () => zoomBy(1 / MOST),
  ArrowLeft: () => panBy(60, 0),
  ArrowRight: () => panBy(-60, 0),
  ArrowUp: () => panBy(0, 60),
  ArrowDown: () => panBy(0, -60),
};
const KEYS = { "+": "plus", "=": "plus", "-": "minus", 0: "fit" };

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!board || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  if (target.matches("input, textarea")) return;
  // Elsewhere, the arrows scroll or move the focus.
  const command = COMMANDS[KEYS[key]] ?? (target.matches("[data-zoom], [data-view]") && COMMANDS[key]);
  if (!command) return;
  event.preventDefault();
  command();
});

document.addEventListener(
  "wheel",
  (event) => {
    if (!board?.contains(event.target)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event.clientX, event.clientY);
  },
  { passive: false },
);

document.addEventListener("pointerdown", (event) => {
  if (!pointers.size) dragged = false;
  if (board?.contains(event.target) && !event.button) {
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }
});

document.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const last = pointers.get(pointerId);
  if (!last || (!dragged && Math.hypot(x - last.x, y - last.y) < DRAG_PIXELS)) return;
  dragged = true;
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  pointers.set(pointerId, { x, y });
  panBy((x - last.x) / pointers.size, (y - last.y) / pointers.size);
  if (other) {
    const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    zoomBy(apart({ x, y }) / apart(last), (x + other.x) / 2, (y + other.y) / 2);
  }
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
}

document.addEventListener(
  "click",
  (event) => {
    if (dragged && board?.contains(event.target)) event.stopPropagation();
    else COMMANDS[event.target.closest("[data-view]")?.dataset.view]?.();
    dragged = false;
  },
  true,
);

// Tabbing to a control that is out of sight brings it into view.
document.addEventListener("focusin", ({ target }) => {
  if (target === board || !board?.contains(target) || !target.matches(":focus-visible")) return;
  const [screen, shape] = [board, target].map((element) => element.getBoundingClientRect());
  const inside = (low, high) => clamp(0, screen[low] - shape[low], screen[high] - shape[high]);
  panBy(inside("left", "right"), inside("top", "bottom"));
});
