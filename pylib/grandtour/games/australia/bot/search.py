"""A search of the rest of the turn, along the most promising moves of each sort."""

from collections.abc import Sequence
from heapq import nlargest
from math import inf
from typing import Final

from grandtour.bots.strategy import Effort
from grandtour.games.australia.bot import ideas
from grandtour.games.australia.bot.ideas import Gains
from grandtour.games.australia.bot.judge import Judge
from grandtour.games.australia.bot.survey import Survey
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, State, face_down_counters
from grandtour.games.australia.steps import EndTurn, Step, TurnedUp

_VICTORY: Final = 15
"""For ending the game as its winner; ending it as a loser costs as much."""

_MARGIN: Final = (2.5, 4, 7)
"""By the actions left: a move that seems this much worse than the best is not followed up."""

_HASTE: Final = 0.4
"""For each action left, the cost of paying for a move before seeing what that action reveals."""


class Search:
    """Widths say how many moves of each sort are followed up, at each depth in turn."""

    def __init__(self, rules: Australia, judge: Judge, view: State, effort: Effort) -> None:
        self.rules = rules
        self.judge = judge
        self.effort = effort
        self._planes = view.planes
        self._values: dict[tuple[State, int], float] = {}

    def after(self, state: State, move: Step) -> list[tuple[float, State]]:
        """What a move may lead to, and how likely that is. A card to be drawn stays on its pile."""
        state = self.rules.apply_unchecked(state, move)
        if state.phase is Phase.DRAW:
            return [(1, state._replace(phase=Phase.ACT, awards=()))]
        if state.phase is not Phase.TURN_UP:
            return [(1, state)]
        counters = face_down_counters(state)
        return [
            (count / sum(counters.values()), self.rules.apply_unchecked(state, TurnedUp(value)))
            for value, count in counters.items()
        ]

    def _actions(self, survey: Survey) -> list[Gains]:
        """By sort. Having just flown, the plane stays if there is anything else to do."""
        if not survey.state.actions:
            return [{EndTurn(): 0}]
        sorts = [ideas.plays(survey), ideas.withdrawals(survey)]
        if survey.state.planes == self._planes or not any(sorts):
            sorts.append(ideas.flights(survey))
        return ideas.with_next_action(survey, *sorts) if survey.state.actions > 1 else sorts

    def value(self, state: State, widths: Sequence[int]) -> float:
        """The worth of the best way to finish the turn."""
        key = state, len(widths)
        if key not in self._values:
            survey = Survey(self.judge, state)
            if state.phase is Phase.OVER:
                won = self.judge.seat in self.rules.winners(state)
                value = survey.value + (_VICTORY if won else -_VICTORY)
            elif state.seat != self.judge.seat:
                value = survey.value
            else:
                value = max(self.values(survey, widths).values())
            self._values[key] = value
        return self._values[key]

    def follow(self, state: State, move: Step, widths: Sequence[int]) -> float:
        outcomes = self.after(state, move)
        if len(outcomes) > 1:
            widths = [1] * len(widths)
        return sum(chance * self.value(outcome, widths) for chance, outcome in outcomes)

    def values(self, survey: Survey, widths: Sequence[int]) -> Gains:
        """The worth of the turn's end, after each move that is worth a thought."""
        actions = self._actions(survey)
        if not widths or self.effort.late:
            if not survey.state.actions:
                actions.append(ideas.paid_moves(survey))
            return {move: survey.value + gain for gains in actions for move, gain in gains.items()}
        top = max(gain for gains in actions for gain in gains.values())
        # With the piles empty, what seems best may end the game and lose it.
        floor = top - _MARGIN[survey.state.actions] if any(survey.state.piles) else -inf
        tried = [move for gains in actions for move in _best(gains, widths[0], floor)]
        values = {move: self.follow(survey.state, move, widths[1:]) for move in tried}
        early, paid = survey.state.actions, ideas.paid_moves(survey)
        for move in _best(paid, 1 if early else widths[0], 0 if early > 1 else -_MARGIN[0]):
            values[move] = self.follow(survey.state, move, widths[1:]) - _HASTE * early
        return values


def _best(gains: Gains, count: int, floor: float) -> list[Step]:
    return [move for move in nlargest(count, gains, gains.__getitem__) if gains[move] >= floor]
