"""Putting a match on the table, saving it, and what happens when two copies of it meet."""

from dataclasses import replace
from random import Random

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.match import Match, generator
from grandtour.core.setup import ID_BITS
from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.effects import ScrollUp
from grandtour.ui.play import handover
from grandtour.ui.play.autoplay import Dice
from grandtour.ui.play.replay import Replay
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table
from grandtour.ui.saves import autosave, results, store
from grandtour.ui.saves.autosave import Autosave
from grandtour.ui.saves.forks import Comparison, Line, Lineup, compare, same_game
from grandtour.ui.saves.store import Saved, Unreadable
from grandtour.ui.state import App, Dialog, Playing

OTHER_ORDERS = "Your standing orders in this link are not those that you last left on this device."

_ABOUT_ONE_POSITION = (Dialog.TAKE_BACK, Dialog.BRANCH, Dialog.ORDERS, Dialog.QR, Dialog.LINK)


def saved(app: App) -> App:
    """After every event."""
    if (playing := app.playing) is None or playing.room:
        return app
    storage, after = autosave.save(app.storage, playing.autosave, playing.table, app.now)
    if after is playing.autosave:
        return app
    return app._replace(storage=results.with_game(storage, playing.table)).changed(autosave=after)


def warned(app: App, cause: str) -> App:
    """Storage has refused a change. The first time, say so."""
    if app.storage.refused:
        return app
    advice = " Keep this game’s link, and play on by that." if app.playing else ""
    return app.saying(f"Nothing is being saved: {cause}.{advice}", error=True)


def _dice(app: App, match: Match, found: Comparison) -> Dice:
    fresh = Random(f"{app.device.luck} {match.setup.id}").getrandbits(52)
    dice = Dice(found.nearest.saved.luck if found.nearest else fresh)
    return dice.knowing(found.later.steps) if found.later else dice


def begin(app: App, match: Match, here: frozenset[int]) -> App:
    table = Table.begin(match, here, _dice(app, match, Comparison()))
    return app.on(Playing(table)).doing(ScrollUp())


def begin_copy(app: App, match: Match, here: frozenset[int]) -> App:
    """A new game from this position, which leaves the one that it came from alone."""
    copy_id = generator(app.seed, f"copy of {match.setup.id}").getrandbits(ID_BITS)
    setup = match.setup._replace(id=copy_id, series=None, by_link=False, orders=())
    app = begin(app, match.with_setup(setup), here)
    return app.changed(table=app.table.with_help()) if app.table else app


def open_match(app: App, match: Match) -> App:
    """A match from a link, a record or the list. One with a bookmark opens in the replay."""
    bookmark = match.setup.bookmark
    match = match.with_setup(match.setup._replace(bookmark=None))
    if app.table is None or app.table.room or app.table.match != match:
        app = _resume(app, match)
    if bookmark is None or app.table is None:
        return app
    return app.changed(
        table=handover.put_down(app.table), replay=Replay(app.table.history, bookmark)
    )


def _resume(app: App, match: Match) -> App:
    found = compare(app.storage, match)
    table = app.table
    current = table if table and not table.room and same_game(table.match, match) else None
    match, other_lineup = _with_latest_setup(match, found)
    table = Table.open(match, _seats(match, found, current), _dice(app, match, found))
    if found.continued and not found.later and _orders_differ(table, found.continued):
        app = app.saying(OTHER_ORDERS)
    playing = Playing(table, Autosave(other_lineup=other_lineup))
    if current and match.steps()[: current.match.length] == current.match.steps():
        return _arrived(app, playing)
    return app.on(playing).doing(ScrollUp())


def _arrived(app: App, playing: Playing) -> App:
    """More steps of the game on the table come quietly: what the player has open stays open."""
    replay = app.replay and Replay(
        playing.table.history, app.replay.length, settings=app.replay.settings
    )
    dialog = None if app.dialog in _ABOUT_ONE_POSITION else app.dialog
    return app._replace(screen=replace(playing, replay=replay), dialog=dialog)


