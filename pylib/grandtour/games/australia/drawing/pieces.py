"""The layer of pieces: the position, and the traces of recent moves. No pick changes it."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.core.tuples import put
from grandtour.draw.boxes import Point
from grandtour.draw.drawing import glide
from grandtour.draw.markup import Attribute, Content, Markup, el, points
from grandtour.draw.scene import Scene
from grandtour.games.australia.board import BASES, NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.drawing import shapes, tracks
from grandtour.games.australia.drawing.counters import counters, open_projects
from grandtour.games.australia.drawing.geometry import PLACES, SPOTS
from grandtour.games.australia.drawing.land import region_path
from grandtour.games.australia.state import Source, State
from grandtour.games.australia.steps import Fly, PaidMove, Step

_WITHIN_REACH = el("g", shapes.WHEEL, transform="scale(.72)")
_CHANGED = el("circle", r=22.5, cls="au-changed")


def pieces(scene: Scene[State, Step]) -> Markup:
    state, seat = scene.state, scene.to_move
    scored = [award for event in scene.recent for award in event.after.awards]
    stars: dict[int, tuple[Source, ...]] = {}
    for source, region, _ in scored:
        if source is not Source.WINDMILL:
            stars[region] = (*stars.get(region, ()), source)
    return el(
        "g",
        el("g", seat is not None and outline(state.planes[seat], f"seat-{seat}")),
        el("g", (trail(event.before, event.step) for event in scene.recent)),
        el("g", state.windmill != NOWHERE and _windmill(scene)),
        el("g", (shapes.placed(PLACES[base], _CHANGED) for base in recent_changes(scene))),
        el(
            "g",
            (
                counters(at, open_projects(state, at), stars.get(at, ()))
                for at in range(len(REGIONS))
            ),
        ),
        el("g", (base_piece(state, base) for base in range(len(BASES)))),
        el("g", _planes(scene)),
        cls="decor",
        aria_hidden="true",
    )


def outline(region: int, cls: str) -> Content:
    return region != NOWHERE and (
        el("path", d=region_path(region), cls="au-outline halo"),
        el("path", d=region_path(region), cls=f"au-outline {cls}"),
    )


def changes(before: State, after: State) -> dict[int, int]:
    """The bases that differ, with the rangers that each has gained or lost."""
    found = {}
    for base, (old, new) in enumerate(zip(before.rangers, after.rangers, strict=True)):
        if change := new if new and before.owners[base] != after.owners[base] else new - old:
            found[base] = change
    return found


def recent_changes(scene: Scene[State, Step]) -> dict[int, int]:
    return changes(scene.recent[0].before, scene.state) if scene.recent else {}


def base_piece(state: State, base: int) -> Markup:
    return _base_piece(base, state.owners[base], state.rangers[base])


@lru_cache(maxsize=256)
def _base_piece(base: int, owner: int, rangers: int) -> Markup:
    piece = shapes.base_piece(BASES[base].ship, owner, rangers)
    return shapes.placed(PLACES[base], piece, data_owner=owner if rangers else None)


def plane_place(planes: tuple[int, ...], seat: int) -> Point:
    """Planes that share a region line up side by side. The others wait off the board."""
    if planes[seat] == NOWHERE:
        return 0, 0
    x, y = SPOTS[planes[seat]].planes
    rank = planes[:seat].count(planes[seat]) - (planes.count(planes[seat]) - 1) / 2
    return x + 19 * rank, y


def _planes(scene: Scene[State, Step]) -> Iterator[Markup]:
    planes = scene.state.planes
    for seat, region in enumerate(planes):
        if region != NOWHERE:
            piece = shapes.placed(plane_place(planes, seat), shapes.plane(seat), data_owner=seat)
            yield el("g", piece, id=f"au-plane-{seat}", **_flown(scene, seat))


def _flown(scene: Scene[State, Step], seat: int) -> dict[str, Attribute]:
    flights = (e for e in scene.fresh if e.seat == seat and isinstance(e.step, Fly))
    route = [plane_place(flight.before.planes, seat) for flight in flights]
    return glide(scene.beat, [*route, plane_place(scene.state.planes, seat)], 600) if route else {}


def trail(before: State, step: Step | None) -> Content:
    """The way that a plane or a paid move takes."""
    seat = before.seat
    if isinstance(step, Fly) and before.planes[seat] != NOWHERE:
        start = plane_place(before.planes, seat)
        end = plane_place(put(before.planes, seat, step.region), seat)
    elif isinstance(step, PaidMove):
        start, end = PLACES[step.origin], PLACES[step.target]
    else:
        return None
    (x1, y1), (x2, y2) = start, end
    bend = (x1 + x2) / 2 + (y2 - y1) / 7, (y1 + y2) / 2 - (x2 - x1) / 7
    return el("path", d=f"M{points([start])}Q{points([bend, end])}", cls=f"au-trail seat-{seat}")


def _windmill(scene: Scene[State, Step]) -> Iterator[Markup]:
    state = scene.state
    yield tracks.tracks(state.windmill_value, state.counters, state.track, tracks.due(state))
    neighbours = (region for region in NEARBY[state.windmill] if region != state.windmill)
    yield el("g", (shapes.placed(SPOTS[region].windmill, _WITHIN_REACH) for region in neighbours))
    stops = [event.before.windmill for event in scene.fresh[:1]]
    route = [SPOTS[at].windmill for at in (*stops, state.windmill) if at != NOWHERE]
    motion = glide(scene.beat, route, 700, 200) if route[0] != route[-1] else {}
    mill = el("g", shapes.WINDMILL, transform="scale(.85)")
    yield el("g", shapes.placed(route[-1], mill), id="au-windmill", **motion)
