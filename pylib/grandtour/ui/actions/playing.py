"""At the table: picks, undo, seats, orders, the replay and the lesson."""

from collections.abc import Callable
from dataclasses import replace
from zlib import crc32

from grandtour.core.link import write_link
from grandtour.core.orders import make_order
from grandtour.core.setup import LEVELS, Setup, clean_names
from grandtour.ui.actions import planning, review, saving, sheets
from grandtour.ui.actions.kinds import Fields, Readers, fields, plain, taking
from grandtour.ui.effects import ScrollUp
from grandtour.ui.play import handover, picking, undo
from grandtour.ui.play.replay import Replay, can_branch, shows_secrets
from grandtour.ui.play.review import Reviewing
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.play.undo import Undo
from grandtour.ui.saves.forks import compare
from grandtour.ui.setup_form import HERE, refuse_twins
from grandtour.ui.state import App, Dialog


def _changing(change: Callable[[Table], Table]) -> Callable[[App], App]:
    """An action on the table of a game or of a lesson. It closes the dialog that asked for it."""

    def act(app: App) -> App:
        if app.trial:
            return planning.with_trial(app, change(app.trial))
        screen = app.playing or app.practice
        return app.changed(table=change(screen.table))._replace(dialog=None) if screen else app

    return act


def _pick(app: App, pick: str) -> App:
    if app.practice:
        return app._replace(screen=app.practice.pick(pick))
    if app.replay:
        return app.changed(replay=None)
    playing = app.trial or (app.table and app.table.mode is Mode.TURN)
    choose = picking.pick if playing else handover.pick
    return _changing(lambda table: choose(table, pick))(app)


def _unpick(table: Table) -> Table:
    return replace(table, claimed=None) if table.mode is Mode.CLAIM else picking.unpick(table)


def _explain(app: App, key: str) -> App:
    return _changing(lambda table: picking.explain(table, key))(app)


def _setting(text: str) -> Fields:
    name, _, value = text.partition("=")
    return {name: value}


def _set(app: App, setting: Fields) -> App:
    if replay := app.replay:
        return app.changed(replay=replace(replay, settings={**replay.settings, **setting}))
    return _changing(lambda table: replace(table, settings={**table.settings, **setting}))(app)


def _seats(app: App, given: Fields) -> App:
    if (table := app.table) is None or table.room:
        return app
    match, seats = table.match, range(table.match.rules.players)
    where = {seat: given[f"where:{seat}"] for seat in seats}
    here = frozenset(seat for seat in seats if where[seat] == HERE)
    names = clean_names([given[f"name:{seat}"] for seat in seats], len(seats))
    if names != match.names:
        refuse_twins(names)
    setup = match.setup.with_bots({s: level for s, level in where.items() if level in LEVELS})
    # A game with secrets always asks who is there; any other must be told to.
    apart = bool(here) and here != setup.humans and not match.rules.has_secrets
    setup = setup._replace(names=names, by_link=setup.by_link or apart)
    return _changing(lambda table: handover.seat(table, here, setup))(app)


def _orders(app: App, given: Fields) -> App:
    table = app.table
    if table is None or (seat := handover.ordering_seat(table)) is None:
        return app
    rules, orders = table.match.rules, []
    view = rules.view(table.match.state, seat)
    for kind in rules.order_kinds:
        when = given.get(f"{kind.name}:when", "never")
        if when != "never":
            # A box that is not ticked is not sent.
            settings = {
                f.name: f.read(given.get(f"{kind.name}:{f.name}", "off")) for f in kind.fields
            }
            round = kind.next_round(rules, view, seat) if when == "next" else None
            orders.append(make_order(seat, kind, settings, round))
    after = handover.leave_orders(table, seat, orders)
    app = app.changed(table=after)._replace(dialog=None)
    sent = table.seats is not None and table.seats.sent == table.match.length
    resend = sent and after is not table and after.mode is Mode.SEND
    return app.saying("The link has changed, so send it again.") if resend else app


