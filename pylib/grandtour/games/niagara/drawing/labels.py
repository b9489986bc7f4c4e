"""All that the board says: the spaces with their warnings, the sites, and the signs."""

from functools import cache, lru_cache

from grandtour.draw.boxes import Box
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.draw.words import signed
from grandtour.games.niagara.board import ARMS, COLOURS, PLACES
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.forecast import Risk, forecast
from grandtour.games.niagara.drawing.geometry import BOXES, FLOW_SIGN, SITES, WEATHER_SIGN
from grandtour.games.niagara.drawing.pieces import at, rect
from grandtour.games.niagara.drawing.words import place_name, spaces_word, span
from grandtour.games.niagara.report import gems_in_words
from grandtour.games.niagara.state import HIDDEN, WEATHER, Gems, State
from grandtour.games.niagara.steps import Step


def _fitted(words: str, x: float, y: float, ems: float, cls: str) -> Markup:
    """A line of exactly this width, in any font."""
    width = f"{ems}em"
    return el("text", words, x=x, y=y, textLength=width, lengthAdjust="spacingAndGlyphs", cls=cls)


@cache
def space(place: int, risk: Risk | None) -> Markup:
    x, y, width, height = BOXES[place]
    warning: Content = None
    if risk:
        words = "will fall this round" if risk.sure else f"falls if river runs {risk.flow}+"
        edge = f"M{x},{y + height - 14}h{width}a14,14 0 0 1 -14,14H{x + 14}a14,14 0 0 1 -14,-14z"
        warning = (
            el("path", d=edge, cls="edge decor"),
            _fitted(words, x + width / 2, y + height - 3, 9.4, "n-risk"),
        )
    return el(
        "g",
        el("title", place_name(place).capitalize(), risk and f" {risk}"),
        rect(BOXES[place], 14, data_why=f"place {place}"),
        el("text", PLACES[place], x=x + 7, y=y + 27, cls="n-number"),
        warning,
        cls=classes("n-space", risk and ("doomed" if risk.sure else "risky")),
    )


@lru_cache(maxsize=128)
def site(home: int, gems: Gems) -> Markup:
    colours = [colour for colour, count in enumerate(gems) for _ in range(count)]
    columns = max(4, -(-len(colours) // 2))
    gap = 46 / (columns - 1)
    rows = (colours[:columns], colours[columns:])
    heap = (
        at((n - (len(row) - 1) / 2) * gap, y, pieces.gem(colour), scale=0.64)
        for row, y in zip(rows, (-8, 8) if rows[1] else (0, 0), strict=True)
        for n, colour in enumerate(row)
    )
    return at(
        *SITES[home],
        el("title", f"The {COLOURS[home]} site: {gems_in_words(gems)}"),
        rect((-34, -21, 68, 42), 18, cls="n-clear", data_why=f"site {home}"),
        el("g", heap if colours else el("text", "empty", y=4), cls="n-heap decor"),
    )


def notch_box(weather: int) -> Box:
    x, y, _, height = WEATHER_SIGN
    return x + 2 + 25 * WEATHER.index(weather), y + 2, 25, height - 4


@cache
def weather_sign(now: int) -> Markup:
    def notch(weather: int) -> Markup:
        x, y, width, _ = box = notch_box(weather)
        return el(
            "g",
            weather == now and rect(box, 6),
            at(x + width / 2, y + 13, pieces.sky(weather), scale=0.72),
            el("text", signed(weather), x=x + width / 2, y=y + 38),
            cls=classes("n-notch decor", weather == now and "now"),
        )

    return el(
        "g",
        el("title", f"The weather is {signed(now)}"),
        rect(WEATHER_SIGN, 8, cls="plate", data_why="weather"),
        map(notch, WEATHER),
        cls="n-sign",
    )


def flow_sign(scene: Scene[State, Step]) -> Markup:
    """This round's cards in the order of play, and how far they may make the river run."""
    state, flows = scene.state, forecast(scene).flows
    x, y, width, _ = FLOW_SIGN
    middle, players = x + width / 2, len(state.cards)
    first, cards = middle - 11 * (players - 1), []
    for turn in range(players):
        seat = (state.ring + turn) % players
        hidden = state.face_down(seat)
        card = HIDDEN if hidden and seat != scene.viewer else state.cards[seat]
        cards.append(at(first + 22 * turn, y + 24, pieces.paddle_card(seat, card, hidden)))
    return el(
        "g",
        rect(FLOW_SIGN, 8, cls="plate", data_why="flow"),
        el("g", cards, at(first - 7, y + 6, pieces.life_ring(), scale=0.48), cls="decor"),
        (
            _fitted("The river will run", middle, y + 58, 7.6, "small"),
            el("text", span(flows), x=middle, y=y + 80, cls="big"),
            el("text", spaces_word(flows), x=middle, y=y + 95, cls="small"),
        )
        if flows
        else el("text", "The end", x=middle, y=y + 78, cls="big"),
        id="n-cards",
        cls="n-sign",
    )


@cache
def fork_arrow(arm: int) -> Markup:
    turn = "rotate(-28)" if arm == 0 else "scale(-1 1) rotate(-28)"
    return at(
        195,
        242,
        el("title", f"The river's next push goes down the {ARMS[arm]} arm"),
        el("circle", r=17, cls="n-fork", data_why="fork"),
        el("path", d="M-13,0l11,-10v6H11v8H-2v6z", transform=turn, cls="n-arrow decor"),
        scale=0.62,
    )
