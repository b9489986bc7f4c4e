"""What each move of a build turn does."""

from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import SEA, port
from grandtour.games.steam.network import Change, Section
from grandtour.games.steam.news import Claimed, Lapsed, Linked, News, Spent
from grandtour.games.steam.phases.building.prices import price
from grandtour.games.steam.state import State, Works
from grandtour.games.steam.steps import Action, Build, Buy, Urbanize, Word


def begin(game: Game, state: State) -> State:
    return state._replace(queue=state.led_by(Action.FIRST_BUILD))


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
