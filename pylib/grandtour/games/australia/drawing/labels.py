"""The names of regions and bases. Each shows from the scale at which it has room."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from itertools import compress, starmap
from math import dist
from typing import NamedTuple

from grandtour.draw.boxes import Box, Point, box_round, overlap
from grandtour.draw.drawing import shown_from
from grandtour.draw.markup import Attribute, Markup, classes, el
from grandtour.draw.words import signed
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing import shapes
from grandtour.games.australia.drawing.geometry import COUNTER_RADIUS, PLACES, SPOTS, WHOLE

SCALES = (shapes.FARTHEST, 0.3, 0.32, 0.34, 0.36, 0.37, 0.38, 0.39, 0.42, 0.48, 0.56, 0.66, 0.8, 1)
"""Pixels for each unit of the board. A phone shows the whole map at about 0.4."""
_ALL_BASES = 0.66
_NEVER = 99

_ON_ONE_LINE = ("Top End", "Lake Eyre", "Great Australian Bight")
_CLEARANCE, _CLEARANCE_EMS = 17, 0.42
"""From the middle of a base to its name. The part in ems grows as the base does."""
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))
_WIDTHS = {" ": 0.22, "W": 1.06, "M": 0.93, "m": 0.96, "w": 0.83, "r": 0.48, "s": 0.49, "e": 0.53}
_WIDTHS |= dict.fromkeys("ijl", 0.32) | dict.fromkeys("ft", 0.39) | dict.fromkeys("ELS", 0.65)
"""Of the display face's letters, in ems, where they are far from the average."""


class Label(NamedTuple):
    place: Point
    lines: tuple[str, ...]
    side: Point = (0, 0)
    """The way from `place` in which it lies."""
    cls: str = ""


def region_label(region: int, cls: str = "") -> Label:
    name, ashore = REGIONS[region].name, REGIONS[region].state
    lines = [name] if name in _ON_ONE_LINE else name.split()
    return Label(SPOTS[region].name, tuple(lines), cls=classes(not ashore and "sea", cls))


def base_label(base: int, change: int = 0, cls: str = "") -> Label:
    """With the number of rangers that it gains or loses."""
    label = _base_labels()[base]
    *first, last = label.lines
    lines = (*first, f"{last} {signed(change)}" if change else last)
    return label._replace(lines=lines, cls=classes("base", cls))


@cache
def _ems(line: str) -> float:
    return sum(_WIDTHS.get(letter, 0.78 if letter.isupper() else 0.58) for letter in line)


def box_of(label: Label, scale: float) -> Box:
    """The sizes are those of `.au-label` in style.css."""
    size = max(11.2 / scale, 12 if "base" in label.cls else 16)
    width, height = size * max(map(_ems, label.lines)), size * (len(label.lines) - 0.1)
    (x, y), (across, down) = label.place, label.side
    away = _CLEARANCE + _CLEARANCE_EMS * size
    left = x + across * away + (_sign(across) - 1) * width / 2
    return left, y + down * away + (_sign(down) - 1) * height / 2, width, height


@cache
def region_box(region: int) -> Box:
    """Round its counters and its name, as a phone shows them."""
    (x, y), (left, top, width, height) = SPOTS[region].counters, box_of(region_label(region), 0.5)
    return box_round(
        [(x - 42, y - 18), (x + 42, y + 18), (left, top), (left + width, top + height)], 6
    )


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


@cache
def _pieces_round(place: Point) -> list[tuple[Point, float, float]]:
    """The middles of the counters and the bases, with half of their width and height."""
    pairs = [(spots.counters, 1.7 * COUNTER_RADIUS, 0.75 * COUNTER_RADIUS) for spots in SPOTS]
    pieces = [*pairs, *((base, 9, 9) for base in PLACES)]
    return [piece for piece in pieces if dist(piece[0], place) < 200]


def _pieces_near(place: Point, scale: float) -> list[Box]:
    """What no name may hide."""
    k = shapes.growth(scale)
    return [(x - k * w, y - k * h, 2 * k * w, 2 * k * h) for (x, y), w, h in _pieces_round(place)]


