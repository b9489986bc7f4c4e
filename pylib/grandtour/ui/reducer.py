"""From an event in the page to the next state, and to what the browser must do."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.games import GAMES
from grandtour.ui.form import Form
from grandtour.ui.seating import read_seating, seating_key, write_seating
from grandtour.ui.sharing import LOCAL_NOTE, address_of, message_for
from grandtour.ui.state import NEW, App, Dialog, Notice, Screen
from grandtour.ui.table import Mode, Table, Undo

SEAT = "seat-"
"""Outside a turn, the pick that claims a seat is this, then the seat's number."""

EVERYONE = "everyone"


class Effect(NamedTuple):
    """A call for the browser: the name of a function of web/page.js, and its arguments."""

    name: str
    arguments: tuple[str, ...]


def handle(app: App, action: str, argument: str = "") -> tuple[App, list[Effect]]:
    """A refusal becomes a notice, and changes nothing else."""
    try:
        after = _ACTIONS[action](replace(app, notice=None), argument)
    except GameError as error:
        after = replace(app, notice=Notice(str(error), error=True))
    if after.notice and app.notice:
        after = replace(after, notice=after.notice._replace(serial=app.notice.serial + 1))
    return after, list(_effects(app, after, action))


def _effects(before: App, after: App, action: str) -> Iterator[Effect]:
    table, earlier = after.shown_table, before.shown_table
    same_game = table and earlier and seating_key(table.match) == seating_key(earlier.match)
    # Back should lead to the home screen or the previous game, not through every move.
    new_page = table and not same_game and action not in ("address", "start")
    yield Effect("pushAddress" if new_page else "replaceAddress", (after.fragment,))
    if table is None:
        return
    # Seats that were only assumed on opening a link are not an answer to remember.
    changed = table.seating != earlier.seating if same_game and earlier else action in _BEGINNINGS
    if table.seating and changed:
        yield Effect("store", (seating_key(table.match), write_seating(table.seating)))
    address = address_of(table, after.device)
    if action == "copy-link":
        yield Effect("copy", (address,))
    elif action == "copy-message":
        yield Effect("copy", (f"{message_for(table)}\n{address}",))
    elif action == "share":
        yield Effect("share", (message_for(table), address))


def _show(app: App, screen: Screen) -> App:
    return replace(app, screen=screen, dialog=None)


def _address(app: App, fragment: str) -> App:
    if not fragment:
        return _show(app, Screen.HOME)
    game = fragment.removeprefix(NEW)
    if fragment.startswith(NEW) and game in GAMES:
        form = app.form
        if form is None or form.game != game:
            form = Form.blank(game, form.names if form else ())
        return _show(replace(app, form=form), Screen.SETUP)
    return _open(app, f"#{fragment}")


def _open(app: App, text: str) -> App:
    match = load(text, app.device.seed)
    table = app.table
    if table is None or table.match != match:
        seating = read_seating(app.device.recall(seating_key(match)), match.rules.players)
        if seating is None and table and seating_key(table.match) == seating_key(match):
            # Storage may be blocked; seats that were only assumed are asked for again.
            seating = None if table.all_here else table.seating
        table = Table.open(match, seating)
    return _show(replace(app, table=table), Screen.TABLE)


def _open_typed(app: App, fields: str) -> App:
    text = dict(json.loads(fields)).get("link", "")
    if not text.strip():
        raise GameError("Paste a game’s link into the box first.")
    return _open(app, text)


def _edit(app: App, field: str) -> App:
    return replace(app, form=app.form.edit(*json.loads(field))) if app.form else app


def _start(app: App, _: str) -> App:
    form = app.shown_form
    if form is None or form.problem:
        return app
    table = Table.begin(form.begin(app.device.seed), form.here)
    return _show(replace(app, table=table), Screen.TABLE)


def _at_table(change: Callable[[Table, str], Table]) -> Callable[[App, str], App]:
    def act(app: App, argument: str) -> App:
        table = app.shown_table
        return replace(app, table=change(table, argument), dialog=None) if table else app

    return act


def _pick(table: Table, pick: str) -> Table:
    if table.mode is Mode.TURN:
        return table.pick(pick)
    seats = {f"{SEAT}{seat}": seat for seat in range(table.match.rules.players)}
    if pick == EVERYONE:
        return table.seat(frozenset(seats.values()))
    return table.take_over(seats[pick]) if pick in seats else table


def _seats(table: Table, fields: str) -> Table:
    table = table.seat(frozenset(int(seat) for _, seat in json.loads(fields)))
    # A game with secrets always asks who is there; any other must be told to.
    return (
        table.by_link()
        if table.here and not (table.all_here or table.match.rules.has_secrets)
        else table
    )


def _undo(app: App, _: str) -> App:
    if app.table and app.table.undo_kind is Undo.CONFIRMED:
        return replace(app, dialog=Dialog.TAKE_BACK)
    return _take_back(app, "")


def _rematch(app: App, _: str) -> App:
    return replace(app, table=app.table.rematch(app.device.seed)) if app.table else app


def _copied(app: App, _: str) -> App:
    advice = LOCAL_NOTE if app.device.local else "Paste it into a message."
    return replace(_sent(app, ""), notice=Notice(f"Link copied. {advice}"))


_take_back = _at_table(lambda table, _: table.undo())
_sent = _at_table(lambda table, _: table.sent())

_BEGINNINGS = ("start", "rematch")

_ACTIONS: dict[str, Callable[[App, str], App]] = {
    "address": _address,
    "paste": _open,
    "open": _open_typed,
    "resume": lambda app, _: _show(app, Screen.TABLE) if app.table else app,
    "edit": _edit,
    "start": _start,
    "pick": _at_table(_pick),
    "unpick": _at_table(lambda table, _: table.unpick()),
    "why": _at_table(Table.explain),
    "undo": _undo,
    "take-back": _take_back,
    "seats": _at_table(_seats),
    "watch": _at_table(lambda table, _: table.seat(frozenset())),
    "whole-log": _at_table(lambda table, _: replace(table, whole_log=True)),
    "rematch": _rematch,
    "dialog": lambda app, name: replace(app, dialog=Dialog(name)),
    "close": lambda app, _: replace(app, dialog=None),
    # These three have only effects. The browser answers with one of the three below.
    "copy-link": lambda app, _: app,
    "copy-message": lambda app, _: app,
    "share": lambda app, _: app,
    "copied": _copied,
    "shared": _sent,
    "copy-failed": lambda app, _: replace(_sent(app, ""), dialog=Dialog.LINK),
}
