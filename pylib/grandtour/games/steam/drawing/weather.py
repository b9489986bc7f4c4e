"""Fire and wind on the map."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist

from grandtour.draw.boxes import Box, Point, box_round
from grandtour.draw.drawing import shown_from
from grandtour.draw.markup import Content, Markup, el, translate
from grandtour.draw.scene import Event
from grandtour.games.steam.argentina import downwind
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.drawing.geometry import (
    ORIGIN,
    RADIUS,
    along,
    bounds,
    centre,
    sea_lanes,
    towards,
)
from grandtour.games.steam.drawing.pieces import FLAME, die_face, placed
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.news import Burnt
from grandtour.games.steam.state import Fire, State
from grandtour.games.steam.steps import Step

DIAL_RADIUS = 92
"""Of all that belongs to the wind dial, its caption too."""


def has_fire(chart: Chart) -> bool:
    return chart.rule_set == "argentina" and Terrain.PAMPA in chart.terrain().values()


def fires(state: State, recent: Sequence[Event[State, Step]]) -> Iterator[Content]:
    fire = state.fire
    yield map(_flame, fire.hexes)
    if fire.wind is None:
        return
    for at in (at for group in fire.groups for at in group):
        yield placed(centre(downwind(state, at)), FLAME, scale=0.8, cls="st-threat")
        yield _gust(at, fire.wind)
    for event in recent:
        if event.after.fire.wind == fire.wind:
            yield (_gust(n.source, fire.wind) for n in event.after.news if isinstance(n, Burnt))


@lru_cache(maxsize=64)
def _flame(at: Hex) -> Markup:
    return placed(centre(at), FLAME)


def _gust(at: Hex, edge: int) -> Markup:
    place = f"{translate(*towards(centre(at), edge))} rotate({60 * edge})"
    return el("path", d="M0,-11L10,1H4V10H-4V1H-10z", transform=place, cls="st-gust")


@lru_cache(maxsize=16)
def dial_spot(chart: Chart) -> Point:
    """The most south-easterly spot that is clear of land and sea links, or else one off the map."""
    left, top, width, height = bounds(chart)
    taken = [centre(at) for at, kind in chart.terrain().items() if kind is not Terrain.WATER]
    taken += [along(lane, n / 12) for lane in sea_lanes(chart) for n in range(12)]
    right, bottom, inset = left + width, top + height, DIAL_RADIUS + RADIUS
    for y in range(int(bottom) - inset, int(top) + DIAL_RADIUS, -RADIUS):
        for x in range(int(right) - inset, int(left) + DIAL_RADIUS, -RADIUS):
            if all(dist((x, y), other) >= DIAL_RADIUS + RADIUS for other in taken):
                return x, y
    if width > height:
        return right - inset, bottom + DIAL_RADIUS
    return right + DIAL_RADIUS, bottom - inset


def with_dial(chart: Chart) -> Box:
    """The map's bounds, widened if the dial lies outside them."""
    (left, top, width, height), (x, y) = bounds(chart), dial_spot(chart)
    corners = (x - DIAL_RADIUS, y - DIAL_RADIUS), (x + DIAL_RADIUS, y + DIAL_RADIUS)
    return box_round([(left, top), (left + width, top + height), *corners], 0)


@lru_cache(maxsize=4)
def dial(chart: Chart, fire: Fire) -> Markup:
    """Which roll blows which way, how the wind last blew, and how many fires are yet to come."""
    needle = el("path", d="M0,-33L15,-8H5V27L0,22L-5,27V-8H-15z", cls="st-gust")
    rose = (
        el("circle", r=66),
        _faces(chart.wind),
        placed(ORIGIN, FLAME)
        if fire.wind is None
        else el("g", needle, transform=f"rotate({60 * fire.wind})"),
    )
    caption = el("text", f"{fire.reserve} in reserve", y=68, cls="st-name", **shown_from(0.52))
    return placed(dial_spot(chart), placed((0, -20), rose), caption, cls="st-dial")


def _faces(wind: Sequence[int]) -> Iterator[Markup]:
    for edge in sorted(set(wind)):
        faces = [face for face, each in enumerate(wind, 1) if each == edge]
        size = min(1.6, 3.2 / len(faces))
        for n, face in enumerate(faces):
            turn = (n - (len(faces) - 1) / 2) * 0.3 * size
            yield placed(towards(ORIGIN, edge + turn, 49), die_face(face), scale=size)
