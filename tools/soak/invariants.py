"""What must hold of any game at every step, and at its end."""

import json
from collections.abc import Hashable, Sequence

from grandtour import Match
from grandtour.bots.player import movers_view
from grandtour.core.link import read_link
from grandtour.core.record import read_record
from grandtour.games import CATALOGUE


def of_chance(match: Match) -> None:
    odds = match.rules.odds(match.state)
    assert odds, "a dead end: chance has no outcome"
    assert min(odds.values()) > 0, "an outcome has no weight"


def of_decision(match: Match) -> Sequence[Hashable]:
    """Gives the legal moves."""
    rules = match.rules
    assert match.to_move in range(rules.players), "there is no such seat"
    moves: Sequence[Hashable] = rules.moves(match.state)
    assert moves, "a dead end: no move is listed"
    return moves


def of_forced_move(match: Match, moves: Sequence[Hashable]) -> None:
    forced = match.rules.forced(match.state)
    assert forced == (moves[0] if len(moves) == 1 else None), "the forced move is wrong"


def of_listed_move(match: Match, move: Hashable) -> None:
    assert match.rules.check(match.state, move) == move, "a listed move is taken for another"


def of_picks(match: Match, move: Hashable) -> None:
    """A player can click their way to the move, on what their seat sees."""
    rules, view = match.rules, movers_view(match)
    run = rules.picks(view, move)
    reached = [rules.offer(view, run[:at]).get(pick, "not offered") for at, pick in enumerate(run)]
    assert reached == [*[None] * (len(run) - 1), move], f"the picks {run} lead to {reached}"


def of_end(match: Match) -> None:
    if match.to_move is None:
        standing = [seat for seat, score in enumerate(match.scores) if score is not None]
        assert set(match.winners) <= set(standing), "a winner is out of the game"
        assert match.winners or not standing, "nobody has won"
    json.dumps(match.seen_by(None))
    # Each step has been checked already, so they need not be played again.
    setup, lines = read_record(match.record(), CATALOGUE)
    for again in read_link(match.link(), CATALOGUE), (setup, [step for _, step in lines]):
        assert again == (match.setup, match.steps()), "it does not come back the same"
