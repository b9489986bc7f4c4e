"""The words of a hint."""

from grandtour.bots.odds import best
from grandtour.bots.strategy import Effort
from grandtour.core.words import counted
from grandtour.games.steam.bot.bidding import wishes
from grandtour.games.steam.bot.building import plans_by_move
from grandtour.games.steam.bot.goods import production_values
from grandtour.games.steam.bot.hauling import every_haul, own_gain
from grandtour.games.steam.bot.market import market_of
from grandtour.games.steam.bot.preview import is_idle
from grandtour.games.steam.bot.routes import Route
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import kind_of
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES, LETTERS, NEW_CITY_COLOURS
from grandtour.games.steam.phases import accounts, auction, building, growth, moving, shares
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import (
    Action,
    Bid,
    Build,
    Buy,
    Choose,
    Deliver,
    Issue,
    Move,
    Place,
    Urbanize,
    Word,
)

_ACTIONS = {
    Action.FIRST_MOVE: "you deliver before anyone can take your cubes",
    Action.FIRST_BUILD: "you build before anyone can take your route",
    Action.ENGINEER: "you can lay a fourth tile this round",
    Action.LOCOMOTIVE: "you gain a level without giving up a delivery",
    Action.URBANIZATION: "a free new city gives cubes somewhere to go, and brings cubes of its own",
    Action.PRODUCTION: "you can put two more cubes on their way to your cities",
    Action.TURN_ORDER: "a free pass in the next auction can win you a good place cheaply",
}


def reason(game: Game, state: State, skill: Skill, move: Move) -> str:
    match move:
        case Issue(count):
            return _shares(state, count)
        case Bid(amount):
            wish = best(wishes(game, state, state.queue[0], skill, Effort()))
            return (
                f"Bid ${amount} to stay in. An earlier place gives you a better choice of "
                f"action, and {wish.title} would help you most."
            )
        case Choose(action):
            return _action(game, state, action)
        case Build() | Buy() | Urbanize():
            return _building(game, state, skill, move)
        case Deliver():
            return _delivery(game, state, move) + _why_this_cube(game, state, skill, move)
        case Place():
            return _placing(game, state, skill, move)
        case Word():
            return _word(state, move)
    return "Spread the fire from here. Whoever builds over it gets a red cube on their track."


def _shares(state: State, count: int) -> str:
    player = shares.with_shares(state.mover, count)
    issue = f"Issue {counted(count, 'share')}" if count else "Issue no shares"
    return (
        f"{issue}. You will have ${player.money} for the auction and for track, with expenses of "
        f"${player.expenses} to meet and an income of ${player.income} so far. "
        "Each share costs 3 points and $1 a round."
    )


def _action(game: Game, state: State, action: Action) -> str:
    if is_idle(game, state, action):
        return f"Take {action.title}. It does nothing for you now, but you must take something."
    holding = state._replace(players=state.with_mover(state.mover._replace(action=action)))
    if len(game.closed(holding)) < len(game.closed(state)):
        return f"Take {action.title}: you can build where nobody else may this round."
    return f"Take {action.title}: {_ACTIONS[action]}."


def _between(game: Game, route: Route) -> str:
    one, other = route.link.ends
    return f"{game.name_of(route.origin)} to {game.name_of(one + other - route.origin)}"


def _building(game: Game, state: State, skill: Skill, move: Build | Buy | Urbanize) -> str:
    cost = building.price(game, state, move)
    if isinstance(move, Urbanize):
        colour = NEW_CITY_COLOURS[LETTERS.index(move.letter)]
        words = f"Make {game.name_of(move.at)} a {colour} city, where {colour} cubes can end."
    elif isinstance(move, Buy):
        words = f"Buy the {game.chart.sea_links[move.sea_link].name} for ${cost}."
    else:
        stop = game.nearest_stop(move.at)
        where = f"{'in' if stop == move.at else 'near'} {game.name_of(stop)}"
        words = f"Lay this tile {where} for ${cost}."
    rated = plans_by_move(game, state, skill, Effort()).get(move)
    if rated is None:
        return words
    plan = rated[1]
    aims = [" and ".join(_between(game, route) for route in plan.routes) + " now"] * bool(
        plan.routes
    )
    aims += [f"{_between(game, plan.later)} next round"] if plan.later else []
    return f"{words} The plan is to link {', then '.join(aims)}." if aims else words


def _delivery(game: Game, state: State, move: Deliver) -> str:
    route = moving.route_of(state, move)
    gains = moving.payouts(state, route)
    own = gains[state.queue[0]]
    others = f", and others gain {sum(gains) - own}" if sum(gains) > own else ""
    origin = game.name_of(move.origin) if move.origin in state.network.cities else "the track"
    return (
        f"Deliver the {move.colour} cube from {origin} to {game.name_of(route[-1].to)}. "
        f"You gain {own} income{others}."
    )


def _why_this_cube(game: Game, state: State, skill: Skill, move: Deliver) -> str:
    gain, hauls = own_gain(state, move), every_haul(state, state.mover.locomotive)
    if kind_of(move.origin, move.colour) in market_of(game, state, skill)[0].coveted:
        return " A rival has a use for this cube too."
    if all(haul.gains[state.queue[0]] <= gain for haul in hauls):
        return " No delivery pays you more."
    return " Another would pay more now, but this one should leave you better off in the end."


def _placing(game: Game, state: State, skill: Skill, move: Place) -> str:
    city = growth.city_fed_by(game, state, BOXES[move.box][0])
    where = "a city that is not yet on the map" if city is None else game.name_of(city)
    pays = production_values(game, state, skill, Effort())[move] > 0
    why = ": from there it can travel over your track" if pays else ""
    return f"Put the {move.colour} cube in line for {where}{why}."


def _word(state: State, move: Word) -> str:
    player = state.mover
    if move is Word.DROP:
        owed = auction.owed(state)
        cost = f"for ${owed}" if owed else "for nothing"
        if player.money <= auction.highest_bid(state):
            return f"Drop out {cost}: you cannot bid higher."
        return f"Drop out {cost}. An earlier place is not worth another bid."
    if move is Word.PASS:
        return "Use your Turn Order pass: you stay in the auction without raising your bid."
    if move is Word.IMPROVE:
        level = player.locomotive + 1
        return f"Improve your locomotive, so that a delivery can use {level} links and earn more."
    if move is Word.SKIP:
        return "Skip: you have nothing to deliver that would raise your final score."
    if state.phase is Phase.PRODUCTION:
        return "Put the cubes back: no empty box would bring them to a delivery of yours."
    if accounts.forecast(player).cash < 2:
        return f"Stop building, and keep your money for expenses of ${player.expenses}."
    return "Stop building: no more track is worth its price this round."
