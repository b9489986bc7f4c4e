"""The prompt and its buttons, phase by phase."""

from collections.abc import Callable, Iterator

from grandtour.draw.marks import seat_badge
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import counted, listed
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import pieces, supply
from grandtour.games.steam.drawing.draft import Draft, View, is_open
from grandtour.games.steam.drawing.ledger import outlook
from grandtour.games.steam.drawing.phrases import (
    ACTIONS,
    PLACES,
    heading,
    line,
    stop,
    tile_words,
    whereabouts,
)
from grandtour.games.steam.drawing.supply import unseen
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import Cube
from grandtour.games.steam.hexes import COMPASS
from grandtour.games.steam.news import Linked
from grandtour.games.steam.phases import auction, building, moving, shares
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.riviera import COAST_ALLOWANCE, Riviera
from grandtour.games.steam.state import Phase, Player, State
from grandtour.games.steam.steps import Action, Bid, Build, Buy, Deliver, Issue, Urbanize, Word


def prompt(game: Game, scene: View, draft: Draft) -> Content:
    state = scene.state
    match state.phase:
        case Phase.SHARES:
            return f"how many shares will you issue, at ${shares.SHARE_PRICE} each?"
        case Phase.AUCTION:
            highest = auction.highest_bid(state)
            return (
                f"bid more than ${highest}, or drop out."
                if highest
                else "bid to go first, or drop out."
            )
        case Phase.ACTIONS:
            return "choose your action for this round."
        case Phase.BUILD:
            return _building_prompt(game, scene, draft)
        case Phase.MOVE if draft.cube:
            return "choose the route for the ", pieces.goods(draft.cube.colour), " cube."
        case Phase.MOVE:
            turn = f"move {1 + moving.second_pass(state)} of 2"
            if moving.deliverable(state):
                return f"choose a cube to deliver ({turn})."
            return f"no cube is within your reach ({turn})."
        case Phase.PRODUCTION:
            return "choose its box." if scene.picked else "choose a cube to put on the display."
        case _:
            wind = COMPASS[state.fire.wind or 0]
            return f"the wind blows {wind}. Choose a fire to spread from."


def _building_prompt(game: Game, scene: View, draft: Draft) -> Content:
    if isinstance(draft.move, Buy):
        return "buy this sea link?"
    if draft.at is not None:
        kinds = {"a new city" if p.startswith("city:") else "a tile": 0 for p in draft.options}
        return "choose ", listed(kinds, "or"), "."
    if building.towns_to_urbanize(game, scene.state):
        return "choose a town for your new city, before you lay any track."
    if len(scene.offer) == 1:
        return "you can build no more."
    left = counted(building.tiles_to_lay(game, scene.state), "tile")
    return f"choose a hex to build on ({left} left)."


def _choice(scene: View, pick: str, chosen: bool, *content: Content, cls: str) -> Markup:
    state = chosen and unseen(" (chosen)")
    return scene.button(pick, content, state, cls=f"{cls} chosen" if chosen else cls)


def _confirm(scene: View, *words: Content) -> Markup:
    return scene.button(picks.CONFIRM, el("span", words), cls="primary")


def _actions(*buttons: Content) -> Markup:
    return el("div", buttons, cls="st-go")


def _amount(
    scene: View, draft: Draft, pick: str, words: Content, after: Player, cost: int = 0
) -> Markup:
    cash = forecast(after, cost).cash
    fate = "short" if cash < 0 else "left"
    left = el("small", unseen(": $"), f"{abs(cash)} {fate}", cls=fate)
    return _choice(scene, pick, pick == draft.chosen, words, left, cls="st-amount")


