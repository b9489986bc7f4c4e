"""A simple player of Age of Steam that stays solvent and makes long deliveries.

Random play goes bankrupt within a few rounds, so tests and measurements use this instead.
"""

from collections import defaultdict
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from random import Random
from typing import NamedTuple

import grandtour
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.goods import LETTERS, NEW_CITY_COLOURS
from grandtour.games.steam.hexes import hex_of, neighbours, way_of
from grandtour.games.steam.journeys import delivery
from grandtour.games.steam.phases import accounts, auction, building, moving
from grandtour.games.steam.sites import has_spur
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Bid, Build, Issue, Urbanize, Word
from grandtour.games.steam.tiles import CENTRE, tile_with

LONGEST_PLAN = 5


@cache
def sensible_match(map_name, players, seed):
    """A whole game. `tests.playing.decisions` gives the positions along the way."""
    return play_on(grandtour.new("steam", players, {"map": map_name}, seed=seed), Random(seed))


def play_on(match, rng, until=lambda state: False):
    while match.to_move is not None and not until(match.state):
        match = match.take(choose(match.rules, match.state, rng)).draw_chance()
    return match


def choose(rules, state, rng):
    deciders = {
        Phase.SHARES: issue,
        Phase.AUCTION: bid,
        Phase.ACTIONS: choose_action,
        Phase.BUILD: build,
        Phase.MOVE: move_goods,
    }
    if state.phase in deciders:
        return deciders[state.phase](rules, state, rng)
    moves = rules.moves(state)
    return rng.choice([move for move in moves if move is not Word.DONE] or moves)


def spare_cash(state):
    """What the mover can spend and still meet expenses, with a better locomotive."""
    return min(state.mover.money, accounts.forecast(state.mover).cash - 1)


