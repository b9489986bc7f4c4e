"""The board: the land, then the river's spaces and the canoes, then the marks of a move."""

from collections.abc import Iterator

from grandtour.draw.drawing import board_svg, glide
from grandtour.draw.markup import Content, Markup, classes, el, points
from grandtour.draw.scene import Event, Scene
from grandtour.games.niagara.board import DOCK, FALLEN, SPACES
from grandtour.games.niagara.drawing import labels, pieces
from grandtour.games.niagara.drawing.forecast import forecast
from grandtour.games.niagara.drawing.geometry import BOXES, CANOE_SCALE, HEIGHT, WIDTH, berths
from grandtour.games.niagara.drawing.land import land
from grandtour.games.niagara.drawing.marks import marks
from grandtour.games.niagara.drawing.motion import Motion, course, motion
from grandtour.games.niagara.drawing.words import canoe_words
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Plain, Step

Paddled = dict[int, tuple[Event[State, Step], Paddle]]
"""By canoe, the recent moves that the river has not yet washed away."""


def draw_board(scene: Scene[State, Step]) -> Markup:
    state, ahead = scene.state, forecast(scene)
    moving, paddled = motion(scene.fresh), _this_round(scene)
    return board_svg(
        (0, 0, WIDTH, HEIGHT),
        "The river",
        pieces.rect(BOXES[DOCK], 3, cls="n-clear", data_why=f"place {DOCK}"),
        el("g", (labels.space(space, ahead.risk(space)) for space in SPACES)),
        el("g", map(labels.site, range(len(state.sites)), state.sites)),
        labels.flow_sign(scene),
        labels.weather_sign(state.weather),
        labels.fork_arrow(state.arm),
        el("g", _wakes(state, paddled), cls="decor"),
        el("g", (_canoe(scene, n, moving, paddled) for n in reversed(range(len(state.places))))),
        land=land(),
        marks=marks(scene),
        cls="n-board",
    )


def _this_round(scene: Scene[State, Step]) -> Paddled:
    paddled = {}
    for event in scene.recent:
        if isinstance(event.step, Paddle):
            paddled[2 * event.seat + event.step.canoe] = event, event.step
        elif event.step is Plain.FLOW:
            paddled.clear()
    return paddled


def _wakes(state: State, paddled: Paddled) -> Iterator[Markup]:
    for canoe, (event, move) in paddled.items():
        start, *between, _ = course(event, move)
        aside = canoe - len(state.places) / 2  # So that two wakes do not hide each other.
        line = [start, *((x + 4 * aside, y + 2 * aside) for x, y in between)]
        yield el(
            "g",
            el("polyline", points=points([*line, berths(state.places)[canoe]])),
            el("circle", cx=start[0], cy=start[1], r=3),
            cls=f"n-wake seat-{event.seat}",
        )


def _cargo(state: State, canoe: int, moving: Motion) -> Content:
    if (gem := state.cargo[canoe]) is not None:
        return pieces.cargo(gem)
    if canoe in moving.lost and state.places[canoe] in (DOCK, FALLEN):
        return el("g", pieces.cargo(moving.lost[canoe]), cls="n-gone")
    return None


def _canoe(scene: Scene[State, Step], canoe: int, moving: Motion, paddled: Paddled) -> Markup:
    state, seat = scene.state, canoe // 2
    track = [frame[canoe] for frame in moving.frames]
    moves = len(set(track)) > 1
    stole = canoe in paddled and paddled[canoe][1].victim is not None
    boat = el(
        "g",
        el("title", f"{scene.names[seat]}: {canoe_words(state, canoe)}"),
        pieces.hull(seat),
        _cargo(state, canoe, moving),
        stole and pieces.at(0, 30, pieces.steal_mark(), scale=0.68),
        cls=classes(
            "n-boat",
            state.places[canoe] == FALLEN and "fallen",
            moves and f"moving for-{round(moving.milliseconds / 500)}",
        ),
        data_why=f"canoe {canoe}",
    )
    return el(
        "g",
        pieces.at(*berths(state.places)[canoe], boat, scale=CANOE_SCALE),
        id=f"n-canoe-{canoe}",
        data_owner=seat,
        **glide(scene.beat, track, moving.milliseconds) if moves else {},
    )
