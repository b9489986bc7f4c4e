"""The names of cities, towns and hexes. Each shows from the scale at which there is room for it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grandtour.draw.boxes import Box, Point, overlap
from grandtour.draw.drawing import shown_from
from grandtour.draw.markup import Markup, el
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing.geometry import along, bounds, centre, sea_lanes
from grandtour.games.steam.drawing.pieces import placed
from grandtour.games.steam.hexes import Hex, hex_name

LONGEST = 20

SCALES = (0.3, 0.4, 0.52, 0.7, 1.0, 1.4, 1.9)
"""The pixels to a unit of the map at which more names may appear."""

_SMALLER = (0.24, 0.19)
"""No name is moved for the sake of these scales, but those that fit stay."""

FARES_FROM, _TOWNS_FROM, _HEXES_FROM = 0.3, 0.52, 0.85

# How far a stop reaches up, down and sideways. A city has its coming goods on top.
_CITY_REACH, _TOWN_REACH = (44, 32, 40), (13, 13, 14)

# In ems, for the widest of the usual fonts.
_WIDTHS = dict.fromkeys(" .,'’-fijlrtI", 0.42) | dict.fromkeys("mwMW", 1.06)


class Label(NamedTuple):
    words: str
    at: Hex
    city: bool
    offset: Point
    across: float
    """How much of its width lies left of the offset: none, half or all."""
    up: float
    """The same for its height, above the offset."""
    scale: float = 0

    def box(self, scale: float) -> Box:
        """What it covers at this scale."""
        size, grown = font_size(scale, self.city), _growth(scale) if self.city else 1
        width, height = size * _ems(self.words) * (1 if self.city else 0.9), size * 1.1
        (x, y), (dx, dy) = centre(self.at), self.offset
        return (
            x + grown * dx - self.across * width,
            y + grown * dy - self.up * height,
            width,
            height,
        )


def font_size(scale: float, city: bool) -> float:
    """In the map's units, as style.css has it: at least 11 pixels wherever a name shows."""
    return 10.3 / scale + (3.8 if city else 2)


def _growth(scale: float) -> float:
    """How far a city outgrows its hex on a small map: --grown in style.css."""
    return min(max(1, 0.48 / scale), 1.25)


@lru_cache(maxsize=256)
def _ems(words: str) -> float:
    def width(letter: str) -> float:
        return _WIDTHS.get(letter, 1.1 if letter > "\u1fff" else 0.8 if letter.isupper() else 0.69)

    return sum(map(width, words))


def _ways_to_set(at: Hex, name: str, city: bool) -> Iterator[Label]:
    """The best-looking first."""
    words = name if len(name) <= LONGEST else f"{name[: LONGEST - 1]}…"
    top, bottom, side = _CITY_REACH if city else _TOWN_REACH
    for across, x in (0.5, 0), (0, -side), (1, side):
        yield Label(words, at, city, (x, bottom), across, 0)
        yield Label(words, at, city, (x, -top), across, 1)
    yield Label(words, at, city, (side + 3, 0), 0, 0.5)
    yield Label(words, at, city, (-side - 3, 0), 1, 0.5)


def _stop_box(at: Hex, city: bool, scale: float) -> Box:
    """What no name may cover: a town, or a city's cubes."""
    (x, y), n = centre(at), _growth(scale)
    return (x - 36 * n, y - 43 * n, 72 * n, 73 * n) if city else (x - 11, y - 11, 22, 22)


def _fare_box(spot: Point, scale: float) -> Box:
    size = max(1, 0.87 / scale)  # As .st-tag grows.
    return spot[0] - 15 * size, spot[1] - 10 * size, 30 * size, 20 * size


@lru_cache(maxsize=16)
def layout(chart: Chart, new_cities: frozenset[Hex] = frozenset()) -> Mapping[Hex, Label]:
    """Track plays no part, so that names keep their places from one build to the next."""
    names = {city.at: city.name for city in chart.cities} | dict(chart.towns)
    cities, frame = new_cities.union(city.at for city in chart.cities), bounds(chart)
    labels: dict[Hex, Label] = {}

    def clash(label: Label, scale: float, taken: list[Box]) -> int:
        box = label.box(scale)
        outside = box[2] * box[3] - overlap(box, frame)
        return round(outside + sum(overlap(box, other) for other in taken))

    for scale in SCALES:
        taken = [_stop_box(at, at in cities, scale) for at in names]
        taken += [_fare_box(along(lane), scale) for lane in sea_lanes(chart)]
        taken += [label.box(scale) for label in labels.values()]
        for at in sorted(names, key=lambda at: at not in cities):
            if at in labels or (at not in cities and scale < _TOWNS_FROM):
                continue
            y = centre(at)[1]
            near = [box for box in taken if abs(box[1] - y) < 160]
            ways = list(_ways_to_set(at, names[at], at in cities))
            label = next((way for way in ways if not clash(way, scale, near)), None)
            if label is None and scale == SCALES[-1]:
                label = min(ways, key=lambda way: clash(way, scale, near))
            if label is not None:
                labels[at] = label._replace(scale=scale)
                taken.append(label.box(scale))
    for larger, scale in pairwise((SCALES[0], *_SMALLER)):
        taken = [_stop_box(at, True, scale) for at in cities]
        for at, label in labels.items():
            if label.scale == larger and not clash(label, scale, taken):
                labels[at] = label._replace(scale=scale)
                taken.append(label.box(scale))
    return labels


@lru_cache(maxsize=256)
def _text(label: Label) -> Markup:
    text = el(
        "text",
        label.words,
        x=label.offset[0],
        y=label.offset[1],
        dy=f"{0.87 - 1.1 * label.up:.2f}em",
        text_anchor={0: "start", 0.5: "middle", 1: "end"}[label.across],
        cls="st-name city" if label.city else "st-name",
        **shown_from(label.scale),
    )
    return placed(centre(label.at), text)


def names(chart: Chart, new_cities: frozenset[Hex] = frozenset()) -> Markup:
    return el("g", map(_text, layout(chart, new_cities).values()), cls="decor")


def names_at(chart: Chart, scale: float) -> Markup:
    """For a picture that cannot be zoomed: the cities' names that fit at this scale."""
    scale = min(max(scale, _SMALLER[-1]), 1)
    fitting = (each for each in layout(chart).values() if each.city and each.scale <= scale)
    return el("g", map(_text, fitting), font_size=font_size(scale, True), cls="st-fixed")


@lru_cache(maxsize=8)
def covered(chart: Chart, scale: float) -> list[Box]:
    """What the names cover at this scale, or at that from which they show."""
    return [label.box(max(label.scale, scale)) for label in layout(chart).values()]


def hex_names(chart: Chart, hexes: Iterable[Hex]) -> Markup:
    """Each in a corner, which track seldom covers: the western, unless a stop's name is there."""
    taken = covered(chart, _HEXES_FROM)

    def text(at: Hex) -> Markup:
        x, y = centre(at)
        near = [box for box in taken if abs(box[1] - y) < 50]
        left, top = min(
            ((x - 34, y - 6), (x + 8, y - 6), (x - 17, y + 20), (x - 17, y - 32)),
            key=lambda corner: sum(overlap((corner[0], corner[1], 26, 12), box) for box in near),
        )
        return el("text", hex_name(at), x=left, y=top + 10)

    shown = shown_from(_HEXES_FROM)
    return el("g", map(text, hexes), cls="st-hex-names", aria_hidden="true", **shown)
