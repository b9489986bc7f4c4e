"""What a line is made of: the match's steps, and changes to who plays it."""

import re
from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.link import code_of
from grandtour.core.rules import AnyRules
from grandtour.core.tuples import put
from grandtour.rooms.errors import damaged

Entries = tuple[str, ...]

Owners = tuple[str, ...]
"""The key that has each seat. It is empty for a computer's seat, and for a free one."""

_CHANGE = re.compile(r"([a-z]+):([0-9]{1,10}):([0-9a-f]{0,64}):([0-9]{1,3})")
_STEP = re.compile(r"[1-9a-f][0-9a-f]{0,99}")


class Kind(Enum):
    CLAIM = "claim"
    """A free seat gets its owner."""
    SEAL = "seal"
    """In place of a seat's secret choice."""
    OPEN = "open"
    """Before the step that reveals it. All the kinds below need the players' consent."""
    SEAT = "seat"
    COMPUTER = "computer"
    BACK = "back"
    KEEP = "keep"
    REMATCH = "rematch"
    SHOW = "show"
    """All sealed cards are to be opened, so that the game can go on by links."""


IN_A_TURN = (Kind.CLAIM, Kind.SEAL, Kind.OPEN)
_OF_A_SEAT = (Kind.CLAIM, Kind.SEAT, Kind.COMPUTER)


class Change(NamedTuple):
    kind: Kind
    number: int = 0
    """A seat, a card, the number of steps to go back to, or the rematch's id."""
    key: str = ""
    """A seat's new key, a seal's digest, or a salt."""
    attempt: int = 0
    """Tells a request from the same one that was refused."""

    def __str__(self) -> str:
        return f"{self.kind.value}:{self.number}:{self.key}:{self.attempt}"

    def holder(self, owners: Owners) -> str:
        """The key that would lose a seat by it."""
        moves_a_seat = self.kind in (Kind.SEAT, Kind.COMPUTER) and self.number < len(owners)
        return owners[self.number] if moves_a_seat else ""

    def voters(self, owners: Owners) -> frozenset[str]:
        """Who must agree. A seat's holder is asked only if nobody else is there to ask."""
        seated = frozenset(owners) - {""}
        return seated - {self.holder(owners)} or seated

    def owners_after(self, owners: Owners) -> Owners:
        if self.kind is Kind.REMATCH:
            return owners[1:] + owners[:1]
        if self.kind not in _OF_A_SEAT:
            return owners
        if self.number >= len(owners) or len(self.key) != 64 * (self.kind is not Kind.COMPUTER):
            raise damaged("it gives away a seat that there is not")
        return put(owners, self.number, self.key)


def change_in(entry: str) -> Change | None:
    """None for a step."""
    if ":" not in entry:
        return None
    found = _CHANGE.fullmatch(entry)
    if not found or found[1] not in (kind.value for kind in Kind):
        raise damaged("it holds an unknown change")
    return Change(Kind(found[1]), int(found[2]), found[3], int(found[4]))


def entry_of(rules: AnyRules, step: Hashable) -> str:
    """The step's code in hexadecimal, after a 1 that keeps its leading noughts."""
    return f"{int('1' + code_of(rules, step), 2):x}"


def step_in(rules: AnyRules, entry: str) -> Hashable:
    """It is not yet known to be legal."""
    if not _STEP.fullmatch(entry):
        raise damaged("it holds an unreadable step")
    out = BitWriter()
    out.extend([f"{int(entry, 16):b}"[1:]])
    step: Hashable = rules.unpack(BitReader(out.to_bytes()))
    return step


def common_length(one: Entries, other: Entries) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def begins(part: Entries, whole: Entries) -> bool:
    return whole[: len(part)] == part
