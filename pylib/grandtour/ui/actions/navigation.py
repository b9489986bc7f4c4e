"""Going from screen to screen, setting a game up, and opening links, records and files."""

import json
from base64 import b64decode
from dataclasses import replace

from grandtour.api import load
from grandtour.core.errors import GameError, quoted
from grandtour.core.text import decode
from grandtour.games import GAMES
from grandtour.ui.actions.editing import open_editor, open_own
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.replay import Replay
from grandtour.ui.saves import autosave, export
from grandtour.ui.setup_form import SetupForm
from grandtour.ui.state import EDIT, LEARN, NEW, Action, App, Dialog, Notice, Screen

_SLICE = 200
"""Milliseconds."""


def _address(app: App, fragment: str) -> App:
    if not fragment:
        return app.on(Screen.HOME)
    if fragment in (NEW + game for game in GAMES):
        return replace(
            app.on(Screen.SETUP), form=SetupForm.after(app.form, fragment.removeprefix(NEW))
        )
    if fragment in (EDIT + game for game in GAMES):
        return open_editor(app, fragment.removeprefix(EDIT))
    if fragment in (LEARN + game for game in GAMES):
        return replace(app.on(Screen.LESSON), lesson=Lesson.of(fragment.removeprefix(LEARN)))
    return open_text(app, f"#{fragment}")


def _import_more(app: App, _: str = "") -> App:
    """A large file comes in slices, so that the page goes on answering."""
    if app.importing is None:
        return app
    until = app.device.clock() + _SLICE
    file = app.importing.advance(app.shelf, lambda: app.device.clock() >= until)
    notice = Notice(file.report, error=file.finished and bool(file.causes))
    return replace(app, importing=None if file.finished else file, notice=notice)


def open_text(app: App, text: str) -> App:
    if export.is_export(text):
        if app.importing:
            raise GameError("Another file is still being imported. Try again when it is done.")
        return _import_more(replace(app.on(Screen.HOME), importing=export.Import.of(text)))
    match = load(text, app.device.seed)
    bookmark = match.setup.bookmark
    match = match.with_setup(match.setup._replace(bookmark=None))
    if app.table and app.table.match == match:
        app = autosave.look_again(app.on(Screen.TABLE))
    else:
        app = autosave.resume(app, match)
    if bookmark is None or app.table is None:
        return app
    return replace(app, replay=Replay(app.table.history, bookmark))


def _open_any(app: App, text: str) -> App:
    return open_own(app, text) or open_text(app, text)


def _open_typed(app: App, fields: str) -> App:
    text = dict(json.loads(fields)).get("link", "")
    if not text.strip():
        raise GameError("Paste a game’s link into the box first.")
    return _open_any(app, text)


def _open_file(app: App, file: str) -> App:
    name, encoded = json.loads(file)
    data, source = b64decode(encoded), quoted(name)
    return open_own(app, decode(data, source, guess=True)) or open_text(app, decode(data, source))


def _edit(app: App, field: str) -> App:
    return replace(app, form=app.form.edit(*json.loads(field))) if app.form else app


def _start(app: App, _: str) -> App:
    form = app.shown_form
    if form is None or form.problem:
        return app
    return autosave.begin(app, form.begin(app.device.seed), form.here)


ACTIONS: dict[str, Action] = {
    "import-more": _import_more,
    "address": _address,
    "paste": _open_any,
    "open": _open_typed,
    "file": _open_file,
    "refuse": lambda app, cause: replace(app, dialog=None, notice=Notice(cause, error=True)),
    "return": lambda app, _: autosave.look_again(app.on(Screen.TABLE)) if app.table else app,
    "edit": _edit,
    "start": _start,
    "dialog": lambda app, name: replace(app, dialog=Dialog(name)),
    "close": lambda app, _: replace(app, dialog=None),
}
