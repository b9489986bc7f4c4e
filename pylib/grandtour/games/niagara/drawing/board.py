"""The board: the river with its spaces, the canoes, and what can be done with them."""

from collections.abc import Iterator
from functools import cache

from grandtour.draw.boxes import Box
from grandtour.draw.drawing import board_svg, glide
from grandtour.draw.markup import Attribute, Content, Markup, classes, el, points
from grandtour.draw.scene import Event, Scene
from grandtour.games.niagara.board import DOCK, FALLEN, PLACES, SPACES
from grandtour.games.niagara.drawing import labels, marks, pieces
from grandtour.games.niagara.drawing.geometry import CENTRES, HEIGHT, WIDTH, berths, half_width
from grandtour.games.niagara.drawing.land import land
from grandtour.games.niagara.drawing.motion import Motion, course, motion
from grandtour.games.niagara.drawing.words import Risk, canoe_words, place_name, risks
from grandtour.games.niagara.legal import robbed_canoe
from grandtour.games.niagara.picks import canoe_pick
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Plain, Step

Paddled = dict[int, tuple[Event[State, Step], Paddle]]
"""By canoe, the recent moves that the river has not yet washed away."""


def draw_board(scene: Scene[State, Step], box: Box = (0, 0, WIDTH, HEIGHT)) -> Markup:
    state, danger = scene.state, risks(scene.state)
    moving, ends = motion(scene.fresh), marks.by_place(scene)
    paddled = _this_round(scene)
    spaces = (_space(space, danger.get(space), space in ends) for space in SPACES)
    return board_svg(
        box,
        "The river",
        land(),
        marks.space_shape(DOCK, "n-landing", f"place {DOCK}"),
        el("g", spaces, id="n-spaces"),
        el("g", map(labels.site, range(len(state.sites)), state.sites), id="n-sites"),
        labels.weather_board(scene),
        labels.fork_arrow(state.arm),
        el("g", labels.cards_played(state, ends), id="n-cards"),
        el("g", _wakes(state, paddled), id="n-wakes", cls="decor"),
        el("g", (_canoe(scene, n, moving, ends, paddled) for n in range(len(state.places)))),
        el("g", marks.targets(scene, ends), id="n-targets"),
        el("g", (_risk(*pair) for pair in danger.items()), id="n-risks", cls="decor"),
        cls="n-board",
    )


@cache
def _space(space: int, risk: Risk | None, reachable: bool) -> Markup:
    x, y = CENTRES[space]
    danger = risk and ("doomed" if risk.sure else "risky")
    return el(
        "g",
        el("title", place_name(space).capitalize(), risk and f" {risk}"),
        marks.space_shape(space, classes("n-space", danger, reachable and "end"), f"place {space}"),
        el(
            "text",
            PLACES[space],
            x=x - half_width(space) + 25,
            y=y + (-1 if risk else 8),
            cls="n-number",
        ),
    )


@cache
def _risk(space: int, risk: Risk) -> Markup:
    x, y = CENTRES[space]
    words = "falls" if risk.sure else f"{risk.flow}+"
    width = 72 if risk.sure else 56
    return pieces.at(
        x - half_width(space) - 10,
        y + 16,
        el(
            "g",
            el("rect", y=-11, width=width, height=22, rx=11),
            pieces.at(15, 0, pieces.warning_sign(), scale=0.85),
            el("text", words, x=27, y=6),
            cls=classes("n-risk", risk.sure and "sure"),
        ),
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
        aside = (canoe - len(state.places) / 2) * 9  # So that two wakes do not hide each other.
        line = [start, *((x + aside, y) for x, y in between), berths(state.places)[canoe]]
        yield el(
            "g",
            el("polyline", points=points(line)),
            el("circle", cx=start[0], cy=start[1], r=6),
            cls=f"n-wake seat-{event.seat}",
        )


def _cargo(state: State, canoe: int, moving: Motion) -> Content:
    if (gem := state.cargo[canoe]) is not None:
        return pieces.at(*pieces.HOLD, pieces.gem(gem), scale=1.08)
    if canoe in moving.lost and state.places[canoe] in (DOCK, FALLEN):
        return el("g", pieces.at(*pieces.HOLD, pieces.gem(moving.lost[canoe])), cls="n-gone")
    return None


def _canoe(
    scene: Scene[State, Step],
    canoe: int,
    moving: Motion,
    ends: dict[int, list[Paddle]],
    paddled: Paddled,
) -> Markup:
    state, (seat, letter) = scene.state, divmod(canoe, 2)
    place, label = state.places[canoe], canoe_words(state, canoe)
    own = seat == state.seat
    chosen = own and marks.chosen_canoe(scene) == letter
    control: dict[str, Attribute] = {}
    if own and not chosen and place not in ends:  # An outcome's target would lie over it.
        control = scene.pickable(canoe_pick(letter), f"Move {label}")
    track = [frame[canoe] for frame in moving.frames]
    moves = len(set(track)) > 1
    stole = not ends and canoe in paddled and paddled[canoe][1].victim is not None
    prey = any(robbed_canoe(state, move) == canoe for move in ends.get(place, ()))
    boat = el(
        "g",
        el("title", f"{scene.names[seat]}: {label}"),
        (control or chosen) and el("ellipse", rx=21, ry=39, cls="halo"),
        pieces.hull(seat),
        _cargo(state, canoe, moving),
        (stole or prey) and pieces.at(0, 30, pieces.steal_mark(), scale=0.68),
        cls=classes(
            "n-boat",
            chosen and "chosen",
            place == FALLEN and "fallen",
            moves and f"moving for-{round(moving.milliseconds / 500)}",
        ),
        **control or {"data_why": f"canoe {canoe}"},
    )
    return el(
        "g",
        pieces.at(*berths(state.places)[canoe], boat),
        id=f"n-canoe-{canoe}",
        **glide(scene.beat, track, moving.milliseconds) if moves else {},
    )
