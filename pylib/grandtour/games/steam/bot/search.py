"""A beam search for the plans of a build turn, a link at a time."""

from collections.abc import Callable, Iterable, Iterator

from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot.books import Books
from grandtour.games.steam.bot.inputs import Projection, Stage
from grandtour.games.steam.bot.judge import moment_of, worth
from grandtour.games.steam.bot.market import market_of
from grandtour.games.steam.bot.plans import Plan, Yard, project
from grandtour.games.steam.bot.routes import Atlas, Route
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, LETTERS, NEW_CITY_COLOURS
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.network import Section
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Urbanize

Rated = tuple[float, Plan]


def best_first(rated: Iterable[Rated]) -> list[Rated]:
    return sorted(rated, key=lambda each: -each[0])


class Search:
    def __init__(
        self, game: Game, state: State, skill: Skill, books: Books, atlas: Atlas | None = None
    ) -> None:
        self._game, self._state, self._skill, self._books = game, state, skill, books
        self.market, self._links = market_of(game, state, skill)
        self.atlas = atlas or Atlas(game, state, skill.longest)
        self.bare = Plan(self._links)
        """Building nothing."""
        self._yard = Yard(game, state)
        self._towns = building.towns_to_urbanize(game, state)
        self._own = list(self.market.traffic(self._links).own)
        self.moment = moment_of(state, state.queue[0], Stage.BUILT)
        self.can_build = bool(self._towns) or building.tiles_to_lay(game, state) > 0
        self.harm: Callable[[Plan], float] = lambda plan: 0
        """What it is worth to get in the rivals' way."""

    def plans(self, effort: Effort) -> list[Rated]:
        """All that were looked at, best first. Building nothing is among them."""
        width, bare = self._skill.width, self.bare
        routes = self._first_routes() if self.can_build else []
        roots = [self._rate(bare)]
        cities = (city for at in self._own for city in self._cities(at, self._own, width))
        roots += best_first(self._rate(Plan(self._links, city)) for city in cities)
        first = self._extend(bare, routes)
        found, level = roots + first, first + roots[1:]
        # A route that is poor alone is seldom good in company, unless it leads on from a new stop.
        good = [plan.routes[0] for _, plan in best_first(first)]
        good = list(dict.fromkeys(good))[: 3 + 2 * width]
        seen: set[object] = set()
        while level and not effort.late:
            beam, level = self._distinct(level, width, seen), []
            for plan in beam:
                level += self._extend(plan, good + self._leading_on(plan))
            found += level
        if self._skill.starts and self.market.facts.rounds_left:
            # Links too long for one turn have not been looked at yet.
            untried = [route for route in routes if len(route.jobs) > 3 or route.takes]
            for plan in self._distinct(found, self._skill.starts, set()):
                if (plan.routes or plan.city) and not effort.late:
                    found += self._begin(plan, good + self._leading_on(plan))
            if self._links or self._state.works.laid:
                found += self._begin(bare, routes if self._state.works.laid else good + untried)
        return best_first(found)

    def _rate(self, plan: Plan) -> Rated:
        return worth(self.project(plan), self.moment) + self.harm(plan), plan

    def project(self, plan: Plan) -> Projection:
        return project(plan, self.market, self._books, self._state.mover.locomotive)

    def _distinct(self, rated: list[Rated], count: int, seen: set[object]) -> list[Plan]:
        plans: list[Plan] = []
        for _, plan in best_first(rated):
            if len(plans) < count and not plan.later and (plan.links, plan.city) not in seen:
                seen.add((plan.links, plan.city))
                plans.append(plan)
        return plans

    def _first_routes(self) -> list[Route]:
        network, works = self._state.network, self._state.works
        routes = list(self.atlas.from_open_ends())
        # A link that is under way is seen through before anything else, if there is a next round.
        under_way = [
            route
            for route in routes
            if isinstance(route.takes, Section)
            and route.takes.start in works.grown
            and route.takes.pieces[-1].at not in self._game.towns
        ]
        if under_way and self.market.facts.rounds_left:
            return under_way
        routes += [route for at in self._own for route in self.atlas.from_stop(at)]
        short = sum(len(route.jobs) <= 3 for route in routes)
        anywhere = (short < 2 and not works.laid) or not self.market.facts.rounds_left
        founded = list(network.new_cities.values()) if works.urbanized else []
        for at in network.cities:
            if at not in self._own and (anywhere or at in founded):
                routes += self.atlas.from_stop(at)
        # The same link can be built from either end.
        return list({(r.link, r.takes, len(r.jobs)): r for r in reversed(routes)}.values())[::-1]

    def _leading_on(self, plan: Plan) -> list[Route]:
        ends = [at for route in plan.routes for at in route.link.ends if at not in self._own]
        ends += [plan.city.at] if plan.city else []
        return [route for at in dict.fromkeys(ends) for route in self.atlas.from_stop(at)]

    def _extend(self, plan: Plan, routes: list[Route]) -> list[Rated]:
        grown = []
        for route in routes:
            starts = [plan]
            if self._towns and not plan.city:
                stops = [*self._own, *(at for r in (*plan.routes, route) for at in r.link.ends)]
                new = (at for at in route.link.ends if at not in self._own and at not in plan.tiles)
                if len(plan.tiles) + len(route.jobs) <= 4:
                    cities = (city for at in new for city in self._cities(at, stops, 1))
                    starts += [plan._replace(city=city) for city in cities]
            grown += [done for start in starts if (done := self._yard.finish(start, route))]
        return [self._rate(each) for each in grown]

    def _begin(self, plan: Plan, routes: list[Route]) -> list[Rated]:
        """Routes are compared with as much of them laid as can be; the best also with less."""
        ways = [begun for route in routes if (begun := self._yard.begin(plan, route))]
        rated = sorted(((self._rate(way[-1]), way) for way in ways), key=lambda each: -each[0][0])
        less = [self._rate(each) for _, way in rated[:2] for each in way[:-1]]
        return [most for most, _ in rated] + less

    def _cities(self, town: Hex, stops: list[Hex], count: int) -> Iterator[Urbanize]:
        """The likeliest new cities for a town: of the colours that the cubes nearby lack."""
        if town not in self._towns:
            return
        wanted, display = self.market.colours_wanted(stops), self._state.display
        colours = [self.market.colours[at] for at in stops if at in self.market.colours]
        letters: dict[int, tuple[float, str]] = {}
        for letter in self._state.network.spare_cities:
            colour = NEW_CITY_COLOURS[LETTERS.index(letter)]
            merit = wanted[colour] + 0.3 * sum(display[box] in colours for box in BOXES_OF[letter])
            letters[colour] = max(letters.get(colour, (0, "")), (merit, letter))
        for _, letter in sorted(letters.values(), reverse=True)[:count]:
            yield Urbanize(town, letter)
