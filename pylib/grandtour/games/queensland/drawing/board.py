"""The board: squares, pieces, scoring lines and the marks of the last turn."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import atan2, degrees, dist

from grandtour.draw.boxes import Point
from grandtour.draw.drawing import board_svg, glide
from grandtour.draw.markup import Attribute, Markup, classes, el, join, points, translate
from grandtour.draw.scene import Scene
from grandtour.games.queensland.board import FILES, squares_in
from grandtour.games.queensland.drawing.values import (
    ROOMY,
    best_few,
    rank_tints,
    value_in_words,
    value_tag,
    value_tint,
)
from grandtour.games.queensland.rules import SIDES, Board, Link, Queensland, Turn

SQUARE = 100
RADIUS = 35


_GLYPHS = ("M-11,-11L11,11M-11,11L11,-11", "M-12.5,0a12.5,12.5 0 1 0 25,0a12.5,12.5 0 1 0 -25,0z")


@cache
def piece(seat: int) -> Markup:
    return el(
        "g",
        el("circle", r=RADIUS, cy=3, cls="q-edge"),
        el("circle", r=RADIUS, cy=-1, cls="seat-disc"),
        el("circle", r=RADIUS - 7, cy=-1, cls="q-rim"),
        el("path", d=_GLYPHS[seat], transform="translate(0,-1)", cls="q-glyph"),
        cls=f"seat-{seat}",
    )


def draw_board(rules: Queensland, scene: Scene[Board, Turn]) -> Markup:
    # The frame grows with the board, so that its letters stay legible on a phone.
    frame = 14 + 3.5 * max(rules.width, rules.height)
    width, height = rules.width * SQUARE, rules.height * SQUARE
    box = (-frame, -frame, width + 2 * frame, height + 2 * frame)
    picture = _Picture(rules, scene)
    return board_svg(
        box,
        f"Queensland board, {rules.width} by {rules.height}",
        el("rect", x=box[0], y=box[1], width=box[2], height=box[3], rx=frame * 0.6, cls="q-frame"),
        _labels(rules.width, rules.height, frame),
        el("g", map(picture.square, range(len(rules.squares)))),
        el("g", picture.trail(), cls="decor"),
        el("g", picture.lines(), cls="decor"),
        el("g", picture.pieces(), cls="decor"),
        el("g", picture.hints(), cls=f"decor seat-{scene.to_move or 0}"),
        el("g", picture.values(), cls="decor", aria_hidden="true"),
    )


@cache
def _labels(width: int, height: int, frame: float) -> Markup:
    below, beside = height * SQUARE + frame * 0.44, -frame * 0.47
    return el(
        "g",
        (el("text", FILES[file], x=(file + 0.5) * SQUARE, y=below) for file in range(width)),
        (
            el("text", rank + 1, x=beside, y=(height - rank - 0.5) * SQUARE)
            for rank in range(height)
        ),
        font_size=frame * 0.55,
        cls="q-labels",
        aria_hidden="true",
    )


class _Picture:
    """The position, with a slide that has been picked already carried out."""

    def __init__(self, rules: Queensland, scene: Scene[Board, Turn]) -> None:
        self.rules = rules
        self.scene = scene
        self.picked = tuple(rules.squares.index(name) for name in scene.picked)
        sliding = len(self.picked) == 2
        self.board = rules.apply_unchecked(scene.state, self.picked) if sliding else scene.state
        self.last: Turn = scene.recent[-1].step if scene.recent and not sliding else ()
        self.slide = self.picked if sliding else self.last[:-1]
        self.large = len(rules.squares) > ROOMY
        self.tints = (
            rank_tints(scene.values)
            if self.large
            else {name: value_tint(value, scene.exact) for name, value in scene.values.items()}
        )

    def centre(self, square: int) -> Point:
        rank, file = divmod(square, self.rules.width)
        return (file + 0.5) * SQUARE, (self.rules.height - rank - 0.5) * SQUARE

    def square(self, square: int) -> Markup:
        x, y = self.centre(square)
        name = self.rules.squares[square]
        value = self.scene.values.get(name)
        return el(
            "rect",
            value is not None and el("title", f"{name}: {value_in_words(value, self.scene.exact)}"),
            x=x - SQUARE / 2 + 1.5,
            y=y - SQUARE / 2 + 1.5,
            width=SQUARE - 3,
            height=SQUARE - 3,
            rx=7,
            cls=classes(
                "q-square",
                sum(divmod(square, self.rules.width)) % 2 == 0 and "dark",
                square in self.last[-2:] and "last",
                self.tints.get(name),
            ),
            **self._control(square),
        )

    def _control(self, square: int) -> dict[str, Attribute]:
        scene, name = self.scene, self.rules.squares[square]
        if not scene.offer:
            return {}
        if self.picked[-1:] == (square,):
            label = f"Put the piece on {name} back"
            return {"data_act": "unpick", "role": "button", "tabindex": 0, "aria_label": label}
        if (self.board[0] | self.board[1]) >> square & 1:
            # Until the slide is made, choosing another piece changes one's mind.
            choosable = len(self.picked) < 2 and self._pickable("Slide the piece on", name)
            return choosable or {"data_why": name}
        verb = "Slide to" if len(self.picked) == 1 else "Place on"
        return self._pickable(verb, name) if name in scene.offer else {"data_why": name}

    def _pickable(self, verb: str, name: str) -> dict[str, Attribute]:
        scene, label = self.scene, f"{verb} {name}"
        if name in scene.values:
            label += f": {value_in_words(scene.values[name], scene.exact)}"
        return scene.pickable(name, label)

    def trail(self) -> Iterator[Markup]:
        if not self.slide:
            return
        start, end = map(self.centre, self.slide)
        tip = dist(start, end) - RADIUS - 5
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        yield el(
            "g",
            el("circle", r=RADIUS - 9),
            el("path", d=f"M{RADIUS - 5},0H{tip - 6:.0f}"),
            el("path", d=f"M{tip - 11:.0f},-10l11,10l-11,10", cls="head"),
            transform=f"{translate(*start)} rotate({angle:.0f})",
            cls="q-trail",
        )

    def lines(self) -> Iterator[Markup]:
        scoring = [
            (seat, link)
            for seat in (0, 1)
            for link in self.rules.links(self.board, seat)
            if link.points
        ]
        for seat, link in scoring:
            ends = points([self.centre(link.start), self.centre(link.end)])
            yield el("polyline", points=ends, cls=f"q-line seat-{seat}")
        crossings = Counter(square for _, link in scoring for square in link.gap)
        for seat, link in scoring:
            for x, y in self._dots(link, crossings):
                yield el("circle", cx=x, cy=y, r=9, cls=f"q-point seat-{seat}")

    def _dots(self, link: Link, crossings: Counter[int]) -> list[Point]:
        """A dot for each point, off the square's centre, where lines that cross would hide it."""
        (x1, y1), (x2, y2) = ends = self.centre(link.start), self.centre(link.end)
        across, down = (x2 - x1) / dist(*ends), (y2 - y1) / dist(*ends)
        if self.rules.scoring == "pairs":
            return [(x1 + across * SQUARE / 2, y1 + down * SQUARE / 2)]
        dots = []
        for square in link.gap:
            x, y = self.centre(square)
            shift = 26 if crossings[square] > 1 else 0
            dots.append((x + across * shift, y + down * shift))
        return dots

    def pieces(self) -> Iterator[Markup]:
        for seat in (0, 1):
            for square in squares_in(self.board[seat]):
                placed = el("g", piece(seat), transform=translate(*self.centre(square)))
                key = f"piece-{SIDES[seat]}-{self.rules.squares[square]}"
                yield el("g", placed, id=key, **self._motion(square))

    def _motion(self, square: int) -> dict[str, Attribute]:
        previewing = len(self.picked) == 2
        if self.slide[-1:] == (square,) and (previewing or self.scene.fresh):
            # A previewed slide has the beat that the turn will have, so it is not shown twice.
            return glide(self.scene.beat + previewing, [*map(self.centre, self.slide)])
        return {"cls": "q-placed"} if self.scene.fresh and self.last[-1:] == (square,) else {}

    def hints(self) -> Markup:
        offered = [self.rules.squares.index(name) for name in self.scene.offer]
        if not self.picked:
            own = self.board[self.scene.to_move or 0]
            return join(self._ring(at, RADIUS + 6, "q-ready") for at in offered if own >> at & 1)
        targets = offered if len(self.picked) == 1 else []
        return join(
            self._ring(self.picked[-1], RADIUS + 7, "q-chosen"),
            (self._ring(at, 19, "q-target") for at in targets),
        )

    def values(self) -> Iterator[Markup]:
        values = self.scene.values
        margins = {round(value) for value in values.values()}
        # Tags grow with the board, as its letters do. The best stand out, unless all are equal.
        zoom = min(0.9, 0.45 + 0.075 * max(self.rules.width, self.rules.height))
        inset = -3 if self.large else 5
        for name in self._numbered():
            value, (x, y) = values[name], self.centre(self.rules.squares.index(name))
            best = len(margins) > 1 and round(value) == max(margins)
            corner = x + SQUARE / 2 - inset, y - SQUARE / 2 + inset
            yield value_tag(value, self.scene.exact, best, corner, zoom)

    def _numbered(self) -> list[str]:
        """On a large board: the best few, and exact margins that cover no piece and no line."""
        values, rules = self.scene.values, self.rules
        if not self.large or not values:
            return list(values)
        gaps = [link.gap for seat in (0, 1) for link in rules.links(self.board, seat)]
        busy = {*squares_in(self.board[0] | self.board[1]), *(at for gap in gaps for at in gap)}
        best = best_few(values)
        return [
            name
            for name in values
            if name in best or (self.scene.exact and rules.squares.index(name) not in busy)
        ]

    def _ring(self, square: int, radius: float, cls: str) -> Markup:
        x, y = self.centre(square)
        return el("circle", cx=x, cy=y + 1, r=radius, cls=cls)
