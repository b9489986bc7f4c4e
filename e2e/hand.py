"""Real touches and mouse clicks, whose time stamps do not depend on how busy the machine is."""

from time import time

# Where a control can be hit, once nothing on the board moves.
_AIM = """async (control) => {
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  for (const _ of "two") await new Promise(requestAnimationFrame);
  const { x, y, width, height } = control.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
  const points = shares.flatMap((a) => shares.map((b) => [x + a * width, y + b * height]));
  return points.find((point) => control.contains(document.elementFromPoint(...point)));
}"""


def aim(control):
    point = control.evaluate(_AIM)
    assert point, f"{control} is covered"
    return point


class Hand:
    def __init__(self, page, touch):
        self.page, self.touch, self.clock = page, touch, time()
        self.session = page.context.new_cdp_session(page)

    def fingers(self, kind, *points):
        self.clock += 0.02
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self.clock}
        self.session.send("Input.dispatchTouchEvent", event)

    def mouse(self, kind, x, y):
        self.clock += 0.02
        event = {"type": f"mouse{kind}", "x": x, "y": y, "timestamp": self.clock}
        button = {} if kind == "Moved" else {"button": "left", "clickCount": 1}
        self.session.send("Input.dispatchMouseEvent", event | button)

    def tap(self, x, y, after=None):
        """So many seconds after the last tap, or else at leisure."""
        self.clock = self.clock + after if after else max(self.clock + 0.5, time())
        if self.touch:
            self.fingers("Start", (x, y))
            self.fingers("End")
        else:
            for kind in ("Moved", "Pressed", "Released"):
                self.mouse(kind, x, y)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def slide(self, starts, ends, steps=5):
        """Move one finger or two, and leave them down."""
        self.clock = max(self.clock + 0.5, time())
        self.fingers("Start", *starts)
        for share in (step / steps for step in range(1, steps + 1)):
            ways = zip(starts, ends, strict=True)
            self.fingers(
                "Move", *((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in ways)
            )
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def lift(self):
        self.clock += 0.3  # or the browser would take it for a fling, and swallow the next tap
        self.fingers("End")
