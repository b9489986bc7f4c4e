"""At the table: picks, undo, seats, orders, the replay and the lesson."""

import json
from collections.abc import Callable
from dataclasses import replace

from grandtour.core.match import Match, generator
from grandtour.core.orders import make_order
from grandtour.core.setup import ID_BITS, LEVELS, clean_names
from grandtour.ui.play.replay import Replay
from grandtour.ui.play.table import Mode, Table, Undo
from grandtour.ui.saves import autosave
from grandtour.ui.setup_form import HERE
from grandtour.ui.state import Action, App, Dialog, Notice, Screen

SEAT = "seat-"
"""Outside a turn, the pick that claims a seat is this, then the seat's number."""

EVERYONE = "everyone"


def at_table(change: Callable[[Table, str], Table]) -> Action:
    def act(app: App, argument: str) -> App:
        if lesson := app.lesson:
            table = change(lesson.table, argument)
            return replace(app, lesson=replace(lesson, table=table), dialog=None)
        if app.shown_table is None:
            return app
        return replace(app, table=change(app.shown_table, argument), dialog=None)

    return act


def _pick(app: App, pick: str) -> App:
    if app.lesson:
        return replace(app, lesson=app.lesson.pick(pick))
    if app.replay:
        return replace(app, replay=None)
    return at_table(_pick_at)(app, pick)


def _pick_at(table: Table, pick: str) -> Table:
    if table.mode is Mode.TURN:
        return table.pick(pick)
    seats = {f"{SEAT}{seat}": seat for seat in range(table.match.rules.players)}
    if pick == EVERYONE:
        return table.seat(table.match.setup.humans)
    return table.take_over(seats[pick]) if pick in seats else table


def _set(table: Table, setting: str) -> Table:
    name, _, value = setting.partition("=")
    return replace(table, settings={**table.settings, name: value})


def _seats(table: Table, fields: str) -> Table:
    given, match = dict(json.loads(fields)), table.match
    seats = range(match.rules.players)
    where = {seat: given[f"where:{seat}"] for seat in seats}
    here = frozenset(seat for seat in seats if where[seat] == HERE)
    names = clean_names([given[f"name:{seat}"] for seat in seats], len(seats))
    setup = match.setup.with_bots({s: level for s, level in where.items() if level in LEVELS})
    # A game with secrets always asks who is there; any other must be told to.
    apart = bool(here) and here != setup.humans and not match.rules.has_secrets
    setup = setup._replace(names=names, by_link=setup.by_link or apart)
    # Nothing may run by itself until both the seats and the set-up are the new ones.
    return table.seat(frozenset()).with_setup(setup).seat(here)


def _orders(app: App, fields: str) -> App:
    table, given = app.shown_table, dict(json.loads(fields))
    if table is None or (seat := table.ordering_seat) is None:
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
    after = table.leave_orders(seat, orders)
    sent = table.seating is not None and table.seating.sent == table.match.length
    resend = sent and after is not table and after.mode is Mode.SEND
    notice = Notice("The link has changed, so send it again.") if resend else None
    return replace(app, table=after, dialog=None, notice=notice)


def _undo(app: App, _: str) -> App:
    if app.table and app.table.undo_kind is Undo.CONFIRMED:
        return replace(app, dialog=Dialog.TAKE_BACK)
    return _take_back(app, "")


def _rematch(app: App, _: str) -> App:
    table = app.shown_table
    if table is None:
        return app
    match = table.match.rematch(app.device.seed)
    if table.seating is None:
        return autosave.resume(app, match)
    return autosave.begin(app, match, frozenset((s - 1) % match.rules.players for s in table.here))


def _replay(app: App, length: str) -> App:
    if (table := app.shown_table) is None:
        return app
    return replace(app.on(Screen.TABLE), replay=Replay(table.history, int(length))).doing(
        "scrollUp"
    )


def _scrub(app: App, stop: str) -> App:
    return replace(app, replay=app.replay.go(int(stop))) if app.replay else app


def can_branch(table: Table) -> bool:
    """Playing every seat of a copy would show the secrets of friends who are still playing."""
    return table.all_here or table.mode is Mode.OVER or not table.match.rules.has_secrets


def _begin_copy(app: App, match: Match, here: frozenset[int]) -> App:
    copy_id = generator(app.device.seed, f"copy of {match.setup.id}").getrandbits(ID_BITS)
    setup = match.setup._replace(id=copy_id, series=None, by_link=False, orders=())
    return autosave.begin(app, match.with_setup(setup), here)


def _branch(app: App, _: str) -> App:
    if not (app.table and app.replay and can_branch(app.table)):
        return app
    match = app.replay.history.match
    notice = Notice("This is a new game. The one that you were replaying is kept.")
    return replace(_begin_copy(app, match, match.setup.humans), notice=notice)


def _play_on(app: App, _: str) -> App:
    """After a lesson, the learner keeps the seat that they played first."""
    if app.lesson is None:
        return app
    lesson, match = app.lesson, app.lesson.table.match
    seat = lesson.whole.at(next(n.length for n in lesson.notes if n.asks)).match.to_move or 0
    bots = {other: LEVELS[0] for other in range(match.rules.players) if other != seat}
    return _begin_copy(app, match.with_setup(match.setup.with_bots(bots)), frozenset({seat}))


def _lesson_back(app: App, _: str) -> App:
    return replace(app, lesson=app.lesson.go(app.lesson.number - 1)) if app.lesson else app


_take_back = at_table(lambda table, _: table.undo())

ACTIONS: dict[str, Action] = {
    "pick": _pick,
    "unpick": at_table(lambda table, _: table.unpick()),
    "set": at_table(_set),
    "why": at_table(Table.explain),
    "undo": _undo,
    "take-back": _take_back,
    "seats": at_table(_seats),
    "watch": at_table(lambda table, _: table.seat(frozenset())),
    "orders": _orders,
    "whole-log": lambda app, _: replace(app, whole_log=True),
    "in-words": lambda app, _: replace(app, in_words=True),
    "rematch": _rematch,
    "replay": _replay,
    "scrub": _scrub,
    "end-replay": lambda app, _: replace(app, replay=None),
    "branch": _branch,
    "lesson-back": _lesson_back,
    "play-on": _play_on,
}
