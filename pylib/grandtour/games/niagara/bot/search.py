"""Looking ahead: through the ways in which the face-down cards may fall, and a round further."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from grandtour.bots.odds import shares
from grandtour.bots.strategy import Effort
from grandtour.core.tuples import put
from grandtour.games.niagara import legal
from grandtour.games.niagara.bot.judge import Judge
from grandtour.games.niagara.state import CARDS_IN, UNCHOSEN, Phase, State
from grandtour.games.niagara.steps import Choose, Step

_WORK: Final = 3000
"""Positions judged for one decision."""
_DEALS: Final = 60
"""Guesses at this round's cards, if the work allows."""
_CLOSE: Final = 0.035
"""Lines within this much of the best chance are followed into the next round."""
_DOUBT: Final = 24
"""After so many trials, the next round counts as much as the judge's view of it."""

_GUESS: Final = 0.2
"""A rival is a third as likely to choose a card that is so much worse, in log-odds."""
_WHIM: Final = 0.08
"""The share of rivals' cards that are taken to be chosen for no reason."""
_OWN: Final = 0.03

_STRIDES: Final = [prime**0.5 % 1 for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29)]
"""Steps of irrational length cover the cards more evenly than random draws do."""

_IN_A_TURN: Final = Phase.PADDLE, Phase.CLOUD, Phase.BUY


class Line(NamedTuple):
    """A way to finish the turn."""

    first: Step
    end: State
    chance: float
    """The judge's, with no search."""


def usual_moves(judge: Judge, state: State) -> Sequence[Step]:
    """The order of the two canoes seldom matters, so the lower one goes first."""
    if len(state.waiting) < 2:
        return judge.rules.moves(state)
    a, b = state.canoes(state.seat)
    return legal.canoe_moves(state, int(b > a))


def lines(judge: Judge, view: State) -> list[Line]:
    """Best first."""
    found = []
    for move in judge.rules.moves(view):
        after = judge.after(view, move)
        ends = [judge.after(after, m) for m in legal.paddles(after)] if after.waiting else [after]
        found += [Line(move, end, judge.chances(end, view.seat)[view.seat]) for end in ends]
    return sorted(found, key=lambda line: -line.chance)


class Search:
    """A card is put in a position only as it is turned up, so that more positions recur."""

    def __init__(self, judge: Judge, view: State, rng: Random, effort: Effort) -> None:
        self._judge, self._seat, self._effort = judge, view.seat, effort
        self._left = effort.scaled(_WORK)
        self._offsets = [rng.random() for _ in _STRIDES]
        self._turns: dict[State, State] = {}
        self._odds: dict[tuple[State, int], list[float]] = {}
        self._chances: dict[State, float] = {}
        shown = [view.face_up(seat) or UNCHOSEN for seat in range(len(view.hands))]
        self._start = view._replace(
            phase=Phase.CHOOSE,
            hands=tuple(
                hand | 1 << card & ~1 for hand, card in zip(view.hands, shown, strict=True)
            ),
            cards=(UNCHOSEN,) * len(shown),
            waiting=(),
        )
        """As near as a view tells, what the others saw when they chose."""

    def _luck(self) -> Iterator[list[float]]:
        for trial in count():
            yield [(a + trial * b) % 1 for a, b in zip(self._offsets, _STRIDES, strict=True)]
            if self._effort.late:
                return

    def _card(self, start: State, seat: int, luck: float) -> int:
        if (start, seat) not in self._odds:
            choosing, own = start._replace(seat=seat), seat == self._seat
            values = self._judge.values(choosing, self._judge.rules.moves(choosing))
            odds, whim = shares([*values.values()], _OWN if own else _GUESS), 0 if own else _WHIM
            self._odds[start, seat] = [*accumulate((1 - whim) * n + whim / len(odds) for n in odds)]
            self._left -= len(odds)
        return CARDS_IN[start.hands[seat]][bisect(self._odds[start, seat][:-1], luck)]

    def _best(self, state: State) -> State:
        judge, seat = self._judge, state.seat
        after = [judge.after(state, move) for move in usual_moves(judge, state)]
        self._left -= len(after)
        if len(after) == 1:
            return after[0]
        return max(after, key=lambda each: judge.chances(each, seat)[seat])

    def _turn(self, state: State) -> State:
        """Until a card has to be turned up, or chosen."""
        if state not in self._turns:
            after = self._best(state)
            while after.phase in _IN_A_TURN:
                after = self._best(after)
            self._turns[state] = after
        return self._turns[state]

    def _round(self, state: State, start: State, luck: Sequence[float], own: int = 0) -> State:
        """The rest of the round that began with `start`."""
        while state.round == start.round and state.phase is not Phase.OVER:
            if state.phase is Phase.CHOOSE:
                state = state._replace(phase=Phase.REVEAL, seat=state.ring)
            if state.phase is Phase.REVEAL:
                seat = state.seat
                card = own if own and seat == self._seat else self._card(start, seat, luck[seat])
                state = state._replace(cards=put(state.cards, seat, card))
            state = self._turn(state)
        return self._turn(state) if state.phase is Phase.BUY else state

    def _this_round(self, line: Line, luck: Sequence[float]) -> State:
        if isinstance(line.first, Choose):
            return self._round(self._start, self._start, luck, line.first.card)
        end = self._turn(line.end) if line.end.phase is Phase.BUY else line.end
        bought = end.phase is Phase.CHOOSE and end.round == self._start.round
        return self._round(end, end if bought else self._start, luck)

    def _chance(self, state: State) -> float:
        """Between rounds. The judge's errors differ by viewer, and partly cancel."""
        if state not in self._chances:
            viewers = range(len(state.hands))
            self._chances[state] = fmean(
                [self._judge.chances(state, v)[self._seat] for v in viewers]
            )
            self._left -= len(viewers)
        return self._chances[state]

    def _change(self, line: Line, luck: Sequence[float]) -> float:
        """What the next round does to the chance."""
        start = self._this_round(line, luck)
        return self._chance(self._round(start, start, luck[5:])) - self._chance(start)

    def chances(self, tried: Iterable[Line]) -> dict[Line, float]:
        """Every line meets the same luck, so that few trials can tell them apart."""
        seen: dict[Line, list[float]] = {line: [] for line in tried}
        for trial, luck in enumerate(self._luck(), 1):
            for line, chances in seen.items():
                chances.append(self._chance(self._this_round(line, luck)))
            if trial >= self._effort.scaled(_DEALS) or self._left <= 0:
                break
        found = {line: fmean(chances) for line, chances in seen.items()}
        top = max(found.values())
        changes = {line: 0.0 for line in found if found[line] > top - _CLOSE}
        done = 0
        for luck in self._luck():
            if len(changes) < 2 or self._left <= 0 or done >= self._effort.scaled(4 * _DEALS):
                break
            for line in changes:
                changes[line] += self._change(line, luck)
            done += 1
        usual = fmean(changes.values())
        return found | {
            line: min(1, max(0, found[line] + (change - usual) / (done + _DOUBT)))
            for line, change in changes.items()
        }
