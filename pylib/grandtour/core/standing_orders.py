"""Which of a match's standing orders still stand, and which one moves now."""

from collections.abc import Hashable
from typing import NamedTuple

from grandtour.core.errors import IllegalMoveError
from grandtour.core.match import Match
from grandtour.core.orders import Order


def standing_orders(match: Match, seat: int) -> list[Order]:
    """This seat's orders that can still fire."""
    rules, own = match.rules, [order for order in match.setup.orders if order.seat == seat]
    view = own and rules.view(match.state, seat)
    return [
        order
        for order in own
        if (round := order.kind.next_round(rules, view, seat)) is not None
        and order.round in (None, round)
    ]


class Due(NamedTuple):
    """An order whose time has come, with its move or else why it lapses."""

    order: Order
    move: Hashable | None
    refusal: str = ""


def due_order(match: Match) -> Due | None:
    rules, seat = match.rules, match.to_move
    if seat not in match.setup.humans or seat is None:
        return None
    for order in standing_orders(match, seat):
        view = rules.view(match.state, seat)
        if order.kind.due(rules, view):
            try:
                move = order.kind.move(rules, view, order.settings)
                return None if move is None else Due(order, rules.check(view, move))
            except IllegalMoveError as error:
                return Due(order, None, str(error))
    return None
