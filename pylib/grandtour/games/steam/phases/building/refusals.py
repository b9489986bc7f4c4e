"""Why a build is not allowed, in words for the player who tried it."""

from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.phases.building.prices import price
from grandtour.games.steam.phases.building.reach import sea_link, site_at, tiles_to_lay
from grandtour.games.steam.sites import STRANDED, Side, Site, fitting, why_not_fit
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Action, Build, Buy, Step, Urbanize, Word
from grandtour.games.steam.tiles import DISCS, in_stock, used_up


def why_not(game: Game, state: State, move: Step) -> str | None:
    if isinstance(move, Build):
        return _why_closed(game, state, move.at) or _why_not_tile(game, state, move)
    if isinstance(move, Urbanize):
        return why_no_new_city(state) or _why_not_city(game, state, move)
    if isinstance(move, Buy):
        return why_not_buy(game, state, move)
    return None if move is Word.DONE else "It is time to build, or to finish building."


def why_not_hex(game: Game, state: State, at: Hex) -> str | None:
    """Why the builder can lay no tile at all on this hex; None if they can lay one."""
    if reason := _why_closed(game, state, at):
        return reason
    site = site_at(game, state, at)
    if not fitting(site):
        return _why_nothing_fits(site)
    gone = used_up(state.network.stock)
    stocked = [Build(at, tile) for tile in fitting(site) if in_stock(gone, tile, site.tile)]
    if not stocked:
        return "None of the tiles that would fit here is left."
    return _why_too_dear(
        state, min(price(game, state, b) for b in stocked), "The cheapest tile here"
    )


def _why_nothing_fits(site: Site) -> str:
    if site.tile and len(site.tile.segments) == (4 if site.town else 2):
        return "This tile has no room for more track."
    if site.reached or Side.SUPPORT in site.sides:
        return "Any new track here would run into water, into other track or back to its start."
    if Side.STRANDED in site.sides:
        return STRANDED
    if site.town:
        return "Your track has not reached this town yet."
    if site.tile:
        return "You cannot turn the track here, and no open end of yours leads here to add more."
    if Side.RIVAL in site.sides:
        return "None of your track leads here, and you can join other track only at a stop."
    return "Nothing leads here yet. Build out from a city or from the end of your track."


def _why_closed(game: Game, state: State, at: Hex) -> str | None:
    if at not in game.land:
        return "Track cannot be laid on water." if at in game.terrain else "That is off the map."
    if at in state.network.cities:
        return "A city takes no tile. Lay track on a hex beside it."
    if at in state.works.hexes:
        return "You have already built on this hex in this turn."
    return _why_no_more(game, state) or game.closed(state).get(at)


def _why_no_more(game: Game, state: State) -> str | None:
    if tiles_to_lay(game, state):
        return None
    return f"You have laid all {state.works.laid} of your tiles for this turn."


def _why_too_dear(state: State, cost: int, what: str) -> str | None:
    money = state.mover.money
    return f"{what} costs ${cost}, and you have ${money}." if cost > money else None


def _why_not_tile(game: Game, state: State, move: Build) -> str | None:
    site, tile = site_at(game, state, move.at), move.tile
    if reason := why_not_fit(site, tile):
        return reason
    gone = used_up(state.network.stock)
    if not in_stock(gone & {DISCS}, tile, site.tile):
        return "No town disc is left."
    if not in_stock(gone, tile, site.tile):
        if DISCS in tile.needs:
            return "No tile with those exits is left to go under the town disc."
        return f"No {tile.shape} is left."
    if move.carrier and move.at not in game.strewn(state):
        return "There is no cube on this hex to put on the track."
    return _why_too_dear(state, price(game, state, move), "That tile")


def why_no_new_city(state: State) -> str | None:
    if state.mover.action is not Action.URBANIZATION:
        return "Only the player who chose Urbanization may place a new city."
    if state.works.urbanized:
        return "You have already placed a new city."
    if state.works.laid:
        return "A new city must be placed before any tile."
    return None if state.network.spare_cities else "All the new cities are on the map."


def _why_not_city(game: Game, state: State, move: Urbanize) -> str | None:
    if move.at not in game.towns or move.at in state.network.cities:
        return "A new city goes on a town."
    if move.letter in state.network.new_cities:
        return f"New city {move.letter} is already on the map."
    return None


def why_not_buy(game: Game, state: State, move: Buy) -> str | None:
    if move.sea_link >= len(game.chart.sea_links):
        return "This map has no such sea link."
    if sea_link(game, state, move.sea_link):
        return "That sea link has already been bought."
    cost = price(game, state, move)
    return _why_no_more(game, state) or _why_too_dear(state, cost, "That sea link")
