"""Delivering on the map: the cubes that can go, and where each would get to."""

from collections.abc import Iterator, Sequence

from grandtour.core.words import counted
from grandtour.draw.boxes import Box
from grandtour.draw.drawing import shown_from
from grandtour.draw.markup import Content, Markup, classes, el, points, translate
from grandtour.games.steam import picks
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.board import frame
from grandtour.games.steam.drawing.cubes import Stack, stack_shape, stacks
from grandtour.games.steam.drawing.geometry import ORIGIN, centre, hexagon, journey, towards, trace
from grandtour.games.steam.drawing.marks.shapes import about, ring
from grandtour.games.steam.drawing.offers.deliveries import PendingDelivery, Trip, best_trips
from grandtour.games.steam.drawing.offers.track import to_pick
from grandtour.games.steam.drawing.pending import SteamScene, is_open, target
from grandtour.games.steam.drawing.words import whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import Cube
from grandtour.games.steam.phases import moving
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Deliver

_FAN_PITCH = 44
"""In pixels, as the whole fan is."""


def marks(game: Game, scene: SteamScene, pending: PendingDelivery) -> Iterator[Content]:
    yield el("g", _routes(game.chart, scene.state, pending.shown), cls="decor")
    yield el("g", _cubes(game, scene, pending))
    yield el("g", _fan(game, scene, pending))
    yield el("g", _goals(game, scene, pending))


def delivery(chart: Chart, state: State, move: Deliver) -> Iterator[Content]:
    """One delivery, picked out from the other track."""
    trip = Trip(Cube(move.origin, move.colour), tuple(moving.route_of(state, move)))
    return _routes(chart, state, [trip])


def _routes(chart: Chart, state: State, trips: Sequence[Trip]) -> Iterator[Content]:
    if not trips:
        return
    legs = {leg.section: leg for trip in trips for leg in trip.route}
    left, top, width, height = frame(chart)
    stops = {*(trip.cube.at for trip in trips), *(leg.to for trip in trips for leg in trip.route)}
    holes = "".join(hexagon(centre(at), 44) for at in sorted(stops & state.network.cities.keys()))
    yield el(
        "path",
        d=f"M{left:.0f},{top:.0f}h{width:.0f}v{height:.0f}H{left:.0f}z{holes}",
        cls="st-veil",
    )
    yield el("path", d=trace(chart, legs.values()), cls="st-glow")
    yield (pieces.track(chart, section) for section in legs)
    ways = "".join(f"M{points(journey(chart, cube.at, route))}" for cube, route in trips)
    yield el("path", d=ways, cls="st-march")
    towns = {leg.to for trip in trips for leg in trip.route} - state.network.cities.keys()
    yield (pieces.placed(centre(town), pieces.TOWN) for town in sorted(towns))


def _cubes(game: Game, scene: SteamScene, pending: PendingDelivery) -> Iterator[Content]:
    """Cubes are small, so a tap anywhere near them takes the best that is there."""
    best = {trip.cube.at: trip.cube for trip in [*best_trips(scene.state).values()][::-1]}
    goals = {trip.goal for trip in pending.shown}
    here = [stack for stack in stacks(scene.state) if stack.cube.at not in goals]
    for cube, _, spot in here:
        if best.get(cube.at) == cube:
            cls = "faint" if pending.cube and pending.cube.at != cube.at else ""
            near = scene.shortcut(picks.cube_pick(cube))
            yield ring(scene.state, cube.at, near, cls, spot)
    for cube, count, (x, y) in here:
        pick, cubes = picks.cube_pick(cube), counted(count, f"{cube.colour} cube")
        # A city's cubes move apart as it grows on a small map.
        left, top = centre(cube.at) if cube.at in scene.state.network.cities else (x, y)
        place = translate(x - left, y - top)
        if is_open(scene, pick):
            shape = el(
                "g",
                el("rect", x=-12, y=-12, width=24, height=24, rx=5, cls="st-halo"),
                pieces.placed(ORIGIN, stack_shape(cube.colour, 1), scale=0.9),
                transform=place,
                cls=classes(
                    "st-goods", pending.cube and ("chosen" if cube == pending.cube else "faint")
                ),
                **target(scene, pick, f"{cubes} at {whereabouts(game, cube.at)}"),
            )
        else:
            reach, when = (10, shown_from(0.9)) if cube.at in best else (18, {})
            shape = el("circle", r=reach, transform=place, cls="st-reach", data_why=pick, **when)
        yield pieces.placed((left, top), el("g", shape, cls="st-grown"))


def _fan(game: Game, scene: SteamScene, pending: PendingDelivery) -> Content:
    """The picked city's cubes at the size of a finger, in case the tap took the wrong one."""
    if pending.cube is None or pending.chosen:
        return None
    at = pending.cube.at
    ready = [
        stack
        for stack in stacks(scene.state)
        if stack.cube.at == at and is_open(scene, picks.cube_pick(stack.cube))
    ]
    if len(ready) < 2:
        return None

    def card(number: int, stack: Stack) -> Markup:
        return el(
            "g",
            el("rect", x=-22, y=-22, width=44, height=44, rx=9, cls="st-fan-card"),
            pieces.placed((0, 0), stack_shape(stack.cube.colour, 1), scale=1.3),
            transform=translate((number - (len(ready) - 1) / 2) * _FAN_PITCH, 22 * side),
            cls="chosen" if stack.cube == pending.cube else None,
            **scene.shortcut(picks.cube_pick(stack.cube)),
        )

    # On the side away from the routes, unless the map ends there.
    (x, y), (_, top, _, height) = centre(at), frame(game.chart)
    pull = sum(centre(trip.route[0].to)[1] - y for trip in pending.shown)
    side = 1 if y - top < 160 or (pull < 0 and top + height - y > 160) else -1
    cards = el("g", (card(*each) for each in enumerate(ready)), cls="st-fan")
    return pieces.placed((x, y + 40 * side), cards)


def _goals(game: Game, scene: SteamScene, pending: PendingDelivery) -> Iterator[Content]:
    state = scene.state
    for trip in pending.shown:
        gain = moving.payouts(state, trip.route)[state.queue[0]]
        label = f"Deliver to {game.name_of(trip.goal)}, for {gain} income"
        yield ring(state, trip.goal, target(scene, to_pick(trip.goal), label), "chosen")
        yield el(
            "g", pieces.tag(towards(centre(trip.goal), 1.5, 44), f"+{gain}", "strong"), cls="decor"
        )


def focus(game: Game, state: State, pending: PendingDelivery) -> Box:
    if pending.cube:
        legs = [leg for trip in pending.shown for leg in trip.route]
        track = (piece.at for leg in legs for piece in leg.section.pieces)
        return about((pending.cube.at, *track, *(leg.to for leg in legs)))
    if trips := pending.listed.values():
        return about(at for trip in trips for at in (trip.cube.at, trip.goal))
    return frame(game.chart)
