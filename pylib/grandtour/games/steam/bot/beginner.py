"""The easy player: it keeps solvent, builds a link at a time, and takes what pays now."""

from collections.abc import Iterable
from random import Random

from grandtour.games.steam.bot.bidding import is_idle
from grandtour.games.steam.bot.books import Books
from grandtour.games.steam.bot.market import market_of
from grandtour.games.steam.bot.plans import Plan, Yard, worth
from grandtour.games.steam.bot.routes import Atlas, Route
from grandtour.games.steam.bot.shipping import best_deliveries
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import distance
from grandtour.games.steam.phases import accounts, actions, auction, building, moving, shares
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Action, Bid, Choose, Move, Urbanize, Word

_FOR_TRACK = 6
_HIGHEST_BID = 2
_STOPS_NOTICED = 4
_LIKING = {
    Action.FIRST_MOVE: 2,
    Action.FIRST_BUILD: 2,
    Action.ENGINEER: 3,
    Action.LOCOMOTIVE: 4,
    Action.URBANIZATION: 3,
    Action.PRODUCTION: 1,
    Action.TURN_ORDER: 1,
}


def issue(game: Game, state: State, skill: Skill, rng: Random) -> Move:
    issues = shares.moves(game, state)
    for each in issues:
        if accounts.forecast(shares.with_shares(state.mover, each.shares), _FOR_TRACK).cash >= 0:
            return each
    return issues[-1]


def bid(game: Game, state: State, skill: Skill, rng: Random) -> Move:
    if auction.why_not(game, state, Word.PASS) is None:
        return Word.PASS
    player, amount = state.mover, auction.highest_bid(state) + 1
    spare = min(player.money - _FOR_TRACK, accounts.forecast(player, _FOR_TRACK).cash)
    return Bid(amount) if amount <= min(spare, _HIGHEST_BID) else Word.DROP


def choose(game: Game, state: State, skill: Skill, rng: Random) -> Move:
    def appeal(move: Choose) -> float:
        return _LIKING[move.action] * rng.random() * (not is_idle(game, state, move.action))

    return max(actions.moves(game, state), key=appeal)


def build(game: Game, state: State, skill: Skill, rng: Random) -> Move:
    """It looks at a few stops, and at more only if it finds nothing to build there."""
    player, (market, links) = state.mover, market_of(game, state, skill)
    books = Books(player.money, player.income, player.shares, skill.weights.risk)
    atlas, yard, bare = Atlas(game, state, skill.longest), Yard(game, state), Plan(links)
    own = market.traffic(links).own

    def best(plans: Iterable[Plan]) -> Plan:
        legal = (plan for plan in plans if not building.why_not(game, state, plan.first_move))
        return max(legal, key=lambda plan: worth(plan, market, books, player.locomotive))

    def best_along(routes: Iterable[Route]) -> Plan:
        return best([bare, *filter(None, (yard.finish(bare, route) for route in routes))])

    if towns := building.towns_to_urbanize(game, state):
        homes = own or tuple(state.network.cities)
        town = min(towns, key=lambda town: min(distance(town, at) for at in homes))
        return best(
            Plan(links, Urbanize(town, new)) for new in state.network.spare_cities
        ).first_move
    plan = best_along(atlas.from_open_ends())
    stops = rng.sample(own, len(own))
    if not state.works.laid:
        others = [at for at in state.network.cities if at not in own]
        stops += rng.sample(others, len(others))
    while stops and plan is bare:
        noticed, stops = stops[:_STOPS_NOTICED], stops[_STOPS_NOTICED:]
        plan = best_along(route for stop in noticed for route in atlas.from_stop(stop))
    return plan.first_move


def deliver(game: Game, state: State, skill: Skill, rng: Random) -> Move:
    player, seat = state.mover, state.queue[0]
    found = best_deliveries(state)
    gain = found[0].gain if found else 0
    line = sum(link.owner == seat for link in state.network.links)
    wanted = player.locomotive < min(line + 1, skill.locomotive) and state.round < game.rounds
    solvent = accounts.forecast(player, 1).cash >= 0
    may_improve = wanted and solvent and moving.why_not_improve(state) is None
    if may_improve and (not gain or gain < player.locomotive < line):
        return Word.IMPROVE
    return found[0].move if gain else Word.SKIP
