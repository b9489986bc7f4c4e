"""One seat's prospects as the judge's inputs: amounts of about 1, none of which names a place."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from typing import Final, NamedTuple

from grandtour.games.steam.bot.books import Books
from grandtour.games.steam.bot.market import Links, Market, Timetable
from grandtour.games.steam.bot.traffic import OWN, Kind, origin_of
from grandtour.games.steam.phases.shares import SHARE_PRICE
from grandtour.games.steam.steps import Action

POINTS: Final = 25
"""The unit of the one output: what the seat will score beyond its projection."""
COUNT: Final = 90


class Stage(IntEnum):
    PLANNED = 0
    """The seat has its action, and a plan that rivals may yet spoil."""
    BUILT = 1
    MOVED = 2
    ANY = 3
    """No plan has been looked for."""


class Moment(NamedTuple):
    stage: Stage
    action: Action | None
    place: float
    """The share of the rivals that come earlier in the player order."""
    deliveries: int = 2
    """That the seat has left in this round."""
    tiles: int = 0
    """That it may still lay in this round, with no plan for them."""


class Projection(NamedTuple):
    """The final score that the cubes in sight lead to, but for the track that is there already."""

    score: float
    market: Market
    links: Links
    timetable: Timetable
    books: Books
    """After paying for this round's track."""
    used: Mapping[Kind, float] = {}
    later: Links | None = None
    """With a link that is left for the next round."""
    tiles_later: int = 0
    hope: float = 0
    """What that link would add to the score."""


def _one_of(count: int, which: int | None) -> list[float]:
    return [index == which for index in range(count)]


def _of_board(market: Market) -> list[float]:
    facts = market.facts
    game, rivals = facts.game, facts.rivals
    stops = len(game.cities) + len(game.towns)
    return [
        *_one_of(10, facts.rounds_left),
        *_one_of(4, game.players - 3),
        1 - facts.rounds_left / game.rounds,
        min(len(facts.goods), 50) / 30,
        1 - facts.display.count(None) / len(facts.display),
        sum(level for level, _ in rivals) / len(rivals) / 4,
        min(2, sum(len(links) for _, links in rivals) / stops),
        len(facts.new_cities) / 5,
        min(stops, 40) / 25,
        bool(facts.closed),
    ]


def _pieces(links: Links) -> int:
    """Into how many networks they fall."""
    networks: list[set[int]] = []
    for link in links:
        met = [each for each in networks if not each.isdisjoint(link.ends)]
        networks = [each for each in networks if each not in met] + [{*link.ends}.union(*met)]
    return len(networks)


def _of_links(market: Market, links: Links) -> list[float]:
    """The network's shape, and the cubes that more track could make deliveries of."""
    traffic, ahead = market.traffic(links), min(2, market.facts.rounds_left)
    own, pays, bits, near, colours = traffic.own, traffic.pays, market.bits, 0, 0
    for at in own:
        near |= market.near[at]
        colours |= market.colour_bits.get(at, 0)
    nearby = [at for at, bit in bits.items() if bit & near and at not in own]
    colours_near = 0
    for at in nearby:
        colours_near |= market.colour_bits.get(at, 0)
    stranded = linkable = fetchable = 0.0
    for kind, there in market.supply.items():
        if origin_of(kind) in own:
            if kind not in pays:
                stranded += there[ahead]
                linkable += there[ahead] * bool(kind & colours_near)
        elif kind & colours and bits.get(origin_of(kind), 0) & near:
            fetchable += there[ahead]
    pieces, crowds = _pieces(links), market.crowds
    return [
        traffic.line / 4,
        traffic.line >= 5,
        len(links) / 8,
        min(pieces, 4) / 2,
        (len(links) - len(own) + pieces) / 2,
        sum(at in market.colours for at in own) / 5,
        colours.bit_count() / 3,
        (colours_near & ~colours).bit_count() / 3,
        min(len(nearby), 20) / 10,
        min(sum(at not in crowds for at in nearby), 15) / 6,
        sum(crowds.get(at, 0) for at in own) / 6,
        stranded / 4,
        linkable / 4,
        min(fetchable, 20) / 6,
    ]


def _of_cubes(market: Market, links: Links, used: Mapping[Kind, float]) -> list[float]:
    """Those in cities, and all in sight, by the most that each could pay: up to 2, then 3 to 6."""
    now, soon, coveted = [0.0] * 5, [0.0] * 5, 0.0
    ahead = min(3, market.facts.rounds_left)
    for kind, by_level in market.traffic(links).pays.items():
        there, gone = market.supply[kind], used.get(kind, 0)
        length = max(0, (by_level[-1] + OWN // 2) // OWN - 2)
        left = max(0, market.cubes.get(kind, 0) - gone)
        now[length] += left
        soon[length] += max(0, there[ahead] - there[0] + 0.7 * min(left, there[0]))
        coveted += left * (length + 2) * (kind in market.coveted)
    return [*(count**0.7 / 2 for count in now + soon), coveted / 10]


def _of_books(books: Books, timetable: Timetable) -> list[float]:
    gains, known = (*timetable.gains, 0, 0), (*timetable.known, 0, 0)
    income, shares = books.income + gains[0], float(books.shares)
    cash = books.money + income - shares - timetable.levels[0]
    if books.on_credit and cash < 0:
        shares, cash = shares - cash / (SHARE_PRICE - 1), 0.0
    return [
        *_one_of(6, timetable.levels[0] - 1),
        timetable.levels[0] / 4,
        income / 20,
        min(income, 10) / 8,
        shares / 8,
        max(0, shares - 11) / 3,
        min(max(cash, 0), 40) / 15,
        min(max(cash, 0), 6) / 6,
        max(min(cash, 0), -10) / 4,
        max(min(cash - gains[0], 0), -12) / 6,
        gains[0] / 8,
        gains[1] / 8,
        sum(gains[2:]) / 40,
        known[0] / 8,
        known[1] / 8,
        sum(known[2:]) / 15,
        timetable.promise / 12,
    ]


def amounts(projection: Projection, moment: Moment) -> list[float]:
    score, market, links, timetable, books, used, later, tiles_later, hope = projection
    known = market.inputs
    if None not in known:
        known[None] = _of_board(market)
    for each in links, later or links:
        if each not in known:
            known[each] = _of_links(market, each) + _of_cubes(market, each, {})
    network, then = known[links], known[later or links]
    return [
        *known[None],
        *(network[:-11] + _of_cubes(market, links, used) if used else network),
        *_of_books(books, timetable),
        max(score, -40) / 50,
        *_one_of(4, moment.stage),
        *_one_of(7, moment.action),
        moment.place,
        moment.place * (moment.stage is Stage.PLANNED),
        moment.deliveries * (moment.stage is Stage.ANY) / 2,
        moment.tiles / 3,
        bool(later),
        tiles_later / 2,
        max(-5.0, min(hope, 20.0)) / 8,
        2 * (then[0] - network[0]),
        then[-4] + then[-3] + then[-2] - network[-4] - network[-3] - network[-2],
    ]
