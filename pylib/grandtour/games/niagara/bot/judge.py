"""Each seat's chance of winning, by a net that was fitted to self-play."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log

from grandtour.bots.net import Net, net_of
from grandtour.bots.playouts import wins
from grandtour.core.tuples import put
from grandtour.games.niagara import turn
from grandtour.games.niagara.board import DRIFT
from grandtour.games.niagara.bot import inputs
from grandtour.games.niagara.bot.inputs import Canoe
from grandtour.games.niagara.current import strength
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import HIDDEN, Gems, Phase, State
from grandtour.games.niagara.steps import Choose, Step

Chances = Sequence[float]
"""By seat."""


def log_odds(chance: float) -> float:
    return log((chance + 1e-4) / (1 + 1e-4 - chance))


class Judge:
    def __init__(self, rules: Niagara, net: Net) -> None:
        self.rules = rules
        self._net = net
        self._setting = net.total([inputs.of_rules(rules.players, rules.alike, rules.by_value)])
        self._seat = lru_cache(maxsize=4096)(self._seat_total)
        self._round = lru_cache(maxsize=1024)(lambda *facts: net.total(inputs.of_round(*facts)))
        self._sites = lru_cache(maxsize=512)(lambda sites: net.total(inputs.of_sites(sites)))

    def after(self, state: State, move: Step) -> State:
        """A card is only put down. Any other move is made, and if it is time the river runs."""
        if isinstance(move, Choose):
            return state._replace(cards=put(state.cards, state.seat, move.card))
        state = self.rules.apply_unchecked(state, move)
        return turn.flow(state, self.rules.alike) if state.phase is Phase.FLOW else state

    def chances(self, state: State, viewer: int) -> Chances:
        """Of the face-down cards, only the viewer's is looked at."""
        players = self.rules.players
        if state.phase is Phase.OVER:
            return wins(self.rules, state)
        weights = [*map(exp, self._net.outputs(self._total(state, viewer))[:players])]
        total, first = sum(weights), -viewer % players
        return [weight / total for weight in weights[first:] + weights[:first]]

    def _total(self, state: State, viewer: int) -> int:
        (
            phase,
            mover,
            _,
            ring,
            weather,
            arm,
            hands,
            cards,
            places,
            cargo,
            sites,
            gems,
            waiting,
            _,
        ) = state
        players, buying = len(hands), phase is Phase.BUY
        done = 0 if buying or phase is Phase.CHOOSE else (mover - ring) % players
        own = lowest = cards[viewer] % HIDDEN
        for card, hand in zip(cards, hands, strict=True):
            if 0 < card < (lowest or HIDDEN) and not hand >> card & 1:
                lowest = card
        drift = DRIFT[arm][strength(lowest, weather)]
        buyer = (mover - viewer) % players if buying else None
        total: int = self._setting + self._sites(sites)
        total += self._round(weather, lowest, arm, done, (ring - viewer) % players, buyer)
        for later in range(players):
            seat = (viewer + later) % players
            a, b = places[2 * seat], places[2 * seat + 1]
            acted, paddling = (seat - ring) % players < done, waiting and seat == mover
            canoes = (
                (
                    a,
                    cargo[2 * seat],
                    drift[a] if acted or (paddling and 0 not in waiting) else None,
                ),
                (
                    b,
                    cargo[2 * seat + 1],
                    drift[b] if acted or (paddling and 1 not in waiting) else None,
                ),
            )
            total += self._seat(later, canoes, gems[seat], hands[seat], 0 if later else own)
        return total

    def _seat_total(
        self, later: int, canoes: tuple[Canoe, Canoe], gems: Gems, hand: int, card: int
    ) -> int:
        facts = inputs.of_seat(canoes, gems, hand & ~(1 << card), self.rules.alike)
        total = self._net.total([later * inputs.SEAT + fact for fact in facts])
        return total + self._net.total(inputs.of_card(card, canoes)) if card else total

    def values(self, state: State, moves: Sequence[Step]) -> dict[Step, float]:
        """The mover's log-odds of winning after each, with no search."""
        seat = state.seat
        return {move: log_odds(self.chances(self.after(state, move), seat)[seat]) for move in moves}


@lru_cache(maxsize=2)
def judge_for(rules: Niagara) -> Judge:
    return Judge(rules, net_of(rules.about.name))
