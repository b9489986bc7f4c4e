"""Everything that the card allows the chosen canoe, laid on the river with its sum."""

from collections.abc import Iterator

from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.games.niagara.drawing import art
from grandtour.games.niagara.drawing.layout import CENTRES, HALF_HEIGHT, WIDTH, half_width
from grandtour.games.niagara.drawing.words import place_name, risks, sum_of, terms
from grandtour.games.niagara.paddling import canoe_moves
from grandtour.games.niagara.picks import canoe_pick, ending, place_pick
from grandtour.games.niagara.river import COLOURS, DOCK, FORK, arm_of
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Step

_MARGIN = 4
_PADDING = 9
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
    """A tag's lines, and their size. Moves that differ only in the gem share a line."""
    plans: dict[tuple[int, int], list[Paddle]] = {}
    for move in moves:
        if move.victim is None:
            plans.setdefault((move.unload, move.load), []).append(move)
    thefts = [move for move in moves if move.victim is not None]
    steal = [f"may steal {_gem_named(thefts)}"] if thefts else []
    if len(plans) == 1:
        (alike,) = plans.values()
        return [*terms(state, alike[0], gem=_gem_named(alike)), *steal], 19
    return [*(sum_of(state, m[0], True, _gem_named(m)) for m in plans.values()), *steal], 17


def _label(scene: Scene[State, Step], place: int, moves: list[Paddle]) -> str:
    ways = (
        sum_of(scene.state, move)
        + ("" if move.victim is None else f" and steal {_gem_named([move])}")
        for move in moves
    )
    risk = risks(scene.state).get(place)
    danger = f" It {risk}." if risk else ""
    return f"To {place_name(place)}: {'; or '.join(dict.fromkeys(ways))}.{danger}"


def _target(scene: Scene[State, Step], place: int, moves: list[Paddle], dim: bool) -> Markup:
    (x, y), reach = CENTRES[place], half_width(place)
    lines, size = _lines(scene.state, moves)
    lengths = [min(len(line) * size * _LETTER, WIDTH / 2 - 24) for line in lines]
    width, height = max(lengths) + 2 * _PADDING, len(lines) * (size + 3) + 10
    if place <= FORK:
        left, top = min(x + reach - 12, WIDTH - _MARGIN - width), y - height / 2
    else:  # The arms have no bank to spare, so the tag lies on the space.
        left = min(max(x - width / 2, _MARGIN), WIDTH - _MARGIN - width)
        top = max(y - HALF_HEIGHT + 5, y + HALF_HEIGHT + 3 - height)
    texts = (
        el(
            "text",
            line,
            x=left + _PADDING,
            y=top + 2 + (n + 1) * (size + 3) - 2,
            font_size=size,
            textLength=length,
            lengthAdjust="spacingAndGlyphs",
        )
        for n, (line, length) in enumerate(zip(lines, lengths, strict=True))
    )
    steals = any(move.victim is not None for move in moves)
    corner = left + (width - 10 if arm_of(place) != 1 else 10)
    label = _label(scene, place, moves)
    return el(
        "g",
        el("title", label),
        space_shape(place, "ring"),
        el("rect", x=left, y=top, width=width, height=height, rx=9, cls="tag"),
        texts,
        steals and art.at(min(corner, WIDTH - 18), top - 2, art.steal_mark(), scale=1.1),
        id=f"n-to-{place}",
        cls=classes("n-target", dim and "dim"),
        **scene.pickable(place_pick(place), label),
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


def targets(scene: Scene[State, Step]) -> Iterator[Content]:
    chosen = chosen_place(scene)
    for place, moves in by_place(scene).items():
        yield _target(scene, place, moves, dim=chosen not in (None, place))
