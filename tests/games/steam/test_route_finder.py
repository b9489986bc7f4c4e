"""Routes of track, against a search of every run of legal builds."""

from dataclasses import replace
from random import Random

import pytest

from grandtour.games.steam.hexes import hex_name, hex_named
from grandtour.games.steam.phases import building
from grandtour.games.steam.phases.building.route_finder import RouteFinder
from grandtour.games.steam.phases.building.route_refusals import why_no_route
from grandtour.games.steam.sites import has_spur
from grandtour.games.steam.state import Phase, Player, Works
from grandtour.games.steam.steps import Action, Build, Buy, Word
from grandtour.games.steam.tiles import FULL_STOCK
from tests.games.steam.positions import Position, rules_on
from tests.games.steam.sensible import sensible_match
from tests.playing import decisions, some

SMALL = """
title: Small
rules: {rules}
[terrain]
    a b c d e f
 1  . r . p p .
 2  . . ^ p p .
 3  c . . . ~ .
 4  c c r . . .
[cities]
a1 red    L1 2 Red
f1 blue   L2 2 Blue
d4 yellow L3 2 Gold
[towns]
c1 Halt
b4 Port
d3 Cross
[sea links]
f1 d4 $6 Ferry
"""


def random_position(rule_set, rng, tiles):
    """Earlier track of all players and of nobody, perhaps few tiles and little cash."""
    rules = rules_on(SMALL.format(rules=rule_set))
    game, engineer = rules.game, Player(money=99, action=Action.ENGINEER)
    state = rules.start()._replace(phase=Phase.BUILD, order=(0, 1, 2), players=(engineer,) * 3)
    if rule_set == "argentina":
        state = state._replace(fire=state.fire._replace(hexes=(hex_named("d1"), hex_named("e2"))))
    for _ in range(rng.randrange(9)):
        state = state._replace(queue=(rng.choice((0, 0, 1)),), works=Works())
        builds = [move for move in building.moves(game, state) if isinstance(move, Build)]
        simplest = min(rng.choices(builds, k=3), key=lambda build: len(build.tile.segments))
        state = building.apply(game, state, simplest)
        if rng.random() < 0.2:
            state = building.apply(game, state._replace(works=Works()), Word.DONE)
    network = state.network
    if rng.random() < 0.5:
        stock = tuple(rng.choice((0, 1, left, left)) for left in network.stock)
        network = replace(network, stock=stock)
    action = Action.ENGINEER if tiles == 4 or rng.random() < 0.6 else None
    player = Player(money=rng.choice((5, 8, 30)), action=action)
    laid = (4 if action else 3) - tiles
    return game, state._replace(
        queue=(0,), players=(player,) * 3, network=network, works=Works(laid)
    )


def chains(state, fresh, stops, used=()):
    """Each run of new links from stop to stop, through towns only."""
    for link in fresh:
        if stops[-1] in (link.root, link.terminus):
            to = link.root + link.terminus - stops[-1]
            if to not in stops:
                yield (*stops, to), (*used, link)
                if to not in state.network.cities:
                    yield from chains(state, fresh, (*stops, to), (*used, link))


