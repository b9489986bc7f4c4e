"""The figures of a region or a base, which a tap on it brings up on the map."""

from grandtour.core.words import counted
from grandtour.draw.boxes import Point
from grandtour.draw.marks import seat_mark
from grandtour.draw.markup import Attribute, Content, Markup, el, join, translate
from grandtour.draw.scene import Scene
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing import shapes, words
from grandtour.games.australia.drawing.geometry import PLACES, SPOTS, WHOLE
from grandtour.games.australia.picks import BASE_OF, REGION_OF
from grandtour.games.australia.pieces import COLOURS
from grandtour.games.australia.scoring import ranger_points
from grandtour.games.australia.state import Source, State
from grandtour.games.australia.steps import Step

_SETTING = "callout"
_WIDTH, _LINE, _GAP = 188, 20, 15
"""In pixels, whatever the zoom."""


def _subject(scene: Scene[State, Step]) -> str:
    """The setting holds the picks that were made when it was set, so that the next one ends it."""
    key, *picked = scene.settings.get(_SETTING, "").split(" ")
    return key if tuple(picked) == scene.picked else ""


def toggle(scene: Scene[State, Step], key: str) -> dict[str, Attribute]:
    """For a shape that brings up the figures of this place, or puts them away again."""
    return scene.setter(_SETTING, "" if key == _subject(scene) else " ".join((key, *scene.picked)))


def callout(scene: Scene[State, Step]) -> Content:
    key, state = _subject(scene), scene.state
    if key in REGION_OF:
        return _box(scene, SPOTS[REGION_OF[key]].counters, _region_lines(state, REGION_OF[key]))
    return key in BASE_OF and _box(scene, PLACES[BASE_OF[key]], _base_lines(state, BASE_OF[key]))


def _line(sign: Content, text: str, x: float = 0) -> Markup:
    return join(
        el("g", sign, transform=f"{translate(x + 8, -4)} scale(.8)"), el("text", text, x=x + 19)
    )


def _badge(seat: int) -> Markup:
    return join(el("circle", r=10, cls=f"seat-disc seat-{seat}"), seat_mark(seat, radius=6))


def _region_lines(state: State, region: int) -> list[Content]:
    name, colour = REGIONS[region].name, REGIONS[region].colour
    lines: list[Content] = [
        el(
            "text",
            name,
            el("tspan", f" {COLOURS[colour]}" * bool(REGIONS[region].state)),
            cls="title",
        ),
        _line(shapes.LEAF, words.nature_words(state, region)),
        _line(shapes.SIGNS[Source.INDUSTRY], words.industry_words(state, region)),
    ]
    stakes = [(seat, n) for seat, n in enumerate(ranger_points(state, region)) if n]
    if stakes and (state.nature | state.industry) >> region & 1:
        lines.append(el("text", "Each project would pay"))
        lines.append([_line(_badge(seat), str(n), 34 * at) for at, (seat, n) in enumerate(stakes)])
    return lines


def _base_lines(state: State, base: int) -> list[Content]:
    rangers, worth = state.rangers[base], counted(BASES[base].worth, "point")
    return [
        el("text", BASES[base].name, cls="title"),
        _line(_badge(state.owners[base]), counted(rangers, "ranger"))
        if rangers
        else el("text", "Empty"),
        el("text", f"A ranger scores {worth}"),
    ]


def _box(scene: Scene[State, Step], place: Point, lines: list[Content]) -> Markup:
    """It opens towards the middle of the map."""
    height = _LINE * len(lines) + 10
    left = -_WIDTH * (place[0] - WHOLE[0]) / WHOLE[2]
    above = place[1] > WHOLE[1] + WHOLE[3] / 2
    top, edge = (-_GAP - height, -_GAP) if above else (_GAP, _GAP)
    rows = (
        el("g", line, transform=translate(left + 9, top + _LINE * n - 1))
        for n, line in enumerate(lines, 1)
    )
    card = el(
        "g",
        el("path", d=f"M-7,{edge}L0,{edge / 2}L7,{edge}z", cls="pointer"),
        el("rect", x=left, y=top, width=_WIDTH, height=height, rx=8, **scene.setter(_SETTING, "")),
        el("g", rows, cls="decor"),
        cls="au-callout",
    )
    return el("g", card, transform=translate(*place), aria_hidden="true")
