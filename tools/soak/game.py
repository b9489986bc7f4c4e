"""One game, which depends on its seed alone."""

import traceback
from random import Random
from typing import NamedTuple

from grandtour import Match
from grandtour.core.rules import CHANCE
from grandtour.core.setup import Setup, clean_names
from tools.limits import Limits, OutOfTime, enforced
from tools.soak import invariants
from tools.soak.players import Players
from tools.soak.setups import some_rules

MOST_STEPS = 3000
"""A game is left unfinished here."""

_TABLES = {"random": 3, "one sensible": 3, "mixed": 3, "sensible": 1}
"""Who plays, and in how many games of ten. Sensible play is the slowest."""

_CLOSE_LOOKS = 0.25
"""The share of moves that get the slower checks too."""

_NO_HANG = Limits(seconds=60, bytes=10**9)


class Played(NamedTuple):
    match: Match
    """As far as it got."""
    random_moves: int
    sensible_moves: int
    fault: str = ""

    @property
    def late(self) -> bool:
        """Whether someone moved in the last round; if rounds are not fixed, whether it ended."""
        moves = (at for at, _ in self.match.history() if at.to_move != CHANCE)
        position = next(moves, self.match).seen_by(None)["position"]
        if "rounds" in position:
            return bool(position["round"] == position["rounds"])
        return self.match.to_move is None


def _whims(seats: int, rng: Random) -> list[float]:
    """Each seat's share of random moves."""
    table = rng.choices(list(_TABLES), list(_TABLES.values()))[0]
    if table == "random":
        return [1] * seats
    if table == "one sensible":
        return rng.sample([0.02, *[1] * (seats - 1)], seats)
    return rng.choices((0.02, 0.1, 0.5, 1) if table == "mixed" else (0, 0.03, 0.1), k=seats)


def _step(match: Match, players: Players, rng: Random) -> Match:
    if match.to_move == CHANCE:
        invariants.of_chance(match)
        odds = match.rules.odds(match.state)
        return match.take(rng.choices(list(odds), list(odds.values()))[0])
    moves = invariants.of_decision(match)
    invariants.of_listed_move(match, rng.choice(moves))
    move = players.choose(match, moves)
    assert move in moves, f"the move {match.rules.write(move)} is not listed"
    if rng.random() < _CLOSE_LOOKS:
        invariants.of_forced_move(match, moves)
        invariants.of_picks(match, move)
    return match.take(move)


def play(game: str, seed: int) -> Played:
    rng = Random(f"{game} {seed}")
    rules = some_rules(game, rng)
    # Not `Match.begin`, so that the chance of the set-up is checked step by step too.
    match = Match(Setup(rules, clean_names(None, rules.players), seed % 2**32))
    players, fault = Players(rules, _whims(rules.players, rng), rng), ""
    try:
        with enforced(_NO_HANG):
            rules.audit(match.state)
            while match.to_move == CHANCE or (
                match.to_move is not None and match.length < MOST_STEPS
            ):
                match = _step(match, players, rng)
                rules.audit(match.state)
            invariants.of_end(match)
    except (Exception, OutOfTime):
        fault = traceback.format_exc(limit=-3)
    return Played(match, players.random_moves, players.sensible_moves, fault)
