"""A build turn as a whole: some links, perhaps a new city, and a start on next round's link."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from grandtour.games.steam.bot.books import Books, final_score
from grandtour.games.steam.bot.inputs import Projection
from grandtour.games.steam.bot.market import Links, Market
from grandtour.games.steam.bot.routes import Job, Route, tile_plus
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy, Move, Urbanize, Word
from grandtour.games.steam.tiles import Tile, in_stock, used_up


class Plan(NamedTuple):
    links: Links
    """All that the player has at the end of this turn."""
    city: Urbanize | None = None
    routes: tuple[Route, ...] = ()
    tiles: Mapping[Hex, Tile] = {}
    """In the order of laying."""
    cost: int = 0
    points: int = 0
    """For the track of `routes`."""
    later: Route | None = None
    """A link for next round, of which `tiles` may hold a part."""
    tiles_later: int = 0

    @property
    def purchases(self) -> list[Buy]:
        return [route.takes for route in self.routes if isinstance(route.takes, Buy)]

    @property
    def first_move(self) -> Move:
        builds = (Build(at, tile) for at, tile in self.tiles.items())
        return self.city or next(builds, None) or next(iter(self.purchases), Word.DONE)

    @property
    def links_later(self) -> Links:
        return tuple(sorted((*self.links, self.later.link))) if self.later else self.links


def project(plan: Plan, market: Market, books: Books, level: int) -> Projection:
    market = market.with_city(plan.city)
    weights, hope = market.facts.skill.weights, 0.0
    books = Books(books.money - plan.cost, *books[1:])
    timetables = market.timetables(plan.links, plan.links, level)
    score, timetable = max([(final_score(books, each, weights), each) for each in timetables])
    later = plan.links_later if plan.later else None
    if plan.later and later:
        timetables, rest = market.timetables(plan.links, later, level), 2.5 * plan.tiles_later
        hoped = max([final_score(books, each, weights, rest) for each in timetables])
        hope = hoped + plan.later.points - score
        trust = weights.trust * (1 - weights.doubt) ** plan.tiles_later
        if any(at in market.facts.closed for at, _ in plan.later.jobs[-plan.tiles_later :]):
            trust /= 2
        score += trust * hope
    score += plan.points
    return Projection(
        score, market, plan.links, timetable, books, {}, later, plan.tiles_later, hope
    )


class Yard:
    """Adds routes to plans, as far as the rules and the builder's money allow."""

    def __init__(self, game: Game, state: State) -> None:
        self._game, self._state = game, state
        self._closed = {*game.closed(state), *state.works.hexes}
        self._money, self._gone = state.mover.money, used_up(state.network.stock)
        self._room = building.tiles_to_lay(game, state)

    def finish(self, plan: Plan, route: Route) -> Plan | None:
        jobs = self._jobs(plan, route)
        if jobs is None:
            return None
        grown: Plan | None = plan
        if isinstance(route.takes, Buy):
            grown = plan._replace(
                cost=plan.cost + building.price(self._game, self._state, route.takes)
            )
        for job in jobs:
            grown = grown and self._lay(grown, job)
        if grown is None:
            return None
        links = tuple(sorted((*plan.links, route.link)))
        points = plan.points + route.points - len(route.jobs) + len(jobs)
        grown = Plan(links, plan.city, (*plan.routes, route), grown.tiles, grown.cost, points)
        return grown if self._allowed(grown) else None

    def begin(self, plan: Plan, route: Route) -> list[Plan]:
        """The route as next round's link, with each number of its tiles that can be laid now."""
        jobs, begun = self._jobs(plan, route), []
        grown: Plan | None = plan
        for done, job in enumerate(jobs or ()):
            if grown is None or not self._allowed(grown):
                break
            rest = len(jobs or ()) - done
            if rest <= 3:
                begun.append(Plan(*grown[:6], route, rest))
            grown = self._lay(grown, job)
        return begun

    def _jobs(self, plan: Plan, route: Route) -> list[Job] | None:
        """None if the route clashes with the plan."""
        for other in plan.routes:
            if other.link.ends == route.link.ends or (route.takes and route.takes == other.takes):
                return None
        towns = self._game.towns
        if any(at in plan.tiles and at not in towns for at, _ in route.jobs):
            return None
        return [job for job in route.jobs if not plan.city or job[0] != plan.city.at]

    def _lay(self, plan: Plan, job: Job) -> Plan | None:
        (at, segment), network = job, self._state.network
        lifted, planned = network.tiles.get(at), plan.tiles.get(at)
        if at in self._closed or (not planned and len(plan.tiles) >= self._room):
            return None
        tile = tile_plus(planned or lifted, segment)
        if tile is None or not in_stock(self._gone, tile, lifted):
            return None
        ground = building.ground_price(self._game, self._state, at)
        cost = plan.cost + building.tile_price(tile, lifted, ground)
        if planned:
            cost -= building.tile_price(planned, lifted, ground)
        return Plan(plan.links, plan.city, plan.routes, {**plan.tiles, at: tile}, cost, plan.points)

    def _allowed(self, plan: Plan) -> bool:
        works, laid = self._state.works, len(plan.tiles) + len(plan.purchases)
        if plan.cost > self._money or laid > self._room:
            return False
        if works.laid + laid <= 3:
            return True
        # What is built can lower the allowance (FR5).
        after = self._state._replace(works=works._replace(hexes=(*works.hexes, *plan.tiles)))
        return works.laid + laid <= self._game.allowance(after)
