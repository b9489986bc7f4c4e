// Pan and zoom for a board marked data-zoom, by mouse, touch, keys and buttons.
import { boxOf, moveTo, panBy, scale, settle, zoomBy } from "../view/camera.js";
import { bringIntoView } from "../view/follow.js";

const STEP = 1.5;
const KEY_PIXELS = 60;
const DRAG_PIXELS = { mouse: 5, pen: 10, touch: 10 }; // less is a tap with an unsteady hand
const WHEEL_PAUSE = 120; // milliseconds without a turn of the wheel that end a zoom

const pointers = new Map();
let dragged = false;
let wheelTimer;

const board = () => document.querySelector("[data-board-window] > [data-zoom]");
const isInWindow = (target) => board()?.parentNode.contains(target);

/** Whether the latest press has moved the board, and so is no tap. */
export const wasDrag = () => dragged;

const COMMANDS = {
  plus: () => moveTo(scale() * STEP),
  minus: () => moveTo(scale() / STEP),
  fit: () => moveTo(0),
  ArrowLeft: () => panBy(KEY_PIXELS, 0),
  ArrowRight: () => panBy(-KEY_PIXELS, 0),
  ArrowUp: () => panBy(0, KEY_PIXELS),
  ArrowDown: () => panBy(0, -KEY_PIXELS),
};
const KEYS = { "+": "plus", "=": "plus", "-": "minus", 0: "fit" };

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!board() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest("dialog, input, select, textarea")) return;
  // Elsewhere, the arrows scroll or move the focus.
  const command = COMMANDS[KEYS[key]] ?? (target.matches("[data-zoom], [data-view]") && COMMANDS[key]);
  if (!command) return;
  event.preventDefault();
  command();
});

document.addEventListener("click", ({ target }) => {
  if (board()) COMMANDS[target.closest("[data-view]")?.dataset.view]?.();
});

document.addEventListener(
  "wheel",
  (event) => {
    if (!isInWindow(event.target)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event);
    clearTimeout(wheelTimer);
    wheelTimer = setTimeout(settle, WHEEL_PAUSE);
  },
  { passive: false },
);

document.addEventListener("pointerdown", ({ target, button, isPrimary, pointerId, x, y }) => {
  if (isPrimary) {
    pointers.clear();
    dragged = false;
  }
  if (!button && isInWindow(target)) pointers.set(pointerId, { x, y });
});

document.addEventListener("pointermove", ({ pointerId, pointerType, x, y }) => {
  const last = pointers.get(pointerId);
  if (!last || !board()) return;
  dragged ||= Math.hypot(x - last.x, y - last.y) >= DRAG_PIXELS[pointerType];
  if (!dragged) return;
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  pointers.set(pointerId, { x, y });
  // A board that has the pointer is spared a search for the shape under it, at every move.
  board().parentNode.setPointerCapture(pointerId);
  if (!other) return panBy(x - last.x, y - last.y);
  // The board stays fixed under the other finger, and follows what is left of this one's move.
  const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
  const factor = apart({ x, y }) / apart(last);
  const rest = (to, from, fixed) => (to - fixed - (from - fixed) * factor) / 2;
  zoomBy(factor, other);
  panBy(rest(x, last.x, other.x), rest(y, last.y, other.y));
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId) && dragged && settle());
}

// Tabbing to a control that is out of sight brings it into view.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-board-window] > [data-zoom] :focus-visible")) bringIntoView(boxOf(target), false);
});
