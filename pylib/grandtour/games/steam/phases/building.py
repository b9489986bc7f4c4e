"""Building: tiles, new cities and sea links (A29 to A48, AR6)."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from grandtour.games.steam.game import GROUND_PRICES, Game, Turns
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import SEA, Hex, hex_of, neighbours, port
from grandtour.games.steam.network import Change, Network, Section
from grandtour.games.steam.news import Claimed, Lapsed, Linked, News, Spent
from grandtour.games.steam.sites import Side, Site, fitting, has_spur, survey, why_not_fit
from grandtour.games.steam.state import Phase, State, Works
from grandtour.games.steam.steps import Action, Build, Buy, Move, Step, Urbanize, Word
from grandtour.games.steam.tiles import DISCS, Gone, Kind, Tile, in_stock, used_up

EXTRA = {Kind.SIMPLE: 0, Kind.COEXISTING: 1, Kind.CROSSING: 2}
"""What each kind of tile adds to the price of the ground (A37)."""

_CHEAPEST = 2
_DEAREST = max(GROUND_PRICES.values()) + max(EXTRA.values()) + 1

# Moves are values, so those that are listed again and again are made once.
_build = lru_cache(maxsize=20_000)(Build)
_urbanize = cache(Urbanize)


def begin(game: Game, state: State) -> State:
    return state._replace(queue=state.led_by(Action.FIRST_BUILD))


# Prices


def tile_price(tile: Tile, lifted: Tile | None, ground: int) -> int:
    """`ground` is the price of a simple tile on the empty hex (A37, A39, A40)."""
    if tile.kind is Kind.TOWN:
        return 3 if lifted else 1 + len(tile.segments)
    if lifted:
        return 3 if (lifted.kind, tile.kind) == (Kind.SIMPLE, Kind.CROSSING) else 2
    return ground + EXTRA[tile.kind]


def ground_price(game: Game, state: State, at: Hex) -> int:
    return game.land[at] + (at in game.strewn(state))


def price(game: Game, state: State, move: Build | Buy | Urbanize) -> int:
    if isinstance(move, Urbanize):
        return 0
    if isinstance(move, Buy):
        return game.chart.sea_links[move.sea_link].price
    lifted = state.network.tiles.get(move.at)
    return tile_price(move.tile, lifted, ground_price(game, state, move.at))


# What can be built


def tiles_to_lay(game: Game, state: State) -> int:
    """How many more the builder may lay in this turn."""
    return game.allowance(state) - state.works.laid


def site_at(game: Game, state: State, at: Hex) -> Site:
    return survey(state.network, game.land, state.queue[0], at, at in game.towns)


@lru_cache(maxsize=200)
def _beside_cities(game: Game, cities: tuple[Hex, ...]) -> dict[Hex, Site]:
    """The hexes next to these cities, as they would be with no track on the map."""
    if not cities:
        return {}
    bare = Network(dict.fromkeys(cities, Colour.RED))
    around = (at for at in neighbours(cities[-1]) if at in game.land)
    sites = _beside_cities(game, cities[:-1]) | {
        at: survey(bare, game.land, 0, at, at in game.towns) for at in around
    }
    return {at: site for at, site in sites.items() if at not in cities}


def frontier(game: Game, state: State) -> dict[Hex, Site]:
    """The hexes that the builder's track can reach: all legal builds are among them.

    Only those at open ends and towns are surveyed afresh. The others' sites leave out the tile.
    """
    network, seat = state.network, state.queue[0]
    sites = dict(_beside_cities(game, tuple(network.cities)))
    changed = [town for town in game.towns if has_spur(network, seat, town)]
    for section in network.unfinished:
        if section.owner in (seat, None):
            changed += section.pieces[-1].at, hex_of(section.facing)
        elif hex_of(section.facing) in sites:
            changed.append(hex_of(section.facing))
    for at in changed:
        sites[at] = site_at(game, state, at)
    return sites


@lru_cache(maxsize=20_000)
def _builds(
    at: Hex, site: Site, lifted: Tile | None, ground: int, strewn: bool, money: int, gone: Gone
) -> tuple[Build, ...]:
    return tuple(
        _build(at, tile, carrier)
        for tile in _on_sale(site._replace(tile=lifted), ground + strewn, money, gone)
        for carrier in range(len(tile.segments) if strewn else 1)
    )


@lru_cache(maxsize=20_000)
def _on_sale(site: Site, ground: int, money: int, gone: Gone) -> list[Tile]:
    return [
        tile
        for tile in fitting(site)
        if tile_price(tile, site.tile, ground) <= money and in_stock(gone, tile, site.tile)
    ]


def builds_by_hex(
    game: Game, state: State, hexes: Iterable[Hex] | None = None
) -> Iterator[tuple[Build, ...]]:
    """The legal builds on each hex that has any: of these hexes, or of the whole map."""
    if not tiles_to_lay(game, state) or state.mover.money < _CHEAPEST:
        return
    closed, built, strewn = game.closed(state), state.works.hexes, game.strewn(state)
    # Only whether there is enough matters, and the cache answers far more often for knowing it.
    money, gone = min(state.mover.money, _DEAREST), used_up(state.network.stock)
    tiles, land = state.network.tiles, game.land
    sites = frontier(game, state) if hexes is None else {h: site_at(game, state, h) for h in hexes}
    for at in sorted(sites):
        if at in closed or at in built:
            continue
        if builds := _builds(at, sites[at], tiles.get(at), land[at], at in strewn, money, gone):
            yield builds


def builds_on(game: Game, state: State, at: Hex) -> tuple[Build, ...]:
    if at not in game.land or at in state.network.cities:
        return ()
    return next(builds_by_hex(game, state, [at]), ())


def towns_to_urbanize(game: Game, state: State) -> list[Hex]:
    if _why_no_new_city(state):
        return []
    return [town for town in game.towns if town not in state.network.cities]


def sea_link(game: Game, state: State, index: int) -> Section | None:
    """This sea link, once it has been bought."""
    return state.network.by_start.get(port(game.chart.sea_links[index].ends[0], SEA + index))


def purchases(game: Game, state: State) -> list[Buy]:
    buys = map(Buy, range(len(game.chart.sea_links)))
    return [buy for buy in buys if _why_not_buy(game, state, buy) is None]


def moves(game: Game, state: State) -> Iterator[Move]:
    yield Word.DONE
    yield from purchases(game, state)
    letters = state.network.spare_cities
    for town in towns_to_urbanize(game, state):
        yield from [_urbanize(town, letter) for letter in letters]
    for builds in builds_by_hex(game, state):
        yield from builds


# Refusals


def why_not(game: Game, state: State, move: Step) -> str | None:
    if isinstance(move, Build):
        return _why_closed(game, state, move.at) or _why_not_tile(game, state, move)
    if isinstance(move, Urbanize):
        return _why_no_new_city(state) or _why_not_city(game, state, move)
    if isinstance(move, Buy):
        return _why_not_buy(game, state, move)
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
    if site.town:
        return "Your track has not reached this town yet."
    if site.tile or Side.RIVAL in site.sides:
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
    site, tile, stock = site_at(game, state, move.at), move.tile, state.network.stock
    if reason := why_not_fit(site, tile):
        return reason
    if not in_stock(used_up(stock), tile, site.tile):
        no_disc = DISCS in tile.needs and not stock[DISCS]
        return "No town disc is left." if no_disc else f"No {tile.shape} is left."
    if move.carrier and move.at not in game.strewn(state):
        return "There is no cube on this hex to put on the track."
    return _why_too_dear(state, price(game, state, move), "That tile")


def _why_no_new_city(state: State) -> str | None:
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


def _why_not_buy(game: Game, state: State, move: Buy) -> str | None:
    if move.sea_link >= len(game.chart.sea_links):
        return "This map has no such sea link."
    if sea_link(game, state, move.sea_link):
        return "That sea link has already been bought."
    cost = price(game, state, move)
    return _why_no_more(game, state) or _why_too_dear(state, cost, "That sea link")


# Effects


def lapsing(state: State) -> list[Section]:
    """The sections that the builder would lose by ending the turn now (A42, A44)."""
    seat, grown = state.queue[0], state.works.grown
    return [s for s in state.network.unfinished if s.owner == seat and s.start not in grown]


def apply(game: Game, state: State, move: Build | Urbanize | Buy | Word) -> State:
    if isinstance(move, Build):
        return _lay(game, state, move)
    if isinstance(move, Buy):
        return _buy(game, state, move)
    seat = state.queue[0]
    if isinstance(move, Urbanize):
        network, changes = state.network.with_city(move.at, move.letter, seat)
        return state._replace(network=network, works=Works(urbanized=True), news=_told(changes))
    lost = lapsing(state)
    return state._replace(
        network=state.network.without_owner(lost) if lost else state.network,
        works=Works(),
        queue=state.queue[1:],
        news=tuple(Lapsed(seat, section) for section in lost),
    )


def _told(changes: list[Change]) -> tuple[News, ...]:
    news: list[News] = []
    for before, after, _ in changes:
        if after.owner is not None and any(old.owner is None for old in before):
            news.append(Claimed(after.owner, after))
        if after.is_link and not any(old.is_link for old in before):
            news.append(Linked(after))
    return tuple(news)


def _lay(game: Game, state: State, move: Build) -> State:
    seat, works, cost = state.queue[0], state.works, price(game, state, move)
    network, changes = state.network.with_tile(move.at, move.tile, seat)
    grown = tuple(change.after.start for change in changes if not change.turned)
    after = state._replace(
        players=state.with_mover(state.mover._replace(money=state.mover.money - cost)),
        network=network,
        works=Works(works.laid + 1, (*works.hexes, move.at), works.grown + grown, works.urbanized),
        news=(Spent(seat, cost), *_told(changes)),
    )
    if move.at not in game.strewn(state):
        return after
    # The end towards the root, since a redirection can move only the other.
    segment = move.tile.segments[move.carrier]
    pieces = network.by_port[port(move.at, segment[0])].pieces
    entry = next(p.entry for p in pieces if p.at == move.at and p.entry in segment)
    return game.pick_up(after, port(move.at, entry))


def _buy(game: Game, state: State, move: Buy) -> State:
    seat, way = state.queue[0], SEA + move.sea_link
    (first, second), cost, _ = game.chart.sea_links[move.sea_link]
    link = Section(seat, port(first, way), port(second, way), ())
    return state._replace(
        players=state.with_mover(state.mover._replace(money=state.mover.money - cost)),
        network=state.network.with_sections((), [link]),
        works=state.works._replace(laid=state.works.laid + 1),
        news=(Spent(seat, cost), Linked(link)),
    )


STAGE = Turns(Phase.BUILD, begin, apply, moves, why_not)
