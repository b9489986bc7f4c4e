"""Fire and wind on the map."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from grandtour.draw.boxes import Point
from grandtour.draw.markup import Content, Markup, el, translate
from grandtour.games.steam.argentina import downwind
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.drawing.geometry import (
    ORIGIN,
    along,
    bounds,
    centre,
    hexagon,
    sea_lanes,
    towards,
)
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.pieces import FLAME, placed
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.news import Burnt
from grandtour.games.steam.state import Fire, State

_CLEARANCE = 130


def fires(game: Game, scene: SteamScene, state: State) -> Iterator[Content]:
    fire = state.fire
    yield placed(_open_water(game.chart), _wind_rose(game.chart, fire), cls="st-rose decor")
    yield (placed(centre(at), FLAME, cls="decor") for at in fire.hexes)
    if fire.wind is None:
        return
    for at in (at for group in fire.groups for at in group):
        yield placed(centre(downwind(state, at)), FLAME, scale=0.8, cls="st-threat")
        yield _gust(at, fire.wind)
    for event in scene.recent:
        if event.after.fire.wind == fire.wind:
            yield (_gust(n.source, fire.wind) for n in event.after.news if isinstance(n, Burnt))


def _gust(at: Hex, edge: int) -> Markup:
    place = f"{translate(*towards(centre(at), edge))} rotate({60 * edge})"
    return el("path", d="M0,-11L10,1H4V10H-4V1H-10z", transform=place, cls="st-gust decor")


@lru_cache(maxsize=16)
def _open_water(chart: Chart) -> Point:
    """The spot furthest from anything that matters, and of those the most south-easterly."""
    left, top, width, height = bounds(chart)
    taken = [centre(at) for at, kind in chart.terrain().items() if kind is not Terrain.WATER]
    taken += [along(lane, n / 6) for lane in sea_lanes(chart) for n in range(6)]
    xs = range(int(left + width) - _CLEARANCE, int(left) + _CLEARANCE // 2, -90)
    ys = range(int(top + height) - _CLEARANCE - 30, int(top) + _CLEARANCE // 2, -90)
    best, room = (left + width / 2, top + height / 2), 0.0
    for spot in ((x, y) for y in ys for x in xs):
        if (free := min(dist(spot, other) for other in taken)) > room:
            best, room = spot, free
        if room >= _CLEARANCE:
            break
    return best


def _wind_rose(chart: Chart, fire: Fire) -> Iterator[Content]:
    yield el("circle", r=64)
    yield el("path", d=hexagon(ORIGIN, 38), cls="st-rose-hex")
    for edge in sorted(set(chart.wind)):
        x, y = towards(ORIGIN, edge, 49)
        faces = (str(face) for face, each in enumerate(chart.wind, 1) if each == edge)
        yield el("text", " ".join(faces), x=x, y=y + 6)
    if fire.wind is None:
        yield el("text", "Wind", y=6)
    else:
        needle = "M0,-33L15,-8H5V27L0,22L-5,27V-8H-15z"
        yield el("path", d=needle, transform=f"rotate({60 * fire.wind})", cls="st-gust")
    yield el("text", f"{fire.reserve} in reserve", y=88, cls="st-name city")
