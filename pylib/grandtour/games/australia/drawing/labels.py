"""Names that stay legible when the map is seen small: of the places that matter just now."""

from functools import lru_cache

from grandtour.draw.boxes import Box, overlap
from grandtour.draw.markup import Markup, classes, el, translate
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing.geometry import PLACES, SPOTS, WHOLE

_LETTER, _LINE = 9.5, 16
"""The room for a base's name, at about the largest that style.css makes it."""
_CLEAR = 26
"""From the middle of a base to the edge of its ring."""
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))

_COUNTERS = [(x - 36, y - 25, 72, 50) for (x, y), _, _ in SPOTS]
_BASES = [(x - 22, y - 22, 44, 44) for x, y in PLACES]


def region_name(region: int, rise: float, suggested: bool) -> Markup:
    """It stands this far above the middle of the region's counters, and within the map."""
    name, (x, y) = REGIONS[region].name, SPOTS[region].counters
    half = 9.5 * len(name)
    text = el("text", name, y=-rise, cls=classes("au-callout", suggested and "suggested"))
    place = translate(min(max(x, half), WHOLE[2] - half), y)
    return el("g", el("g", text, cls="au-plaque"), transform=place)


def _lines(base: int) -> list[str]:
    return [BASES[base].name] if BASES[base].ship else BASES[base].name.split()


def _room(base: int, taken: list[Box]) -> Box:
    """The side of a base on which its name hides least."""
    (x, y), lines = PLACES[base], _lines(base)
    width, height = _LETTER * max(map(len, lines)), _LINE * len(lines)
    sides = [
        (
            x + across * (_CLEAR + width / 2) - width / 2,
            y + down * (_CLEAR + height / 2) - height / 2,
            width,
            height,
        )
        for across, down in _SIDES
    ]
    return min(
        sides, key=lambda box: round(sum(overlap(box, t) for t in taken) - overlap(box, WHOLE))
    )


@lru_cache(maxsize=64)
def base_names(bases: tuple[int, ...]) -> Markup:
    taken: list[Box] = [*_COUNTERS, *_BASES]
    texts = []
    for base in bases:
        left, top, width, _ = room = _room(base, taken)
        taken.append(room)
        for n, line in enumerate(_lines(base), 1):
            texts.append(el("text", line, x=left + width / 2, y=top + n * _LINE - 3))
    return el("g", texts, cls="au-wanted")
