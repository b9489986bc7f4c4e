// Patches the page region by region, and keeps what belongs to the player: open panels,
// the view of the board, and what is typed in a dialog.
import { withFiles } from "../boot/edition.js";
import morphdom from "../morphdom.js";
import { keepView } from "./camera.js";
import { parse } from "./trusted.js";

const FEW = 3; // items, which are quicker to rewrite than to line up

const regions = new Map(); // the markup of each, by its id
const prepared = new Map(); // elements that the next patch may need, by their markup

const idOf = (markup) => / id="([^"]*)"/.exec(markup)[1];
const getNodeKey = (node) => node.id;

const likenessOf = (element) => element.id || element.outerHTML;
const holdsIds = (element) => element.querySelector("[id]");

/** Adds and drops the items that come and go. morphdom would move or rewrite all that follow them. */
function lineUp(current, next) {
  const [had, wanted] = [current, next].map(({ children }) => [...children]);
  while (had.length && had[0].isEqualNode(wanted[0])) [had, wanted].forEach((items) => items.shift());
  const [hadLike, wantedLike] = [had, wanted].map((items) => items.map(likenessOf));
  for (let h = 0, w = 0; h < had.length && w < wanted.length; ) {
    const [stays, isThere] = [wantedLike.includes(hadLike[h], w), hadLike.includes(wantedLike[w], h)];
    if (stays && !isThere && !holdsIds(wanted[w])) {
      const item = wanted[w++];
      had[h].before(document.getElementById(item.id) ?? item.cloneNode(true));
    } else if (isThere && !stays && !had[h].id && !holdsIds(had[h])) had[h++].remove();
    else [h, w] = [h + 1, w + 1];
  }
}

function onBeforeElUpdated(current, next) {
  if (next.hasAttribute("data-slot") || current.isEqualNode(next)) return false;
  if (current.matches("dialog, details") && current.dataset.open === next.dataset.open) {
    next.toggleAttribute("open", current.open);
  }
  if (current.matches("[data-board-window] > [data-board]")) keepView(current, next);
  if (current.matches("dialog form")) return current.dataset.submit !== next.dataset.submit;
  if (current.childElementCount > FEW && current.matches("ol, g")) lineUp(current, next);
  return true;
}

const parseFor = (current, markup) =>
  current.ownerSVGElement ? parse(`<svg>${withFiles(markup)}</svg>`).firstElementChild : parse(withFiles(markup));

/** Parses regions ahead of the patch that will probably bring them. */
export function prepare(...changed) {
  prepared.clear();
  for (const markup of changed) {
    const current = document.getElementById(idOf(markup));
    if (current) prepared.set(markup, parseFor(current, markup));
  }
}

function patchRegion(current, due) {
  due.delete(current.id);
  const markup = regions.get(current.id);
  const next = prepared.get(markup) ?? parseFor(current, markup);
  prepared.delete(markup);
  const isNew = current.hasAttribute("data-slot");
  if (isNew) current.replaceWith(next);
  else morphdom(current, next, { getNodeKey, onBeforeElUpdated });
  for (const slot of (isNew ? next : current).querySelectorAll("[data-slot]")) patchRegion(slot, due);
}

/** Takes the markup of each region that has changed, outer ones first. */
export function patch(changed) {
  for (const markup of changed) regions.set(idOf(markup), markup);
  const due = new Set(changed.map(idOf));
  for (const id of due) patchRegion(document.getElementById(id), due);
  for (const id of regions.keys()) if (!document.getElementById(id)) regions.delete(id);
}
