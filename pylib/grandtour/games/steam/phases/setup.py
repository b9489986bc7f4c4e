"""The set-up: the player order, the display and the cities' cubes (A8 to A11)."""

from collections.abc import Mapping
from functools import cache
from itertools import permutations

from grandtour.core.rules import CHANCE
from grandtour.core.tuples import put
from grandtour.games.steam.game import Chance, Game
from grandtour.games.steam.goods import COLOURS, Cube
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Draw, Order, Step

_DRAWS = tuple(map(Draw, COLOURS))


def bag_odds(game: Game, state: State) -> Mapping[Step, int]:
    return {draw: count for draw, count in zip(_DRAWS, state.bag, strict=True) if count}


def draws(state: State, wanted: int) -> State:
    """Queue this many draws, or as many as the bag allows."""
    return state._replace(queue=(CHANCE,) * min(wanted, sum(state.bag)))


@cache
def _orders(players: int) -> Mapping[Step, int]:
    return {Order(seats): 1 for seats in permutations(range(players))}


def _seat(game: Game, state: State, step: Order) -> State:
    return state._replace(order=step.seats, queue=())


def _fill_box(game: Game, state: State, step: Draw) -> State:
    return state._replace(
        display=put(state.display, state.display.index(None), step.colour),
        bag=state.bag_with(step.colour, -1),
        queue=state.queue[1:],
    )


def _stock_city(game: Game, state: State, step: Draw) -> State:
    places = [city.at for city in game.chart.cities for _ in range(city.cubes)]
    cube = Cube(places[len(state.goods)], step.colour)
    return state._replace(
        goods=tuple(sorted((*state.goods, cube))),
        bag=state.bag_with(step.colour, -1),
        queue=state.queue[1:],
    )


ORDER = Chance(
    Phase.ORDER,
    lambda game, state: state._replace(queue=(CHANCE,)),
    _seat,
    lambda game, state: _orders(game.players),
)
DISPLAY = Chance(
    Phase.DISPLAY, lambda game, state: draws(state, len(state.display)), _fill_box, bag_odds
)
CITIES = Chance(
    Phase.CITIES,
    lambda game, state: draws(state, sum(city.cubes for city in game.chart.cities)),
    _stock_city,
    bag_odds,
)