def _shares(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    player = scene.state.mover
    buttons = (
        _amount(
            scene, draft, pick, (m.shares, unseen(" shares")), shares.with_shares(player, m.shares)
        )
        for pick, m in draft.options.items()
        if isinstance(m, Issue)
    )
    yield el("div", buttons, cls="st-choices")
    if isinstance(draft.move, Issue):
        count = draft.move.shares
        yield outlook(shares.with_shares(player, count))
        words = f"{counted(count, 'share')} for ${count * shares.SHARE_PRICE}"
        yield _actions(_confirm(scene, "Issue ", words if count else "no shares"))
    else:
        note = "Under each number: the cash left for bids and track after this round’s expenses."
        yield el("p", note, cls="st-outlook")


def _auction(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    state, player = scene.state, scene.state.mover
    buttons = [
        _amount(scene, draft, pick, f"${move.amount}", player, move.amount)
        for pick, move in draft.options.items()
        if isinstance(move, Bid)
    ]
    more = draft.more and scene.button(picks.MORE, "More", cls="st-amount")
    yield bool(buttons) and el("div", buttons, more, cls="st-choices st-scroll")
    bid, owed = draft.move.amount if isinstance(draft.move, Bid) else 0, auction.owed(state)
    yield outlook(player, bid or owed)
    place = el("small", f"{PLACES[len(state.queue) - 1]} place, pay ${owed}")
    yield _actions(
        scene.button(Word.DROP.value, "Drop out ", place, cls="st-two"),
        is_open(scene, Word.PASS.value)
        and scene.button(Word.PASS.value, "Pass ", el("small", "and stay in"), cls="st-two"),
        bid > 0 and _confirm(scene, f"Bid ${bid}"),
    )


def _action_cards(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    def card(action: Action) -> Markup:
        holder = scene.state.holder(action)
        words = ACTIONS[action][0]
        if holder is not None:
            words = f"Taken by {scene.names[holder]}"
        elif action is Action.ENGINEER and isinstance(game, Riviera):
            words = f"4 tiles; {COAST_ALLOWANCE} with coast"
        picture = pieces.sign(action) if holder is None else seat_badge(holder)
        text = el("span", action.title, " ", el("small", words))
        return scene.button(f"action:{action}", picture, text, cls="st-action")

    yield el("div", map(card, Action), cls="st-cards")


def _links_made(after: State) -> list[Linked]:
    return [news for news in after.news if isinstance(news, Linked)]


def _site_choices(game: Game, scene: View, draft: Draft) -> Iterator[Markup]:
    """New cities, then the tiles that finish a link, then the rest, cheapest first."""
    state, tiles = scene.state, []
    for pick, move in draft.options.items():
        if isinstance(move, Urbanize):
            colour = pieces.new_city_colour(move.letter)
            face = pieces.city_icon(colour), el("small", unseen(f"New {colour} city "), move.letter)
            yield _choice(scene, pick, pick == draft.chosen, face, cls="st-option")
        elif isinstance(move, Build):
            after = building.apply(game, state, move)
            price, links = building.price(game, state, move), _links_made(after)
            shape = pieces.tile_shape(move.tile, tuple(after.network.owners(move.at)))
            face = (
                pieces.hex_icon(shape, terrain=game.terrain[move.at]),
                el(
                    "small",
                    el(
                        "span",
                        tile_words(move.tile),
                        bool(links) and ", makes a link",
                        ", ",
                        cls="unseen",
                    ),
                    f"${price}",
                ),
            )
            cls = "st-option links" if links else "st-option"
            tiles.append(
                (not links, price, _choice(scene, pick, pick == draft.chosen, face, cls=cls))
            )
    yield from (button for _, _, button in sorted(tiles, key=lambda tile: tile[:2]))


def _building(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    state, move = scene.state, draft.move
    if draft.at is not None:
        yield el("div", _site_choices(game, scene, draft), cls="st-choices st-scroll")
    if isinstance(move, Build) and is_open(scene, "carrier:0"):
        carriers = (
            _choice(
                scene,
                f"carrier:{n}",
                f"carrier:{n}" in scene.picked,
                f"Cube on {heading(each)}",
                cls="small",
            )
            for n, each in enumerate(move.tile.segments)
        )
        yield _actions(carriers)
    if isinstance(move, Urbanize):
        colour = pieces.new_city_colour(move.letter)
        yield _actions(_confirm(scene, "Make ", stop(game, move.at), f" a {colour} city"))
    elif isinstance(move, Build | Buy):
        price, links = (
            building.price(game, state, move),
            _links_made(building.apply(game, state, move)),
        )
        made = bool(links) and el("small", "Links ", listed(line(game, n.link) for n in links))
        yield outlook(state.mover, price)
        if building.towns_to_urbanize(game, state):
            yield el("p", "If you build now, you give up your new city.", cls="st-outlook warning")
        yield _actions(
            _confirm(scene, "Buy" if isinstance(move, Buy) else "Build", f" for ${price} ", made)
        )
    else:
        yield outlook(state.mover)
    if not scene.picked:
        if lost := building.lapsing(state):
            roots = listed(stop(game, at) for at in dict.fromkeys(s.root for s in lost))
            yield el(
                "p",
                "Extend your unfinished track from ",
                roots,
                " now, or lose it.",
                cls="st-outlook caution",
            )
        cls = "primary" if len(scene.offer) == 1 else ""
        yield _actions(scene.button(Word.DONE.value, "Finish building", cls=cls))


def _best_income(state: State, cube: Cube) -> int:
    routes = moving.routes(state, cube, state.mover.locomotive)
    return max(moving.payouts(state, route)[state.queue[0]] for route in routes)


def _cubes(game: Game, scene: View) -> Content:
    """The cubes that can be delivered, those that earn the mover most first."""
    state = scene.state
    best = {cube: _best_income(state, cube) for cube in moving.deliverable(state)}
    buttons = (
        scene.button(
            picks.cube_pick(cube),
            pieces.cube_icon(cube.colour),
            el(
                "span",
                unseen(f"{cube.colour} cube at "),
                whereabouts(game, cube.at),
                cls="st-feeds",
            ),
            el("b", unseen(" earns you up to "), f"+{best[cube]}"),
            cls="st-cargo",
        )
        for cube in sorted(best, key=lambda cube: -best[cube])
    )
    return bool(best) and el("div", buttons, cls="st-cards st-scroll")


def _route(game: Game, scene: View, number: int, move: Deliver) -> Content:
    route = moving.route_of(scene.state, move)
    *through, goal = (stop(game, leg.to) for leg in route)
    via = join(" via ", listed(through)) if through else " direct"
    gains = moving.payouts(scene.state, route)
    names = [scene.name(seat) for seat in range(game.players)]
    return (
        el("span", number, cls="st-number"),
        el("span", " To ", goal, el("small", via)),
        el(
            "span",
            (el("span", " ", names[s], f" +{n}") for s, n in enumerate(gains) if n),
            not any(gains) and " No income",
            cls="st-gains",
        ),
    )


def _moving(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    player = scene.state.mover
    if draft.cube:
        routes = (
            _choice(
                scene, pick, pick == draft.chosen, _route(game, scene, number, move), cls="st-route"
            )
            for number, (pick, move) in enumerate(draft.options.items(), 1)
            if isinstance(move, Deliver)
        )
        more = draft.more and scene.button(picks.MORE, "More routes")
        yield el("div", routes, more, cls="st-routes st-scroll")
        yield bool(draft.move) and _actions(_confirm(scene, "Deliver"))
        return
    yield _cubes(game, scene)
    yield forecast(player).cash < 1 and outlook(player)
    better = el("small", f"to {player.locomotive + 1} links, $1 more a round")
    yield _actions(
        is_open(scene, Word.IMPROVE.value)
        and scene.button(Word.IMPROVE.value, "Improve locomotive ", better, cls="st-two"),
        scene.button(Word.SKIP.value, "Skip"),
    )


def _production(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    drawn = scene.state.drawn
    cubes = (
        _choice(
            scene,
            picks.good_pick(colour),
            picks.good_pick(colour) in scene.picked,
            pieces.goods(colour),
            drawn.count(colour) > 1 and f"× {drawn.count(colour)}",
            cls="small",
        )
        for colour in dict.fromkeys(drawn)
    )
    yield _actions(cubes, scene.button(Word.DONE.value, "Back in the bag", cls="small"))
    yield bool(scene.picked) and supply.empty_boxes(game, scene)


def _spreading(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    fire = scene.state.fire
    short = (
        fire.reserve < len(fire.groups)
        and f" The reserve has only {counted(fire.reserve, 'cube')}."
    )
    yield el(
        "p",
        "You choose, being lowest on income. Each group of fires spreads once.",
        short,
        cls="st-outlook",
    )


CONTROLS: dict[Phase, Callable[[Game, View, Draft], Iterator[Content]]] = {
    Phase.SHARES: _shares,
    Phase.AUCTION: _auction,
    Phase.ACTIONS: _action_cards,
    Phase.BUILD: _building,
    Phase.MOVE: _moving,
    Phase.PRODUCTION: _production,
    Phase.SPREAD: _spreading,
}
