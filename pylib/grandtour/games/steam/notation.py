"""Steps as text. docs/steam.md lists the forms."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from grandtour.core.errors import NotationError, quoted
from grandtour.games.steam import steps
from grandtour.games.steam.goods import BOXES, COLOURS, LETTERS, box_name
from grandtour.games.steam.hexes import EDGES, SEA, WAYS, Hex, hex_name, hex_named
from grandtour.games.steam.steps import Step
from grandtour.games.steam.tiles import CENTRE, Segment, tile_with

T = TypeVar("T")

_Chance = steps.Order | steps.Draw | steps.Roll | steps.Ignite

_COLOURS = {str(colour): colour for colour in COLOURS}
_COLOUR_NAMES = tuple(_COLOURS)
_ACTIONS = {str(action): action for action in steps.Action}
_WORDS = {word.value: word for word in steps.Word}
_LETTERS = {letter.lower(): letter for letter in LETTERS}
_BOXES = {box_name(box): box for box in range(len(BOXES))}
_WAYS = {name: way for way, name in enumerate(WAYS)}
_EDGES = {name: edge for edge, name in enumerate(EDGES)}
_SEA_LINKS = {name: index for index, name in enumerate(WAYS[SEA:])}
_FACES = {str(face): face for face in range(1, 7)}


def write(step: Step) -> str:
    if isinstance(step, steps.Deliver):
        origin, colour, ways = step
        return f"deliver {hex_name(origin)} {_COLOUR_NAMES[colour]} {_write_ways(ways)}"
    if isinstance(step, steps.Build):
        at, tile, carrier = step
        cube = f" cube {tile.name.split()[carrier]}" if carrier else ""
        return f"build {hex_name(at)} {tile.name}{cube}"
    return _write_chance(step) if isinstance(step, _Chance) else _write_other(step)


@lru_cache(maxsize=8192)
def _write_ways(ways: tuple[int, ...]) -> str:
    return " ".join([WAYS[way] for way in ways])


@lru_cache(maxsize=1024)
def _write_other(
    step: steps.Word
    | steps.Issue
    | steps.Bid
    | steps.Choose
    | steps.Urbanize
    | steps.Buy
    | steps.Place
    | steps.Spread,
) -> str:
    match step:
        case steps.Word():
            return step.value
        case steps.Issue(shares):
            return f"shares {shares}"
        case steps.Bid(amount):
            return f"bid {amount}"
        case steps.Choose(action):
            return f"choose {action}"
        case steps.Urbanize(at, letter):
            return f"urbanize {hex_name(at)} {letter.lower()}"
        case steps.Buy(index):
            return f"buy {WAYS[SEA + index]}"
        case steps.Place(colour, box):
            return f"place {colour} {box_name(box)}"
        case steps.Spread(source):
            return f"spread {hex_name(source)}"


def _write_chance(step: _Chance) -> str:
    match step:
        case steps.Order(seats):
            return " ".join(["order", *(str(seat + 1) for seat in seats)])
        case steps.Draw(colour):
            return f"draw {colour}"
        case steps.Roll(dice):
            return " ".join(["roll", *map(str, dice)])
        case steps.Ignite(at):
            return f"fire {hex_name(at)}"


def _known(word: str, known: Mapping[str, T], what: str) -> T:
    if word not in known:
        names = list(known)
        listed = ", ".join(names if len(names) <= 16 else [*names[:3], "…", names[-1]])
        raise NotationError(f"{quoted(word)} is not {what}. Use one of: {listed}.")
    return known[word]


def _hex(word: str) -> Hex:
    at = hex_named(word)
    if at is None:
        raise NotationError(f"{quoted(word)} is not a hex. Give its column and row, like h6.")
    return at


def _number(word: str) -> int:
    if not re.fullmatch(r"\$?[0-9]{1,6}", word):
        raise NotationError(f"{quoted(word)} is not a whole number of a sensible size.")
    return int(word.removeprefix("$"))


def _segment(word: str) -> Segment:
    first, _, second = word.partition("-")
    if first not in _EDGES or second not in _EDGES:
        raise NotationError(f"{quoted(word)} is not a piece of track. Name two edges, like n-se.")
    a, b = sorted((_EDGES[first], _EDGES[second]))
    return a, b


def _build(at: str, *words: str) -> Step:
    carried = None
    if words[0] == "town":
        segments = [(_known(word, _EDGES, "an edge"), CENTRE) for word in words[1:]]
    else:
        if words[-2:-1] == ("cube",):
            words, carried = words[:-2], _segment(words[-1])
        segments = [_segment(word) for word in words]
    tile = tile_with(segments)
    if tile is None:
        raise NotationError(f"The game has no tile {quoted(' '.join(words))}.")
    if carried and carried not in tile.segments:
        raise NotationError("The cube must go on one of the tile’s own pieces of track.")
    return steps.Build(_hex(at), tile, tile.segments.index(carried) if carried else 0)


def _deliver(origin: str, colour: str, *ways: str) -> Step:
    return steps.Deliver(
        _hex(origin),
        _known(colour, _COLOURS, "a colour"),
        tuple(_known(way, _WAYS, "a way out of a stop") for way in ways),
    )


def _faces(words: Sequence[str]) -> list[int]:
    return [_known(word, _FACES, "a number from 1 to 6") for word in words]


# Each form's example, the fewest and the most words after its first, and its reader.
_FORMS: dict[str, tuple[str, int, int, Callable[..., Step]]] = {
    "shares": ("2", 1, 1, lambda count: steps.Issue(_number(count))),
    "bid": ("3", 1, 1, lambda amount: steps.Bid(_number(amount))),
    "choose": ("engineer", 1, 1, lambda name: steps.Choose(_known(name, _ACTIONS, "an action"))),
    "build": ("h7 n-se", 2, 8, _build),
    "urbanize": (
        "m6 a",
        2,
        2,
        lambda at, letter: steps.Urbanize(_hex(at), _known(letter, _LETTERS, "a new city")),
    ),
    "buy": ("sea1", 1, 1, lambda name: steps.Buy(_known(name, _SEA_LINKS, "a sea link"))),
    "deliver": ("h6 blue s se", 3, 20, _deliver),
    "place": (
        "red l4-1",
        2,
        2,
        lambda colour, box: steps.Place(
            _known(colour, _COLOURS, "a colour"), _known(box, _BOXES, "a box of the display")
        ),
    ),
    "spread": ("h8", 1, 1, lambda at: steps.Spread(_hex(at))),
    "order": ("2 3 1", 1, 6, lambda *seats: steps.Order(tuple(n - 1 for n in _faces(seats)))),
    "draw": ("red", 1, 1, lambda colour: steps.Draw(_known(colour, _COLOURS, "a colour"))),
    "roll": ("1 4 4", 1, 6, lambda *dice: steps.Roll(tuple(sorted(_faces(dice))))),
    "fire": ("h8", 1, 1, lambda at: steps.Ignite(_hex(at))),
}


@lru_cache(maxsize=1024)
def parse(text: str) -> Step:
    if text in _WORDS:
        return _WORDS[text]
    verb, *words = text.split(" ")
    if verb not in _FORMS:
        raise NotationError(
            f"{quoted(text)} is not a move. Moves look like: shares 2, bid 3, drop, "
            "choose engineer, build h7 n-se, done, deliver h6 blue s se, improve, skip."
        )
    example, fewest, most, read = _FORMS[verb]
    if not fewest <= len(words) <= most:
        raise NotationError(f"{quoted(text)} should look like “{verb} {example}”.")
    return read(*words)
