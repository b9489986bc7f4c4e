"""What stands on the banks: the sites, the weather, the round's cards and the fork's arrow."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.draw.words import signed
from grandtour.games.niagara.board import ARMS, COLOURS
from grandtour.games.niagara.current import flow_of
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.geometry import CENTRES, SITES
from grandtour.games.niagara.drawing.words import flows_to_come, span
from grandtour.games.niagara.notation import write
from grandtour.games.niagara.report import gems_in_words
from grandtour.games.niagara.state import WEATHER, Gems, State
from grandtour.games.niagara.steps import Plain, Shift, Step

_BEACH = "M-52,-8C-52,-30 -30,-33 0,-32S52,-30 52,-6S44,33 0,33S-52,20 -52,-8z"


@lru_cache(maxsize=128)
def site(home: int, gems: Gems) -> Markup:
    colours = [colour for colour, count in enumerate(gems) for _ in range(count)]
    columns = max(4, -(-len(colours) // 2))
    gap = 69 / (columns - 1)
    rows = (colours[:columns], colours[columns:])
    heap = (
        pieces.at((n - (len(row) - 1) / 2) * gap, y, pieces.gem(colour), scale=0.92)
        for row, y in zip(rows, (-17, 3) if rows[1] else (-8, 0), strict=True)
        for n, colour in enumerate(row)
    )
    return pieces.at(
        *SITES[home],
        el("title", f"The {COLOURS[home]} site: {gems_in_words(gems)}"),
        el("path", d=_BEACH, cls="n-beach", data_why="site"),
        el("g", heap, el("text", COLOURS[home], y=28, cls="n-site-name"), cls="decor"),
    )


def _notches(scene: Scene[State, Step]) -> Iterator[Markup]:
    now = scene.state.weather
    for n, weather in enumerate(WEATHER):
        pick = write(Shift(weather - now)) if abs(weather - now) == 1 else ""
        yield pieces.at(
            28 + 35 * n,
            143,
            el(
                "g",
                el("rect", x=-17, y=-19, width=34, height=56, rx=8, cls="notch"),
                pieces.sky(weather),
                el("text", signed(weather), y=31),
                cls=classes("n-notch", weather == now and "now"),
                **scene.pickable(pick, f"Change the weather to {signed(weather)}"),
            ),
        )


def weather_board(scene: Scene[State, Step]) -> Markup:
    """The weather track, and under it how far the river may run."""
    flows = flows_to_come(scene.state)
    past = [flow_of(event.before) for event in scene.recent if event.step is Plain.FLOW]
    return el(
        "g",
        el("rect", x=6, y=98, width=149, height=131, rx=12, cls="board", data_why="weather"),
        el("text", "Weather", x=80, y=118, cls="small"),
        _notches(scene),
        flows and el("text", f"Flow {span(flows)}", x=80, y=204 if past else 213, cls="big"),
        past and el("text", f"last flow {past[-1]}", x=80, y=222 if flows else 211, cls="small"),
        cls="n-sign",
    )


def cards_played(state: State, tagged: Collection[int]) -> Iterator[Content]:
    """This round's cards, in the order of play. They shrink into a row between outcomes' tags."""
    players = len(state.cards)
    row = CENTRES[3 if 2 in tagged else 2][1]
    for turn in range(players):
        seat = (state.ring + turn) % players
        card = pieces.paddle_card(seat, state.cards[seat])
        if tagged:
            yield pieces.at(446 + 34 * turn, row, card, scale=0.72)
        else:
            yield pieces.at(505, 136 + 64 * turn, card)
    if tagged:
        yield pieces.at(429, row - 19, pieces.life_ring(), scale=0.75)
    else:
        yield pieces.at(476, 113, pieces.life_ring(), scale=1.1)


@cache
def fork_arrow(arm: int) -> Markup:
    turn = "rotate(-28)" if arm == 0 else "scale(-1 1) rotate(-28)"
    return pieces.at(
        300,
        478,
        el("title", f"The river's next push goes down the {ARMS[arm]} arm"),
        el("circle", r=17, cls="n-fork", data_why="fork"),
        el("path", d="M-13,0l11,-10v6H11v8H-2v6z", transform=turn, cls="n-arrow decor"),
    )
