"""The boxes beside the board, and the final account."""

from collections.abc import Iterable, Iterator

from grandtour.draw.drawing import Panel
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import counted
from grandtour.games.australia.board import NOWHERE, REGIONS
from grandtour.games.australia.drawing.words import gains
from grandtour.games.australia.pieces import COLOURS, COUNTERS, KINDS, WINDMILL_TRACK, Card
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import State, face_down_counters, unseen_cards
from grandtour.games.australia.steps import Step


def panels(scene: Scene[State, Step]) -> Iterator[Panel]:
    if scene.to_move is None:
        return
    if scene.state.windmill != NOWHERE:
        yield Panel("Windmill", el("p", windmill_words(scene), cls="note"))
    yield Panel("Cards and counters to come", _to_come(scene.state), open=False)


def windmill_words(scene: Scene[State, Step]) -> Markup:
    state, value = scene.state, scene.state.windmill_value
    names = [scene.name(seat) for seat in range(len(scene.names))]
    return join(
        f"The windmill is in {REGIONS[state.windmill].name}, and pays {value}, {value // 2} and "
        f"{value // 4} for the most rangers on its track. It scores after "
        f"{counted(WINDMILL_TRACK - len(state.counters), 'more project')}. As things stand: ",
        gains(windmill_shares(state.track, value, len(names)), names),
        ".",
    )


def _table(heads: Iterable[Content], rows: Iterable[tuple[Content, Iterable[int]]]) -> Markup:
    body = (
        el("tr", el("th", head, scope="row"), (el("td", cell) for cell in cells))
        for head, cells in rows
    )
    head = el("tr", (el("th", head, scope="col") for head in heads))
    return el("table", el("thead", head), el("tbody", body), cls="figures")


def _to_come(state: State) -> Markup:
    """What a player with a perfect memory would know."""
    unseen = {card: n for kind in KINDS for card, n in unseen_cards(state, kind).items()}
    by_colour = [
        (f"Unseen {name}", [unseen.get(Card(kind, colour), 0) for kind in KINDS])
        for colour, name in enumerate(COLOURS)
    ]
    counters = face_down_counters(state)
    return join(
        _table(("Rangers on the card", *KINDS), [("In the pile", state.piles), *by_colour]),
        el("p", "An unseen card is in a pile, in a hand, or out of this game.", cls="note"),
        _table(
            ("Industry counter", *COUNTERS), [("Face down", [counters.get(v, 0) for v in COUNTERS])]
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
        _table(("Player", *columns, "Total"), ((scene.name(seat), row) for seat, row in rows)),
        by_dollars and el("p", "A tie goes to the player with more dollars."),
    )
