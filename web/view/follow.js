// When the camera moves by itself: only when the player could not otherwise see or tap something.
import { attach, boxOf, centreOf, moveTo, readBox, scale, scaleToFit, showsAll, view } from "./camera.js";

// In pixels. Picks under the first size are enlarged to the second.
const [TOO_SMALL, AMPLE] = matchMedia("(pointer: coarse)").matches ? [32, 44] : [14, 28];
const MARGIN = 24; // pixels round what is brought into view
const OVERHANG = 6; // pixels of a box that may be out of view

let followed = {};

const grown = ({ x, y, width, height }, by) => new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);
const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

function boxRound(boxes) {
  const sides = (side) => boxes.map((box) => box[side]);
  const [left, top] = [Math.min(...sides("left")), Math.min(...sides("top"))];
  return new DOMRect(left, top, Math.max(...sides("right")) - left, Math.max(...sides("bottom")) - top);
}

function isInView(box) {
  const seen = grown(view(), OVERHANG / scale());
  return showsAll() || (holds(seen, box) && holds(seen, { x: box.right, y: box.bottom }));
}

export function bringIntoView(box, glides) {
  if (isInView(box)) return;
  moveTo(Math.min(scale(), scaleToFit(box)), grown(box, MARGIN / scale()), glides);
}

function showFocus(box, picks, glides) {
  const inside = picks.map(boxOf).filter((pick) => holds(box, centreOf(pick)));
  const sizes = inside.map(({ width, height }) => Math.max(width, height)).sort((a, b) => a - b);
  const usual = sizes[sizes.length >> 1];
  const closer = Math.min(AMPLE / usual, scaleToFit(box));
  // A small gain is not worth the player's bearings.
  if (usual * scale() < TOO_SMALL && closer > 1.15 * scale()) moveTo(closer, box, glides);
  else bringIntoView(box, glides);
}

function showPicks(picks, suggested, glides) {
  if (suggested) return bringIntoView(boxOf(suggested), glides);
  if (picks.some((pick) => holds(view(), centreOf(boxOf(pick))))) return;
  bringIntoView(boxRound(picks.map(boxOf)), glides);
}

/** After a redraw, with the board or null. */
export function showBoard(board) {
  const isNew = attach(board);
  if (isNew) followed = {};
  if (!board?.matches("[data-zoom]") || !scale()) return;
  const [places, picks] = ["#board-places > *", "[data-pick]"].map((s) => [...board.querySelectorAll(s)]);
  const suggested = board.querySelector("[data-suggested]");
  const before = followed;
  followed = {
    // The computer's moves leave the view alone.
    focus: document.body.dataset.state === "thinking" ? null : board.dataset.focus,
    picks: [suggested, ...picks].map((pick) => pick?.dataset.pick).join(),
    places: places.map((place) => place.outerHTML).join(),
  };
  const changed = (name) => followed[name] && followed[name] !== before[name];
  if (changed("focus")) showFocus(readBox(followed.focus), picks, !isNew);
  if (changed("picks") && picks.length && !showsAll()) showPicks(picks, suggested, !isNew);
  if (changed("places")) bringIntoView(boxRound(places.map(boxOf)), !isNew);
}
