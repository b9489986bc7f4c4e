// Tells a tap on something that the player cannot have seen: the second of a double tap,
// or one that was on its way when another player's move put something else under the finger.

const GUARD = 400; // milliseconds
// In pixels. A finger comes down again within the first, or within the second if on one control.
const [SAME_SPOT, SAME_CONTROL] = [10, 30];
const CONTROL = "[data-pick], [data-act], [data-why], a, button, input, label, select, summary, textarea";
const REPEATS = "[data-repeat], [data-repeat] *, [data-view], input, select, textarea";

let last = null; // the latest tap that counted
let replaced = []; // the buttons that were there before others' latest moves
let mouse = null;
let pressedOutOfTurn = false;
addEventListener("pointerdown", () => (pressedOutOfTurn = othersAreToMove()), true);
addEventListener("pointermove", (event) => (mouse = event), true);

export const othersAreToMove = () => ["thinking", "waiting"].includes(document.body.dataset.state);

const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

export function controlAt(target) {
  const control = target.closest(CONTROL);
  return control?.control ?? control; // a label stands for its field
}

/** A patch reuses elements, so a control is known by what it says and does. */
function nameOf(control) {
  const { pick, act, view } = control.dataset;
  return [pick, act, view, control.id, control.name, control.name ? "" : control.textContent].join();
}

function isSecondTap(press, control) {
  if (!last || press.timeStamp - last.time >= GUARD) return false;
  if (control?.matches(REPEATS) && nameOf(control) === last.name) return false;
  const distance = Math.hypot(press.x - last.x, press.y - last.y);
  return distance <= (last.box && holds(last.box, press) ? SAME_CONTROL : SAME_SPOT);
}

function wasMeantForAnother(press, control) {
  if (pressedOutOfTurn && !othersAreToMove() && control?.matches("[data-pick]")) return true;
  return replaced.some(({ time, box, name, hovered }) => {
    const aimed = holds(box, press) && (hovered || press.pointerType !== "mouse");
    return aimed && press.timeStamp - time < GUARD && control && nameOf(control) !== name;
  });
}

/** `press` is the pointerdown. Its own time stamp counts, since a slow redraw delays its handling. */
export function isUnseen(press, target) {
  const control = controlAt(target);
  return isSecondTap(press, control) || wasMeantForAnother(press, control);
}

export function noteTap(press, click, target) {
  const control = controlAt(target);
  const box = control && target.closest(CONTROL).getBoundingClientRect();
  last = { x: press.x, y: press.y, time: click.timeStamp, box, name: control && nameOf(control) };
}

/** Before a redraw that the player did not ask for. */
export function noteButtons() {
  const time = performance.now();
  const buttons = [...document.querySelectorAll("#prompt button, dialog button")].map((button) => {
    const box = button.getBoundingClientRect();
    return { time, box, name: nameOf(button), hovered: mouse && holds(box, mouse) };
  });
  replaced = [...replaced.filter((each) => time - each.time < GUARD), ...buttons];
}
