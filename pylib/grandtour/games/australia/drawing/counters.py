"""A region's two counters. Each has a ring with a part for every base or ranger that it needs."""

from functools import cache, lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from grandtour.draw.markup import Markup, classes, el, join, points, translate
from grandtour.games.australia.board import REGIONS
from grandtour.games.australia.drawing import shapes
from grandtour.games.australia.drawing.geometry import COUNTER_RADIUS, SPOTS
from grandtour.games.australia.pieces import COUNTERS
from grandtour.games.australia.state import FACE_DOWN, Source, State

_RING = 14.6
_SHIFTS = {Source.NATURE: -COUNTER_RADIUS, Source.INDUSTRY: COUNTER_RADIUS}


class Progress(NamedTuple):
    """Of an open project, in bases for nature and in rangers for industry."""

    source: Source
    has: int
    needs: int
    """Or FACE_DOWN."""


def held_bases(state: State, region: int) -> int:
    return (REGIONS[region].mask & state.occupied).bit_count()


def open_projects(state: State, region: int) -> tuple[Progress, ...]:
    found = []
    if state.nature >> region & 1:
        found.append(Progress(Source.NATURE, held_bases(state, region), len(REGIONS[region].bases)))
    if state.industry >> region & 1:
        found.append(Progress(Source.INDUSTRY, state.crowds[region], state.values[region]))
    return tuple(found)


def _arcs(parts: range, whole: int, cls: str) -> Markup:
    def point(turn: float) -> str:
        return points([(_RING * sin(tau * turn), -_RING * cos(tau * turn))])

    path = "".join(
        f"M{point(n / whole + 0.016)}A{_RING},{_RING} 0 0 1 {point((n + 1) / whole - 0.016)}"
        for n in parts
    )
    return join(bool(parts) and el("path", d=path, cls=cls))


@cache
def counter(progress: Progress) -> Markup:
    source, has, needs = progress
    whole = needs or max(COUNTERS)
    if source is Source.NATURE:
        middle = el("g", shapes.LEAF, transform="scale(.85)")
    else:
        middle = (
            shapes.figure(needs, "au-needs")
            if needs
            else el("g", shapes.GEAR, transform="scale(.85)")
        )
    over = has > needs != FACE_DOWN
    return el(
        "g",
        el("circle", r=COUNTER_RADIUS - 0.5, cls="disc"),
        el("circle", r=_RING, cls="held") if over else _arcs(range(min(has, whole)), whole, "held"),
        _arcs(range(has, needs), whole, "wanting"),
        middle,
        cls=classes(
            "au-counter",
            source.value,
            needs == FACE_DOWN and "face-down",
            over and "over",
            has == needs != FACE_DOWN and "complete",
        ),
    )


_STAR = el("path", d=shapes.STAR, transform="scale(1.4)", cls="au-star")


@lru_cache(maxsize=256)
def counters(
    region: int, projects: tuple[Progress, ...], scored: tuple[Source, ...] = ()
) -> Markup:
    """A star stands in place of each one that has just scored."""
    faces = {project.source: counter(project) for project in projects} | dict.fromkeys(
        scored, _STAR
    )
    return shapes.placed(
        SPOTS[region].counters,
        (el("g", face, transform=translate(_SHIFTS[each], 0)) for each, face in faces.items()),
    )
