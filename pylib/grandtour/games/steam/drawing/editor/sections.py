"""The editor's fields."""

from collections.abc import Iterator

from grandtour.core.options import Choice, Number, Text
from grandtour.draw.editor import Button, Section
from grandtour.games.steam.board import Chart, City, Town
from grandtour.games.steam.drawing.editor import changes
from grandtour.games.steam.goods import COLOURS, PRINTED_COLUMNS
from grandtour.games.steam.hexes import EDGES, hex_name

NO_COLUMN = "none"

_TITLE = Text("title", "Title", "", "")
_NAME = Text("name", "Name", "", "")
_COLOUR = Choice("colour", "Colour", "0", "", {f"{c:d}": str(c).capitalize() for c in COLOURS})
_RULE_SET = Choice(
    "rules",
    "Rules",
    "standard",
    "",
    {"standard": "Standard", "argentina": "Argentina", "riviera": "Riviera"},
)
_RULE_NOTES = {
    "standard": "The base game. Pampa costs as much as plain, and coast as much as river.",
    "argentina": "Fire breaks out on the pampa, and spreads with the wind.",
    "riviera": "Only the Engineer builds on the coast.",
}
_WINDS = {str(edge): f"{'↑↗↘↓↙↖'[edge]} {name.upper()}" for edge, name in enumerate(EDGES)}


def of_stop(chart: Chart, stop: City | Town) -> Section:
    buttons = Button("move", "Move"), Button("remove", "Remove")
    if isinstance(stop, Town):
        return Section(f"Town on {hex_name(stop.at)}", [(_NAME, stop.name)], buttons)
    others = {c.column: c.name or hex_name(c.at) for c in chart.cities if c is not stop}
    columns = {
        c: changes.column_name(c) + (f" (swap with {others[c]})" if c in others else "")
        for c in PRINTED_COLUMNS
    }
    column = Choice("column", "Goods display column", NO_COLUMN, "", columns | {NO_COLUMN: "None"})
    most = min(6, stop.cubes + changes.spare_cubes(chart))
    cubes = Number("cubes", "Starting cubes", 0, "", range(most + 1))
    return Section(
        f"City on {hex_name(stop.at)}",
        [
            (_NAME, stop.name),
            (_COLOUR, f"{stop.colour:d}"),
            (column, stop.column or NO_COLUMN),
            (cubes, stop.cubes),
        ],
        buttons,
    )


def of_link(chart: Chart, index: int) -> Section:
    link = chart.sea_links[index]
    ends = (city.name or hex_name(city.at) for city in chart.cities if city.at in link.ends)
    name = Text(f"ferry:{index}", "Name", "", "")
    price = Number(f"price:{index}", "Price in $", 4, "", range(1, 100))
    return Section(
        " – ".join(ends),
        [(name, link.name), (price, link.price)],
        [Button(f"unlink:{index}", "Remove the link")],
    )


def of_map(chart: Chart) -> Iterator[Section]:
    fields = (_TITLE, chart.title), (_RULE_SET, chart.rule_set)
    yield Section("The map", fields, note=_RULE_NOTES[chart.rule_set])
    if chart.rule_set == "argentina":
        winds = [
            (Choice(f"wind:{face}", f"On a {face + 1}", "0", "", _WINDS), str(edge))
            for face, edge in enumerate(chart.wind)
        ]
        yield Section("Where the wind drives the fire", winds)
    buttons = [
        Button(
            f"{verb}:{side}",
            f"{sign} {side.capitalize()}",
            f"{verb.capitalize()} the grid in the {side}",
            enabled=changes.can_resize(chart, side, change),
        )
        for side in changes.SIDES
        for verb, sign, change in (("shrink", "−", -1), ("grow", "+", 1))
    ]
    title = f"The grid: {len(chart.rows[0])} × {len(chart.rows)}"
    yield Section(title, buttons=buttons, note="The west changes by two columns at a time.")
