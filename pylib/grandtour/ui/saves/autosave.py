"""Saves the game on the table after every change, never over moves that it does not hold."""

from dataclasses import replace
from random import Random

from grandtour.core.match import Match
from grandtour.core.words import in_a_row
from grandtour.ui.play.autoplay import Dice
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table
from grandtour.ui.saves.forks import Line, Standing, standing
from grandtour.ui.saves.store import Saved
from grandtour.ui.state import App, Keeping, Notice, Screen

OTHER_ORDERS = "Your standing orders in this link are not those that you last left on this device."


def _standing(app: App, match: Match) -> Standing:
    try:
        return standing(app.shelf, match)
    except OSError:
        return Standing()  # Saving will fail too, and say why.


def dice_for(app: App, match: Match, found: Standing) -> Dice:
    fresh = Random(f"{app.device.luck} {match.setup.id}").getrandbits(52)
    return Dice(found.kin.luck if found.kin else fresh, found.later.steps if found.later else ())


def lay(app: App, table: Table) -> App:
    """Put another game, or another position of it, on the table."""
    app = app.on(Screen.TABLE).doing("scrollUp")
    return replace(app, table=table, keeping=Keeping(), whole_log=False, analysing=False)


def begin(app: App, match: Match, here: frozenset[int]) -> App:
    return lay(app, Table.begin(match, here, dice_for(app, match, Standing())))


def resume(app: App, match: Match) -> App:
    found = _standing(app, match)
    seating = found.kin.seating if found.kin else None
    current = app.table if app.table and same_game(app.table.match, match) else None
    if seating is None and current and current.seating and not current.seating.assumed:
        seating = current.seating
    if seating and (same := found.same(match)):
        if seating.made == match.length:
            # A link from the chat may be from before this device's last change of orders.
            own = [order for order in same.setup.orders if order.seat in seating.here]
            others = [order for order in match.setup.orders if order.seat not in seating.here]
            match = match.with_setup(match.setup.with_orders([*own, *others]))
    elif seating:
        # This position came from elsewhere, so others have seen it, and it is not ours to undo.
        made = seating.made if found.continued and seating.made <= found.continued.common else -1
        seating = seating._replace(made=made, sent=match.length)
    table = Table.open(match, seating, dice_for(app, match, found))
    if found.continued and not found.behind and _orders_differ(table, found.continued):
        app = replace(app, notice=Notice(OTHER_ORDERS))
    return lay(app, table)


def _orders_differ(table: Table, line: Line) -> bool:
    """As when the next player had already opened the link from before a change of orders."""
    linked, saved = (
        [order for order in orders if order.seat in table.here]
        for orders in (table.match.setup.orders, line.setup.orders)
    )
    return linked != saved


def same_game(one: Match, other: Match) -> bool:
    return (one.setup.id, one.rules) == (other.setup.id, other.rules)


def status_of(table: Table) -> str:
    match = table.match
    if match.to_move is not None:
        return f"Move {table.history.move_number}: {match.names[match.to_move]} to play"
    winners = [match.names[seat] for seat in match.winners]
    if len(winners) == len(match.names):
        return "A tie"
    return f"Won by {in_a_row(winners) or 'nobody'}"


def entry(saved: Saved, table: Table) -> Saved:
    """The saved line, brought up to this table."""
    seating: Seats | None = table.seating
    return saved._replace(
        link=table.history.link,
        names=table.match.names,
        status=status_of(table),
        over=table.match.to_move is None,
        seating=None if seating is None or seating.assumed else seating,
    )


def keep(app: App) -> App:
    table = app.table
    if table is None or app.keeping.seen == (seen := (table.history.link, table.seating)):
        return app
    try:
        keeping = _write(app, table)
    except OSError as error:
        if not app.keeping.trouble:
            text = f"This game is not being saved: {error}. Keep its link, and play on by that."
            app = replace(app, notice=Notice(text, error=True))
        keeping = app.keeping._replace(trouble=str(error), found=_standing(app, table.match))
    return replace(app, keeping=keeping._replace(seen=seen))


def _write(app: App, table: Table) -> Keeping:
    shelf, own, match = app.shelf, app.keeping.saved, table.match
    stored = shelf.read(own.key) if own else None
    if own and isinstance(stored, Saved) and stored.link == own.link:
        # No other tab has touched our line, so even an undo may replace it.
        undecided = own.link == table.history.link or table.recap_from is not None
        found = app.keeping.found if undecided else Standing()
    else:
        found = standing(shelf, match)
        if found.behind:
            return Keeping(found=found)
        if found.continued:
            stored = found.continued.saved
        else:
            title = found.kin.title if found.kin else ""
            stored = Saved(shelf.free_key(match), "", title, luck=table.dice.luck or 0)
    saved = entry(stored, table)
    if saved != stored:
        saved = saved._replace(time=app.device.clock())
        shelf.write(saved)
    return Keeping(saved, found)


def look_again(app: App) -> App:
    """Storage may have changed. Take up another tab's seats and orders, and offer its moves."""
    table, own = app.table, app.keeping.saved
    if table is None:
        return app
    found = _standing(app, table.match)
    dice, same = dice_for(app, table.match, found), found.same(table.match)
    keeping = app.keeping._replace(found=app.keeping.found._replace(later=found.later))
    if own and same and (same.saved.link, same.saved.seating) != (own.link, own.seating):
        table = Table.open(table.match.with_setup(same.setup), same.saved.seating, dice)
        keeping = keeping._replace(saved=same.saved)
    elif found.later:
        table = replace(table, dice=dice)
    return replace(app, table=table, keeping=keeping)
