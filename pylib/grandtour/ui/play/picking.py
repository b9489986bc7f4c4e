"""Making a move: a person's picks, a hint's, and the computer's reply."""

from collections.abc import Hashable
from dataclasses import replace

from grandtour.core.rules import CHANCE
from grandtour.core.standing_orders import due_order
from grandtour.core.undo import turn_start
from grandtour.draw.scene import Moves
from grandtour.ui.play.history import last_moved
from grandtour.ui.play.table import Table


def pick(table: Table, choice: str) -> Table:
    """A pick that is not on offer, such as one from a stale screen, does nothing."""
    for depth, offer in reversed(list(enumerate(table.offers))):
        if choice in offer:
            move = offer[choice]
            if move is None:
                return replace(table, picked=(*table.picked[:depth], choice), warning="")
            return _play(table, move)
    return table


def unpick(table: Table) -> Table:
    return replace(table, picked=table.picked[:-1], warning="")


def explain(table: Table, key: str) -> Table:
    return replace(table, warning=table.history.drawing.why_not(table.scene, key))


def suggest(table: Table, move: Hashable, reason: str) -> Table:
    """Make all of the move but its last pick, so that the board previews it."""
    run = table.history.drawing.picks(table.view, move)
    advice = table.advice._replace(wanted=False, run=run, reason=reason)
    return replace(table.cleared(), picked=run[:-1], advice=advice)


def _play(table: Table, move: Hashable) -> Table:
    match = table.match
    if (due := due_order(match)) and due.refusal:
        kept = (order for order in match.setup.orders if order != due.order)
        match = match.with_setup(match.setup.with_orders(kept))
    after = match
    for each in move.each if isinstance(move, Moves) else (move,):
        after = table.dice.roll(after.take(each))
    routes = tuple(route for route in table.routes if route.stop <= match.length)
    if isinstance(move, Moves):
        routes += (range(match.length, after.length),)
    table = replace(
        table,
        free_from=max(table.free_from, turn_start(match).length),
        fresh_from=match.length,
        routes=routes,
        undone=(),
    ).advanced(after)
    # Whole turns, even a whole round, may have run by themselves.
    since = table.history.moments[match.length + 1 : -1]
    others = any(moment.to_move not in (*table.here, CHANCE) for moment in since)
    return replace(table, recap_from=match.length + 1 if others else None)


def computer_plays(table: Table, move: Hashable) -> Table:
    """It repeats a reply that it has made here before: a clock may cut its search differently."""
    match = table.match
    earlier = table.dice.next_step(match)
    after = table.dice.roll(match.take(move if earlier is None else earlier))
    since = last_moved(match, table.here) if table.recap_from is None else table.recap_from
    news = replace(table, fresh_from=match.length, recap_from=since if table.here else None)
    # Whatever the player is looking at meanwhile stays open.
    return replace(news.advanced(after), settings=table.settings, undone=())
