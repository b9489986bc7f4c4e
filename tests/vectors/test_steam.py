"""Age of Steam against whole games played by another program."""

import json
import os
from itertools import product
from pathlib import Path

import pytest

import grandtour
from grandtour.core.match import Match
from grandtour.core.rules import read_step
from grandtour.games.steam.goods import BOXES
from grandtour.games.steam.hexes import EDGES, WAYS, hex_at, hex_name
from grandtour.games.steam.scoring import score

FOLDER = os.environ.get("GRANDTOUR_VECTORS")
GAMES = sorted(Path(FOLDER, "age-of-steam").glob("*.json")) if FOLDER else []
WORDS = {"end_build": "done"}


def name(place):
    return hex_name(hex_at(*place))


def take(match, *texts):
    for text in texts:
        match = match.take(read_step(match.rules, text))
    return match


def set_up(vector):
    setup = vector["setup"]
    match = Match(grandtour.new("steam", vector["players"], {"map": "rust-belt"}).setup)
    cubes = {name(city["hex"]): city["cubes"] for city in setup["cities"]}
    draws = [setup["display"][column][row] for column, row in BOXES]
    draws += [cube for at in match.rules.game.cities for cube in cubes[hex_name(at)]]
    order = " ".join(str(seat + 1) for seat in setup["order"])
    return take(match, f"order {order}", *(f"draw {colour}" for colour in draws))


def tile_text(tile):
    if "town" in tile:
        return " ".join(["town", *(EDGES[edge] for edge in tile["town"])])
    return " ".join(f"{EDGES[a]}-{EDGES[b]}" for a, b in tile["track"])


def deliveries(match, action):
    """Each move that the action may stand for, since it names a link by its end and owner."""
    here, choices = hex_at(*action["from"]), []
    for hop in action["path"]:
        legs, there = match.state.network.legs.get(here, []), hex_at(*hop["to"])
        ways = [leg.way for leg in legs if (leg.to, leg.section.owner) == (there, hop["owner"])]
        # Where there is no such link, the rules are asked to go a way that has none.
        choices.append(ways or [min(set(range(len(WAYS))) - {leg.way for leg in legs})])
        here = there
    start = ["deliver", name(action["from"]), action["colour"]]
    return [" ".join([*start, *(WAYS[way] for way in ways)]) for ways in product(*choices)]


def moves_for(match, action):
    match action["type"]:
        case "shares":
            return [f"shares {action['count']}"]
        case "bid":
            return [f"bid {action['amount']}"]
        case "choose":
            return [f"choose {action['action'].replace('_', '-')}"]
        case "build":
            return [f"build {name(action['hex'])} {tile_text(action)}"]
        case "urbanize":
            return [f"urbanize {name(action['hex'])} {action['city']}"]
        case "deliver":
            return deliveries(match, action)[:1]
        case "produce":
            return [f"place {p['colour']} {p['column']}-{p['box'] + 1}" for p in action["place"]]
        case other:
            return [WORDS.get(other, other)]


def play(match, step):
    moves = moves_for(match, step["action"])
    assert not moves or match.rules.parse(moves[0].lower()) in match.rules.moves(match.state)
    match = take(match, *moves)
    if step["action"]["type"] == "produce" and match.state.drawn:
        match = take(match, "done")
    chance = step.get("random", {})
    match = take(match, *(f"draw {colour}" for colour in chance.get("drawn", [])))
    rolls = (chance[half] for half in ("light", "dark") if half in chance)
    return take(match, *(" ".join(["roll", *map(str, dice)]) for dice in rolls))


def check_figures(position, after):
    for figure in "money", "income", "shares", "locomotive":
        assert [player[figure] for player in position["players"]] == after[figure], figure
    out = [seat for seat, player in enumerate(position["players"]) if player["eliminated"]]
    assert out == sorted(after["eliminated"])


def check_board(match, board):
    position = match.seen_by(None)["position"]
    for part in "order", "display":
        assert position[part] == board[part], part
    assert position["bag"] == dict.fromkeys(position["bag"], 0) | board["bag"]
    assert {
        at: (city["name"], city["column"], sorted(city["cubes"]))
        for at, city in position["cities"].items()
    } == {name(c["hex"]): (c["name"], c["column"], c["cubes"]) for c in board["cities"]}
    network = match.state.network
    if match.to_move is None:  # The other program clears these before it scores.
        network = network.without_owner(network.unfinished)
    assert {
        hex_name(at): (tile.name, network.owners(at)) for at, tile in network.tiles.items()
    } == {name(tile["hex"]): (tile_text(tile), tile["owners"]) for tile in board.get("tiles", [])}


@pytest.mark.skipif(not FOLDER, reason="GRANDTOUR_VECTORS is not set")
@pytest.mark.parametrize("path", GAMES or [None], ids=lambda path: path and path.stem)
def test_the_game_replays_with_the_same_figures_boards_and_refusals(path):
    assert path, "GRANDTOUR_VECTORS has no games in age-of-steam/"
    vector = json.loads(path.read_text(encoding="utf-8"))
    match = set_up(vector)
    assert match.rules.game.rounds == vector["rounds"]
    check_board(match, vector["setup"])
    for step in vector["steps"]:
        now = match.state.round, str(match.state.phase), match.to_move
        assert now == (step["round"], step["phase"], step["player"])
        for refused in step.get("refused", []):
            with pytest.raises(grandtour.GameError):
                take(match, *moves_for(match, refused["action"]))
        match = play(match, step)
        match.rules.audit(match.state)
        check_figures(match.seen_by(None)["position"], step["after"])
        if "board" in step:
            check_board(match, step["board"])
    final = vector["final"]
    assert match.to_move is None
    assert (list(match.scores), list(match.winners)) == (final["scores"], final["winners"])
    points = [score(match.state, seat) for seat in range(vector["players"])]
    assert [each and each.track for each in points] == final["track_points"]
    assert grandtour.load(match.link()) == match
