"""The table is one screen, and the board has most of it. Each check gives a list of faults."""

from e2e.helpers import SHORT_PHONE
from tools.board_share import board_share, choice_is_on_board

CRAMPED = {
    "narrow": ({"width": 320, "height": 568}, 16),
    "on its side": ({"width": 750, "height": 340}, 16),
    "large text": (SHORT_PHONE, 32),
}
SMALLEST_LABEL = 11

_SET_TEXT_SIZE = """(pixels) => {
  document.documentElement.style.fontSize = `${pixels}px`;
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""

# The dock and the sheets may scroll; whatever else is off the screen cannot be reached.
_OUT_OF_REACH = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  if (document.querySelector("dialog")) return faults;
  for (const control of document.querySelectorAll(".table :is(button, a)")) {
    const shown = control.checkVisibility({ visibilityProperty: true });
    if (!shown || control.closest(".sheet")) continue;
    if (control.closest(".dock")) control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit) && !hit?.closest(".next, #notices")) {
      faults.push(`out of reach: ${control.outerHTML.slice(0, 100)}`);
    }
  }
  return faults;
}"""

_SMALL_LABELS = """(least) => [...document.querySelectorAll("[data-board] text")]
  .filter((text) => text.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
  .filter((text) => text.getClientRects().length && text.textContent.trim())
  .map((text) => {
    const { a, b } = text.getScreenCTM();
    return [text.textContent, parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b)];
  })
  .filter(([, size]) => size < least - 0.05)
  .map(([words, size]) => `“${words}” is ${size.toFixed(1)} px`)"""


def _share_faults(page, name):
    share = board_share(page)
    if name == "whole screen":
        least = 0.85
    elif page.locator("[data-sheet=over-board]").count():
        least = 0
    else:
        choosing = choice_is_on_board(page) and not page.locator("[data-sheet]").count()
        least = 0.6 if choosing else 0.45
    return [f"the board has {share:.1%}"] if share < least else []


def set_text_size(page, pixels):
    page.evaluate(_SET_TEXT_SIZE, pixels)


def table_faults(page, name):
    """On a phone, for the screen of a tour that has this name."""
    set_text_size(page, 16)
    found = _share_faults(page, name) + page.evaluate(_OUT_OF_REACH)
    return found + page.evaluate(_SMALL_LABELS, SMALLEST_LABEL)[:3]


def cramped_faults(page):
    found = []
    for label, (viewport, text_size) in CRAMPED.items():
        page.set_viewport_size(viewport)
        set_text_size(page, text_size)
        found += [f"{label}: {fault}" for fault in page.evaluate(_OUT_OF_REACH)]
        if label == "on its side" and 0 < (share := board_share(page)) < 0.4:
            found.append(f"{label}: the board has {share:.1%}")
    set_text_size(page, 16)
    return found
