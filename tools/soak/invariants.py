"""What must hold of any game at every step, and at its end."""

import json
from collections.abc import Hashable, Sequence

from grandtour import Match, load
from grandtour.bots.player import movers_view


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
    forced = rules.forced(match.state)
    assert forced == (moves[0] if len(moves) == 1 else None), "the forced move is wrong"
    return moves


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
    for text in match.link(), match.record():
        again = load(text)
        assert (again, again.state) == (match, match.state), "it does not come back the same"
