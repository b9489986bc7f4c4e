"""What a seat has: in brief for the strip, in full for its sheet, and in the final account."""

from grandtour.core.words import counted
from grandtour.draw.blocks import table
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import listed
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.drawing import shapes
from grandtour.games.australia.drawing.cards import large_card, small_card
from grandtour.games.australia.state import State
from grandtour.games.australia.steps import Step


def holdings(scene: Scene[State, Step], seat: int) -> Markup:
    state = scene.state
    supply = f"{counted(state.supply[seat], 'ranger')} in supply"
    rangers = icon(shapes.RANGER), state.supply[seat]
    return el(
        "span",
        el("span", rangers, role="img", aria_label=supply, title=supply),
        el("span", f"${state.money[seat]}"),
        el("span", map(small_card, state.hands[seat]), cls="cards"),
        cls="au-holdings",
    )


def held_bases(state: State, seat: int) -> list[str]:
    bases = (base for base, owner in enumerate(state.owners) if owner == seat)
    return [f"{state.rangers[base]} at {BASES[base].name}" for base in bases]


def hand(state: State, seat: int) -> Markup:
    return el("div", map(large_card, state.hands[seat]), cls="au-spread")


def details(scene: Scene[State, Step], seat: int) -> Markup:
    state, plane = scene.state, scene.state.planes[seat]
    facts: dict[str, Content] = {
        "Dollars": f"${state.money[seat]}, each a point at the end",
        "Rangers in supply": state.supply[seat],
        "On the map": listed(held_bases(state, seat)) or "none",
        "Plane": "not on the board yet" if plane == NOWHERE else REGIONS[plane].name,
        "Points from projects": state.points[seat] - state.windmill_points[seat],
    }
    if state.windmill != NOWHERE:
        facts["From the windmill"] = state.windmill_points[seat]
        facts["On its track"] = counted(state.track.count(seat), "ranger")
    return join(
        hand(state, seat) if state.hands[seat] else el("p", "No cards in hand.", cls="note"),
        el(
            "dl", ((el("dt", name), el("dd", fact)) for name, fact in facts.items()), cls="au-facts"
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
