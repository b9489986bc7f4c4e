"""What is settled before a match's first step."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grandtour.core.errors import SetupError, quoted
from grandtour.core.limits import MAX_NAME, MAX_NUMBER
from grandtour.core.orders import Order
from grandtour.core.rules import AnyRules

ID_BITS = 32

LEVELS = ("easy", "normal", "hard")
"""Of a computer player at the table. Links store the position: add only at the end."""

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
    bots: tuple[tuple[int, str], ...] = ()
    """Each seat that the computer plays, in order, with its level."""
    orders: tuple[Order, ...] = ()
    """At most one of a kind for each seat, in order of seat and kind."""
    bookmark: int | None = None
    """The number of steps after which the page is to open the replay."""

    @property
    def humans(self) -> frozenset[int]:
        return frozenset(range(len(self.names))) - {seat for seat, _ in self.bots}

    def level(self, seat: int | None) -> str | None:
        return next((level for bot, level in self.bots if bot == seat), None)

    def with_bots(self, levels: Mapping[int, str]) -> "Setup":
        for seat, level in levels.items():
            if seat not in range(len(self.names)):
                raise SetupError(f"Seats go from 0 to {len(self.names) - 1}, not {quoted(seat)}.")
            if level not in LEVELS:
                raise SetupError(f"A computer player is easy, normal or hard, not {quoted(level)}.")
        return self._replace(bots=tuple(sorted(levels.items())))

    def with_orders(self, orders: Iterable[Order]) -> "Setup":
        """A later order replaces an earlier one of the same seat and kind."""
        kinds = self.rules.order_kinds
        latest = {(order.seat, kinds.index(order.kind)): order for order in orders}
        return self._replace(orders=tuple(latest[key] for key in sorted(latest)))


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
    name = name.replace("\xa0", " ").strip()  # Copying from a web page makes spaces no-break.
    if len(name) > MAX_NAME:
        raise SetupError(f"The name {quoted(name)} is longer than {MAX_NAME} characters.")
    if _NOT_TEXT.search(name):
        raise SetupError(f"The name {quoted(name)} holds a line break or a control character.")
    return name or default_name(seat)


def clean_series(games: int, totals: Sequence[int], players: int) -> Series:
    if len(totals) != players:
        raise SetupError(f"A series needs {players} totals, one for each player.")
    if games < 1 or max(games, *map(abs, totals)) > MAX_NUMBER:
        raise SetupError("A series has an impossible total or number of games.")
    return Series(games, tuple(totals))