def issue(rules, state, rng):
    wanted = 8 if state.round < rules.game.rounds - 1 else 4
    short = wanted - (accounts.forecast(state.mover).cash - 1)
    return Issue(min(max((short + 2) // 4, 0), len(rules.moves(state)) - 1))


def bid(rules, state, rng):
    amount = auction.highest_bid(state) + 1
    if amount <= min(spare_cash(state) - 6, rng.randrange(6)):
        return Bid(amount)
    return Word.DROP if rules.why_not(state, Word.PASS) else Word.PASS


def choose_action(rules, state, rng):
    worth = {
        Action.LOCOMOTIVE: 5 if state.mover.locomotive < min(state.round + 1, 6) else -2,
        Action.URBANIZATION: 4 if state.network.spare_cities else -2,
        Action.ENGINEER: 5 if rules.game.hexes_of(Terrain.COAST) else 3,
        Action.FIRST_BUILD: 2,
        Action.FIRST_MOVE: 2,
        Action.PRODUCTION: 2 if 1 < state.round < rules.game.rounds else -2,
        Action.TURN_ORDER: 1,
    }
    return max(rules.moves(state), key=lambda move: worth[move.action] + 2 * rng.random())


def move_goods(rules, state, rng):
    seat, level = state.queue[0], state.mover.locomotive

    def best(reach):
        options = [(0, Word.SKIP)]
        for cube in moving.cubes(state):
            for route in moving.routes(state, cube, reach):
                gains = moving.payouts(state, route)
                if (gain := 1.5 * gains[seat] - sum(gains) / 2) > 0:
                    options.append((gain, delivery(cube, route)))
        most = max(gain for gain, _ in options)
        return rng.choice([option for option in options if option[0] == most])

    gain, move = best(level)
    if moving.why_not_improve(state) is None and state.round < rules.game.rounds:
        solvent = accounts.forecast(state.mover).cash > 0
        longer = not moving.second_pass(state) and best(level + 1)[0] > gain
        if solvent and (longer or (gain < min(level, 2) and level < 4)):
            return Word.IMPROVE
    return move


# Building


class Plan(NamedTuple):
    stops: tuple
    """The stops that it would join, in order."""
    cost: int
    tiles: int
    first: object
    """The move with which it begins."""


def own_links(state):
    graph = defaultdict(list)
    for link in state.network.links:
        if link.owner == state.queue[0]:
            graph[link.root].append(link.terminus)
            graph[link.terminus].append(link.root)
    return graph


def promise(state, graph, cities, stops=()):
    """The worth of the deliveries over these links, were these stops joined too."""
    graph = dict(graph)
    for a, b in pairwise(stops):
        graph[a], graph[b] = [*graph.get(a, ()), b], [*graph.get(b, ()), a]
    reach, nearest, lengths = min(state.mover.locomotive + 1, 6), {}, []
    for at, colour in state.goods:
        if at in graph:
            if at not in nearest:
                nearest[at] = colours_near(graph, cities, at, reach)
            lengths.append(nearest[at].get(colour, 0))
    return sum(n * 0.85**rank for rank, n in enumerate(sorted(lengths, reverse=True)))


def colours_near(graph, cities, origin, reach):
    found, front, seen = {}, {origin}, {origin}
    for links in range(1, reach + 1):
        front = {there for here in front for there in graph[here]} - seen
        seen |= front
        for stop in front:
            found.setdefault(cities.get(stop), links)
    return found


def build(rules, state, rng):
    game, graph, cities = rules.game, own_links(state), state.network.cities
    if towns := building.towns_to_urbanize(game, state):
        return urbanize(state, graph, towns, rng)
    left, budget = building.tiles_to_lay(game, state), min(spare_cash(state) + 2, state.mover.money)
    if not left or budget < 2:
        return Word.DONE
    now = promise(state, graph, cities)

    def worth(plan):
        gain = promise(state, graph, cities, plan.stops) - now
        fresh = plan.stops[-1] not in graph
        joined = plan.stops[0] in graph or not fresh
        late = plan.tiles > left or plan.cost > budget
        value = 2 * gain + fresh + 1.5 * joined + (plan.stops[-1] in cities) + rng.random()
        return value / (plan.cost + 6) * (0.3 if late else 1)

    for anywhere in False, True:
        for plan in sorted(plans(game, state, graph, anywhere), key=worth, reverse=True):
            useful = plan.tiles <= left or state.round < game.rounds
            legal = useful and not rules.why_not(state, plan.first)
            if legal and building.price(game, state, plan.first) <= budget:
                return plan.first
    return Word.DONE


def urbanize(state, graph, towns, rng):
    network = state.network

    def worth(move):
        cities = {**network.cities, move.at: NEW_CITY_COLOURS[LETTERS.index(move.letter)]}
        near = [far for at in neighbours(move.at) for far in neighbours(at)]
        joined = [at for at in near if at in network.cities and (at in graph or not graph)]
        stops = (move.at, joined[0]) if joined and move.at not in graph else ()
        return promise(state, graph, cities, stops) + (move.at in graph) + rng.random()

    return max((Urbanize(at, letter) for at in towns for letter in network.spare_cities), key=worth)


def plans(game, state, graph, anywhere):
    """Finish what is begun; failing that, build on from one's own stops, or from any city."""
    network, seat = state.network, state.queue[0]
    begun = [section for section in network.unfinished if section.owner == seat]
    if begun and not anywhere:
        for section in begun:
            start = hex_of(section.facing), way_of(section.facing)
            yield from lines(game, state, section.root, [start])
        return
    for buy in building.purchases(game, state):
        ends, cost, _ = game.chart.sea_links[buy.sea_link]
        yield from (Plan(stops, cost, 1, buy) for stops in (ends, ends[::-1]))
    everywhere = dict.fromkeys([*network.cities, *graph])
    for stop in everywhere if anywhere or not graph else list(graph):
        if stop in network.cities:
            starts = [(at, (edge + 3) % 6) for edge, at in enumerate(neighbours(stop))]
            yield from lines(game, state, stop, starts)
        elif has_spur(network, seat, stop):
            yield from lines(game, state, stop, [(stop, CENTRE)])


def lines(game, state, root, starts):
    """The cheapest line to each stop nearby. It may run through towns."""
    network, closed = state.network, game.closed(state)
    heap = [(0, 0, at, entry, (root,), ()) for at, entry in sorted(starts)]
    seen = {root} if root in network.cities else set()
    while heap:
        cost, tiles, at, entry, stops, first = heappop(heap)
        if at in seen or at not in game.land:
            continue
        if at in network.cities:
            if first and (move := as_build(game, network, *first)):
                seen.add(at)
                yield Plan((*stops, at), cost, tiles, move)
            continue
        old = network.tiles.get(at)
        taken = [edge for segment in old.segments for edge in segment] if old else []
        barred = at in closed or at in state.works.hexes or tiles == LONGEST_PLAN
        if (
            barred
            or (entry != CENTRE and entry in taken)
            or len(taken) > 2 + 4 * (at in game.towns)
        ):
            continue
        seen.add(at)
        if at in game.towns and entry != CENTRE:
            stops += (at,)
            if move := as_build(game, network, *(first or (at, entry, CENTRE))):
                yield Plan(stops, cost + 2, tiles + 1, move)
        cost += 3 if old or at in game.towns else building.ground_price(game, state, at)
        for edge, onward in enumerate(neighbours(at)):
            if edge != entry and edge not in taken and onward not in seen:
                step = first or (at, entry, edge)
                heappush(heap, (cost, tiles + 1, onward, (edge + 3) % 6, stops, step))


def as_build(game, network, at, entry, out):
    kept = network.tiles[at].segments if at in network.tiles else ()
    spurs = [(edge, CENTRE) for edge in (entry, out) if edge != CENTRE]
    tile = tile_with([*kept, *(spurs if at in game.towns else [(entry, out)])])
    return tile and Build(at, tile)
