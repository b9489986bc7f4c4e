"""From a timetable of deliveries to a final score, by way of cash, shares and expenses."""

from typing import NamedTuple

from grandtour.games.steam.bot.market import Timetable
from grandtour.games.steam.bot.skill import Weights
from grandtour.games.steam.phases.accounts import reduction
from grandtour.games.steam.phases.shares import SHARE_PRICE
from grandtour.games.steam.state import MOST_SHARES

RUIN = 150
"""Points lost by going bankrupt."""

PLENTY = 30
"""Dollars, for planning a turn before it is known how much money there will be."""

_UNTAXED, _TAX = 6, 0.2
"""The steps of A60 as a slope, for an income that is not known exactly."""

_SALVAGE = 0.3
"""What is left of a round's deliveries when they fall through."""


class Books(NamedTuple):
    money: float
    income: int
    shares: int
    risk: float
    """The chance that this round's deliveries fall through."""
    on_credit: bool = False
    """Whether shares can still be issued for this round."""


def final_score(
    books: Books, timetable: Timetable, weights: Weights, cost_later: float = 0
) -> float:
    """Without track. Later shares are issued in fractions, so that every dollar counts."""
    cash, start, issued, risk, on_credit = books
    gains, levels, points, _ = timetable
    shares = float(issued)
    income = start + gains[0]
    cash += income - shares - levels[0]
    if on_credit and cash < 0:
        shares -= cash / (SHARE_PRICE - 1)
        cash = 0.0
    worst = cash - gains[0] * (1 - _SALVAGE)
    if worst < 0 and risk:
        points += risk * 3 * (worst - min(cash, 0))
        points -= risk * RUIN * min(1, max(0, -(start + gains[0] * _SALVAGE + worst)))
    if cash < 0:
        income, cash = income + cash, 0.0
        if income < 0:
            points -= RUIN * min(1, -income) - 3 * income
    if not gains[0]:
        income -= reduction(int(income))
    elif income > _UNTAXED:
        income -= _TAX * (income - _UNTAXED)
    cash -= cost_later
    outlay = weights.outlay
    for ahead in range(1, len(gains)):
        income += gains[ahead]
        cash += income - shares - levels[ahead] - outlay
        if cash < 0:
            shares -= cash / (SHARE_PRICE - 1)
            cash = 0.0
            if shares > MOST_SHARES:
                points -= 8 * (shares - MOST_SHARES)
                shares = float(MOST_SHARES)
        if income > _UNTAXED:
            income -= _TAX * (income - _UNTAXED)
    return points + 3 * (income - shares) + 0.01 * cash
