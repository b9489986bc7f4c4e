"""The controls for building."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import listed
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.controls.buttons import (
    button_row,
    choice,
    confirm,
    setting,
    strip,
    worded,
)
from grandtour.games.steam.drawing.controls.outlook import brief_outlook, outlook
from grandtour.games.steam.drawing.cubes import coming
from grandtour.games.steam.drawing.geometry import ORIGIN, bend, path
from grandtour.games.steam.drawing.offers import exits as town_exits
from grandtour.games.steam.drawing.offers.exits import Exits, exits_of, switch
from grandtour.games.steam.drawing.offers.track import (
    PendingTrack,
    Steps,
    after,
    lay_pick,
    pending_track,
)
from grandtour.games.steam.drawing.pending import SteamScene, is_open
from grandtour.games.steam.drawing.words import heading, stop, tile_words
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import COMPASS, hex_of
from grandtour.games.steam.news import Linked
from grandtour.games.steam.phases import building
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.steps import Build, Buy, Urbanize, Word
from grandtour.games.steam.tiles import CENTRE


def _is_urbanizing(game: Game, scene: SteamScene, pending: PendingTrack) -> bool:
    if pending.route or pending.start not in building.towns_to_urbanize(game, scene.state):
        return False
    return not exits_of(game, scene, pending)


def build_prompt(rules: Steam, scene: SteamScene) -> Content:
    game, state = rules.game, scene.state
    pending = pending_track(rules, state, scene.picked)
    if pending.route:
        return _route_prompt(game, pending)
    if pending.steps and isinstance(pending.steps[0], Buy):
        return "buy this sea link?"
    if "carrier:0" in scene.offer:
        return "choose which track takes the fire’s cube."
    if _is_urbanizing(game, scene, pending):
        return "choose a new city for ", stop(game, pending.start or 0), "."
    if pending.steps:
        return "lay this tile?"
    if pending.start is not None:
        own = "its exits" if pending.start in game.towns else "a tile"
        ways = ["the other end"] * bool(pending.ends) + [own] * bool(pending.tiles)
        return f"choose {', or '.join(ways)}."
    if building.towns_to_urbanize(game, state):
        return "choose a town for your new city."
    if len(scene.offer) == 1:
        return "you can build no more."
    return f"choose where to start ({counted(building.tiles_to_lay(game, state), 'tile')} left)."


def _route_prompt(game: Game, pending: PendingTrack) -> str:
    if pending.bends:
        return "build this, or bend it at a dot."
    onward = pending.ends and pending.route and not pending.route.finished
    return "build this, or carry it on." if onward else "build this?"


def _new_cities(game: Game, scene: SteamScene) -> Iterator[Markup]:
    for letter in scene.state.network.spare_cities:
        pick, colour = f"city:{letter}", pieces.new_city_colour(letter)
        due = coming(scene.state, letter)
        name = unseen(f"New {colour} city {letter}, with {listed(map(str, due)) or 'none'} to come")
        face = (
            pieces.city_icon(colour),
            el("small", name, map(pieces.cube_icon, due), not due and "–"),
        )
        yield choice(scene, pick, pick in scene.picked, face, cls="st-option")


def _tiles(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Markup]:
    """Those that finish a link first, then the cheapest."""
    state, tiles = after(game, scene.state, pending.before), []
    for build in pending.tiles:
        built, price = building.apply(game, state, build), building.price(game, state, build)
        links = any(isinstance(news, Linked) for news in built.news)
        shape = pieces.tile_shape(build.tile, tuple(built.network.owners(build.at)))
        face = (
            pieces.hex_icon(shape, terrain=game.terrain[build.at]),
            el(
                "small",
                unseen(tile_words(build.tile), links and ", makes a link", ", "),
                f"${price}",
            ),
        )
        chosen = build in (
            step._replace(carrier=0) for step in pending.steps if isinstance(step, Build)
        )
        cls = "st-option links" if links else "st-option"
        button = choice(scene, picks.tile_pick(build.tile), chosen, face, cls=cls)
        tiles.append((not links, price, button))
    return (button for _, _, button in sorted(tiles, key=lambda tile: tile[:2]))


def _exit_switches(scene: SteamScene, exits: Exits) -> Markup:
    def button(edge: int) -> Markup:
        owner = scene.to_move if edge in exits.chosen else None
        spur = pieces.rails(path([bend(ORIGIN, edge, CENTRE)]), owner)
        return setting(
            pieces.hex_icon(spur, pieces.TOWN),
            id=f"st-exit-{edge}",
            cls="st-exit chosen" if edge in exits.chosen else "st-exit",
            aria_label=f"Exit to the {COMPASS[edge]}",
            aria_pressed=str(edge in exits.chosen).lower(),
            disabled=edge not in exits.free,
            **switch(scene, exits.chosen ^ {edge}),
        )

    name = el("span", "Exits", aria_hidden="true", cls="st-outlook")
    return el("div", name, map(button, range(6)), role="group", aria_label="Exits", cls="st-go")


def _build(game: Game, scene: SteamScene, pick: str, steps: Steps) -> Markup:
    state = scene.state
    price = state.mover.money - after(game, state, steps).mover.money
    verb = "Buy" if isinstance(steps[0], Buy) else "Build"
    tiles = f" {len(steps)} tiles" if len(steps) > 1 else ""
    note = brief_outlook(state.mover, price)
    if building.towns_to_urbanize(game, state):
        note = el("b", "and give up your new city", cls="st-shortfall"), " ", note
    return button_row(worded(scene, pick, f"{verb}{tiles} for ${price}", note, "primary"))


def _finish(game: Game, scene: SteamScene) -> Iterator[Content]:
    state, lost = scene.state, building.lapsing(scene.state)
    note: Content = forecast(state.mover).cash < 0 and brief_outlook(state.mover)
    if lost:
        roots = listed(stop(game, at) for at in dict.fromkeys(s.root for s in lost))
        if any(picks.hex_pick(hex_of(section.facing)) in scene.offer for section in lost):
            words = "Extend your unfinished track from ", roots, " now, or lose it."
        else:
            words = "Your unfinished track from ", roots, " is about to lapse."
        yield el("p", words, cls="st-outlook caution")
    elif not note:
        yield outlook(state.mover)
    if building.towns_to_urbanize(game, state):
        note = "with no new city"
    cls = "primary" if len(scene.offer) == 1 else ""
    yield button_row(worded(scene, Word.DONE.value, "Finish building", note, cls))


def _urbanize(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    yield strip(scene, "cities", _new_cities(game, scene))
    if pending.steps and isinstance(city := pending.steps[0], Urbanize):
        colour = pieces.new_city_colour(city.letter)
        yield button_row(confirm(scene, ("Make ", stop(game, city.at), f" a {colour} city")))
        return
    yield button_row(
        el("p", "Under each city are the cubes that it has to come.", cls="st-outlook"),
        bool(pending.tiles)
        and setting("Lay track", cls="small", **switch(scene, town_exits.first(pending))),
    )


def build_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    game, pending = rules.game, pending_track(rules, scene.state, scene.picked)
    if not scene.picked:
        yield from _finish(game, scene)
    elif _is_urbanizing(game, scene, pending):
        yield from _urbanize(game, scene, pending)
    elif exits := exits_of(game, scene, pending):
        yield _exit_switches(scene, exits)
        if exits.build:
            steps = (*pending.before, exits.build)
            pick = picks.CONFIRM if steps == pending.steps else lay_pick(exits.build.tile)
            yield _build(game, scene, pick, steps)
        else:
            yield el("p", town_exits.why_not(game, scene, pending, exits), cls="st-outlook")
    else:
        yield from _tile_controls(game, scene, pending)


def _tile_controls(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    last = pending.steps[-1] if pending.steps else None
    if isinstance(last, Build) and is_open(scene, "carrier:0"):
        yield button_row(
            choice(scene, f"carrier:{n}", f"carrier:{n}" in scene.picked, words, cls="small")
            for n, words in enumerate(f"Cube on {heading(each)}" for each in last.tile.segments)
        )
    elif pending.tiles and pending.site not in game.towns:
        yield strip(scene, f"tiles-{pending.site}", _tiles(game, scene, pending))
    elif pending.route:
        places = (
            stop(game, at) for at in pending.route.hexes if at in game.cities or at in game.towns
        )
        yield el("p", "Links ", listed(places), ".", cls="st-outlook")
    if picks.CONFIRM in scene.offer:
        yield _build(game, scene, picks.CONFIRM, pending.steps)
    elif not pending.steps and not pending.tiles:
        note = "Choose a city, a town or a lit hex. The cheapest track to it is shown first."
        yield el("p", note, cls="st-outlook")
