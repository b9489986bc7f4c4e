"""Production and goods growth (A61 to A63)."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from grandtour.core.rules import CHANCE
from grandtour.core.tuples import put
from grandtour.games.steam.game import Chance, Game, Turns
from grandtour.games.steam.goods import BOXES_OF, NEW_CITY_UNDER, Cube
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.news import Grew, Returned
from grandtour.games.steam.phases.setup import bag_odds, draws
from grandtour.games.steam.state import Phase, State, without
from grandtour.games.steam.steps import Action, Draw, Move, Place, Roll, Step, Word


def _begin_drawing(game: Game, state: State) -> State:
    produces = state.holder(Action.PRODUCTION) is not None and None in state.display
    return draws(state, 2) if produces else state


def _draw(game: Game, state: State, step: Draw) -> State:
    return state._replace(
        drawn=tuple(sorted((*state.drawn, step.colour))),
        bag=state.bag_with(step.colour, -1),
        queue=state.queue[1:],
    )


def _begin_placing(game: Game, state: State) -> State:
    holder = state.holder(Action.PRODUCTION)
    return state._replace(queue=(holder,)) if state.drawn and holder is not None else state


def _placements(game: Game, state: State) -> list[Move]:
    empty = [box for box, cube in enumerate(state.display) if cube is None]
    return [Word.DONE, *(Place(c, box) for c in dict.fromkeys(state.drawn) for box in empty)]


def _why_not_place(game: Game, state: State, move: Step) -> str | None:
    if not isinstance(move, Place):
        return None if move is Word.DONE else "It is time to put the drawn cubes on the display."
    if move.colour not in state.drawn:
        return f"You have no {move.colour} cube to place."
    return None if state.display[move.box] is None else "That box is not empty."


def _place(game: Game, state: State, move: Place | Word) -> State:
    if isinstance(move, Place):
        state = state._replace(
            display=put(state.display, move.box, move.colour),
            drawn=without(state.drawn, move.colour),
        )
        if state.drawn and None in state.display:
            return state
    return state._replace(
        bag=tuple(count + state.drawn.count(colour) for colour, count in enumerate(state.bag)),
        drawn=(),
        queue=(),
        news=(Returned(state.drawn),) if state.drawn else (),
    )


@cache
def dice_odds(count: int) -> Mapping[Step, int]:
    return {
        Roll(dice): factorial(count) // prod(factorial(dice.count(face)) for face in set(dice))
        for dice in combinations_with_replacement(range(1, 7), count)
    }


def city_fed_by(game: Game, state: State, column: str) -> Hex | None:
    """The city to which a column of the display belongs, if it is on the map."""
    return game.city_under.get(column, state.network.new_cities.get(column))


def _grow(game: Game, state: State, step: Roll) -> State:
    dark = len(state.queue) == 1
    display, arrived = list(state.display), []
    for die in step.dice:
        printed = f"{'LD'[dark]}{die}"
        for column in filter(None, (printed, NEW_CITY_UNDER.get(printed))):
            city = city_fed_by(game, state, column)
            for box in BOXES_OF[column]:
                if city is not None and (colour := display[box]) is not None:
                    arrived.append(Cube(city, colour))
                    display[box] = None
                    break
    return state._replace(
        display=tuple(display),
        goods=tuple(sorted((*state.goods, *arrived))),
        queue=state.queue[1:],
        news=(Grew(dark, tuple(arrived)),),
    )


DRAW = Chance(Phase.DRAW, _begin_drawing, _draw, bag_odds)
PRODUCTION = Turns(Phase.PRODUCTION, _begin_placing, _place, _placements, _why_not_place)
GROWTH = Chance(
    Phase.GROWTH,
    lambda game, state: state._replace(queue=(CHANCE, CHANCE)),
    _grow,
    lambda game, state: dice_odds(game.players),
)
