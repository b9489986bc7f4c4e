// Shows a new page: patches it, then sees to the dialog, the board, the focus and the animations.
import { reducedMotion } from "./camera.js";
import { showBoard } from "./follow.js";
import { notePlace, restorePlace } from "./focus.js";
import { patch } from "./patch.js";
import { showRing } from "./ring.js";
import { noteScroll, restoreScroll } from "./scroll.js";
import { noteButtons, othersAreToMove } from "../input/guard.js";
import "../input/taps.js";

const app = document.getElementById("app");
const played = new WeakMap(); // the glide that each element last began

function glide(element) {
  const { glide, glideTiming, beat } = element.dataset;
  const key = `${beat} ${glide}`;
  if (played.get(element)?.key === key) return;
  played.get(element)?.animation.cancel();
  const [duration, delay] = glideTiming.split(" ").map(Number);
  const frames = glide.split(" ").map((point) => ({
    transform: `translate(${point.replace(",", "px,")}px)`,
  }));
  const timing = { duration, delay, easing: "ease-in-out", fill: "backwards" };
  const animation = element.animate(frames, timing);
  animation.onfinish = showRing;
  played.set(element, { key, animation });
}

export function draw(state, title, ...regions) {
  const screen = app.firstElementChild?.id;
  const ended = state === "over" && document.body.dataset.state !== "over";
  const [place, scrolled] = [notePlace(), noteScroll()];
  if (othersAreToMove() && regions.length) noteButtons();
  patch(regions);
  if (document.title !== title) document.title = title;
  document.body.dataset.state = state;

  showBoard(app.querySelector("[data-board-window] > [data-board]"));
  if (app.firstElementChild.id !== screen) scrollTo(0, 0);
  const dialog = app.querySelector("dialog:not(:modal)"); // new, or moved by the patch
  dialog?.removeAttribute("open");
  dialog?.showModal();
  restoreScroll(scrolled);
  restorePlace(place);
  showRing();
  if (!reducedMotion.matches) app.querySelectorAll("[data-glide]").forEach(glide);
  if (ended) app.querySelector("#prompt h2")?.scrollIntoView({ block: "nearest" });
}
