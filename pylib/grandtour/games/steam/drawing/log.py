"""Each step, and all that it brought about, in words."""

from collections.abc import Iterator, Sequence

from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event
from grandtour.draw.words import listed
from grandtour.games.steam import news, steps
from grandtour.games.steam.drawing.pieces import goods, new_city_colour
from grandtour.games.steam.drawing.words import PLACES, earnings, line, stop, whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES
from grandtour.games.steam.hexes import COMPASS
from grandtour.games.steam.phases.building import price
from grandtour.games.steam.phases.growth import city_fed_by
from grandtour.games.steam.phases.shares import SHARE_PRICE
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Step, Word
from grandtour.games.steam.tiles import Kind

Told = Event[State, Step]


def tell(game: Game, event: Told, names: Sequence[Markup]) -> Iterator[Content]:
    if deed := _deed(game, event) or _word(event):
        yield names[event.seat], " ", deed, "."
    elif luck := _luck(game, event, names):
        yield luck
    for item in event.after.news:
        if words := _of_a_seat(game, item, names) or _of_the_board(game, event, item, names):
            yield words


def _deed(game: Game, event: Told) -> Content:
    match step := event.step:
        case steps.Issue(count):
            sold = f"issued {counted(count, 'share')} for ${count * SHARE_PRICE}"
            return sold if count else "issued no shares"
        case steps.Bid(amount):
            return f"bid ${amount}"
        case steps.Choose(action):
            return f"chose {action.title}"
        case steps.Build(at, tile):
            what = "town track" if tile.kind is Kind.TOWN else f"a {tile.shape}"
            how = (
                f"changed the tile to {what}"
                if at in event.before.network.tiles
                else f"laid {what}"
            )
            return f"{how} at {whereabouts(game, at)} (${price(game, event.before, step)})"
        case steps.Urbanize(at, letter):
            return "made ", stop(game, at), f" a {new_city_colour(letter)} city ({letter})"
        case steps.Buy(index):
            link = game.chart.sea_links[index]
            return "bought the sea link ", el("bdi", link.name), f" (${link.price})"
        case steps.Place(colour, box):
            column = BOXES[box][0]
            city = city_fed_by(game, event.before, column)
            name = f"column {column}" if city is None else stop(game, city)
            return "put a ", goods(colour), " cube on the display for ", name
    return None


def _word(event: Told) -> Content:
    match event.step:
        case Word.PASS:
            return "passed, and stayed in the auction"
        case Word.IMPROVE:
            return f"improved the locomotive to {event.after.players[event.seat].locomotive}"
        case Word.SKIP:
            return "delivered nothing"
        case Word.DONE if event.before.phase is Phase.BUILD:
            works = event.before.works
            return "finished building" if works.laid or works.urbanized else "built nothing"
    return None


def _luck(game: Game, event: Told, names: Sequence[Markup]) -> Content:
    match event.step:
        case steps.Order(seats):
            return listed(names[seat] for seat in seats), " began in that order."
        case steps.Draw(colour) if event.before.phase is Phase.DRAW:
            return "Production drew a ", goods(colour), " cube."
        case steps.Ignite() if event.after.phase is not Phase.FIRES:
            places = (whereabouts(game, at) for at in event.after.fire.hexes)
            return f"Fire broke out at {'; '.join(places)}."
    return None


def _of_a_seat(game: Game, item: news.News, names: Sequence[Markup]) -> Content:
    match item:
        case news.Placed(seat, place, paid):
            how = (
                "won the auction" if place == 1 else f"dropped out, took {PLACES[place - 1]} place"
            )
            return names[seat], f" {how} and paid {f'${paid}' if paid else 'nothing'}."
        case news.Linked(link) if link.owner is not None:
            return names[link.owner], " linked ", line(game, link), "."
        case news.Claimed(seat, section):
            return names[seat], " took over ", line(game, section), "."
        case news.Lapsed(seat, section):
            return names[seat], " did not extend ", line(game, section), ", and lost it."
        case news.Settled(seat, income, expenses, short):
            lost = short > 0 and f", fell ${short} short and lost {short} income"
            return names[seat], f" took ${income} income, owed ${expenses} expenses", lost, "."
        case news.Eliminated(seat):
            return names[seat], el("b", " went bankrupt"), " and left the game."
        case news.Reduced(seat, loss):
            return names[seat], f" lost {loss} income to the reduction."
    return None


def _of_the_board(game: Game, event: Told, item: news.News, names: Sequence[Markup]) -> Content:
    step = event.step
    match item:
        case news.RoundBegan(number):
            return el("b", f"Round {number} of {game.rounds}")
        case news.Delivered(stops, payouts) if isinstance(step, steps.Deliver):
            return join(
                (names[event.seat], " delivered a ", goods(step.colour), " cube"),
                (f" from {whereabouts(game, step.origin)} to ", stop(game, stops[-1])),
                (f" over {counted(len(stops), 'link')}. ", earnings(payouts, names), "."),
            )
        case news.Returned(colours):
            return "Production put ", listed(map(goods, colours)), " back in the bag."
        case news.Grew(dark, cubes) if isinstance(step, steps.Roll):
            came = listed(join(goods(colour), " to ", stop(game, at)) for at, colour in cubes)
            dice = f"{'Dark' if dark else 'Light'} dice {' '.join(map(str, step.dice))}"
            return f"{dice} brought ", came if cubes else "no goods", "."
        case news.Loaded():
            return "The fire there became a red cube on the track."
        case news.Blew(edge):
            return f"The wind blew {COMPASS[edge]}."
        case news.Burnt(_, target):
            who = (
                (names[event.seat], " spread the fire")
                if isinstance(step, steps.Spread)
                else "Fire spread"
            )
            return who, f" to {whereabouts(game, target)}."
    return None
