"""A search of the rest of a turn. The guide picks moves of each sort, and the judge compares."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from math import inf
from typing import Final, NamedTuple

from grandtour.bots.strategy import Effort
from grandtour.games.australia import legal
from grandtour.games.australia.board import NOWHERE, REGIONS
from grandtour.games.australia.bot import ideas
from grandtour.games.australia.bot.guide import Guide, Weights
from grandtour.games.australia.bot.ideas import Gains
from grandtour.games.australia.bot.judge import Judge, Outlook, Scores, lead
from grandtour.games.australia.bot.survey import Survey
from grandtour.games.australia.pieces import HIDDEN, Card
from grandtour.games.australia.state import Phase, State, face_down_counters, unseen_cards
from grandtour.games.australia.steps import Dealt, Draw, EndTurn, Fly, Step, TurnedUp

_MARGIN: Final = (2.5, 5, 8)
"""By the actions left: a move that seems this much worse than the best is not followed up."""

_HASTE: Final = 0.4
"""For each action left, the cost of paying for a move before seeing what that action reveals."""

Widths = tuple[int, ...]
"""How many moves of each sort are followed up, at each depth in turn."""


class Line(NamedTuple):
    """The best way to finish the turn."""

    lead: float
    scores: Scores
    ends: Sequence[tuple[float, State]]
    """Where it may lead, and how likely that is."""


def best_of(lines: Iterable[Line]) -> Line:
    return max(lines, key=lambda line: line.lead)


def _mixed(lines: Sequence[tuple[float, Line]]) -> Line:
    if len(lines) == 1:
        return lines[0][1]
    seats = range(len(lines[0][1].scores))
    return Line(
        sum([chance * line.lead for chance, line in lines]),
        [sum([chance * line.scores[seat] for chance, line in lines]) for seat in seats],
        [(chance * odds, end) for chance, line in lines for odds, end in line.ends],
    )


class Search:
    def __init__(self, judge: Judge, weights: Weights, view: State, effort: Effort) -> None:
        self._rules, self._effort, self._start, self._seat = judge.rules, effort, view, view.seat
        self.guide = Guide(view, judge.rules.variant, weights)
        self._outlook = Outlook(judge, view, view.seat)
        self._spread = judge.spread(view)
        self._setting_up = view.phase is Phase.DRAW and not view.played
        now = lead(self._outlook.scores(view), view.seat, self._spread)
        self._offset = now - Survey(self.guide, view).value()
        """Puts the guide's values on the judge's scale."""
        self._lines: dict[tuple[State, Widths], Line] = {}
        self._ideas: dict[State, list[Gains]] = {}

    def as_it_is(self, state: State) -> Line:
        """If the turn ended here."""
        scores = self._outlook.scores(state)
        value, doubt = lead(scores, self._seat, self._spread), self.guide.weights.doubt
        if doubt and state.phase is not Phase.OVER:
            value += doubt * (Survey(self.guide, state).value() + self._offset - value)
        return Line(value, scores, [(1, state)])

    def _drawn(self, state: State, kind: int, colour: int = HIDDEN) -> State:
        dealing = state._replace(phase=Phase.DEAL, dealing=kind)
        return self._rules.apply_unchecked(dealing, Dealt(colour))

    def _draws(self, state: State, kind: int) -> Iterator[tuple[float, State]]:
        """Of the colours, only that under the plane makes a difference to this turn."""
        plane, unseen, suited = state.planes[self._seat], unseen_cards(state, kind), 0.0
        if state.actions and plane != NOWHERE:
            suited = unseen.get(Card(kind, REGIONS[plane].colour), 0) / sum(unseen.values())
        if suited:
            yield suited, self._drawn(state, kind, REGIONS[plane].colour)
        yield 1 - suited, self._drawn(state, kind)

    def after(self, state: State, move: Step) -> list[tuple[float, State]]:
        """What a move may lead to, and how likely that is. The guide picks the pile for a card."""
        if isinstance(move, Draw):
            return [*self._draws(state, move.kind)]
        state = self._rules.apply_unchecked(state, move)
        if state.phase is Phase.DRAW:
            kind = max(legal.draws(state), key=lambda draw: self.guide.pile(state, draw.kind)).kind
            return [(1, self._drawn(state, kind))]
        if state.phase is not Phase.TURN_UP:
            return [(1, state)]
        counters = face_down_counters(state)
        return [
            (count / sum(counters.values()), self._rules.apply_unchecked(state, TurnedUp(value)))
            for value, count in counters.items()
        ]

    def _line(self, state: State, widths: Widths) -> Line:
        if state.seat != self._seat or state.phase is not Phase.ACT or self._setting_up:
            return self.as_it_is(state)
        if not state.actions and not widths:
            return self.as_it_is(self._rules.apply_unchecked(state, EndTurn()))
        if (state, widths) not in self._lines:
            self._lines[state, widths] = best_of(self.lines(state, widths or (1,)).values())
        return self._lines[state, widths]

    def follow(self, state: State, move: Step, widths: Widths) -> Line:
        outcomes = self.after(state, move)
        if len(outcomes) > 2:
            widths = tuple((width + 2) // 3 for width in widths)
        return _mixed([(chance, self._line(outcome, widths)) for chance, outcome in outcomes])

    def sorts(self, state: State) -> list[Gains]:
        """The paid moves come last. Having just flown, the plane stays if it has anything to do."""
        if state not in self._ideas:
            survey = Survey(self.guide, state)
            sorts: list[Gains] = [{EndTurn(): 0}]
            if state.actions:
                sorts = [ideas.plays(survey), ideas.withdrawals(survey)]
                if state.planes == self._start.planes or not any(sorts):
                    sorts.append(ideas.flights(survey))
            if state.actions > 1:
                sorts = ideas.with_next_action(survey, *sorts)
            paying = not state.actions or state is self._start
            self._ideas[state] = [*sorts, ideas.paid_moves(survey) if paying else {}]
        return self._ideas[state]

    def lines(self, state: State, widths: Widths) -> dict[Step, Line]:
        """After each move that is worth a thought."""
        if self._effort.late:
            widths = (1,)
        if state.phase is Phase.DRAW:
            return {draw: self.follow(state, draw, widths[1:]) for draw in legal.draws(state)}
        *actions, paid = self.sorts(state)
        top = max(gain for gains in actions for gain in gains.values())
        # With the piles empty, what seems best may end the game and lose it.
        floor = top - _MARGIN[state.actions] if any(state.piles) else -inf
        found, early = {}, state.actions
        for gains in actions:
            # A last flight has many outcomes, and seldom much to choose between them.
            fewer = (
                early == 1 and state is not self._start and isinstance(next(iter(gains), 0), Fly)
            )
            for move in _best(gains, (widths[0] + 2) // 3 if fewer else widths[0], floor):
                found[move] = self.follow(state, move, () if fewer else widths[1:])
        for move in _best(paid, 1 if early else widths[0], 0 if early > 1 else -_MARGIN[0]):
            line = self.follow(state, move, widths[1:])
            found[move] = line._replace(lead=line.lead - _HASTE * early)
        return found


def _best(gains: Gains, count: int, floor: float) -> list[Step]:
    return [move for move in nlargest(count, gains, gains.__getitem__) if gains[move] >= floor]
