"""The board: the river with its spaces, the canoes, and what can be done with them."""

from collections.abc import Iterator

from grandtour.draw.drawing import board_svg, glide
from grandtour.draw.markup import Attribute, Content, Markup, classes, el, points
from grandtour.draw.scene import Event, Scene
from grandtour.games.niagara.drawing import art, outcomes, signs
from grandtour.games.niagara.drawing.layout import CENTRES, HEIGHT, WIDTH, Box, berths, half_width
from grandtour.games.niagara.drawing.motion import Motion, course, motion
from grandtour.games.niagara.drawing.scenery import scenery
from grandtour.games.niagara.drawing.words import Risk, canoe_words, place_name, risks
from grandtour.games.niagara.picks import canoe_pick
from grandtour.games.niagara.river import DOCK, FALLEN, FORK, PLACES, SPACES
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Plain, Step


def draw_board(scene: Scene[State, Step], box: Box = (0, 0, WIDTH, HEIGHT)) -> Markup:
    state, danger = scene.state, risks(scene.state)
    moving, ends = motion(scene.fresh), list(outcomes.by_place(scene))
    paddled = _this_round(scene)
    return board_svg(
        box,
        "The river",
        scenery(),
        outcomes.space_shape(DOCK, "n-landing", f"place {DOCK}"),
        el("g", (_space(space, danger.get(space)) for space in SPACES), id="n-spaces"),
        el("g", map(signs.site, range(len(state.sites)), state.sites), id="n-sites"),
        signs.weather_board(scene),
        signs.fork_arrow(state.arm),
        el("g", not ends and signs.cards_played(state), id="n-cards"),
        el("g", _wakes(state, paddled), id="n-wakes", cls="decor"),
        el("g", (_canoe(scene, n, moving, ends, paddled) for n in range(len(state.places)))),
        el("g", outcomes.targets(scene), id="n-targets"),
        el("g", (_risk(*pair) for pair in danger.items()), id="n-risks", cls="decor"),
        cls="n-board",
    )


def _space(space: int, risk: Risk | None) -> Markup:
    x, y = CENTRES[space]
    danger = risk and ("doomed" if risk.sure else "risky")
    return el(
        "g",
        el("title", place_name(space).capitalize(), risk and f" {risk}"),
        outcomes.space_shape(space, classes("n-space", danger), f"place {space}"),
        el("text", PLACES[space], x=x - half_width(space) + 21, y=y + 8, cls="n-number"),
    )


def _risk(space: int, risk: Risk) -> Markup:
    x, y = CENTRES[space]
    words = "falls" if risk.sure else f"{risk.flow}+"
    width = 72 if risk.sure else 56
    return art.at(
        x - half_width(space) - 6,
        y - (25 if space <= FORK else 33),
        el(
            "g",
            el("rect", y=-11, width=width, height=22, rx=11),
            art.at(15, 0, art.warning_sign(), scale=0.85),
            el("text", words, x=27, y=6),
            cls=classes("n-risk", risk.sure and "sure"),
        ),
    )


def _this_round(scene: Scene[State, Step]) -> dict[int, tuple[Event[State, Step], Paddle]]:
    """By canoe, the recent moves that the river has not yet washed away."""
    paddled = {}
    for event in scene.recent:
        if isinstance(event.step, Paddle):
            paddled[2 * event.seat + event.step.canoe] = event, event.step
        elif event.step is Plain.FLOW:
            paddled.clear()
    return paddled


def _wakes(state: State, paddled: dict[int, tuple[Event[State, Step], Paddle]]) -> Iterator[Markup]:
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
        return art.at(*art.HOLD, art.gem(gem), scale=1.08)
    if canoe in moving.lost and state.places[canoe] in (DOCK, FALLEN):
        return el("g", art.at(*art.HOLD, art.gem(moving.lost[canoe])), cls="n-gone")
    return None


def _canoe(
    scene: Scene[State, Step],
    canoe: int,
    moving: Motion,
    ends: list[int],
    paddled: dict[int, tuple[Event[State, Step], Paddle]],
) -> Markup:
    state, (seat, letter) = scene.state, divmod(canoe, 2)
    place, label = state.places[canoe], canoe_words(state, canoe)
    own = seat == state.seat
    chosen = own and outcomes.chosen_canoe(scene) == letter
    control: dict[str, Attribute] = {}
    if own and not chosen and place not in ends:  # An outcome's target would lie over it.
        control = scene.pickable(canoe_pick(letter), f"Move {label}")
    track = [frame[canoe] for frame in moving.frames]
    moves = len(set(track)) > 1
    stole = canoe in paddled and paddled[canoe][1].victim is not None
    boat = el(
        "g",
        el("title", f"{scene.names[seat]}: {label}"),
        (control or chosen) and el("ellipse", rx=21, ry=39, cls="halo"),
        art.hull(seat),
        _cargo(state, canoe, moving),
        stole and art.at(12, -25, art.steal_mark(), scale=0.75),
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
        art.at(*berths(state.places)[canoe], boat),
        id=f"n-canoe-{canoe}",
        **glide(scene.beat, track, moving.milliseconds) if moves else {},
    )
