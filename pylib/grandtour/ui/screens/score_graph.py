"""After a game: how the scores went."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.markup import Content, Markup, el, join, points
from grandtour.ui.play.history import History

WIDTH, HEIGHT = 320, 130
COLUMNS = 80
TICKS = (1, 2, 5, 10, 20, 50, 100)


class _Chart:
    def __init__(self, history: History) -> None:
        self.history = history
        self.last = max(1, len(history.stops) - 1)
        columns = min(COLUMNS, len(history.stops) - 1) or 1
        self.stops = [round(n * (len(history.stops) - 1) / columns) for n in range(columns + 1)]
        self.scores = [history.moments[history.stops[stop]].scores for stop in self.stops]
        known = [score for row in self.scores for score in row if score is not None]
        self.low, self.high = min([0, *known]), max([1, *known])

    def x(self, stop: int) -> float:
        return WIDTH * stop / self.last

    def y(self, score: int) -> float:
        return HEIGHT * (self.high - score) / (self.high - self.low)

    def axis(self) -> Iterator[Markup]:
        step = next((n for n in TICKS if self.high - self.low <= 5 * n), self.high - self.low)
        for score in range(-(-self.low // step) * step, self.high + 1, step):
            y = self.y(score)
            yield el("path", d=f"M0,{y:.1f}H{WIDTH}", cls="grid")
            yield el("text", score, x=-6, y=y + 4, text_anchor="end")
        yield el("text", "start", x=0, y=HEIGHT + 16)
        yield el("text", f"move {self.last}", x=WIDTH, y=HEIGHT + 16, text_anchor="end")

    def line(self, seat: int) -> Content:
        # Each is lifted a little, so that equal scores do not hide one another.
        lift = (seat - (len(self.history.names) - 1) / 2) * 1.6
        corners = [
            (self.x(stop), self.y(score) + lift)
            for stop, row in zip(self.stops, self.scores, strict=True)
            if (score := row[seat]) is not None
        ]
        if not corners:
            return None
        (x, y), badge = corners[-1], self.history.drawing.badge(seat)
        ends = (score for score in self.scores[-1][:seat] if score is not None)
        crowding = sum(abs(self.y(score) - y) < 14 for score in ends)
        return el(
            "g",
            el("polyline", points=points(corners)),
            el("svg", badge, x=x - 8 - 14 * crowding, y=y - 8, width=16, height=16),
            cls=f"seat-{seat}",
        )

    def columns(self) -> Iterator[Markup]:
        width = WIDTH / (len(self.stops) - 1)
        for stop in self.stops:
            yield el(
                "rect",
                x=self.x(stop) - width / 2,
                width=width,
                height=HEIGHT,
                data_act="replay",
                data_arg=self.history.stops[stop],
            )


@lru_cache(maxsize=1)
def chart(history: History) -> Markup:
    drawn, seats = _Chart(history), range(len(history.names))
    key = (el("span", history.drawing.badge(seat), " ", history.names[seat]) for seat in seats)
    return join(
        el(
            "svg",
            drawn.axis(),
            map(drawn.line, seats),
            drawn.columns(),
            viewBox=f"-30 -16 {WIDTH + 42} {HEIGHT + 38}",
            cls="chart",
            role="img",
            aria_label="The scores, move by move",
        ),
        el("p", key, cls="row chart-key"),
        el("p", "Choose a point of the chart to see that position.", cls="note"),
    )
