"""A move in the making: canoes to choose, places to reach, and the preview of one way there."""

from collections.abc import Iterable, Iterator
from math import atan2, degrees, dist

from grandtour.draw.boxes import Point
from grandtour.draw.markup import Content, Markup, classes, el, join, points, translate
from grandtour.draw.scene import Scene
from grandtour.games.niagara.board import DOCK, FALLEN, route
from grandtour.games.niagara.current import shifts
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.forecast import Forecast, forecast
from grandtour.games.niagara.drawing.geometry import (
    BOXES,
    CANOE_SCALE,
    LIP,
    SITES,
    berths,
    spare_berth,
)
from grandtour.games.niagara.drawing.labels import notch_box
from grandtour.games.niagara.drawing.picks import Pending, cargo_after, pending
from grandtour.games.niagara.drawing.pieces import at, rect
from grandtour.games.niagara.drawing.words import canoe_words, drift_words, move_spoken, place_name
from grandtour.games.niagara.legal import robbed_canoe, site_for
from grandtour.games.niagara.notation import write
from grandtour.games.niagara.picks import canoe_pick, ending, place_pick
from grandtour.games.niagara.state import Phase, State
from grandtour.games.niagara.steps import Paddle, Shift, Step, When

_FINGER = 54


def marks(scene: Scene[State, Step]) -> Content:
    state, so_far = scene.state, pending(scene)
    if not scene.offer:
        return None
    if state.phase is Phase.CLOUD:
        return [
            rect(
                notch_box(state.weather + by), 6, cls="n-shift", **scene.shortcut(write(Shift(by)))
            )
            for by in shifts(state.weather)
        ]
    if so_far.move is None:
        every = [move for moves in so_far.ends.values() for move in moves]
        pictures: Content = (
            _at_the_banks(state, every, likeliest=True),
            (_arrival(state, moves[0]) for moves in so_far.ends.values()),
            _thefts(state, every),
        )
    else:
        pictures = (
            _course(state, so_far.move),
            _drift(forecast(scene), ending(state, so_far.move)),
            _at_the_banks(state, [so_far.move]),
            _arrival(state, so_far.move),
            _thefts(state, [so_far.move]),
        )
    return (
        el("g", _targets(scene, so_far)),
        el("g", (_canoe(scene, canoe, so_far) for canoe in state.waiting)),
        el("g", pictures, cls=f"decor seat-{state.seat}", aria_hidden="true"),
    )


def _canoe(scene: Scene[State, Step], canoe: int, so_far: Pending) -> Markup:
    state = scene.state
    own = 2 * state.seat + canoe
    x, y = berths(state.places)[own]
    chosen = canoe == so_far.canoe
    halo = el("ellipse", cx=x, cy=y, rx=13, ry=25, cls=classes("n-halo", chosen and "chosen"))
    # A space that can be reached takes the taps on the canoes in it.
    if chosen or state.places[own] in so_far.ends:
        return el("g", chosen and halo, cls="decor")
    # Side by side, each canoe gives up half of the water between them.
    other_x, other_y = berths(state.places)[own ^ 1]
    left = x - _FINGER / 2
    if other_y == y and abs(other_x - x) < _FINGER:
        left = (x + other_x) / 2 - (_FINGER if x < other_x else 0)
    return el(
        "g",
        rect((left, y - 22, _FINGER, _FINGER), 14, cls="n-clear"),
        halo,
        **scene.pickable(canoe_pick(canoe), f"Move {canoe_words(state, own)}"),
    )


def _targets(scene: Scene[State, Step], so_far: Pending) -> Iterator[Markup]:
    ahead = forecast(scene)
    for place, moves in so_far.ends.items():
        ways = "; or ".join(move_spoken(scene, move) for move in moves)
        label = f"To {place_name(place)}: {ways}. {drift_words(ahead, place)}"
        dim = so_far.move is not None and so_far.move not in moves
        yield rect(
            BOXES[place],
            4 if place == DOCK else 14,
            id=f"n-to-{place}",
            cls=classes("n-target", dim and "dim"),
            **scene.pickable(place_pick(place), label),
        )


