"""Trying moves out: guess the face-down cards, play on, and see who is then ahead."""

from collections.abc import Sequence
from random import Random
from typing import Final

from grandtour.bots.odds import best, roughly_best, shares
from grandtour.bots.strategy import Effort
from grandtour.games.niagara.bot.judge import Judge
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CARDS_IN, HIDDEN, UNCHOSEN, Phase, State
from grandtour.games.niagara.steps import Step

_ROUNDS: Final = 2
"""How many flows a trial looks through."""

_LEAD: Final = 0.9
"""The lead, in gems, that about triples the odds of winning."""
_GUESS: Final = 0.25
"""How loosely rivals are taken to choose their best card."""
_OWN: Final = 0.03
"""And how loosely the mover will."""


class Search:
    def __init__(self, rules: Niagara, judge: Judge, view: State) -> None:
        self.rules = rules
        self.judge = judge
        self.view = view
        # In a room, a seat may choose before those that come earlier in the steps.
        to_choose = rules.choosers(view) or range(rules.players)
        self._card_odds = {
            seat: self._odds_of_cards(seat)
            for seat, card in enumerate(view.cards)
            if card == HIDDEN or (card == UNCHOSEN and seat not in to_choose)
        }
        self._choices: dict[State, dict[Step, float]] = {}

    def _odds_of_cards(self, seat: int) -> list[float]:
        cards = (UNCHOSEN,) * self.rules.players
        choosing = self.view._replace(phase=Phase.CHOOSE, seat=seat, cards=cards)
        return shares(list(self.judge.values(choosing).values()), _GUESS)

    def _guess(self, rng: Random) -> State:
        cards = list(self.view.cards)
        for seat, odds in self._card_odds.items():
            (cards[seat],) = rng.choices(CARDS_IN[self.view.hands[seat]], odds)
        return self.view._replace(cards=tuple(cards))

    def _next_move(self, state: State, rng: Random) -> Step:
        if state.phase is not Phase.CHOOSE:
            return best(self.judge.values(state))
        blind = state._replace(cards=(UNCHOSEN,) * self.rules.players)
        if blind not in self._choices:
            self._choices[blind] = self.judge.values(blind)
        spread = _OWN if state.seat == self.view.seat else _GUESS
        return roughly_best(self._choices[blind], spread, rng)

    def _trial(self, move: Step, seed: int) -> float:
        """The mover's chance to win, after one way in which things may go."""
        rules, seat, rng = self.rules, self.view.seat, Random(seed)
        state = rules.apply_unchecked(self._guess(rng), move)
        while state.phase is not Phase.OVER:
            if state.phase is Phase.CHOOSE and state.round >= self.view.round + _ROUNDS:
                values = [self.judge.seat_value(state, each) for each in range(rules.players)]
                return shares(values, _LEAD)[seat]
            state = rules.apply_unchecked(state, self._next_move(state, rng))
        winners = rules.winners(state)
        return (seat in winners) / len(winners)

    def chances(
        self, moves: Sequence[Step], rng: Random, effort: Effort, trials: int
    ) -> dict[Step, float]:
        """Each move meets the same luck, so that few trials can tell them apart."""
        totals, done = dict.fromkeys(moves, 0.0), 0
        for _ in effort.rounds(max(1, trials // len(moves))):
            seed, done = rng.getrandbits(32), done + 1
            for move in moves:
                totals[move] += self._trial(move, seed)
        return {move: total / done for move, total in totals.items()}
