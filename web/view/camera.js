// The part of a board that its window shows. The board is laid out at the scale in use and moved by
// a transform, so a pan paints nothing. While a zoom lasts it is stretched, and then laid out again.
import { showDetails } from "./details.js";

const MOST = 8; // times the scale at which the whole board fits
const GLIDE = { duration: 240, easing: "ease-out" };
// The window rests scrolled this far, so that a browser can scroll any way to show a shape.
const REST = 20000;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
export const readBox = (text) => new DOMRect(...text.split(" ").map(Number));

let board = null;
let whole; // the board's box
let size; // the window's, in pixels
let centre; // the point of the board that is in the middle of the window
let wanted; // pixels to a unit of the board; 0 for as many as show all of it
let laidOut; // the scale at which the board is sharp
let motion;

export const scaleToFit = ({ width, height }) => Math.min(size.width / width, size.height / height);

function possible(scale) {
  const least = scaleToFit(whole);
  return clamp(scale, least, "zoom" in board.dataset ? least * MOST : least);
}

export const scale = () => possible(wanted);

/** Whether all of the board is in view. */
export const showsAll = () => scale() === possible(0);

/** The box of the board that is in view. */
export function view() {
  const [width, height] = [size.width / scale(), size.height / scale()];
  return new DOMRect(centre.x - width / 2, centre.y - height / 2, width, height);
}

/** A shape's box, in the board's units. */
export function boxOf(shape) {
  const [all, part] = [board, shape].map((element) => element.getBoundingClientRect());
  const units = whole.width / all.width;
  const [x, y] = [whole.x + (part.x - all.x) * units, whole.y + (part.y - all.y) * units];
  return new DOMRect(x, y, part.width * units, part.height * units);
}

function keepOnBoard() {
  const [{ width, height }, middle] = [view(), centreOf(whole)];
  const [slackX, slackY] = [Math.max(0, whole.width - width) / 2, Math.max(0, whole.height - height) / 2];
  centre.x = clamp(centre.x, middle.x - slackX, middle.x + slackX);
  centre.y = clamp(centre.y, middle.y - slackY, middle.y + slackY);
}

/** Where the board's corner is in the window. Between pixels, it would have to be painted again. */
function corner() {
  const snapped = (units) => Math.round(units * scale() * devicePixelRatio) / devicePixelRatio;
  const { x, y } = view();
  return { x: snapped(whole.x - x), y: snapped(whole.y - y) };
}

const transformOf = ({ x, y }, shown) =>
  `translate3d(${REST + x}px, ${REST + y}px, 0) scale(${shown / laidOut})`;

function place() {
  keepOnBoard();
  board.style.transform = transformOf(corner(), scale());
  board.style.willChange = scale() === laidOut ? "" : "transform";
}

const isGliding = () => motion?.playState === "running";

/** Lays the board out at the scale in use, which makes it sharp. A glide keeps it stretched. */
export function settle() {
  if (!board || !size.width || !size.height) return;
  if (!isGliding()) laidOut = scale();
  board.style.width = `${whole.width * laidOut}px`;
  board.style.height = `${whole.height * laidOut}px`;
  board.style.setProperty("--px", (1 / laidOut).toPrecision(4));
  showDetails(board, laidOut);
  place();
}

function setScale(scale) {
  wanted = possible(scale) > possible(0) * 1.001 ? possible(scale) : 0;
}

export function panBy(dx, dy) {
  motion?.cancel();
  centre = { x: centre.x - dx / scale(), y: centre.y - dy / scale() };
  place();
}

/** About a point of the screen. The board stays stretched until `settle`. */
export function zoomBy(factor, point) {
  const [middle, before] = [centreOf(board.parentNode.getBoundingClientRect()), scale()];
  setScale(before * factor);
  const growth = scale() / before - 1;
  panBy((middle.x - point.x) * growth, (middle.y - point.y) * growth);
}

/** Goes to this scale, and no further than it takes to have this box in view. */
export function moveTo(newScale, box = null, glides = true) {
  const [from, before] = [corner(), scale()];
  setScale(newScale);
  if (box) {
    const [{ width, height }, { x, y }] = [view(), centreOf(box)];
    const [spareX, spareY] = [Math.max(0, width - box.width) / 2, Math.max(0, height - box.height) / 2];
    centre = { x: clamp(centre.x, x - spareX, x + spareX), y: clamp(centre.y, y - spareY, y + spareY) };
  }
  place();
  const moved = scale() !== before || corner().x !== from.x || corner().y !== from.y;
  if (moved) motion?.cancel();
  if (!moved || !glides || reducedMotion.matches) return settle();
  // Laying the board out takes longer than all else that a click does, so it comes last.
  motion = board.animate({ transform: [transformOf(from, before), board.style.transform] }, GLIDE);
  motion.onfinish = motion.oncancel = settle;
}

function fitWindow() {
  const { width, height } = board.parentNode.getBoundingClientRect();
  if (!width || !height) return;
  // A prompt that grows takes the foot of the window, and the rest stays where it is.
  if (width === size.width) centre.y += (height - size.height) / 2 / scale();
  size = { width, height };
  board.parentNode.scrollTo(REST, REST);
  settle();
}

const resizes = new ResizeObserver(fitWindow);

function followScroll({ target }) {
  const [dx, dy] = [REST - target.scrollLeft, REST - target.scrollTop];
  if (target !== board?.parentNode || !target.clientWidth || Math.hypot(dx, dy) < 1) return;
  target.scrollTo(REST, REST);
  panBy(dx, dy);
}

function makeFocusable(element) {
  if ("zoom" in element.dataset) element.tabIndex = 0;
}

/** A patch takes off what the markup lacks, and the whole board would be laid out twice. */
export function keepView(current, next) {
  next.style.cssText = current.style.cssText;
  makeFocusable(next);
}

/** After a redraw, with the board or null. Says whether the view has started afresh. */
export function attach(element) {
  const box = element && readBox(element.getAttribute("viewBox"));
  const isNew = element !== board || JSON.stringify(box) !== JSON.stringify(whole);
  if (isNew) {
    resizes.disconnect();
    motion?.cancel();
  }
  [board, whole] = [element, box];
  if (!board) return false;
  if (isNew) {
    [size, centre, wanted] = [{ width: 0, height: 0 }, centreOf(whole), 0];
    resizes.observe(board.parentNode);
    board.parentNode.addEventListener("scroll", followScroll);
    makeFocusable(board);
  }
  fitWindow();
  return isNew;
}
