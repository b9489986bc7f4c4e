"""What the next rival would make of the ways in which a turn may end, with guesses at its cards."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from random import Random
from typing import Final

from grandtour.bots.strategy import Effort
from grandtour.core.tuples import put
from grandtour.games.australia.bot.guide import Weights
from grandtour.games.australia.bot.judge import Judge, Outlook, lead
from grandtour.games.australia.bot.search import Line, Search, best_of
from grandtour.games.australia.state import Phase, State
from grandtour.games.australia.steps import Step

_REPLIES: Final = 8
"""For one decision."""
_CLOSE: Final = 2.5
"""Moves within so many points of the best are tried."""
_TRUST: Final = 0.6
"""How far many replies count, against the judge's own idea of what comes next."""
_WIDTHS: Final = 2, 1, 1


def _surprise(judge: Judge, weights: Weights, end: State, seat: int) -> float:
    """How much better than the judge expects the seat comes out of the next turn."""
    if end.phase is Phase.OVER:
        return 0
    spread, search = judge.spread(end), Search(judge, weights, end, Effort())
    after = best_of(search.lines(end, _WIDTHS).values()).scores
    return lead(after, seat, spread) - lead(Outlook(judge, end, seat).scores(end), seat, spread)


def with_replies(
    judge: Judge,
    weights: Weights,
    view: State,
    lines: Mapping[Step, Line],
    rng: Random,
    effort: Effort,
) -> dict[Step, float]:
    """Each move's lead. Every line meets the same cards, so that few trials can tell them apart."""
    leads = {move: line.lead for move, line in lines.items()}
    distinct: dict[frozenset[object], list[Step]] = {}
    for move in sorted(leads, key=leads.__getitem__, reverse=True):
        if leads[move] > max(leads.values()) - _CLOSE:
            # The order of two actions, and the card that they leave, mean nothing to a rival.
            boards = frozenset((end.rangers, end.values, end.track) for _, end in lines[move].ends)
            distinct.setdefault(boards, []).append(move)
    groups = [*distinct.values()][: round(3 * effort.work**0.4)]
    if len(groups) < 2 or view.phase is Phase.DRAW:
        return leads
    seat, rival = view.seat, (view.seat + 1) % len(view.hands)
    totals, done = [0.0] * len(groups), 0
    for _ in effort.rounds(-(-_REPLIES // len(groups))):
        hand, luck = judge.rules.sample(view, rng).hands[rival], rng.random()
        for at, (move, *_) in enumerate(groups):
            odds, ends = zip(*lines[move].ends, strict=True)
            end = ends[bisect([*accumulate(odds)][:-1], luck)]
            end = end._replace(hands=put(end.hands, rival, hand))
            totals[at] += _surprise(judge, weights, end, seat)
        done += 1
    usual = sum(totals) / len(totals)
    for total, group in zip(totals, groups, strict=True):
        for move in group:
            leads[move] += _TRUST * (total - usual) / (done + 1)
    return leads
