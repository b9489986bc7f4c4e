"""The sheets beside the board: the cards, the projects in figures, and the key."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from grandtour.core.words import counted
from grandtour.draw.blocks import table
from grandtour.draw.drawing import Panel
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import does, listed
from grandtour.games.australia.board import NOWHERE, REGIONS
from grandtour.games.australia.drawing import seats, shapes, tracks, words
from grandtour.games.australia.drawing.counters import Progress, counter
from grandtour.games.australia.pieces import COLOURS, COUNTERS, KINDS, Card
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import (
    FACE_DOWN,
    NOBODY,
    Phase,
    Source,
    State,
    face_down_counters,
    last_turns,
    unseen_cards,
)
from grandtour.games.australia.steps import Step

_BY_NAME = sorted(range(len(REGIONS)), key=lambda region: REGIONS[region].name)


def panels(scene: Scene[State, Step]) -> Iterator[Panel]:
    state = scene.state
    windmill = state.windmill != NOWHERE
    yield Panel("Cards", _cards(state, scene.viewer), open=False)
    projects = join(windmill and el("p", windmill_words(scene), cls="au-note"), _projects(state))
    yield Panel("Projects", projects, open=False)
    yield Panel("Key", _key(windmill), open=not any(state.points))


@lru_cache(maxsize=2)
def _cards(state: State, viewer: int | None) -> Markup:
    """The viewer's hand, and what a player with a perfect memory would know of the rest."""
    left = {card: n for kind in KINDS for card, n in unseen_cards(state, kind).items()}
    by_colour: list[list[Content]] = [
        [f"Unseen {name}", *(left.get(Card(kind, colour), 0) for kind in KINDS)]
        for colour, name in enumerate(COLOURS)
    ]
    return join(
        viewer is not None
        and bool(state.hands[viewer])
        and el("div", el("b", "Your hand"), seats.hand(state, viewer), cls="au-own"),
        table(("Rangers on the card", *KINDS), [("In the pile", *state.piles), *by_colour]),
        el("p", "An unseen card is in a pile, in a hand, or out of this game.", cls="note"),
    )


@lru_cache(maxsize=2)
def _projects(state: State) -> Markup:
    face_down = face_down_counters(state)
    rows = (
        (REGIONS[at].name, words.nature_words(state, at), words.industry_words(state, at))
        for at in _BY_NAME
        if (state.nature | state.industry) >> at & 1
    )
    return join(
        table(
            ("Industry counter", *COUNTERS),
            [("Still face down", *(face_down.get(value, 0) for value in COUNTERS))],
        ),
        table(("Region", "Nature", "Industry"), rows, cls="au-projects"),
    )


@cache
def _key(windmill: bool) -> Markup:
    entries = [
        (
            counter(Progress(Source.NATURE, 3, 5)),
            "Nature: 3 of the region’s 5 bases are held. It scores when all are.",
        ),
        (
            counter(Progress(Source.INDUSTRY, 4, 6)),
            "Industry: 4 rangers are there. It scores at exactly 6.",
        ),
        (counter(Progress(Source.INDUSTRY, 7, 6)), "An unbroken ring: there are too many rangers."),
        (
            counter(Progress(Source.INDUSTRY, 2, FACE_DOWN)),
            "Face down until a plane lands. 2 rangers are there.",
        ),
        (el("path", d=shapes.STAR, cls="au-star"), "This project has just scored."),
        (shapes.base_piece(False, NOBODY, 0), "A camp. It counts in every region that it touches."),
        (shapes.base_piece(True, NOBODY, 0), "A ship. Its rangers score double."),
    ]
    if windmill:
        near = "From here, rangers may go to the windmill’s track."
        corner = "The corner shows its value, the projects until it scores, and that track."
        entries.append((shapes.WHEEL, f"{near} {corner}"))
    items = (
        el("li", icon(el("g", shape, transform="scale(.84)"), cls="au-sample"), el("span", meaning))
        for shape, meaning in entries
    )
    return join(
        el("ul", items, cls="au-key"),
        el(
            "p",
            "Choose any place for its figures, and zoom in for every name. "
            "The board is our own design.",
            cls="note",
        ),
    )


def windmill_words(scene: Scene[State, Step]) -> Markup:
    state, value = scene.state, scene.state.windmill_value
    where = f"The windmill is in {REGIONS[state.windmill].name}"
    if state.phase is Phase.OVER:
        return join(f"{where}, and has scored for the last time.")
    names = [scene.name(seat) for seat in range(len(scene.names))]
    projects = counted(tracks.projects_to_go(state), "more project")
    when = "as the game ends" if last_turns(state) else f"after {projects}, and as the game ends"
    held = [
        join(does(names[seat], "has", "have"), f" {n}") for seat, n in Counter(state.track).items()
    ]
    return join(
        f"{where}, and pays {value}, {value // 2} and {value // 4} "
        "for the most rangers on its track",
        bool(held) and (" (", listed(held), ")"),
        f". It scores {when}. As things stand: ",
        words.gains(windmill_shares(state.track, value, len(names)), names),
        ".",
    )
