"""The controls for building."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import listed
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.controls.buttons import button_row, choice, confirm
from grandtour.games.steam.drawing.controls.outlook import outlook
from grandtour.games.steam.drawing.pending import Pending, SteamScene, is_open
from grandtour.games.steam.drawing.words import (
    heading,
    line,
    stop,
    tile_words,
)
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF
from grandtour.games.steam.hexes import hex_of
from grandtour.games.steam.news import Linked
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy, Urbanize, Word


def build_prompt(game: Game, scene: SteamScene, pending: Pending) -> Content:
    if isinstance(pending.move, Buy):
        return "buy this sea link?"
    if "carrier:0" in scene.offer:
        return "choose which track takes the fire’s cube."
    if pending.at is not None:
        kinds = {"a new city" if p.startswith("city:") else "a tile": 0 for p in pending.options}
        return "choose ", listed(kinds, "or"), "."
    if building.towns_to_urbanize(game, scene.state):
        return "choose a town for your new city, before you lay any track."
    if len(scene.offer) == 1:
        return "you can build no more."
    left = counted(building.tiles_to_lay(game, scene.state), "tile")
    return f"choose a hex to build on ({left} left)."


def _links_made(after: State) -> list[Linked]:
    return [news for news in after.news if isinstance(news, Linked)]


def _site_choices(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Markup]:
    """New cities, then the tiles that finish a link, then the rest, cheapest first."""
    state, tiles = scene.state, []
    for pick, move in pending.options.items():
        if isinstance(move, Urbanize):
            colour = pieces.new_city_colour(move.letter)
            due = [c for box in BOXES_OF[move.letter] if (c := state.display[box]) is not None]
            name = unseen(
                f"New {colour} city {move.letter}, with {counted(len(due), 'cube')} to come"
            )
            face = (
                pieces.city_icon(colour),
                el("small", name, map(pieces.cube_icon, due), not due and "–"),
            )
            yield choice(scene, pick, pick == pending.chosen, face, cls="st-option")
        elif isinstance(move, Build):
            after = building.apply(game, state, move)
            price, links = building.price(game, state, move), _links_made(after)
            shape = pieces.tile_shape(move.tile, tuple(after.network.owners(move.at)))
            face = (
                pieces.hex_icon(shape, terrain=game.terrain[move.at]),
                el(
                    "small",
                    unseen(tile_words(move.tile), bool(links) and ", makes a link", ", "),
                    f"${price}",
                ),
            )
            cls = "st-option links" if links else "st-option"
            tiles.append(
                (not links, price, choice(scene, pick, pick == pending.chosen, face, cls=cls))
            )
    yield from (button for _, _, button in sorted(tiles, key=lambda tile: tile[:2]))


def _lapse_warning(game: Game, scene: SteamScene) -> Content:
    lost = building.lapsing(scene.state)
    if not lost:
        return None
    roots = listed(stop(game, at) for at in dict.fromkeys(s.root for s in lost))
    if any(picks.hex_pick(hex_of(section.facing)) in scene.offer for section in lost):
        words = "Extend your unfinished track from ", roots, " now, or lose it."
    else:
        words = "Your unfinished track from ", roots, " is about to lapse."
    return el("p", words, cls="st-outlook caution")


def build_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
    state, move = scene.state, pending.move
    if pending.at is not None:
        yield el("div", _site_choices(game, scene, pending), cls="st-choices st-scroll")
    if isinstance(move, Build) and is_open(scene, "carrier:0"):
        carriers = (
            choice(
                scene,
                f"carrier:{n}",
                f"carrier:{n}" in scene.picked,
                f"Cube on {heading(each)}",
                cls="small",
            )
            for n, each in enumerate(move.tile.segments)
        )
        yield button_row(carriers)
    if isinstance(move, Urbanize):
        colour = pieces.new_city_colour(move.letter)
        yield button_row(confirm(scene, "Make ", stop(game, move.at), f" a {colour} city"))
    elif isinstance(move, Build | Buy):
        price, links = (
            building.price(game, state, move),
            _links_made(building.apply(game, state, move)),
        )
        made = bool(links) and el("small", "Links ", listed(line(game, n.link) for n in links))
        yield outlook(state.mover, price)
        if building.towns_to_urbanize(game, state):
            yield el("p", "If you build now, you give up your new city.", cls="st-outlook warning")
        yield button_row(
            confirm(scene, "Buy" if isinstance(move, Buy) else "Build", f" for ${price} ", made)
        )
    elif any(isinstance(option, Urbanize) for option in pending.options.values()):
        yield el("p", "Under each city are its cubes on the goods display.", cls="st-outlook")
    else:
        yield outlook(state.mover)
    if not scene.picked:
        yield _lapse_warning(game, scene)
        cls = "primary" if len(scene.offer) == 1 else ""
        forgone = bool(building.towns_to_urbanize(game, state))
        words = el("span", "Finish building", forgone and el("small", " with no new city"))
        yield button_row(scene.button(Word.DONE.value, words, cls=cls))
