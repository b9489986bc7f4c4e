"""Real clicks and touches, timed by the browser from the input to the frame that shows it."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, dist, sin, tau
from typing import Literal

from playwright.sync_api import Page

from grandtour.draw.boxes import Point

FASTEST = 16
"""Event Timing reports nothing quicker than this, and rounds the rest to 8 ms."""

_HOVER = 100
_HOLD = 40
_REST = 150

# The page drops a second tap within so many milliseconds and pixels.
_GUARD, _GUARDED_PIXELS = 400, 30

_DRAG_MOVES, _DRAG_RADIUS = 120, 100

_WATCH = f"""() => {{
  if (globalThis.timings) return;
  globalThis.timings = [];
  new PerformanceObserver((list) => timings.push(...list.getEntries()))
    .observe({{ type: "event", durationThreshold: {FASTEST} }});
}}"""

# A point at which the pointer would hit the control.
_AIM = """(selector) => {
  const movers = [...document.querySelectorAll("[data-board], [data-glide]")];
  const moving = movers.some((each) => each.getAnimations().length);
  for (const control of document.querySelectorAll(selector)) {
    if (moving && control.closest("[data-board]")) return;
    control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
    for (const across of shares) for (const down of shares) {
      const point = [x + across * width, y + down * height];
      if (control.contains(document.elementFromPoint(...point))) return point;
    }
  }
}"""

_COUNT_FRAMES = """() => {
  const times = (globalThis.frameTimes = []);
  const note = (time) => times === frameTimes && times.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""
_TAKE_FRAMES = "() => { const times = frameTimes; frameTimes = null; return times; }"


class Mouse:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._spans: list[tuple[float, float]] = []
        self._last: Point | None = None
        page.evaluate(_WATCH)

    def _hover(self, x: float, y: float) -> None:
        self._page.mouse.move(x, y)

    def _press(self, x: float, y: float) -> None:
        self._page.mouse.down()

    def _drag_to(self, x: float, y: float) -> None:
        self._page.mouse.move(x, y)

    def _release(self) -> None:
        self._page.mouse.up()

    def click(self, selector: str) -> None:
        for _ in range(50):
            if point := self._page.evaluate(_AIM, selector):
                return self.click_at(*point)
            self._page.wait_for_timeout(100)  # Nobody aims at a board on which pieces glide.
        raise LookupError(f"Nothing that matches {selector} can be clicked.")

    def click_at(self, x: float, y: float) -> None:
        page = self._page
        self._hover(x, y)
        again = self._last and dist(self._last, (x, y)) <= _GUARDED_PIXELS
        page.wait_for_timeout(_GUARD - _REST if again else _HOVER)
        start = page.evaluate("performance.now()")
        self._press(x, y)
        page.wait_for_timeout(_HOLD)
        self._release()
        self._spans.append((start, page.evaluate("performance.now()")))
        self._last = x, y
        page.wait_for_timeout(_REST)

    def milliseconds(self) -> list[float]:
        """For each click, the longest wait of any of its events."""
        self._page.wait_for_timeout(500)
        events = self._page.evaluate("timings.map((each) => [each.startTime, each.duration])")
        return [
            max((duration for at, duration in events if start <= at <= end), default=FASTEST)
            for start, end in self._spans
        ]

    def drag_round(self, x: float, y: float) -> list[float]:
        """Drag in a circle about this point, and give the milliseconds that each frame took."""
        self._hover(x + _DRAG_RADIUS, y)
        self._press(x + _DRAG_RADIUS, y)
        self._page.evaluate(_COUNT_FRAMES)
        for move in range(_DRAG_MOVES):
            angle = tau * (move + 1) / _DRAG_MOVES
            self._drag_to(x + _DRAG_RADIUS * cos(angle), y + _DRAG_RADIUS * sin(angle))
        times = self._page.evaluate(_TAKE_FRAMES)
        self._release()
        return [later - earlier for earlier, later in pairwise(times)]


class Finger(Mouse):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._session = page.context.new_cdp_session(page)

    def _touch(self, kind: Literal["Start", "Move", "End"], *points: Point) -> None:
        event = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self._session.send("Input.dispatchTouchEvent", event)

    def _hover(self, x: float, y: float) -> None:
        pass

    def _press(self, x: float, y: float) -> None:
        self._touch("Start", (x, y))

    def _drag_to(self, x: float, y: float) -> None:
        self._touch("Move", (x, y))

    def _release(self) -> None:
        self._touch("End")


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]
