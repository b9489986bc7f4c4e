"""Taking moves back at the table, and making them again."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from grandtour.core.undo import turn_start
from grandtour.ui.play.handover import put_down
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Table


class Undo(Enum):
    NONE = auto()
    FREE = auto()
    CONFIRMED = auto()


def withdraws_a_secret(table: Table) -> bool:
    """Whether the last move was made in private, by someone who has since passed the device on."""
    decision = table.history.decision
    if decision is None or len(table.here) < 2 or table.holder == decision.seat:
        return False
    return table.match.rules.private(decision.before.state)


def undo_kind(table: Table) -> Undo:
    decision = table.history.decision
    if decision is None or table.seats is None or decision.seat not in table.here:
        return Undo.NONE
    # Trying out the computer's replies would be unfair to a friend who cannot see it done.
    learnt = decision.learnt or (decision.answered and not table.all_here)
    if learnt or decision.before.length < max(table.free_from, table.seats.sent):
        return Undo.CONFIRMED if table.all_here else Undo.NONE
    return Undo.CONFIRMED if withdraws_a_secret(table) else Undo.FREE


def undo(table: Table) -> Table:
    decision, kind = table.history.decision, undo_kind(table)
    if decision is None or table.seats is None or kind is Undo.NONE:
        return table
    if kind is Undo.CONFIRMED or decision.answered:
        table = table.with_help()
    length = decision.before.length
    length = next((route.start for route in table.routes if length in route), length)
    before = table.history.moments[length].with_setup(table.match.setup)
    earlier = replace(
        (put_down(table) if kind is Undo.CONFIRMED else table).at(before),
        seats=table.seats._replace(sent=-1) if table.seats and table.all_here else table.seats,
        free_from=min(table.free_from, turn_start(before).length),
        fresh_from=length,
        recap_from=None,
    )
    return with_undone(earlier, [*table.undone, table.history])


def with_undone(table: Table, undone: Sequence[History]) -> Table:
    """Playing the same moves again will draw the same, too."""
    dice, furthest = table.dice, undone[0].match.steps()
    if furthest not in dice.known:
        dice = dice.knowing(furthest)
    return replace(table, undone=tuple(undone), dice=dice)


def redo(table: Table) -> Table:
    if not table.undone:
        return table
    later = table.undone[-1].match.with_setup(table.match.setup)
    return replace(
        table,
        undone=table.undone[:-1],
        free_from=max(table.free_from, turn_start(table.match).length),
        fresh_from=table.match.length,
    ).advanced(later)
