"""Standing orders: a decision left in the link, to be carried out on another player's device."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from grandtour.core.errors import SetupError, quoted
from grandtour.core.limits import MAX_NUMBER
from grandtour.core.options import Option, Options, Value

R = TypeVar("R")
S = TypeVar("S")
M = TypeVar("M")


class OrderKind(ABC, Generic[R, S, M]):
    """One sort of decision that a game lets its players make in advance."""

    name: ClassVar[str]
    label: ClassVar[str]

    fields: ClassVar[Sequence[Option[Any]]]
    """Flags, numbers and choices. Links store them by position: add only at the end."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)

    def __hash__(self) -> int:
        return hash(self.name)

    @abstractmethod
    def next_round(self, rules: R, view: S, seat: int) -> int | None:
        """The round in which this seat may next face the decision; None if it never will."""

    @abstractmethod
    def due(self, rules: R, view: S) -> bool:
        """Whether the seat to move faces the decision now."""

    @abstractmethod
    def move(self, rules: R, view: S, values: Options) -> M | None:
        """The move that the order makes, or None if it leaves this one to the player.

        If this raises IllegalMoveError, or the rules refuse the move, the order lapses.
        """

    @abstractmethod
    def words(self, values: Options) -> str:
        """The order as its owner reads it: “bid up to $4”."""


AnyOrderKind = OrderKind[Any, Any, Any]


class Order(NamedTuple):
    """Its seat's secret: nothing shows it to another."""

    seat: int
    kind: AnyOrderKind
    values: tuple[Value, ...]
    round: int | None
    """The one round in which it holds, or None for every round."""

    @property
    def settings(self) -> Options:
        return {f.name: value for f, value in zip(self.kind.fields, self.values, strict=True)}


def make_order(seat: int, kind: AnyOrderKind, settings: Options, round: int | None) -> Order:
    if round is not None and not 0 <= round <= MAX_NUMBER:
        raise SetupError(f"There is no round {round}.")
    values = (field.clean(settings.get(field.name, field.default)) for field in kind.fields)
    return Order(seat, kind, tuple(values), round)


def find_kind(kinds: Sequence[AnyOrderKind], name: object) -> AnyOrderKind:
    for kind in kinds:
        if kind.name == name:
            return kind
    raise SetupError(f"This game has no standing order {quoted(name)}.")
