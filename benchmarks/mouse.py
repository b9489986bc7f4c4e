"""Real clicks in the page, timed by the browser from the input to the frame that shows it."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from playwright.sync_api import Page

from benchmarks.figure import Figure

FASTEST = 16
"""Event Timing reports nothing quicker than this, and rounds the rest to 8 ms."""

_HOVER = 100
_HOLD = 40
_REST = 150

_WATCH = f"""() => {{
  if (globalThis.timings) return;
  globalThis.timings = [];
  new PerformanceObserver((list) => timings.push(...list.getEntries()))
    .observe({{ type: "event", durationThreshold: {FASTEST} }});
}}"""

# A point at which the pointer would hit the control.
_AIM = """(selector) => {
  for (const control of document.querySelectorAll(selector)) {
    const gliders = control.closest("[data-board]")?.querySelectorAll("[data-glide]") ?? [];
    if ([...gliders].some((piece) => piece.getAnimations().length)) continue;
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    for (const across of [0.5, 0.25, 0.75]) for (const down of [0.5, 0.25, 0.75]) {
      const point = [x + across * width, y + down * height];
      if (control.contains(document.elementFromPoint(...point))) return point;
    }
  }
}"""


class Mouse:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._spans: list[tuple[float, float]] = []
        page.evaluate(_WATCH)

    def click(self, selector: str) -> None:
        for _ in range(30):
            if point := self._page.evaluate(_AIM, selector):
                return self.click_at(*point)
            self._page.wait_for_timeout(100)  # Nobody aims at a board on which pieces glide.
        raise LookupError(f"Nothing that matches {selector} can be clicked.")

    def click_at(self, x: float, y: float) -> None:
        page = self._page
        page.mouse.move(x, y)
        page.wait_for_timeout(_HOVER)
        start = page.evaluate("performance.now()")
        page.mouse.down()
        page.wait_for_timeout(_HOLD)
        page.mouse.up()
        self._spans.append((start, page.evaluate("performance.now()")))
        page.wait_for_timeout(_REST)

    def milliseconds(self) -> list[float]:
        """For each click, the longest wait of any of its events."""
        self._page.wait_for_timeout(500)
        events = self._page.evaluate("timings.map((each) => [each.startTime, each.duration])")
        return [
            max((duration for at, duration in events if start <= at <= end), default=FASTEST)
            for start, end in self._spans
        ]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


def slow_end(
    what: str, times: Sequence[float], share: float, target: float | None = None
) -> Figure:
    detail = f"{len(times)} clicks, median {median(times):.0f} ms, longest {max(times):.0f} ms"
    return Figure(what, percentile(times, share), "ms", target, detail=detail)
