// Every tap passes here before anything acts on it. Keys and scripts make clicks with no press.
import { controlAt, isUnseen, noteTap } from "./guard.js";
import { nearestControl } from "./nearest.js";
import { wasDrag } from "./zoom.js";

const SLIDE = 15; // pixels from the press to the release, beyond which nothing was narrowly missed

let latest = null; // the pointerdown whose click is yet to come

addEventListener("pointerdown", (event) => (latest = event), true);

// A list would open, or a box take the focus, before the click.
addEventListener("mousedown", (event) => latest && isUnseen(latest, event.target) && event.preventDefault(), true);

function onClick(click) {
  if (!latest || !click.isTrusted || !click.detail) return;
  const press = latest;
  latest = null; // a label passes the same click on to its field
  if (wasDrag()) return click.stopPropagation();
  // A mouse that slides off a control clicks whatever holds both ends of its way.
  const slid = Math.hypot(click.x - press.x, click.y - press.y) > SLIDE;
  if (slid && !controlAt(click.target)) return click.stopPropagation();
  const meant = slid ? null : nearestControl(click);
  if (isUnseen(press, meant ?? click.target)) {
    click.preventDefault();
    return click.stopPropagation();
  }
  noteTap(press, click, meant ?? click.target);
  if (!meant) return;
  click.stopPropagation();
  meant.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

addEventListener("click", onClick, true);
