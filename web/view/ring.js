// The focus ring on a board. An outline will not do there: it shrinks with the map, later shapes
// cover it, and no one colour shows on every ground.
import { boxOf, scale } from "./camera.js";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 2; // pixels

const ring = document.createElementNS(SVG, "g");
ring.classList.add("focus-ring");
ring.append(document.createElementNS(SVG, "rect"), document.createElementNS(SVG, "rect"));

export function showRing() {
  const control = document.activeElement;
  if (!control?.matches("[data-board] :focus-visible")) return ring.remove();
  const [shape, margin] = [boxOf(control), MARGIN / scale()];
  const [width, height] = [shape.width + 2 * margin, shape.height + 2 * margin];
  const box = { x: shape.x - margin, y: shape.y - margin, width, height, rx: Math.min(width, height) / 6 };
  for (const rect of ring.children) {
    for (const entry of Object.entries(box)) rect.setAttribute(...entry);
  }
  control.closest("[data-board]").append(ring);
}

document.addEventListener("focusin", showRing);
document.addEventListener("focusout", () => ring.remove());
// A key makes visible the focus that a click gave, and zooming resizes some pieces.
document.addEventListener("keyup", showRing);