def _arrival(state: State, move: Paddle) -> Markup:
    """The canoe as it would arrive."""
    gem = cargo_after(state, move)
    ghost = el("g", pieces.hull(state.seat), cls="n-ghost"), gem is not None and pieces.cargo(gem)
    return at(*_berth_after(state, move), ghost, scale=CANOE_SCALE)


def _berth_before(state: State, move: Paddle) -> Point:
    return berths(state.places)[2 * state.seat + move.canoe]


def _berth_after(state: State, move: Paddle) -> Point:
    return _berth_before(state, move) if move.to is None else spare_berth(move.to)


def _course(state: State, move: Paddle) -> Markup:
    way = route(state.canoes(state.seat)[move.canoe], ending(state, move)) or []
    line = points([_berth_before(state, move), *map(spare_berth, way[1:])])
    return join(el("polyline", points=line, cls=f"n-course {part}") for part in ("edge", "line"))


def _at_the_banks(state: State, moves: Iterable[Paddle], likeliest: bool = False) -> Content:
    """An arrow from a site to the canoe for each gem loaded, and back for each one unloaded.

    With `likeliest`, only the first load at each berth.
    """
    arrows: dict[tuple[Point, Point], Markup] = {}
    for move in moves:
        own = 2 * state.seat + move.canoe
        for when, gem, loads in (move.unload, state.cargo[own], False), (move.load, move.gem, True):
            site = site_for(state.places[own], move, when)
            if when and gem is not None and site is not None and (loads or not likeliest):
                berth = (_berth_before if when is When.FIRST else _berth_after)(state, move)
                ends = (SITES[site], berth) if loads else (berth, SITES[site])
                arrows.setdefault(ends, _carried(*ends, gem, loads))
    return arrows.values()


def _carried(start: Point, end: Point, gem: int, loads: bool) -> Markup:
    """A gem at the bank, on a bowed arrow. A load bows up and an unload down, so both show."""
    (x1, y1), (x2, y2) = start, end
    inset, bow = 13 if x1 < x2 else -13, -1 if loads else 1
    x1, x2, y1, y2 = x1 + inset, x2 - inset, y1 + 12 * bow, y2 + 12 * bow
    bend = (x1 + x2) / 2, (y1 + y2) / 2 + bow * (6 + dist(start, end) / 10)
    line = f"M{x1:g},{y1:g}Q{points([bend, (x2, y2)])}"
    heading = degrees(atan2(y2 - bend[1], x2 - bend[0]))
    head = f"{translate(x2, y2)} rotate({heading:.0f})"
    x, y = (x1, y1) if loads else (x2 + inset, y2)
    return el(
        "g",
        (el("path", d=line, cls=part) for part in ("edge", "line")),
        el("path", d="M3,0l-9,-6v12z", transform=head, cls="head"),
        at(x, y, el("circle", r=17, cls="n-bubble"), pieces.handled(gem, loads), scale=0.8),
        cls=classes("n-carried", loads and "loads"),
    )


def _thefts(state: State, moves: Iterable[Paddle]) -> Iterator[Markup]:
    robbed = {canoe for move in moves if (canoe := robbed_canoe(state, move)) is not None}
    for canoe in sorted(robbed):
        x, y = berths(state.places)[canoe]
        yield at(x, y - 11, pieces.steal_mark(), scale=0.72)


def _drift(ahead: Forecast, place: int) -> Iterator[Markup]:
    """The outline of a canoe wherever the river may leave this one."""
    ends = ahead.ends(place)
    if ends == [place]:
        return
    line = [spare_berth(each) for each in route(place, ahead.furthest(place)) or ()]
    below = (line[-1][0], LIP + 20)
    yield el("polyline", points=points([*line, below] if FALLEN in ends else line), cls="n-drift")
    for end in ends:
        if end != place:
            outline = el("path", d=pieces.HULL), at(0, 0, pieces.waves(), scale=0.62)
            shape = el("g", outline, cls=classes("n-adrift", end == FALLEN and "fallen"))
            yield at(*(below if end == FALLEN else spare_berth(end)), shape, scale=CANOE_SCALE)