def _seats(match: Match, found: Comparison, current: Table | None) -> Seats | None:
    seats = found.nearest.saved.seats if found.nearest else None
    if seats is None and current and current.seats and not current.seats.assumed:
        seats = current.seats  # Chosen at an earlier position, which is not saved by itself.
    if seats is None or found.same(match):
        return seats
    # This position came from elsewhere, so others have seen it, and it is not ours to undo.
    made = seats.made if found.continued and seats.made <= found.continued.common else -1
    went_back = bool(found.later or found.rival)
    return seats._replace(made=made, sent=match.length, helped=seats.helped or went_back)


def _with_latest_setup(match: Match, found: Comparison) -> tuple[Match, Lineup | None]:
    """A link from the chat may be older than this device's changes. Also gives what is not used."""
    line, setup = found.holding(match) or found.continued, match.setup
    if line is None:
        return match, None
    seats = line.saved.seats
    if found.same(match) and seats and seats.made == match.length:
        own = [order for order in line.setup.orders if order.seat in seats.here]
        others = [order for order in setup.orders if order.seat not in seats.here]
        setup = setup.with_orders([*own, *others])
        setup = setup._replace(by_link=setup.by_link or line.setup.by_link)
    used, unused = Lineup.of(setup), Lineup.of(line.setup)
    if found.holding(match) and line.has_outgrown(used):
        used, unused = unused, used
    return match.with_setup(used.put_in(setup)), None if used == unused else unused


def _orders_differ(table: Table, line: Line) -> bool:
    """As when the next player had already opened the link from before a change of orders."""
    linked, kept = (
        [order for order in orders if order.seat in table.here]
        for orders in (table.match.setup.orders, line.setup.orders)
    )
    return linked != kept


def after_other_tab(app: App, overtaken: frozenset[str]) -> App:
    """Storage has changed. Take up another tab's seats and orders, and offer its moves."""
    if (playing := app.playing) is None or playing.room:
        return app
    table, last = playing.table, playing.autosave
    if last.saved and last.saved.key in overtaken:
        return app.changed(autosave=Autosave())  # Our last move is still to be saved.
    found = compare(app.storage, table.match)
    own, same = last.saved, found.same(table.match)
    last = last._replace(found=last.found._replace(later=found.later))
    if own and same and (same.saved.link, same.saved.seats) != (own.link, own.seats):
        table = Table.open(table.match.with_setup(same.setup), same.saved.seats, table.dice)
        last = last._replace(saved=same.saved, history=None)
    if found.later:
        table = replace(table, dice=table.dice.knowing(found.later.steps))
    return app.changed(table=table, autosave=last)


def readable(app: App, key: str) -> Saved:
    line = store.read(app.storage, key)
    if isinstance(line, Unreadable):
        raise GameError(f"That saved game cannot be opened. {line.cause}")
    return line


def open_saved(app: App, key: str) -> App:
    return open_match(app, load(readable(app, key).link))


def _choose_line(app: App, key: str) -> App:
    """At a fork, go on with one line. The others stay in the list."""
    if app.table is None:
        return app
    chosen = readable(app, key)._replace(aside=False, time=app.now)
    others = (line._replace(aside=True) for line in store.lines_of(app.storage, app.table.match))
    app = _stay(app._replace(storage=store.write(app.storage, *others, chosen)))
    return open_saved(app, key).saying("The other line is kept in My games.")


def _stay(app: App) -> App:
    if (playing := app.playing) is None:
        return app
    return app.changed(autosave=playing.autosave._replace(found=Comparison()))


def _keep_lineup(app: App) -> App:
    if (playing := app.playing) is None:
        return app
    return app.changed(autosave=playing.autosave._replace(other_lineup=None))


def _other_lineup(app: App) -> App:
    if (playing := app.playing) is None or (lineup := playing.autosave.other_lineup) is None:
        return app
    table = handover.with_setup(playing.table, lineup.put_in(playing.table.match.setup))
    if table.seats and table.seats.assumed:
        table = table.seated(table.seats._replace(here=table.match.setup.humans))
    return _keep_lineup(app).changed(table=table)


ACTIONS: Readers = {
    "choose-line": taking(str, _choose_line),
    "stay": plain(_stay),
    "keep-lineup": plain(_keep_lineup),
    "other-lineup": plain(_other_lineup),
}