@cache
def _base_labels() -> list[Label]:
    """Each is on the side where it hides least, both from afar and from near."""
    chosen = [region_label(region) for region in range(len(REGIONS))]
    for base, place in zip(BASES, PLACES, strict=True):
        near = [label for label in chosen if dist(label.place, place) < 200]
        # A name that ends close to another base would be taken for that one's.
        others = [box_round([p], 42) for p in PLACES if 0 < dist(p, place) < 200]
        taken = {
            scale: [*others, *_pieces_near(place, scale), *(box_of(label, scale) for label in near)]
            for scale in (0.42, 0.75)
        }
        lines = (base.name,) if base.ship else tuple(base.name.split())
        sides = (Label(place, lines, side, "base") for side in _SIDES)
        chosen.append(min(sides, key=partial(_hidden, taken)))
    return chosen[len(REGIONS) :]


def _hidden(taken: dict[float, list[Box]], label: Label) -> int:
    area = 0.0
    for scale, others in taken.items():
        box = box_of(label, scale)
        outside = box[2] * box[3] - overlap(box, WHOLE)
        area += (2 * outside + sum(overlap(box, other) for other in others)) * scale**5
    return round(area)


@lru_cache(maxsize=256)
def _boxes(label: Label) -> list[Box]:
    return [box_of(label, scale) for scale in SCALES]


@lru_cache(maxsize=256)
def _sweep(label: Label) -> Box:
    """All that it covers at one scale or another."""
    left, top, width, height = _boxes(label)[0]
    return box_round([label.place, (left, top), (left + width, top + height)], 0)


def _after_the_last(clashes: Iterable[float]) -> float:
    """The scale from which there is no more clash, given whether there is one at each."""
    last = max(compress(range(len(SCALES)), clashes), default=-1)
    return (*SCALES, _NEVER)[last + 1]


@lru_cache(maxsize=256)
def _clear_of_pieces(label: Label) -> float:
    clashes = (
        overlap(box, WHOLE) < 0.97 * box[2] * box[3]
        or any(overlap(box, piece) for piece in _pieces_near(label.place, scale))
        for scale, box in zip(SCALES, _boxes(label), strict=True)
    )
    return min(SCALES[-1], _after_the_last(clashes))


@lru_cache(maxsize=4096)
def _clear_of(label: Label, other: Label) -> float:
    if not overlap(_sweep(label), _sweep(other)):
        return SCALES[0]
    return _after_the_last(map(overlap, _boxes(label), _boxes(other)))


def lay_out(needed: Iterable[Label], welcome: Iterable[Label]) -> dict[Label, float]:
    """The scale from which each name shows. Where two clash, the earlier has the room.

    Only those that are `needed` may lie over pieces. Then come the `welcome`, and all the rest.
    """
    wishes = [
        *((label, SCALES[0]) for label in needed),
        *((label, _clear_of_pieces(label)) for label in (*welcome, *_plain()[: len(REGIONS)])),
        *((label, max(_ALL_BASES, _clear_of_pieces(label))) for label in _plain()[len(REGIONS) :]),
    ]
    shown: dict[Point, tuple[Label, float]] = {}
    for label, scale in wishes:
        if label.place not in shown:
            rivals = (shown[place] for place in _neighbours(label.place) if place in shown)
            ends = [end for other, start in rivals if (end := _clear_of(label, other)) > start]
            shown[label.place] = label, max([scale, *ends])
    return dict(shown[label.place] for label in _plain())


@cache
def _plain() -> list[Label]:
    return [*map(region_label, range(len(REGIONS))), *_base_labels()]


@cache
def _neighbours(place: Point) -> list[Point]:
    return [label.place for label in _plain() if dist(label.place, place) < 330]


@lru_cache(maxsize=16)
def labels(needed: tuple[Label, ...], welcome: tuple[Label, ...]) -> Markup:
    texts = starmap(_text, lay_out(needed, welcome).items())
    return el("g", texts, cls="decor", aria_hidden="true")


@lru_cache(maxsize=256)
def _text(label: Label, scale: float) -> Markup:
    (x, y), (across, down) = label.place, label.side
    top = down * _CLEARANCE_EMS + (_sign(down) - 1) * (len(label.lines) - 0.1) / 2
    start: dict[str, Attribute] = {
        "x": x + across * _CLEARANCE,
        "dx": f"{across * _CLEARANCE_EMS:.2f}em",
    }
    first, *rest = label.lines
    return el(
        "text",
        first,
        (el("tspan", line, dy="1em", **start) for line in rest),
        y=y + down * _CLEARANCE,
        dy=f"{top + 0.78:.2f}em",
        text_anchor=("end", "middle", "start")[_sign(across) + 1],
        cls=classes("au-label", label.cls),
        **start,
        **shown_from(scale),
    )
