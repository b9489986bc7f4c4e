"""The boxes beside the board, and the final account."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from grandtour.core.words import counted
from grandtour.draw.blocks import table
from grandtour.draw.drawing import Panel
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import listed
from grandtour.games.australia.board import NOWHERE, REGIONS
from grandtour.games.australia.drawing import shapes
from grandtour.games.australia.drawing.words import gains
from grandtour.games.australia.pieces import COLOURS, COUNTERS, KINDS, WINDMILL_TRACK, Card
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import (
    NOBODY,
    Phase,
    Source,
    State,
    face_down_counters,
    last_turns,
    unseen_cards,
)
from grandtour.games.australia.steps import Step


def panels(scene: Scene[State, Step]) -> Iterator[Panel]:
    state, playing = scene.state, scene.to_move is not None
    windmill = state.windmill != NOWHERE
    if playing and windmill:
        yield Panel("Windmill", el("p", windmill_words(scene), cls="note"))
    yield Panel("Key to the map", _key(windmill), open=not any(state.points))
    if playing:
        yield Panel("Cards and counters to come", _to_come(state), open=False)


@cache
def _key(windmill: bool) -> Markup:
    entries = [
        (
            shapes.sign(Source.NATURE),
            "2/5: two of the region’s five bases are held. All five score.",
        ),
        (
            shapes.sign(Source.INDUSTRY),
            "4/6: it has four rangers, and exactly six score. 4/?: the number is face down until "
            "a plane lands.",
        ),
        (icon(shapes.base_piece(True, NOBODY, 0)), "Rangers on a ship score double."),
        (icon(el("path", d=shapes.STAR, cls="au-star")), "A project here has just scored."),
        (icon(el("path", d=shapes.TICK, cls="au-done")), "Both projects here are finished."),
    ]
    if windmill:
        near = "From here, rangers may go to the windmill’s track."
        corner = "In the corner: its value, the projects towards its next scoring, and that track."
        entries.append((shapes.sign(Source.WINDMILL), f"{near} {corner}"))
    return join(
        el("ul", (el("li", sign, el("span", words)) for sign, words in entries), cls="au-key"),
        el("p", "The board is our own design. Zoom in for every name.", cls="note"),
    )


def windmill_due(state: State) -> str:
    """When it next scores, in few enough words for the map."""
    if state.phase is Phase.OVER:
        return "all scored"
    return "at the end" if last_turns(state) else f"scores in {_projects_to_go(state)}"


def _projects_to_go(state: State) -> int:
    return WINDMILL_TRACK - len(state.counters)


def windmill_words(scene: Scene[State, Step]) -> Markup:
    state, value = scene.state, scene.state.windmill_value
    where = f"The windmill is in {REGIONS[state.windmill].name}"
    if state.phase is Phase.OVER:
        return join(f"{where}, and has scored for the last time.")
    names = [scene.name(seat) for seat in range(len(scene.names))]
    projects = counted(_projects_to_go(state), "more project")
    when = "as the game ends" if last_turns(state) else f"after {projects}, and as the game ends"
    held = [join(names[seat], f" has {count}") for seat, count in Counter(state.track).items()]
    return join(
        f"{where}, and pays {value}, {value // 2} and {value // 4} "
        "for the most rangers on its track",
        bool(held) and (" (", listed(held), ")"),
        f". It scores {when}. As things stand: ",
        gains(windmill_shares(state.track, value, len(names)), names),
        ".",
    )


@lru_cache(maxsize=2)
def _to_come(state: State) -> Markup:
    """What a player with a perfect memory would know."""
    unseen = {card: n for kind in KINDS for card, n in unseen_cards(state, kind).items()}
    by_colour: list[list[Content]] = [
        [f"Unseen {name}", *(unseen.get(Card(kind, colour), 0) for kind in KINDS)]
        for colour, name in enumerate(COLOURS)
    ]
    counters = face_down_counters(state)
    return join(
        table(("Rangers on the card", *KINDS), [("In the pile", *state.piles), *by_colour]),
        el("p", "An unseen card is in a pile, in a hand, or out of this game.", cls="note"),
        table(
            ("Industry counter", *COUNTERS),
            [("Face down", *[counters.get(v, 0) for v in COUNTERS])],
        ),
    )


def account(scene: Scene[State, Step]) -> Markup:
    state = scene.state
    projects = [a - b for a, b in zip(state.points, state.windmill_points, strict=True)]
    columns = {"Projects": projects, "Windmill": state.windmill_points, "Dollars": state.money}
    if state.windmill == NOWHERE:
        del columns["Windmill"]
    rows = list(enumerate((*row, sum(row)) for row in zip(*columns.values(), strict=True)))
    rows.sort(key=lambda row: (-row[1][-1], -row[1][-2]))
    (*_, dollars, total), (*_, next_dollars, next_total) = rows[0][1], rows[1][1]
    by_dollars = total == next_total and dollars > next_dollars
    return join(
        table(("Player", *columns, "Total"), ((scene.name(seat), *row) for seat, row in rows)),
        by_dollars and el("p", "A tie goes to the player with more dollars."),
    )
