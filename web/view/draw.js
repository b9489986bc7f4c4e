// Brings the page into line with new markup, keeping what belongs to the player:
// focus, open panels, what is typed in a dialog, the view of the board, and animations under way.
import { abridge } from "./abridge.js";
import { withFiles } from "../boot/edition.js";
import { notePlace, restorePlace } from "./focus.js";
import morphdom from "../morphdom.js";
import { showRing } from "./ring.js";
import { parse } from "./trusted.js";
import { keepView, showBoard } from "../input/zoom.js";

const app = document.getElementById("app");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const played = new WeakMap(); // the glide that each element last began

const getNodeKey = (node) => node.id;

function onBeforeElUpdated(current, next) {
  if (next.hasAttribute("data-same") || current.isEqualNode(next)) return false;
  if (current.matches("dialog, details") && current.dataset.open === next.dataset.open) {
    next.toggleAttribute("open", current.open);
  }
  if (current.matches("dialog form")) return current.dataset.submit !== next.dataset.submit;
  if (next.hasAttribute("data-zoom")) keepView(current, next);
  return true;
}

/** Left to itself, morphdom would add these last, and then move all that should follow them. */
function insertNewcomers(current, next) {
  let follower = null;
  for (let child = next.lastElementChild; child; child = child.previousElementSibling) {
    const known = child.id && document.getElementById(child.id);
    if (known) follower = known.parentNode === current && known;
    else follower &&= child.id && current.insertBefore(child.cloneNode(true), follower);
  }
}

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

export function draw(markup, state, title) {
  const screen = app.firstElementChild?.id;
  const ended = state === "over" && document.body.dataset.state !== "over";
  const place = notePlace();
  const next = parse(abridge(`<div id="app">${withFiles(markup)}</div>`));
  morphdom(app, next, { getNodeKey, onBeforeElUpdated, onBeforeElChildrenUpdated: insertNewcomers });
  if (document.title !== title) document.title = title;
  document.body.dataset.state = state;

  if (app.firstElementChild.id !== screen) scrollTo(0, 0);
  app.querySelector("dialog:not([open])")?.showModal();
  showBoard(app.querySelector("[data-zoom]"));
  restorePlace(place);
  showRing();
  if (!reducedMotion.matches) app.querySelectorAll("[data-glide]").forEach(glide);
  if (ended) app.querySelector("#prompt h2").scrollIntoView({ block: "nearest" });
}
