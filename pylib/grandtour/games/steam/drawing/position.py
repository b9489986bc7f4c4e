"""What the map shows, in words for a screen reader."""

from collections.abc import Iterator

from grandtour.draw.markup import Content
from grandtour.draw.words import does, listed
from grandtour.games.steam.drawing.cubes import columns_by_city, coming
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.words import line, stop, whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import COMPASS, hex_name, hex_of


def in_words(game: Game, scene: SteamScene) -> Iterator[Content]:
    state = scene.state
    columns = columns_by_city(game, state)
    for at, colour in state.network.cities.items():
        cubes = listed(map(str, state.cubes_in(at))) or "no cubes"
        to_come = listed(map(str, coming(state, columns.get(at))), "then")
        later = to_come and (" To come: ", to_come, ".")
        yield stop(game, at), f", a {colour} city at {hex_name(at)}, holds ", cubes, ".", later
    for seat in (*range(game.players), None):
        if lines := [line(game, s) for s in state.network.sections if s.owner == seat]:
            owns = "Nobody owns" if seat is None else does(scene.name(seat), "owns", "own")
            yield owns, " ", listed(lines), "."
    for load in state.loads:
        yield f"A red cube lies on the track at {whereabouts(game, hex_of(load))}."
    if state.fire.hexes:
        fires = listed(map(hex_name, state.fire.hexes))
        yield "Fire burns at ", fires, f". The reserve holds {state.fire.reserve}."
    if state.fire.wind is not None:
        yield f"The wind last blew {COMPASS[state.fire.wind]}."
