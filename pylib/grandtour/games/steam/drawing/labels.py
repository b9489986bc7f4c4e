"""The names of cities and towns, each set where it covers the least."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from grandtour.draw.boxes import Box, Point, overlap
from grandtour.draw.markup import Markup, el
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing.geometry import bounds, centre
from grandtour.games.steam.hexes import Hex

LONGEST = 20

# At the largest size that style.css gives a city's name. Any town may become a city.
_LETTER_WIDTH, _HEIGHT = 13, 22
_CITY_DROP, _TOWN_DROP = 25, 13


class Setting(NamedTuple):
    words: str
    x: float
    anchor: str
    above: bool
    box: Box


def _settings(at: Hex, name: str) -> list[Setting]:
    """The ways to set one name, the best-looking first."""
    words = name if len(name) <= LONGEST else f"{name[: LONGEST - 1]}…"
    (x, y), width = centre(at), _LETTER_WIDTH * len(words)
    sideways = (
        ("middle", x, x - width / 2),
        ("start", x - 40, x - 40),
        ("end", x + 40, x + 40 - width),
    )
    return [
        Setting(words, start, anchor, above, (left, top, width, _HEIGHT))
        for anchor, start, left in sideways
        for above, top in ((False, y + _CITY_DROP), (True, y - 32 - _HEIGHT))
    ]


@lru_cache(maxsize=16)
def _layout(chart: Chart) -> Mapping[Hex, Setting]:
    """From the chart alone, so that names keep their places all through a game."""
    names = {city.at: city.name for city in chart.cities} | dict(chart.towns)
    stops = [(x - 32, y - 30, 64.0, 55.0) for x, y in map(centre, names)]
    frame, choices = bounds(chart), {at: _settings(at, name) for at, name in names.items()}
    chosen = {at: settings[0] for at, settings in choices.items()}
    for at in (*reversed(names), *names):
        x, y = centre(at)
        others = [setting.box for other, setting in chosen.items() if other != at]
        near = [box for box in (*others, *stops) if abs(box[1] - y) < 120 and abs(box[0] - x) < 520]
        costs = [
            sum(overlap(box, other) for other in near)
            + 3 * (box[2] * box[3] - overlap(box, frame))
            + 60 * rank
            for rank, (*_, box) in enumerate(choices[at])
        ]
        chosen[at] = choices[at][costs.index(min(costs))]
    return chosen


@lru_cache(maxsize=512)
def label(chart: Chart, at: Hex, city: bool) -> Markup:
    words, x, anchor, above, _ = _layout(chart)[at]
    middle, y = centre(at)
    drop = (32 if above else _CITY_DROP) if city else _TOWN_DROP
    return el(
        "text",
        words,
        x=x if city else (x + middle) / 2,
        y=y - drop if above else y + drop,
        dy="-0.2em" if above else "0.85em",
        text_anchor=anchor,
        cls="st-name city" if city else "st-name",
    )


def is_under_a_name(chart: Chart, point: Point) -> bool:
    x, y = point
    return any(
        top - 6 < y < top + height + 6 and left - 6 < x < left + width + 6
        for _, _, _, _, (left, top, width, height) in _layout(chart).values()
    )
