"""Any number of players, with any options that go together."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random
from typing import Any

from grandtour import SetupError
from grandtour.core.options import Choice, File, Flag, Number, Option, Options, Value
from grandtour.core.rules import AnyRules
from grandtour.games import rules_of

TYPED_SHARE = 0.15
"""How often an option that is text or a file is given."""


def _starting_position(chosen: Options, rng: Random) -> str:
    width, height = int(chosen["width"]), int(chosen["height"])
    placed = ("XO" * int(chosen["pieces"]))[: rng.randrange(2 * int(chosen["pieces"]))]
    cells = "".join(rng.sample(placed.ljust(width * height, "."), width * height))
    return "/".join(cells[at : at + width] for at in range(0, len(cells), width))


_TEXTS: Mapping[str, Callable[[Options, Random], str]] = {"board": _starting_position}


def some_value(option: Option[Any], chosen: Options, rng: Random) -> Value:
    """`chosen` holds the values of the options before this one."""
    value: Value = option.default
    if isinstance(option, Flag):
        value = rng.random() < 0.5
    elif isinstance(option, Number):
        value = rng.choice(option.values)
    elif isinstance(option, Choice):
        value = rng.choice(list(option.values))
    elif rng.random() < TYPED_SHARE:
        if isinstance(option, File):
            value = option.template(rng.choice(list(option.rival.values)))
        elif option.name in _TEXTS:
            value = _TEXTS[option.name](chosen, rng)
    return value


def some_rules(game: str, rng: Random) -> AnyRules:
    kind = rules_of(game)
    while True:
        chosen: dict[str, Value] = {}
        for option in kind.declared:
            chosen[option.name] = some_value(option, chosen, rng)
        with suppress(SetupError):
            return kind(rng.choice(kind.about.players), chosen)
