"""Everything that the card allows the chosen canoe, laid on the river with its sum."""

from collections.abc import Iterator, Mapping
from operator import add

from grandtour.draw.boxes import Point
from grandtour.draw.markup import Markup, classes, el, join
from grandtour.draw.scene import Scene
from grandtour.games.niagara.board import COLOURS, DEPTH, DOCK, FORK, PLACES, arm_of
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.geometry import (
    CENTRES,
    HALF_HEIGHT,
    HEIGHT,
    LIP,
    WIDTH,
    half_width,
)
from grandtour.games.niagara.drawing.words import place_name, risks, sum_of, terms
from grandtour.games.niagara.legal import canoe_moves
from grandtour.games.niagara.picks import canoe_pick, ending, place_pick
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Step

_MARGIN = 4
_PADDING = 9
_LONGEST = 262
_LETTER = 0.53
"""About how wide a letter is, in ems. Lines are then fitted to exactly that, in any font."""


def chosen_canoe(scene: Scene[State, Step]) -> int | None:
    """Which of the mover's canoes is being moved at this screen."""
    waiting = scene.state.waiting if scene.offer else ()
    if len(waiting) == 1:
        return waiting[0]
    return next((canoe for canoe in waiting if canoe_pick(canoe) in scene.picked), None)


def by_place(scene: Scene[State, Step]) -> dict[int, list[Paddle]]:
    """The chosen canoe's moves, by where they end."""
    canoe, found = chosen_canoe(scene), dict[int, list[Paddle]]()
    for move in () if canoe is None else canoe_moves(scene.state, canoe):
        found.setdefault(ending(scene.state, move), []).append(move)
    return dict(sorted(found.items()))


def chosen_place(scene: Scene[State, Step]) -> int | None:
    return next((place for place in by_place(scene) if place_pick(place) in scene.picked), None)


def _gem_named(moves: list[Paddle]) -> str:
    gems = {move.gem for move in moves if move.gem is not None}
    return COLOURS[min(gems)] if len(gems) == 1 else "a gem"


def _lines(state: State, moves: list[Paddle]) -> tuple[list[str], int]:
    """The sums, and their size. Moves that differ only in the gem share one."""
    plans: dict[tuple[int, int], list[Paddle]] = {}
    for move in moves:
        if move.victim is None:
            plans.setdefault((move.unload, move.load), []).append(move)
    if len(plans) == 1:
        (alike,) = plans.values()
        return terms(state, alike[0], gem=_gem_named(alike)), 19
    return [sum_of(state, m[0], True, _gem_named(m)) for m in plans.values()], 17


def _label(scene: Scene[State, Step], place: int, moves: list[Paddle]) -> str:
    ways = (
        sum_of(scene.state, move)
        + ("" if move.victim is None else f" and steal {_gem_named([move])}")
        for move in moves
    )
    risk = risks(scene.state).get(place)
    danger = f" It {risk}." if risk else ""
    return f"To {place_name(place)}: {'; or '.join(dict.fromkeys(ways))}.{danger}"


def _corner(place: int, width: float, height: float) -> Point:
    """Where a tag goes: touching its space, and hiding as little as can be."""
    x, y = CENTRES[place]
    if place <= FORK:
        left = min(x + half_width(place) - 12, WIDTH - _MARGIN - width)
        return left, max(_MARGIN, y - height / 2)
    # Sites and canoes hem the arms in, so their tags lie on the falls. A card's outcomes are an
    # even number of spaces apart, so each arm has one at most.
    left = WIDTH - _MARGIN - width if arm_of(place) else _MARGIN
    return left, min(LIP - 2, HEIGHT - height)


def _leader(place: int) -> Markup:
    """Joins the upper space of an arm to its tag, along the bank."""
    (x, y), side = CENTRES[place], 1 if arm_of(place) else -1
    bank = WIDTH / 2 + side * (WIDTH / 2 - 12)
    return el("path", d=f"M{x + side * half_width(place)},{y}H{bank:g}V{LIP}", cls="leader")


def _tag(scene: Scene[State, Step], place: int, moves: list[Paddle]) -> Markup:
    """A click on it does what one on its space, the control, does."""
    lines, size = _lines(scene.state, moves)
    if afar := DEPTH[place] == FORK + 1:
        lines = [f"To {PLACES[place]}:", *lines]
    indents = [0] * len(lines)
    if thefts := [move for move in moves if move.victim is not None]:
        lines, indents = [*lines, f"steal {_gem_named(thefts)}"], [*indents, 28]
    lengths = [min(len(line) * size * _LETTER, _LONGEST) for line in lines]
    width = max(map(add, indents, lengths)) + 2 * _PADDING
    height = len(lines) * (size + 4) + 10
    left, top = _corner(place, width, height)
    texts = (
        el(
            "text",
            line,
            x=left + _PADDING + indent,
            y=top + n * (size + 4),
            font_size=size,
            textLength=length,
            lengthAdjust="spacingAndGlyphs",
        )
        for n, (line, indent, length) in enumerate(zip(lines, indents, lengths, strict=True), 1)
    )
    mark = thefts and pieces.at(left + 20, top + height - 16, pieces.steal_mark(), scale=0.82)
    shortcut = scene.shortcut(place_pick(place))
    return join(
        afar and _leader(place),
        el("rect", x=left, y=top, width=width, height=height, rx=9, cls="tag", **shortcut),
        el("g", texts, mark, cls="decor", aria_hidden="true"),
    )


def space_shape(place: int, cls: str, why: str | None = None) -> Markup:
    (x, y), reach = CENTRES[place], half_width(place)
    return el(
        "rect",
        x=x - reach,
        y=y - HALF_HEIGHT + 1,
        width=2 * reach,
        height=2 * HALF_HEIGHT - 2,
        rx=6 if place == DOCK else HALF_HEIGHT,
        cls=cls,
        data_why=why,
    )


def targets(scene: Scene[State, Step], ends: Mapping[int, list[Paddle]]) -> Iterator[Markup]:
    chosen = chosen_place(scene)
    for place, moves in ends.items():
        label, dim = _label(scene, place, moves), chosen not in (None, place)
        shapes = el("title", label), space_shape(place, "ring")
        control = el("g", shapes, **scene.pickable(place_pick(place), label))
        tag = not dim and _tag(scene, place, moves)
        yield el("g", control, tag, id=f"n-to-{place}", cls=classes("n-target", dim and "dim"))
