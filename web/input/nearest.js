// A tap that misses on the board goes to the nearest control within a finger's reach.
import { centreOf } from "../view/camera.js";

const REACH = 22; // pixels
const AMPLE = 44; // a control this large is not easily missed
const PICK = "[data-pick], [data-act=pick]";
const CONTROL = "[data-pick], [data-act]";

// Evenly spread within reach, nearest first. A shape's box would say little of a coast or a route.
const SAMPLES = 64;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const OFFSETS = Array.from({ length: SAMPLES }, (_, n) => {
  const radius = REACH * Math.sqrt((n + 1) / SAMPLES);
  return { radius, dx: radius * Math.cos(n * GOLDEN_ANGLE), dy: radius * Math.sin(n * GOLDEN_ANGLE) };
});

function isWithin(reach, { left, right, top, bottom }, { x, y }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) <= reach;
}

/** The control that a tap was meant for, if it is not the one that was hit. */
export function nearestControl({ target, x, y }) {
  const boardWindow = target.closest("[data-board-window]");
  if (!boardWindow || target.closest(PICK)) return null;
  // A shape that has an answer of its own gives up only its rim, and only to a small pick.
  const hit = target.closest("[data-why], [data-act]");
  const middle = hit && centreOf(hit.getBoundingClientRect());
  const reach = hit ? Math.min(REACH, Math.hypot(x - middle.x, y - middle.y)) / 2 : REACH;
  const near = [...boardWindow.querySelectorAll(hit ? PICK : CONTROL)].filter((control) => {
    const box = control.getBoundingClientRect();
    return isWithin(reach, box, { x, y }) && !(hit && Math.min(box.width, box.height) >= AMPLE);
  });
  if (!near.length) return null;
  for (const { radius, dx, dy } of OFFSETS) {
    if (radius > reach) break;
    const control = document.elementFromPoint(x + dx, y + dy)?.closest(CONTROL);
    if (near.includes(control)) return control;
  }
  return null;
}
