// The focus ring on a board. An outline will not do there: it shrinks with the map, later shapes
// cover it, and no one colour shows on every ground.

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 2; // pixels

const ring = document.createElementNS(SVG, "g");
ring.classList.add("focus-ring");
ring.append(document.createElementNS(SVG, "rect"), document.createElementNS(SVG, "rect"));

export function showRing() {
  const control = document.activeElement;
  if (!control?.matches("[data-board] :focus-visible")) return ring.remove();
  const board = control.closest("[data-board]");
  const toBoard = DOMMatrix.fromMatrix(board.getScreenCTM()).inverse();
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const from = toBoard.transformPoint({ x: left - MARGIN, y: top - MARGIN });
  const to = toBoard.transformPoint({ x: right + MARGIN, y: bottom + MARGIN });
  const [width, height] = [to.x - from.x, to.y - from.y];
  const box = { x: from.x, y: from.y, width, height, rx: Math.min(width, height) / 6 };
  for (const rect of ring.children) {
    for (const entry of Object.entries(box)) rect.setAttribute(...entry);
  }
  board.append(ring);
}

document.addEventListener("focusin", showRing);
document.addEventListener("focusout", () => ring.remove());
// A key makes visible the focus that a click gave, and zooming resizes some pieces.
document.addEventListener("keyup", showRing);
