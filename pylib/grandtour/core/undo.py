"""Works out, for any game, what may be taken back without having learnt anything."""

from typing import NamedTuple

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE


class Decision(NamedTuple):
    """The latest move for which a person had a choice."""

    before: Match
    seat: int
    learnt: bool
    """Whether anything has been drawn, rolled or revealed to that player since."""
    answered: bool
    """Whether a computer player has made a choice since."""


def last_decision(match: Match) -> Decision | None:
    if not match.setup.humans:
        return None
    rules = match.rules
    rolled = answered = False
    revealed: set[int] = set()
    for before, after in match.history():
        seat = before.to_move
        if seat is None or seat == CHANCE:
            rolled = True
            continue
        revealed.update(
            keeper
            for keeper in range(rules.players)
            if not rules.secrets(before.state, keeper) <= rules.secrets(after.state, keeper)
        )
        if rules.forced(before.state) is None:
            if not match.setup.level(seat):
                return Decision(before, seat, rolled or bool(revealed - {seat}), answered)
            answered = True
    return None


def turn_start(match: Match) -> Match:
    """The match as it stood when the seat to move took over from another."""
    start = match
    for before, _ in match.history():
        if before.to_move == match.to_move:
            start = before
        elif before.to_move != CHANCE:
            break
    return start
