"""Each seat's final score, as a net that was fitted to self-play expects it when a turn ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import exp, log
from operator import ne
from typing import Final

from grandtour.bots.net import Net, net_of
from grandtour.bots.odds import spread_of
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.bot import inputs
from grandtour.games.australia.bot.inputs import POINTS, SEAT, Projects, projects
from grandtour.games.australia.pieces import Card
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.scoring import ranger_points
from grandtour.games.australia.state import Phase, State

Scores = Sequence[float]
"""By seat. Only their differences mean anything."""

VICTORY: Final = 15
"""What the winner of a game that is over gets on top."""

_BASES: Final = range(len(BASES))
_REGIONS: Final = range(len(REGIONS))


def lead(scores: Scores, seat: int, spread: float) -> float:
    """Over the rivals, of whom one that is `spread` ahead of another counts about three times."""
    own = scores[seat]
    weights = [exp(min(50, (each - own) / spread)) for each in scores]
    weights[seat] = 1e-30
    return -spread * log(sum(weights) / (len(scores) - 1))


class Judge:
    def __init__(self, rules: Australia, net: Net) -> None:
        self.rules, self.net = rules, net
        self.region = lru_cache(maxsize=8192)(lambda *facts: net.total(inputs.of_region(*facts)))
        self.seat = lru_cache(maxsize=8192)(self._seat_total)
        self.game = lru_cache(maxsize=256)(
            lambda *facts: net.total(inputs.of_game(rules.players, rules.variant, *facts))
        )

    def _seat_total(
        self, later: int, hand: Sequence[Card], plane: int, below: Projects | None, *means: int
    ) -> int:
        facts = inputs.of_seat(hand, plane, below, *means)
        return self.net.total([later * SEAT + fact for fact in facts])

    def spread(self, state: State) -> float:
        return spread_of(self.net.notes["spread"], inputs.to_come(sum(state.piles)))


@lru_cache(maxsize=2)
def judge_for(rules: Australia) -> Judge:
    return Judge(rules, net_of(rules.about.name))


class Outlook:
    """Judges the ways in which one seat's turn may end, by how each differs from one position."""

    def __init__(self, judge: Judge, start: State, seat: int) -> None:
        self._judge, self._start, self._seat = judge, start, seat
        self._regions = [self._region(start, region) for region in _REGIONS]
        self._total = sum(self._regions)

    def _region(self, state: State, region: int) -> int:
        stakes, seat = ranger_points(state, region), self._seat
        sea = REGIONS[region].colour == 0
        total: int = self._judge.region(
            projects(state, region), sea, (*stakes[seat:], *stakes[:seat])
        )
        return total

    def _changed(self, state: State) -> set[int]:
        start, found = self._start, set[int]()
        for name in "rangers", "owners":
            if (now := getattr(state, name)) != (then := getattr(start, name)):
                for base in compress(_BASES, map(ne, now, then)):
                    found.update(BASES[base].regions)
        if state.values is not start.values:
            found.update(compress(_REGIONS, map(ne, state.values, start.values)))
        if closed := state.nature ^ start.nature | state.industry ^ start.industry:
            found.update(region for region in _REGIONS if closed >> region & 1)
        return found

    def scores(self, state: State) -> Scores:
        judge, mover, players = self._judge, self._seat, len(state.hands)
        if state.phase is Phase.OVER:
            winners = judge.rules.winners(state)
            return [n + VICTORY * (s in winners) for s, n in enumerate(judge.rules.scores(state))]
        total = self._total + judge.game(mover, state.piles)
        for region in self._changed(state):
            total += self._region(state, region) - self._regions[region]
        for seat, plane in enumerate(state.planes):
            below = None if plane == NOWHERE else projects(state, plane)
            means = state.supply[seat], state.money[seat]
            total += judge.seat((seat - mover) % players, state.hands[seat], plane, below, *means)
        if state.windmill != NOWHERE:
            total += judge.net.total(inputs.of_windmill(state, mover))
        gains = judge.net.outputs(total)
        return [
            state.points[seat] + state.money[seat] + POINTS * gains[(seat - mover) % players]
            for seat in range(players)
        ]
