"""What is settled before a match's first step."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grandtour.core.errors import SetupError, quoted
from grandtour.core.limits import MAX_NAME, MAX_NUMBER
from grandtour.core.rules import AnyRules

ID_BITS = 32

_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Series(NamedTuple):
    """The earlier games of a run of rematches: how many, and each seat's total in them."""

    games: int
    totals: tuple[int, ...]


class Setup(NamedTuple):
    rules: AnyRules
    names: tuple[str, ...]
    id: int
    series: Series | None = None
    by_link: bool = False
    """Whether the players sit at different devices, so that a new one asks who is at it."""


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def clean_names(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    """A name for each seat, trimmed; a blank one becomes the seat's default."""
    if names is None:
        names = [""] * players
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != players:
        raise SetupError(f"Give a list of {players} names, one for each player.")
    return tuple(clean_name(name, seat) for seat, name in enumerate(names))


def clean_name(name: object, seat: int) -> str:
    if not isinstance(name, str):
        raise SetupError(f"A name must be text, and {quoted(name)} is not.")
    name = name.strip()
    if len(name) > MAX_NAME:
        raise SetupError(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    if _NOT_TEXT.search(name):
        raise SetupError(f"The name {quoted(name)} holds a line break or a control character.")
    return name or default_name(seat)


def clean_series(games: int, totals: Sequence[int], players: int) -> Series:
    if len(totals) != players:
        raise SetupError(f"A series needs {players} totals, one for each player.")
    # Half the range is kept free, so that further rematches still fit in a link.
    if games < 1 or max(games, *map(abs, totals)) > MAX_NUMBER // 2:
        raise SetupError("A series has an impossible total or number of games.")
    return Series(games, tuple(totals))
