"""Which of two lines counts: the one that a device holds, or another that it hears of."""

from enum import Enum, auto
from typing import NamedTuple

from grandtour.rooms.entries import Kind, Owners, change_in, common_length
from grandtour.rooms.line import Line


class Verdict(Enum):
    OURS = auto()
    THEIRS = auto()
    FORK = auto()


class _Branch(NamedTuple):
    """What a line holds after it parts from another."""

    signers: frozenset[str]
    backers: frozenset[str]
    """Those of them who had a seat by then, or who have signed both lines."""
    ousted: str
    """The key that loses a seat before any step is made."""
    lone_take_back: bool
    """Whether it begins with one, by a key that knew of no other player."""
    has_steps: bool
    kept: list[frozenset[str]]
    """For each agreement to go on with this line, who has signed it."""


def _branch(line: Line, other: Line, parting: int) -> _Branch:
    changes = [change_in(entry) for entry in line.entries]
    owners: Owners = ("",) * len(line.position.owners)
    for change in filter(None, changes[:parting]):
        owners = change.owners_after(owners)
    later, signers = changes[parting:], line.signers(parting)
    first = next((change for change in later if not change or change.kind is not Kind.CLAIM), None)
    return _Branch(
        signers,
        signers & {*owners, *other.signers(parting)},
        first.holder(owners) if first else "",
        first is not None and first.kind is Kind.BACK and len(signers) == 1,
        any(change is None or change.kind is Kind.SEAL for change in later),
        [line.signers(n) for n, c in enumerate(later, parting) if c and c.kind is Kind.KEEP],
    )


def _ours_if(condition: bool) -> Verdict:
    return Verdict.OURS if condition else Verdict.THEIRS


def verdict(own: Line, other: Line) -> Verdict:
    parting = common_length(own.entries, other.entries)
    if parting == min(len(own.entries), len(other.entries)):
        return _ours_if(len(own.entries) >= len(other.entries))
    ours, theirs = _branch(own, other, parting), _branch(other, own, parting)
    lower = own.entries < other.entries
    if not (ours.backers or theirs.backers):
        # Rival claims. One is final, for a device that has seen a second key sign over it.
        return _ours_if(len(ours.signers) > 1 or (len(theirs.signers) == 1 and lower))
    # A key that has lost its seat cannot undo that by moving.
    backed, rivalled = ours.backers - {theirs.ousted}, theirs.backers - {ours.ousted}
    if bool(backed) != bool(rivalled) and not (ours.lone_take_back or theirs.lone_take_back):
        return _ours_if(bool(backed))
    if not (ours.has_steps and theirs.has_steps):
        return _ours_if(ours.has_steps or (lower and not theirs.has_steps))
    players = frozenset(own.position.owners) - {""}
    given_up = sum(players <= signers for signers in theirs.kept)
    return Verdict.FORK if given_up == len(ours.kept) else _ours_if(len(ours.kept) > given_up)
