"""The map editor."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from grandtour.core.errors import GameError
from grandtour.draw.drawing import as_figure
from grandtour.draw.editor import Button, Draft, Finding, Section
from grandtour.draw.markup import Markup
from grandtour.games.steam.board import OFF_MAP, SYMBOLS, Chart, City
from grandtour.games.steam.drawing.editor import advice, changes, picture, sections
from grandtour.games.steam.drawing.editor.picture import CITY, LINK, SELECT, TOWN
from grandtour.games.steam.drawing.land import draw_map
from grandtour.games.steam.goods import COLOURS
from grandtour.games.steam.hexes import Hex, column_row, hex_at, hex_name, hex_named
from grandtour.games.steam.mapfile import read_draft, tidy_name
from grandtour.games.steam.mapwriter import write_map

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_HELP = {
    SELECT: "Choose a city or town to change it, or take a tool.",
    CITY: "Choose a hex for a new city, or a city to change it.",
    TOWN: "Choose a hex for a new town, or a town to change it.",
    LINK: "Choose the first of two cities to join by sea.",
}


@dataclass(frozen=True)
class MapDraft(Draft):
    chart: Chart
    """Its names are as typed: they may be empty, or end in a space."""
    tool: str = SELECT
    cursor: Hex = 0
    chosen: bool = False
    """Whether the cursor has been put anywhere. Until then it only waits for the keyboard."""
    anchor: Hex | None = None
    """The stop that is being moved, or with the tool for sea links, the first end."""

    @classmethod
    def blank(cls) -> Self:
        return cls(changes.BLANK)

    @cached_property
    def _named(self) -> Chart:
        return changes.renamed(self.chart, lambda name, stand_in: tidy_name(name) or stand_in)

    @cached_property
    def text(self) -> str:
        return write_map(self._named)

    def holding(self, text: str) -> Self:
        chart = read_draft(text)
        return self._with(changes.renamed(chart, lambda name, bare: "" if name == bare else name))

    def _with(self, chart: Chart) -> Self:
        return replace(self, chart=chart, anchor=None)._stepped(0, 0)

    def _stepped(self, east: int, south: int) -> Self:
        (column, row), rows = column_row(self.cursor), self.chart.rows
        column = max(0, min(column + east, len(rows[0]) - 1))
        return replace(self, cursor=hex_at(column, max(0, min(row + south, len(rows) - 1))))

    def act(self, argument: str) -> Self:
        chart, (verb, _, what) = self.chart, argument.partition(":")
        if verb in _ARROWS:
            return replace(self, chosen=True)._stepped(*_ARROWS[verb])
        if verb == "hex":
            return replace(self, cursor=hex_named(what) or 0, chosen=True)._stepped(0, 0)._used()
        if verb == "tool":
            return replace(self, tool=what, anchor=None)
        if verb == "move":
            return replace(self, tool=SELECT, anchor=self.cursor)
        if verb == "remove":
            return self._with(changes.remove(chart, self.cursor))
        if verb == "unlink":
            links = (link for n, link in enumerate(chart.sea_links) if n != int(what))
            return self._with(chart._replace(sea_links=tuple(links)))
        return self._with(changes.resize(chart, what, 1 if verb == "grow" else -1))

    def _used(self) -> Self:
        """After the tool has been used on the cursor's hex."""
        chart, at, tool = self.chart, self.cursor, self.tool
        stop = changes.stop_at(chart, at)
        if tool == LINK:
            if not isinstance(stop, City):
                raise GameError(f"A sea link joins two cities, and {hex_name(at)} has none.")
            if self.anchor is None:
                return replace(self, anchor=at)
            if at != self.anchor and all({*s.ends} != {at, self.anchor} for s in chart.sea_links):
                chart = changes.add_link(chart, self.anchor, at)
        elif self.anchor is not None:
            chart = changes.move(chart, self.anchor, at)
        elif tool == CITY and not isinstance(stop, City):
            chart = changes.add_city(chart, at)
        elif tool == TOWN and not stop:
            chart = changes.add_town(chart, at)
        elif tool not in _HELP:
            chart = changes.paint(chart, at, tool)
        return self._with(chart)

    def edit(self, name: str, value: str) -> Self:
        chart, (field, _, index) = self.chart, name.partition(":")
        if field == "title":
            return self._with(chart._replace(title=changes.typed(value)))
        if field == "rules":
            return self._with(chart._replace(rule_set=value))
        if field == "wind":
            wind = (int(value) if n == int(index) else edge for n, edge in enumerate(chart.wind))
            return self._with(chart._replace(wind=tuple(wind)))
        if field == "ferry":
            return self._with(changes.change_link(chart, int(index), name=changes.typed(value)))
        if field == "price":
            return self._with(changes.change_link(chart, int(index), price=int(value)))
        return self._with(self._stop_edited(field, value))

    def _stop_edited(self, field: str, value: str) -> Chart:
        chart, at = self.chart, self.cursor
        if field == "name":
            return changes.change_stop(chart, at, name=changes.typed(value))
        if not isinstance(city := changes.stop_at(chart, at), City):
            return chart
        if field == "column":
            return changes.give_column(chart, city, None if value == sections.NO_COLUMN else value)
        if field == "colour":
            return changes.change_stop(chart, at, colour=COLOURS[int(value)])
        return changes.change_stop(chart, at, cubes=int(value))

    def _here(self) -> str:
        stop = changes.stop_at(self.chart, self.cursor)
        kind = f"{stop.colour} city" if isinstance(stop, City) else "town"
        ground = SYMBOLS.get(changes.symbol_at(self.chart, self.cursor), "no hex")
        what = f"{kind} {stop.name}".strip() + ", on " if stop else ""
        return f"{hex_name(self.cursor)}: {what}{ground}"

    def status(self) -> str:
        if self.anchor is not None:
            task = "Now choose the other city." if self.tool == LINK else "Choose its new hex."
        elif self.tool in _HELP:
            task = _HELP[self.tool]
        else:
            task = f"Tap or drag to {'erase' if self.tool == OFF_MAP else 'paint'}."
            if self.chosen and changes.paint(self.chart, self.cursor, self.tool) is self.chart:
                task = "A city or town keeps its ground: move or remove it first."
        return f"{self._here()}. {task}" if self.chosen else task

    def board(self) -> Markup:
        brush = self.tool not in _HELP
        cursor = picture.cursor(self.cursor, self._here(), self.chosen)
        return picture.board(self._named, cursor, self.anchor, brush)

    def tools(self) -> Iterable[Button]:
        for tool, content in picture.tools().items():
            yield Button(f"tool:{tool}", content, pressed=tool == self.tool)

    def details(self) -> Iterator[Section]:
        stop = changes.stop_at(self.chart, self.cursor) if self.chosen else None
        if stop and self.tool in (SELECT, CITY, TOWN):
            yield sections.of_stop(self.chart, stop)
        for index, link in reversed(list(enumerate(self.chart.sea_links))):
            if self.tool == LINK or (self.tool == SELECT and stop and stop.at in link.ends):
                yield sections.of_link(self.chart, index)

    def settings(self) -> Iterable[Section]:
        return sections.of_map(self.chart)

    def findings(self) -> Iterable[Finding]:
        return advice.findings(self._named)

    def picture(self) -> Markup:
        return as_figure(draw_map(self._named))


DRAFT = MapDraft
