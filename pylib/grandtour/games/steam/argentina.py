"""Argentina: fire on the pampa (AR1 to AR15)."""

from collections.abc import Collection, Iterator, Mapping

from grandtour.core.rules import CHANCE
from grandtour.core.tuples import put
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.game import Chance, Game, Stage, Turns
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import Hex, Port, distance, hex_of, neighbour, neighbours
from grandtour.games.steam.news import Blew, Burnt, Loaded
from grandtour.games.steam.phases import growth, setup
from grandtour.games.steam.state import Fire, Phase, State, without
from grandtour.games.steam.steps import Ignite, Roll, Spread, Step

FIRE_SPACING = 3

# A map of one's own may have no room for all the fires, and its set-up must still end.
_MOST_RESTARTS = 20


class Argentina(Game):
    def setup_stages(self, usual: tuple[Stage, ...]) -> tuple[Stage, ...]:
        return setup.ORDER, setup.CITIES, FIRES, setup.DISPLAY  # AR2

    def round_stages(self, usual: tuple[Stage, ...]) -> tuple[Stage, ...]:
        return *usual, WIND, SPREAD

    def strewn(self, state: State) -> Collection[Hex]:
        return state.fire.hexes

    def pick_up(self, state: State, carrier: Port) -> State:
        at = hex_of(carrier)
        return state._replace(
            fire=state.fire._replace(hexes=without(state.fire.hexes, at)),
            loads=tuple(sorted((*state.loads, carrier))),
            news=(*state.news, Loaded(at)),
        )


def _lit(fire: Fire, at: Hex) -> Fire:
    return fire._replace(hexes=tuple(sorted((*fire.hexes, at))), reserve=fire.reserve - 1)


# The first fires (AR2, AR3)


def _room(game: Game, fire: Fire) -> list[Hex]:
    pampa = game.hexes_of(Terrain.PAMPA)
    return [at for at in pampa if all(distance(at, lit) >= FIRE_SPACING for lit in fire.hexes)]


def _form_reserve(game: Game, state: State) -> State:
    fire = Fire(reserve=state.bag[Colour.RED])
    return _kindle(game, state._replace(bag=put(state.bag, Colour.RED, 0)), fire)


def _kindle(game: Game, state: State, fire: Fire) -> State:
    wanted = len(fire.hexes) < game.players - 1 and fire.reserve > 0
    if wanted and not _room(game, fire):
        wanted = bool(fire.hexes) and fire.restarts < _MOST_RESTARTS
        if wanted:
            fire = Fire(reserve=fire.reserve + len(fire.hexes), restarts=fire.restarts + 1)
    return state._replace(fire=fire, queue=(CHANCE,) if wanted else ())


def _ignite(game: Game, state: State, step: Ignite) -> State:
    return _kindle(game, state, _lit(state.fire, step.at))


def _fire_odds(game: Game, state: State) -> Mapping[Step, int]:
    return {Ignite(at): 1 for at in _room(game, state.fire)}


# The wind (AR11 to AR15)


def groups(fires: Collection[Hex]) -> Iterator[list[Hex]]:
    left = set(fires)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for at in group:
            touching = [other for other in neighbours(at) if other in left]
            left.difference_update(touching)
            group += touching
        yield sorted(group)


def downwind(state: State, source: Hex) -> Hex:
    assert state.fire.wind is not None
    return neighbour(source, state.fire.wind)


def fire_chooser(state: State) -> int:
    """Lowest on income, and of those the latest in the order (AR14)."""
    return min(reversed(state.order), key=lambda seat: state.players[seat].income)


def _begin_wind(game: Game, state: State) -> State:
    blows = state.round < game.rounds and state.fire.hexes and state.fire.reserve
    return state._replace(queue=(CHANCE,)) if blows else state


def _blow(game: Game, state: State, step: Roll) -> State:
    wind, fires = game.chart.wind[step.dice[0] - 1], state.fire.hexes

    def catches(at: Hex) -> bool:
        bare = at not in state.network.tiles and at not in fires
        return bare and game.terrain.get(at) is Terrain.PAMPA

    sources = (tuple(at for at in group if catches(neighbour(at, wind))) for group in groups(fires))
    fire = state.fire._replace(wind=wind, groups=tuple(filter(None, sources)))
    state = state._replace(fire=fire, queue=(), news=(Blew(wind),))
    # Under one wind no two fires want the same hex, so the order of the groups cannot matter:
    # with cubes enough, those that have one way to go leave nothing to choose.
    if fire.reserve >= len(fire.groups):
        for group in fire.groups:
            if len(group) == 1:
                state = _burn(state, group[0])
    return state


def _burn(state: State, source: Hex) -> State:
    target = downwind(state, source)
    fire = _lit(state.fire, target)
    waiting = tuple(group for group in fire.groups if source not in group and fire.reserve)
    return state._replace(
        fire=fire._replace(groups=waiting), news=(*state.news, Burnt(source, target))
    )


def _ask(game: Game, state: State) -> State:
    return state._replace(queue=(fire_chooser(state),) if state.fire.groups else ())


def _spreads(game: Game, state: State) -> list[Spread]:
    return [Spread(source) for group in state.fire.groups for source in group]


def _why_not_spread(game: Game, state: State, move: Step) -> str | None:
    if not isinstance(move, Spread):
        return "It is time to choose where the fire spreads from."
    if move.source not in state.fire.hexes:
        return "There is no fire on that hex."
    if move not in _spreads(game, state):
        return "That fire has no open pampa downwind, or its group has already spread."
    return None


def _spread(game: Game, state: State, move: Spread) -> State:
    return _ask(game, _burn(state, move.source))


FIRES = Chance(Phase.FIRES, _form_reserve, _ignite, _fire_odds)
WIND = Chance(Phase.WIND, _begin_wind, _blow, lambda game, state: growth.dice_odds(1))
SPREAD = Turns(Phase.SPREAD, _ask, _spread, _spreads, _why_not_spread)
