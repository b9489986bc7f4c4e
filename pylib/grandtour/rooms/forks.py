"""Which of two lines counts, when neither carries the other on. Every device judges alike."""

from typing import NamedTuple

from grandtour.rooms.entries import Change, Kind, Owners, change_in, common_length
from grandtour.rooms.line import Line


class _Branch(NamedTuple):
    """What a line holds after it parts from another."""

    signers: frozenset[str]
    backers: frozenset[str]
    """Those of them whom both lines know, such as the host and all who had a seat by then."""
    ousted: str
    """The key that loses a seat before any step is made."""
    has_steps: bool
    kept: int
    """How often the players of both lines have agreed to go on with this one."""


def _branch(line: Line, other: Line, parting: int) -> _Branch:
    changes = [change_in(entry) for entry in line.entries]
    owners: Owners = ("",) * len(line.position.owners)
    for change in filter(None, changes[:parting]):
        owners = change.owners_after(owners)
    later, signers = changes[parting:], line.signers(parting)
    first: Change | None = next((c for c in later if not c or c.kind is not Kind.CLAIM), None)
    theirs = frozenset(other.position.owners) - {""}
    kept = sum(
        change.kind is Kind.KEEP and theirs <= line.signers(index)
        for index, change in enumerate(later, parting)
        if change
    )
    backers = signers & {line.host, *owners, *other.signers(parting)}
    return _Branch(signers, backers, first.holder(owners) if first else "", None in later, kept)


def beats(line: Line, other: Line) -> bool:
    """If neither beats the other, they are a fork."""
    parting = common_length(line.entries, other.entries)
    if parting == min(len(line.entries), len(other.entries)):
        return len(line.entries) > parting
    ours, theirs = _branch(line, other, parting), _branch(other, line, parting)
    if not (ours.backers or theirs.backers):
        return _claim_stands(ours, theirs, line.entries < other.entries)
    # A key that has lost its seat cannot undo that by moving.
    backed, rivalled = ours.backers - {theirs.ousted}, theirs.backers - {ours.ousted}
    if bool(backed) != bool(rivalled):
        return bool(backed)
    if not (ours.has_steps and theirs.has_steps):
        return ours.has_steps or (not theirs.has_steps and line.entries < other.entries)
    return ours.kept > theirs.kept


def _claim_stands(ours: _Branch, theirs: _Branch, first: bool) -> bool:
    """Rival claims to a seat. One is final once a second key has signed over it."""
    final, rival_final = len(ours.signers) > 1, len(theirs.signers) > 1
    return not rival_final and (final or first)