def brute_force(game, start):
    """The least that joins each two stops, with no tile laid or track turned off the way."""
    cheapest, seen, before = {}, set(), start.network
    starts = {*before.cities, *(town for town in game.towns if has_spur(before, 0, town))}
    old = {frozenset((link.start, link.end)) for link in before.links}
    lying = {(p.at, frozenset(p[1:])): s for s in before.sections for p in s.pieces}

    def note(state):
        network, spent = state.network, start.mover.money - state.mover.money
        fresh = [link for link in network.links if frozenset((link.start, link.end)) not in old]
        if not fresh:
            return
        kept = {(p.at, frozenset(p[1:])) for s in network.sections for p in s.pieces}
        turned = {section.start for piece, section in lying.items() if piece not in kept}
        for stop in (*game.cities, *game.towns):
            for stops, links in chains(state, fresh, (stop,)):
                pieces = {(p.at, frozenset(p[1:])) for link in links for p in link.pieces}
                built = {at for at, _ in pieces - lying.keys()}
                ferries = sum(not link.pieces for link in links)
                on_the_way = built >= set(state.works.hexes)
                on_the_way &= len(built) + ferries == state.works.laid - start.works.laid
                ends = {end for link in links for end in (link.start, link.end)}
                if on_the_way and turned <= ends and starts & {stops[0], stops[-1]}:
                    pair = stops[0], stops[-1]
                    cheapest[pair] = min(spent, cheapest.get(pair, spent))

    def search(state):
        for move in building.moves(game, state):
            if isinstance(move, Build | Buy):
                after = building.apply(game, state, move)
                if (after.network, after.mover.money) not in seen:
                    seen.add((after.network, after.mover.money))
                    note(after)
                    search(after)

    search(start)
    return cheapest


def laid(game, state, route):
    for step in route.steps:
        assert building.why_not(game, state, step) is None, route
        state = building.apply(game, state, step)
    return state


def check(rule_set, seed, tiles):
    game, state = random_position(rule_set, Random(f"{rule_set}{seed}"), tiles)
    finder, found = RouteFinder(game, state), {}
    stops = (*game.cities, *game.towns)
    for start in stops:
        routes = [r for r in finder.routes_from(start) if start in (r.hexes[0], r.hexes[-1])]
        for end, route in finder.cheapest(routes, lambda route: route.ends).items():
            assert state.mover.money - laid(game, state, route).mover.money == route.price
            if end in stops and end != start:
                found[start, end] = route.price
    assert named(found) == named(brute_force(game, state)), (rule_set, seed, tiles)
    return len(found)


def named(prices):
    return {f"{hex_name(a)} {hex_name(b)}": price for (a, b), price in prices.items()}


@pytest.mark.parametrize("rule_set", ["standard", "argentina", "riviera"])
def test_a_route_is_the_cheapest_track_that_any_legal_builds_make(rule_set):
    assert sum(check(rule_set, seed, 2) for seed in range(12)) > 30
    assert sum(check(rule_set, seed, 3) for seed in range(2)) > 3


@pytest.mark.parametrize("map_name", ["rust-belt", "argentina", "riviera"])
def test_every_route_on_offer_in_a_real_game_is_legal_at_its_price(map_name):
    match, routes = sensible_match(map_name, 4, 1), 0
    game = match.rules.game
    for moment in some([m for m in decisions(match) if m.state.phase is Phase.BUILD], 5):
        state, finder = moment.state, RouteFinder(game, moment.state)
        for start in some(sorted(game.land), 40):
            for route in finder.cheapest(finder.routes_from(start), lambda r: r.ends).values():
                assert state.mover.money - laid(game, state, route).mover.money == route.price
                routes += 1
    assert routes > 100


@pytest.mark.parametrize(
    ("rule_set", "money", "ends", "reason"),
    [
        ("standard", 50, "c3 k2", "at least 7 tiles of new track, and you have 3 left"),
        ("standard", 3, "c3 c5", "costs $4, and you have $3"),
        ("standard", 50, "g6 h7", "cannot be laid on water"),
        ("standard", 50, "e10 e11", "reaches neither town"),
        ("riviera", 50, "g2 g4", "Only the Engineer"),
        ("riviera", 50, "g2 g6", "Only the Engineer"),
    ],
)
def test_where_there_is_no_route_the_cause_is_named(rule_set, money, ends, reason):
    at = Position(Phase.BUILD, rule_set, money=money)
    assert reason in why_no_route(at.game, at.state, *map(hex_named, ends.split()))


def test_a_want_of_tiles_is_named():
    at = Position(Phase.BUILD)
    at.set(network=replace(at.network, stock=(0,) * len(FULL_STOCK)))
    assert "run out" in why_no_route(at.game, at.state, hex_named("c7"), hex_named("c9"))
