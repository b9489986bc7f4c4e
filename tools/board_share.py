"""How much of the screen a board has."""

from playwright.sync_api import Page

_UNCOVERED = """() => {
  const seen = document.querySelector("[data-board-window]");
  const box = seen.getBoundingClientRect();
  const shares = Array.from({ length: 12 }, (_, n) => (n + 0.5) / 12);
  const at = (across, down) => [box.x + across * box.width, box.y + down * box.height];
  const points = shares.flatMap((across) => shares.map((down) => at(across, down)));
  const open = points.filter((point) => seen.contains(document.elementFromPoint(...point)));
  return (open.length / points.length) * (box.width * box.height) / (innerWidth * innerHeight);
}"""


def board_share(page: Page) -> float:
    """The part of the screen in which the board's window shows, with nothing over it."""
    return float(page.evaluate(_UNCOVERED))


def choice_is_on_board(page: Page) -> bool:
    return page.locator("[data-board] [data-pick]").count() > 0
