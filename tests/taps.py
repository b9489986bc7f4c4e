"""What a person taps to make a move: its picks, and the steppers and switches that show them."""

import re
from collections import deque
from dataclasses import replace
from html import unescape
from typing import NamedTuple

from grandtour.draw.markup import join
from grandtour.ui.play import picking
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table

_SETTER = re.compile(r'<[^>]* data-act="set" data-arg="([^"]*)"[^>]*>')


class Tap(NamedTuple):
    action: str
    argument: str

    @property
    def selector(self):
        if self.action == "pick":
            return f'[data-pick="{self.argument}"]'
        return f'#controls [data-act="set"][data-arg="{self.argument}"]:not([aria-disabled])'


def taps(match, move):
    """The fewest, for the seat to move. The move may be `Moves`."""
    made, table = [], Table.open(match, Seats(frozenset({match.to_move})))
    for pick in table.history.drawing.picks(table.view, move):
        settings, table = _show(table, pick)
        made += [*settings, Tap("pick", pick)]
        table = picking.pick(table, pick)
    return made


def _show(table, pick):
    """The settings that bring a pick on to the screen."""
    drawing, tables, seen = table.history.drawing, deque([((), table)]), [table.settings]
    control = f'data-pick="{join(pick)}"'
    if control in join(drawing.controls(table.scene)) or control in drawing.board(table.scene):
        return (), table
    while tables:
        made, table = tables.popleft()
        controls = join(drawing.controls(table.scene))
        if control in controls:
            return made, table
        for tag in _SETTER.finditer(controls):
            name, _, value = unescape(tag[1]).partition("=")
            settings = {**table.settings, name: value}
            if " disabled" not in tag[0] and settings not in seen:
                seen.append(settings)
                tap = Tap("set", f"{name}={value}")
                tables.append(((*made, tap), replace(table, settings=settings)))
    raise AssertionError(f"No control leads to {pick}")
