"""Sealed cards: choices that all make at once, and that each opens as its own turn begins.

A match cannot hold an unknown step, so it holds a stand-in, which no view shows. When the card is
opened, the steps since are made again with the true one.
"""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from grandtour.core.match import Match
from grandtour.rooms.hashes import derive, digest

SALT = 20
"""Hexadecimal digits."""


class Seal(NamedTuple):
    length: int
    """How many steps come before its stand-in."""
    point: str
    digest: str
    """Empty if its key was lost. Then a card is drawn."""


Seals = Mapping[int, Seal]
"""By seat: those that are not yet open."""


def choosers(match: Match) -> list[int]:
    """The people who are to choose at once, now."""
    seats, humans = match.rules.choosers(match.state), match.setup.humans
    free = seats and match.to_move in humans and match.rules.forced(match.state) is None
    return [seat for seat in seats if seat in humans] if free else []


def collector(match: Match) -> int:
    """The first person to turn a card up, whose device puts all the seals into the line."""
    return next(s for s in match.rules.revealers(match.state) if s in match.setup.humans)


def opener(match: Match, seals: Seals) -> int | None:
    """The seat whose card must be opened before the next step."""
    return match.to_move if match.to_move in seals and match.rules.reveals(match.state) else None


def point_of(era: int, match: Match) -> str:
    """Names a round of choosing. It stays the same until the last of its steps is made."""
    return f"{era}.{match.length + len(match.rules.choosers(match.state))}"


def salt_of(secret: str, point: str, seat: int) -> str:
    """Any device with the key can work it out, and one salt tells nothing of the next."""
    return derive(secret, "salt", point, seat)[:SALT]


def seal_digest(point: str, seat: int, card: int, salt: str) -> str:
    """`card` is its place among the seat's legal moves."""
    return digest("seal", point, seat, card, salt)


def cards_of(match: Match, seat: int) -> list[Hashable]:
    """What this seat may choose, while the choosing is under way."""
    return list(match.rules.moves(match.rules.with_choices(match.state, {}, seat)))


def own_card(secret: str, point: str, seat: int, sealed: str, cards: int) -> int:
    """Found by trying each. If no card fits, the key was lost, and one is drawn."""
    salt = salt_of(secret, point, seat)
    fitting = (n for n in range(cards) if seal_digest(point, seat, n, salt) == sealed)
    return next(fitting, int(derive(secret, "draw", point, seat), 16) % cards)


def moment_at(match: Match, length: int) -> Match:
    while match.before and match.length > length:
        match = match.before
    return match


def with_card(match: Match, index: int, card: int) -> Match:
    """The same match, with this card in place of the stand-in."""
    rebuilt = moment_at(match, index)
    true = match.rules.moves(rebuilt.state)[card]
    if moment_at(match, index + 1).step == true:
        return match
    for step in (true, *match.steps()[index + 1 :]):
        rebuilt = rebuilt.take(step)
    return rebuilt.with_setup(match.setup)


def cards_at(match: Match, index: int) -> int:
    return len(match.rules.moves(moment_at(match, index).state))
