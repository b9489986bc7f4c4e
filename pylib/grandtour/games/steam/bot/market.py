"""The cubes that one player can hope for, round by round, and the income that they would bring."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import (
    OWN,
    Kind,
    Link,
    Stops,
    Traffic,
    kind_of,
    links_by_owner,
    origin_of,
)
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import (
    BOXES_OF,
    LETTERS,
    NEW_CITY_COLOURS,
    Colour,
    Cube,
)
from grandtour.games.steam.hexes import Hex, hex_of, neighbours
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Player, State
from grandtour.games.steam.steps import Urbanize

Links = tuple[Link, ...]
"""Sorted."""

_ROOM = 12
"""So many stops nearby are room enough."""


class Timetable(NamedTuple):
    """From this round to the last."""

    gains: tuple[float, ...]
    levels: tuple[int, ...]
    promise: float
    """Points for the cubes within reach of later track."""
    known: tuple[float, ...]
    """From the next round on, what the cubes in sight would pay if no others came."""


class Facts(NamedTuple):
    """All that a market depends on. The player's own building changes none of it."""

    game: Game
    skill: Skill
    rounds_left: int
    """After this one."""
    goods: tuple[Cube, ...]
    display: tuple[Colour | None, ...]
    new_cities: tuple[tuple[str, Hex], ...]
    rivals: tuple[tuple[int, Links], ...]
    """The locomotive and links of each."""
    unowned: Links
    closed: tuple[Hex, ...]
    """Where one cannot build without a special action."""


def market_of(game: Game, state: State, skill: Skill) -> tuple[Market, Links]:
    """That of the seat to move, and its links."""
    seat, links = state.queue[0], links_by_owner(state)
    strewn = (*game.strewn(state), *map(hex_of, state.loads))
    facts = Facts(
        game,
        skill,
        game.rounds - state.round,
        (*state.goods, *(Cube(at, Colour.RED) for at in sorted(strewn))),
        state.display,
        tuple(sorted(state.network.new_cities.items())),
        tuple(
            (state.players[other].locomotive, links.get(other, ()))
            for other in sorted(state.order)
            if other != seat
        ),
        links.get(None, ()),
        tuple(game.closed(state._replace(players=state.with_mover(Player())))),
    )
    return _market(facts), links.get(seat, ())


@cache
def arrival(dice: int, row: int) -> float:
    """The chance that so many dice bring the cube that has `row` cubes above it."""
    rolls = range(min(row, dice) + 1)
    too_few: int = sum(comb(dice, hits) * 5 ** (dice - hits) for hits in rolls)
    return 1 - too_few / 6.0**dice


@lru_cache(maxsize=4096)
def _lasting(hazard: float, dice: int, row: int | None, rounds: int) -> tuple[float, ...]:
    """The chance that a cube is there in each round. One that is on the board has no row."""
    there = [1 - hazard / 2 if row is None else 0.0]
    for past in range(rounds):
        fresh = 0 if row is None else arrival(dice * (past + 1), row) - arrival(dice * past, row)
        there.append(there[-1] * (1 - hazard) + fresh * (1 - hazard / 2))
    return tuple(there)


@cache
def _later_rounds(level: int, rounds: int, aim: int) -> tuple[tuple[int, int], ...]:
    """The locomotive and the number of deliveries in each, if it is improved while that pays."""
    later = []
    for left in reversed(range(rounds)):
        improves = level < min(aim, 2 * left + 1)
        level += improves
        later.append((level, 2 - improves))
    return tuple(later)


@lru_cache(maxsize=8)
def _neighbourhoods(game: Game, closed: tuple[Hex, ...]) -> dict[Hex, int]:
    """For each stop, as bits: those that three tiles would join it to on the empty map."""
    bits = {at: 1 << index for index, at in enumerate((*game.cities, *game.towns))}
    passable, near = game.land.keys() - bits.keys() - set(closed), {}
    for stop in bits:
        reached = {stop}
        for _ in range(3):
            reached |= passable.intersection(to for at in reached for to in neighbours(at))
        near[stop] = sum({bits.get(to, 0) for at in reached for to in neighbours(at)})
    return near


