"""The position: queens, scoring lines, and the traces of the last turn."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import atan2, degrees, dist

from grandtour.draw.boxes import Point
from grandtour.draw.drawing import glide
from grandtour.draw.markup import Attribute, Content, Markup, el, points, translate
from grandtour.draw.scene import Scene
from grandtour.games.queensland.board import squares_in
from grandtour.games.queensland.drawing.geometry import SQUARE, box_of, centre
from grandtour.games.queensland.rules import SIDES, Board, Link, Queensland, Turn

_TIPS = ((-35, -19), (-19, -30), (0, -35), (19, -30), (35, -19))
_CROWN = "M-23,27L-35,-19L-20,-4L-19,-30L-7,-8L0,-35L7,-8L19,-30L20,-4L35,-19L23,27z"
_BASE = "M-24,26H24Q30,29 30,39H-30Q-30,29 -24,26z"
_LETTERS = ("M-8,3L8,19M-8,19L8,3", "M-8.5,11a8.5,8.5 0 1 0 17,0a8.5,8.5 0 1 0 -17,0z")
_REACH = 40
"""How far a queen extends from the middle of her square."""


@cache
def queen(seat: int) -> Markup:
    """She wears her side's letter, so that the two never differ by colour alone."""
    pearls = "".join(f"M{x},{y - 5.5}a5.5,5.5 0 1 0 .1,0z" for x, y in _TIPS)
    return el(
        "g",
        el("path", d=_CROWN),
        el("path", d=_BASE + pearls),
        el("path", d=_LETTERS[seat], cls="letter"),
        cls=f"q-queen seat-{seat}",
    )


def tile(rules: Queensland, square: int, cls: str, *content: Content, **more: Attribute) -> Markup:
    x, y, *_ = box_of(rules, square)
    side = SQUARE - 3
    return el("rect", content, x=x + 1.5, y=y + 1.5, width=side, height=side, rx=7, cls=cls, **more)


def shown(rules: Queensland, scene: Scene[Board, Turn]) -> tuple[Board, Turn]:
    """The position with a slide that has been picked already carried out, and that slide."""
    slide = tuple(map(rules.squares.index, scene.picked)) if len(scene.picked) == 2 else ()
    return rules.apply_unchecked(scene.state, slide), slide


def position(rules: Queensland, scene: Scene[Board, Turn]) -> Content:
    board, previewed = shown(rules, scene)
    last: Turn = scene.recent[-1].step if scene.recent and not previewed else ()
    slide = previewed or last[:-1]

    def motion(square: int) -> dict[str, Attribute]:
        if slide[-1:] == (square,) and (previewed or scene.fresh):
            # A previewed slide has the beat that the turn will have, so it is not shown twice.
            return glide(scene.beat + bool(previewed), [centre(rules, at) for at in slide])
        return {"cls": "q-placed"} if scene.fresh and last[-1:] == (square,) else {}

    queens = (
        el(
            "g",
            el("g", queen(seat), transform=translate(*centre(rules, square))),
            id=f"piece-{SIDES[seat]}-{rules.squares[square]}",
            data_owner=seat,
            **motion(square),
        )
        for seat in (0, 1)
        for square in squares_in(board[seat])
    )
    return (
        el("g", (tile(rules, square, "q-last") for square in last[-2:])),
        el("g", slide and _trail(*(centre(rules, square) for square in slide))),
        el("g", _lines(rules, board)),
        el("g", queens),
    )


def _trail(start: Point, end: Point) -> Markup:
    tip = dist(start, end) - _REACH
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return el(
        "g",
        el("circle", r=20),
        el("path", d=f"M26,0H{tip - 6:.0f}"),
        el("path", d=f"M{tip - 11:.0f},-10l11,10l-11,10", cls="head"),
        transform=f"{translate(*start)} rotate({angle:.0f})",
        cls="q-trail",
    )


def _lines(rules: Queensland, board: Board) -> Iterator[Markup]:
    scoring = [(seat, link) for seat in (0, 1) for link in rules.links(board, seat) if link.points]
    for seat, link in scoring:
        ends = points([centre(rules, link.start), centre(rules, link.end)])
        yield el("polyline", points=ends, cls=f"q-line seat-{seat}", data_owner=seat)
    crossings = Counter(square for _, link in scoring for square in link.gap)
    for seat, link in scoring:
        for x, y in _dots(rules, link, crossings):
            yield el("circle", cx=x, cy=y, r=10, cls=f"q-point seat-{seat}", data_owner=seat)


def _dots(rules: Queensland, link: Link, crossings: Counter[int]) -> list[Point]:
    """A dot for each point, off the square's centre, where lines that cross would hide it."""
    (x1, y1), (x2, y2) = ends = centre(rules, link.start), centre(rules, link.end)
    across, down = (x2 - x1) / dist(*ends), (y2 - y1) / dist(*ends)
    if rules.scoring == "pairs":
        return [(x1 + across * SQUARE / 2, y1 + down * SQUARE / 2)]
    dots = []
    for square in link.gap:
        x, y = centre(rules, square)
        shift = 26 if crossings[square] > 1 else 0
        dots.append((x + across * shift, y + down * shift))
    return dots
