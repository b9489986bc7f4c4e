// A box that the player has scrolled keeps its place across a redraw, though the patch moves it,
// and starts from the top when the patch reuses it for something else.

const ITEMS = "a, button, h2, h3, label, li, p, tr";
const ALIKE = 1 / 3; // the share of its items that a box keeps, if it is still the same list

const scrolled = new Set();
const onScroll = ({ target }) => target.matches?.("#app :not([data-board-window])") && scrolled.add(target);
document.addEventListener("scroll", onScroll, true);

const itemsOf = (box) => [...box.querySelectorAll(ITEMS)].map((item) => item.id || item.textContent);

/** Before a redraw. */
export function noteScroll() {
  for (const box of scrolled) if (!box.scrollLeft && !box.scrollTop) scrolled.delete(box);
  return [...scrolled].map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop, items: itemsOf(box) }));
}

/** After a redraw. */
export function restoreScroll(places) {
  for (const { box, left, top, items } of places) {
    const now = new Set(itemsOf(box));
    const kept = items.filter((item) => now.has(item));
    if (kept.length < ALIKE * items.length) box.scrollTo(0, 0);
    else if (!box.scrollLeft && !box.scrollTop) box.scrollTo(left, top);
  }
}
