"""The next tile of a build turn. The plan is made afresh after each one."""

from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot.blocking import Blocking
from grandtour.games.steam.bot.books import Books
from grandtour.games.steam.bot.search import Rated, Search
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Move


def search_for(game: Game, state: State, skill: Skill) -> Search:
    player = state.mover
    books = Books(player.money, player.income, player.shares, skill.weights.risk)
    return Search(game, state, skill, books)


def plans_by_move(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, Rated]:
    """The best plan that begins with each move, with its worth."""
    search = search_for(game, state, skill)
    if skill.replies and search.can_build:
        search.harm = Blocking(game, state, skill, effort).worth
    found: dict[Move, Rated] = {}
    for worth, plan in search.plans(effort):
        found.setdefault(plan.first_move, (worth, plan))
    return {move: each for move, each in found.items() if not building.why_not(game, state, move)}


def build_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    return {move: worth for move, (worth, _) in plans_by_move(game, state, skill, effort).items()}