class Market:
    """It remembers what it has worked out, which does not depend on the order of asking."""

    def __init__(self, facts: Facts, before: Market | None = None) -> None:
        """`before` is the same market without the new city that is being considered."""
        self._before = before
        self.facts = facts
        game, skill = facts.game, facts.skill
        self.colours = {at: city.colour for at, city in game.cities.items()}
        self.colours |= {at: NEW_CITY_COLOURS[LETTERS.index(new)] for new, at in facts.new_cities}
        cubes = list(self._cubes())
        wanted: dict[Hex, int] = {}
        for at, colour, _ in cubes:
            wanted[at] = wanted.get(at, 0) | 1 << colour
        self.bits = {at: 1 << index for index, at in enumerate((*game.cities, *game.towns))}
        self.colour_bits = {at: 1 << colour for at, colour in self.colours.items()}
        self._stops = Stops(self.bits, self.colour_bits, wanted, skill.borrowed)
        others = [link for _, links in facts.rivals for link in links] + list(facts.unowned)
        self._others = others if skill.borrowed else []
        self._traffic: dict[Links, Traffic] = {}
        self._timetables: dict[tuple[Links, Links, int], tuple[Timetable, ...]] = {}
        self._founded: dict[Urbanize, Market] = {}
        self.near = _neighbourhoods(game, facts.closed)
        self.inputs: dict[Links | None, list[float]] = {}
        """What the judge has made of each set of links, and of the board."""
        self.cubes: Counter[Kind] = (
            before.cubes if before else Counter(kind_of(*cube) for cube in facts.goods)
        )
        ends = (at for _, links in facts.rivals for at in {at for k in links for at in k.ends})
        self.crowds: Counter[Hex] = before.crowds if before else Counter(ends)
        """How many rivals have a link at each stop."""
        self.supply: dict[Kind, tuple[float, ...]] = {}
        """How many cubes of each kind will have been there for the taking, by each round."""
        self.stock: dict[Hex, float] = {}
        self.coveted: dict[Kind, float] = before.coveted if before else self._coveted()
        """The kinds that rivals would deliver next, each with the income that it brings them."""
        if before:
            self.supply, self.stock = dict(before.supply), dict(before.stock)
            cubes = [
                cube for cube in cubes if cube[0] not in before.colours and cube[2] is not None
            ]
        self._fill(cubes)

    def _cubes(self) -> Iterator[tuple[Hex, Colour, int | None]]:
        facts = self.facts
        yield from ((at, colour, None) for at, colour in facts.goods)
        if facts.skill.reads_display and facts.rounds_left:
            for column, at in (*facts.game.city_under.items(), *facts.new_cities):
                waiting = [c for box in BOXES_OF[column] if (c := facts.display[box]) is not None]
                yield from ((at, colour, row) for row, colour in enumerate(waiting))

    def _coveted(self) -> dict[Kind, float]:
        coveted: dict[Kind, float] = {}
        for level, links in self.facts.rivals if self.facts.skill.reads_rivals else ():
            traffic = Traffic(self._stops)
            for link in links:
                traffic = traffic.with_link(link)
            ranked = traffic.ranked(min(level + 1, BEST_LOCOMOTIVE))
            for loss, _, kind in [each for each in ranked if each[2] in self.cubes][:3]:
                coveted[kind] = max(coveted.get(kind, 0), -loss / OWN)
        return coveted

    def _fill(self, cubes: list[tuple[Hex, Colour, int | None]]) -> None:
        facts, weights = self.facts, self.facts.skill.weights
        threat = weights.threat if facts.skill.reads_rivals else 0
        crowd = weights.crowd * (1 if facts.skill.reads_rivals else 1.5)
        for at, colour, row in cubes:
            kind = kind_of(at, colour)
            hazard = weights.drift + crowd * self.crowds[at] + threat * (kind in self.coveted)
            there = _lasting(min(max(hazard, 0), 0.8), facts.game.players, row, facts.rounds_left)
            self.stock[at] = self.stock.get(at, 0) + there[min(2, facts.rounds_left)]
            if kind in self.supply:
                there = tuple(map(float.__add__, there, self.supply[kind]))
            self.supply[kind] = there

    def with_city(self, city: Urbanize | None) -> Market:
        if city is None:
            return self
        if city not in self._founded:
            cities = tuple(sorted((*self.facts.new_cities, (city.letter, city.at))))
            self._founded[city] = Market(self.facts._replace(new_cities=cities), self)
        return self._founded[city]

    def traffic(self, links: Links) -> Traffic:
        if links not in self._traffic:
            self._traffic[links] = self._work_out(links)
        return self._traffic[links]

    def _work_out(self, links: Links) -> Traffic:
        """From the traffic of one link fewer, if that is known."""
        if not links:
            return Traffic(self._stops, self._others)
        fewer = [(links[:n] + links[n + 1 :], link) for n, link in enumerate(links)]
        if self._before:
            # A new city changes only the deliveries that use its own links.
            (city,) = self.colours.keys() - self._before.colours.keys()
            if not any(city in link.ends for link in self._others):
                known = [each for each in fewer if each[0] in self._traffic]
                fewer = known or [each for each in fewer if city in each[1].ends]
                if not fewer:
                    return self._before.traffic(links).among(self._stops)
        rest, link = next((each for each in fewer if each[0] in self._traffic), fewer[-1])
        return self.traffic(rest).with_link(link)

    def timetables(self, now: Links, later: Links, level: int) -> tuple[Timetable, ...]:
        """For a whole round: with two deliveries, and with a better locomotive and one."""
        key = now, later, level
        if key not in self._timetables:
            ways = [(level, 2), (level + 1, 1)][: 1 + (level < self.facts.skill.locomotive)]
            traffic = self.traffic(now), self.traffic(later)
            self._timetables[key] = tuple(self.timetable(*traffic, *way, {}) for way in ways)
        return self._timetables[key]

    def timetable(
        self, now: Traffic, later: Traffic, level: int, deliveries: int, used: dict[Kind, float]
    ) -> Timetable:
        """Take the best cubes first, each as far as it is likely to be there. `used` is changed."""
        skill, left = self.facts.skill, self.facts.rounds_left
        hope, patience, growth = skill.weights.hope, skill.weights.patience, skill.weights.growth
        gains, levels, sighted = [self._take(now, level, deliveries, 0, used)], [level], []
        for ahead, (level_then, count) in enumerate(
            _later_rounds(level, left, skill.locomotive), 1
        ):
            known = self._take(later, level_then, count, ahead, used)
            unknown = (
                hope * ahead / (ahead + patience) * min(level_then, later.line + growth * ahead)
            )
            gains.append(count * unknown + known * (1 - unknown / level_then))
            levels.append(level_then)
            sighted.append(known)
        stock, near = 0.0, 0
        for at in later.own:
            stock += self.stock.get(at, 0)
            near |= self.near[at]
        promise = skill.weights.stock * stock + skill.weights.room * min(near.bit_count(), _ROOM)
        return Timetable(tuple(gains), tuple(levels), promise * min(left, 4) / 4, tuple(sighted))

    def _take(
        self, traffic: Traffic, level: int, room: float, ahead: int, used: dict[Kind, float]
    ) -> float:
        total, supply = 0.0, self.supply
        for loss, _, kind in traffic.ranked(level):
            gone = used.get(kind, 0)
            there = supply[kind][ahead] - gone
            if there >= room:
                used[kind] = gone + room
                return (total - loss * room) / OWN
            if there > 0:
                used[kind] = gone + there
                total -= loss * there
                room -= there
        return total / OWN

    def colours_wanted(self, stops: list[Hex]) -> dict[Colour, float]:
        """How many cubes at these stops would welcome a new city of each colour."""
        wanted, ahead = dict.fromkeys(Colour, 0.0), min(2, self.facts.rounds_left)
        for kind, there in self.supply.items():
            if origin_of(kind) in stops:
                wanted[Colour((kind & 31).bit_length() - 1)] += there[ahead]
        for at in stops:
            if at in self.colours:
                wanted[self.colours[at]] *= 0.4
        return wanted


_market = lru_cache(maxsize=8)(Market)
