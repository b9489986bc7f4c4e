"""A position as plain data and as plain text."""

from collections.abc import Iterator, Sequence
from typing import Any

from grandtour.games.steam.board import OFF_MAP
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, COLOURS, Colour
from grandtour.games.steam.hexes import EDGES, WAYS, Hex, hex_at, hex_name, hex_of, way_of
from grandtour.games.steam.network import Section
from grandtour.games.steam.scoring import score
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.tiles import DISCS, tiles_left


def _word(value: object) -> str | None:
    return None if value is None else str(value)


def describe(game: Game, state: State) -> dict[str, Any]:
    network, fire = state.network, state.fire
    columns = {at: name for name, at in (*game.city_under.items(), *network.new_cities.items())}
    return {
        "round": state.round,
        "rounds": game.rounds,
        "phase": str(state.phase),
        "order": list(state.order),
        "queue": list(state.queue),
        "left_auction": list(state.dropped),
        "players": [
            p._asdict() | {"action": _word(p.action), "eliminated": p.eliminated}
            for p in state.players
        ],
        "built_this_turn": [hex_name(at) for at in state.works.hexes],
        "laid_this_turn": state.works.laid,
        "urbanized_this_turn": state.works.urbanized,
        "cities": {
            hex_name(at): {
                "name": game.name_of(at),
                "colour": str(colour),
                "column": columns.get(at),
                "cubes": [str(cube) for cube in state.cubes_in(at)],
            }
            for at, colour in network.cities.items()
        },
        "towns": {hex_name(at): t.name for at, t in game.towns.items() if at not in network.cities},
        "tiles": {
            hex_name(at): {"tile": tile.name, "owners": network.owners(at)}
            for at, tile in sorted(network.tiles.items())
        },
        "sections": [
            {
                "owner": section.owner,
                "from": hex_name(section.root),
                "way": WAYS[way_of(section.start)],
                "to": None if section.terminus is None else hex_name(section.terminus),
                "hexes": [hex_name(piece.at) for piece in section.pieces],
                "grown_this_turn": section.start in state.works.grown,
            }
            for section in network.sections
        ],
        "tiles_left": {tile.shape: left for tile, left in tiles_left(network.stock).items()},
        "town_discs_left": network.stock[DISCS],
        "display": {
            column: [_word(state.display[box]) for box in boxes]
            for column, boxes in BOXES_OF.items()
        },
        "bag": {str(colour): state.bag[colour] for colour in COLOURS},
        "drawn": [str(colour) for colour in state.drawn],
        "track_cubes": {hex_name(hex_of(load)): EDGES[way_of(load)] for load in state.loads},
        "fires": [hex_name(at) for at in fire.hexes],
        "fires_to_spread": [[hex_name(at) for at in group] for group in fire.groups],
        "reserve": fire.reserve,
        "wind": None if fire.wind is None else EDGES[fire.wind],
    }


def diagram(game: Game, state: State, names: Sequence[str]) -> str:
    stage = "game over" if state.phase is Phase.OVER else state.phase
    lines = [f"{game.chart.title}, round {state.round} of {game.rounds}: {stage}", ""]
    lines += [*_grid(game, state), ""]
    out = [seat for seat in range(game.players) if seat not in state.order]
    lines += [
        f"{seat + 1} {names[seat]}: {_holdings(state, seat)}" for seat in (*state.order, *out)
    ]
    lines.append("")
    for at, colour in state.network.cities.items():
        cubes = _cubes(state.cubes_in(at)) or "no cubes"
        lines.append(f"{hex_name(at)} {game.name_of(at)} ({colour}): {cubes}")
    lines += [_section(game, section, names) for section in state.network.sections]
    lines += [f"A red cube lies on the track at {hex_name(hex_of(load))}" for load in state.loads]
    if state.drawn:
        lines.append(f"Drawn for Production: {_cubes(state.drawn)}")
    return "\n".join(lines)


def _cubes(colours: Sequence[Colour]) -> str:
    return " ".join(map(str, colours))


def _grid(game: Game, state: State) -> Iterator[str]:
    """Two lines a row, since every second column sits half a hex lower."""
    rows = game.chart.rows
    yield "   " + "".join(f"{hex_name(hex_at(column, 0))[0]:3}" for column in range(len(rows[0])))
    for row, symbols in enumerate(rows):
        marks = [_mark(game, state, hex_at(c, row), symbol) for c, symbol in enumerate(symbols)]
        yield f"{row + 1:2} " + "".join(f"{mark:6}" for mark in marks[::2]).rstrip()
        yield ("      " + "".join(f"{mark:6}" for mark in marks[1::2])).rstrip()
    yield "C city, t town, * fire; a number is that player’s track, and 0 is nobody’s"


def _mark(game: Game, state: State, at: Hex, symbol: str) -> str:
    if at in state.network.cities:
        return "C"
    town = "t" * (at in game.towns)
    if at in state.network.tiles:
        owners = dict.fromkeys(state.network.owners(at))
        return town + "".join("0" if seat is None else str(seat + 1) for seat in owners)
    return town or ("*" if at in state.fire.hexes else symbol.replace(OFF_MAP, " "))


def _holdings(state: State, seat: int) -> str:
    player, points = state.players[seat], score(state, seat)
    if points is None:
        return "eliminated"
    facts = [
        f"${player.money}",
        f"income {player.income}",
        f"{player.shares} shares",
        f"locomotive {player.locomotive}",
        *([f"bid ${player.bid}"] if player.bid else []),
        *([] if player.action is None else [player.action.title]),
        f"score {points.total}",
    ]
    return ", ".join(facts)


def _section(game: Game, section: Section, names: Sequence[str]) -> str:
    owner = "unowned" if section.owner is None else names[section.owner]
    start = f"{game.name_of(section.root)} {WAYS[way_of(section.start)]}"
    if section.end is None:
        return f"{start}, unfinished at {hex_name(section.pieces[-1].at)}: {owner}"
    return f"{start} to {game.name_of(hex_of(section.end))} {WAYS[way_of(section.end)]}: {owner}"
