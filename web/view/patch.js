// Patches the page region by region, and keeps what belongs to the player: open panels,
// and what is typed in a dialog.
import { withFiles } from "../boot/edition.js";
import morphdom from "../morphdom.js";
import { parse } from "./trusted.js";

const regions = new Map(); // the markup of each, by its id

const idOf = (markup) => / id="([^"]*)"/.exec(markup)[1];
const getNodeKey = (node) => node.id;

function onBeforeElUpdated(current, next) {
  if (next.hasAttribute("data-slot") || current.isEqualNode(next)) return false;
  if (current.matches("dialog, details") && current.dataset.open === next.dataset.open) {
    next.toggleAttribute("open", current.open);
  }
  if (current.matches("dialog form")) return current.dataset.submit !== next.dataset.submit;
  return true;
}

function patchRegion(current, due) {
  due.delete(current.id);
  const markup = withFiles(regions.get(current.id));
  const next = current.ownerSVGElement ? parse(`<svg>${markup}</svg>`).firstElementChild : parse(markup);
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
