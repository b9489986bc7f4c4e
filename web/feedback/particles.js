// Points that fly to a seat, and confetti. They lie outside #app, where no redraw touches them.
import { centreOf, clamp, readBox, reducedMotion } from "../view/camera.js";

const FLIGHT = 1100; // milliseconds
const ARRIVAL = 0.9; // the share of them after which the seat answers
const MARGIN = 30; // pixels between a start and the window's edge
const CONFETTI = 60;

const layer = document.body.appendChild(document.createElement("div"));
layer.id = "particles";
layer.ariaHidden = "true";

const at = ({ x, y }) => `${x}px ${y}px`;
const between = (low, high) => low + Math.random() * (high - low);

function launch(className, text, frames, timing) {
  const particle = layer.appendChild(Object.assign(document.createElement("b"), { className, textContent: text }));
  const animation = particle.animate(frames, { fill: "both", ...timing });
  animation.onfinish = animation.oncancel = () => particle.remove();
  return animation;
}

const land = (particle) => particle.getAnimations()[0]?.finish();

/** Where a point of the board is on the screen, or the nearest place in its window. */
function onScreen(point) {
  const board = document.querySelector("[data-board-window] > [data-board]");
  const [all, seen] = [board, board.parentNode].map((element) => element.getBoundingClientRect());
  if (!point.length) return centreOf(seen);
  const whole = readBox(board.getAttribute("viewBox"));
  const scale = all.width / whole.width;
  return {
    x: clamp(all.x + (point[0] - whole.x) * scale, seen.left + MARGIN, seen.right - MARGIN),
    y: clamp(all.y + (point[1] - whole.y) * scale, seen.top + MARGIN, seen.bottom - MARGIN),
  };
}

/** A gain flies from the board's `point`, which may be empty. A loss drops out of the seat. */
export function flyPoints(seat, points, point) {
  const score = document.querySelector(`#seat-${seat} .score`);
  if (!score || reducedMotion.matches) return;
  const box = score.getBoundingClientRect();
  if (points < 0) {
    const { x, y } = centreOf(box);
    const frames = { translate: [at({ x, y: y + 12 }), at({ x, y: y + 48 })], opacity: [0, 1, 1, 0], scale: [0.7, 0.7] };
    if (box.width) launch("points lost", `−${-points}`, frames, { duration: FLIGHT, easing: "ease-out" });
    return;
  }
  // Those who score in one place start side by side.
  const from = onScreen(point);
  from.y += 34 * [...layer.querySelectorAll(".points")].filter((each) => each.getAnimations()[0]?.pending).length;
  const to = box.width ? centreOf(box) : { x: from.x, y: from.y - 60 }; // on the whole screen, no seat shows
  const frames = [
    { translate: at(from), scale: 0.3, opacity: 0, easing: "ease-out" },
    { translate: at(from), scale: 1.25, opacity: 1, offset: 0.15 },
    { translate: at(from), scale: 1.1, offset: 0.45, easing: "ease-in-out" },
    { translate: at(to), scale: 0.7, opacity: 1, offset: ARRIVAL },
    { translate: at(to), scale: 0.4, opacity: 0 },
  ];
  const flight = launch(`points seat-${seat}`, `+${points}`, frames, { duration: FLIGHT });
  const answer = score.animate({ scale: [1, 1.5, 1] }, { duration: 320, delay: FLIGHT * ARRIVAL });
  flight.addEventListener("finish", () => answer.currentTime < FLIGHT * ARRIVAL && answer.cancel());
}

// A player who is already at the next move is answered sooner with nothing in flight.
addEventListener("pointerdown", () => layer.querySelectorAll(".points").forEach(land), true);

/** Over the board, in brass and the colours of these seats. */
export function throwConfetti(seats) {
  const seen = document.querySelector("[data-board-window]")?.getBoundingClientRect();
  if (!seen || reducedMotion.matches) return;
  for (let n = 0; n < CONFETTI; n++) {
    const [start, end] = [n % 2 ? seen.left : seen.right, between(seen.left, seen.right)];
    const top = { x: start + 0.75 * (end - start), y: seen.top + between(0, 0.5) * seen.height };
    const spin = `${between(0, 1)} ${between(0, 1)} 0.4`;
    const frames = [
      { translate: at({ x: start, y: seen.bottom }), rotate: `${spin} 0turn`, opacity: 0, easing: "ease-out" },
      { translate: at(top), opacity: 1, offset: 0.25, easing: "ease-in" },
      { opacity: 1, offset: 0.85 },
      { translate: at({ x: end, y: seen.bottom }), rotate: `${spin} ${between(3, 7)}turn`, opacity: 0 },
    ];
    const colour = n % 3 ? `seat-${seats[n % seats.length]}` : "";
    launch(`confetti ${colour}`, "", frames, { duration: between(2000, 3000), delay: between(150, 650) });
  }
}