def _undo(app: App) -> App:
    if app.table and not app.trial and undo.undo_kind(app.table) is Undo.CONFIRMED:
        return app._replace(dialog=Dialog.TAKE_BACK)
    return _changing(undo.undo)(app)


def _rematch(app: App) -> App:
    """It follows from the game's steps, so that all who ask for it get the same one."""
    if (table := app.table) is None or table.room:
        return app
    ended = table.match
    unnamed = Setup(ended.rules, clean_names(None, ended.rules.players), ended.setup.id)
    match = ended.rematch(crc32(write_link(unnamed, ended.steps()).encode()))
    found = compare(app.storage, match)
    if begun := found.later or found.continued:
        return saving.open_saved(app, begun.saved.key)
    if table.seats is None or not table.here:
        return saving.open_match(app, match)
    here = frozenset((seat - 1) % match.rules.players for seat in table.here)
    starter = min(match.setup.humans)
    if starter not in here and match.setup.level(match.to_move) and match.rules.has_secrets:
        # On two devices, the computer's first secret choices would differ.
        return app.saying(f"{match.names[starter]} starts this rematch, and sends its link.")
    return saving.begin(app, match, here)


def _replay(app: App, length: int) -> App:
    if (table := app.table) is None:
        return app
    app = app.changed(
        table=handover.put_down(table), replay=Replay(table.history, length), trial=None
    )
    return app._replace(dialog=None).doing(ScrollUp())


def _scrub(app: App, stop: int) -> App:
    return app.changed(replay=app.replay.go(stop)) if app.replay else app


def _branch(app: App) -> App:
    if not (app.table and app.replay and can_branch(app.table)):
        return app
    if shows_secrets(app.table) and app.dialog is not Dialog.BRANCH:
        return app._replace(dialog=Dialog.BRANCH)
    match = app.replay.history.match
    app = saving.begin_copy(app, match, match.setup.humans)
    return app.saying("This is a new game. The one that you were replaying is kept.")


def _play_on(app: App) -> App:
    """After a lesson, the learner keeps the seat that they played first."""
    if app.lesson is None:
        return app
    lesson, match = app.lesson, app.lesson.table.match
    seat = lesson.whole.at(next(n.length for n in lesson.notes if n.asks)).match.to_move or 0
    bots = {other: LEVELS[0] for other in range(match.rules.players) if other != seat}
    return saving.begin_copy(app, match.with_setup(match.setup.with_bots(bots)), frozenset({seat}))


def _end_replay(app: App) -> App:
    return app.changed(replay=None) if app.replay else app


def _escape(app: App) -> App:
    """Closes whatever was opened last."""
    if app.dialog:
        return app._replace(dialog=None)
    if app.sheets.showing:
        return sheets.close(app)
    if app.sheets.whole_screen and not (app.table and app.table.picked):
        return sheets.switch_whole_screen(app)
    if isinstance(view := app.replay, Reviewing) and view.decision:
        return review.look_at(app, view.length)
    return _end_replay(app) if app.replay else _changing(_unpick)(app)


def _lesson_back(app: App) -> App:
    return app._replace(screen=app.lesson.go(app.lesson.number - 1)) if app.lesson else app


ACTIONS: Readers = {
    "pick": taking(str, _pick),
    "unpick": plain(_changing(_unpick)),
    "why": taking(str, _explain),
    "set": taking(_setting, _set),
    "undo": plain(_undo),
    "take-back": plain(_changing(undo.undo)),
    "redo": plain(_changing(undo.redo)),
    "seats": taking(fields, _seats),
    "watch": plain(_changing(lambda table: handover.seat(table, frozenset()))),
    "guests-away": plain(_changing(handover.send_guests_away)),
    "orders": taking(fields, _orders),
    "rematch": plain(_rematch),
    "replay": taking(int, _replay),
    "scrub": taking(int, _scrub),
    "end-replay": plain(_end_replay),
    "escape": plain(_escape),
    "branch": plain(_branch),
    "lesson-back": plain(_lesson_back),
    "play-on": plain(_play_on),
}
