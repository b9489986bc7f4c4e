"""Who plays at this device, passing it from hand to hand, and passing the game on by link."""

from collections.abc import Iterable
from dataclasses import replace

from grandtour.core.orders import Order
from grandtour.core.setup import Setup
from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Mode, Table

SEAT = "seat-"
"""Outside a turn, the pick that claims a seat is this, then the seat's number."""

EVERYONE = "everyone"


def pick(table: Table, choice: str) -> Table:
    """Outside a turn, a pick says who is at the device."""
    if choice == EVERYONE and table.mode is Mode.ASK:
        return seat(table, table.match.setup.humans)
    number = {f"{SEAT}{each}": each for each in table.match.setup.humans}.get(choice)
    if number is None or table.mode is Mode.OVER:
        return table
    if table.seats is None:
        return seat(table, frozenset({number}))
    if number in table.here:
        return replace(table, holder=number, reseated=False)
    if table.room:
        return table
    if table.claimed != number:
        return replace(table, claimed=number)
    guests = table.seats.guests | {number} if table.here else frozenset()
    table = replace(table, seats=table.seats._replace(guests=guests))
    return seat(table, table.here | {number})


def seat(table: Table, here: frozenset[int], setup: Setup | None = None) -> Table:
    """Say which seats this device plays. After a change, no secret shows without a hand-over."""
    # Moves made before the device knew its seats have been seen by others.
    seats = table.seats or Seats(here, sent=table.match.length, helped=True)
    reseated = table.reseated or here != seats.here
    table = replace(put_down(table), claimed=None, reseated=reseated)
    if setup:
        # Nothing may run by itself until both the seats and the set-up are the new ones.
        table = with_setup(table.seated(seats._replace(here=frozenset())), setup)
        seats = table.seats or seats
    seats = seats._replace(helped=seats.helped or seats.assumed)
    return table.seated(seats._replace(here=here, assumed=False, guests=seats.guests & here))


def send_guests_away(table: Table) -> Table:
    """Those who came to this device go back to playing by link."""
    return seat(table, table.here - table.seats.guests) if table.seats else table


def put_down(table: Table) -> Table:
    """Others may be looking now, so the next secret needs a hand-over."""
    return table if table.holder is None else replace(table.cleared(), holder=None)


def with_setup(table: Table, setup: Setup) -> Table:
    """Other names, bots or orders make another link, which the others have yet to get."""
    if setup == table.match.setup:
        return table
    if setup.bots != table.match.setup.bots and table.history.decision:
        table = table.with_help()
    seats = table.seats and table.seats._replace(amended=True)
    history = History(table.match.with_setup(setup), table.history)
    return replace(table, history=history, seats=seats).advanced(history.match)


def leave_orders(table: Table, owner: int, orders: Iterable[Order]) -> Table:
    setup = table.match.setup
    others = (order for order in setup.orders if order.seat != owner)
    return with_setup(table, setup.with_orders([*others, *orders]))


def ordering_seat(table: Table) -> int | None:
    """Who may leave standing orders now: the last to move here, until a newer link comes.

    In a room, no link has to carry them.
    """
    match = table.match
    if not table.here or table.all_here or not match.rules.order_kinds:
        return None
    made_here = table.seats is not None and table.seats.made == match.length
    made_here = made_here or table.room is not None
    if table.mode not in (Mode.TURN, Mode.SEND) and not (table.mode is Mode.WAIT and made_here):
        return None
    movers = (moment.to_move for moment in reversed(table.history.moments))
    return next((mover for mover in movers if mover in table.here), min(table.here))


def sent(table: Table) -> Table:
    """The link has left this device."""
    if table.seats is None or table.all_here:
        return table
    return replace(table, seats=table.seats._replace(sent=table.match.length, amended=False))
