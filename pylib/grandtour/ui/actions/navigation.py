"""Going from screen to screen, setting a game up, and opening links, records and files."""

import re

from grandtour.api import load
from grandtour.core.errors import GameError, quoted
from grandtour.core.limits import MAX_TEXT
from grandtour.core.record import is_record
from grandtour.core.text import decode
from grandtour.games import CATALOGUE, GAMES
from grandtour.rooms.invitation import is_invitation, read_invitation
from grandtour.ui.actions import alerts, lobby, puzzles, saving
from grandtour.ui.actions.editing import open_editor, open_own
from grandtour.ui.actions.kinds import Fields, Readers, field, fields, plain, taking
from grandtour.ui.actions.library import start_import
from grandtour.ui.effects import ScrollUp
from grandtour.ui.lobby import HOST
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.puzzle import PUZZLE, PuzzleName
from grandtour.ui.saves.export import is_export
from grandtour.ui.setup_form import SetupForm
from grandtour.ui.state import EDIT, LEARN, NEW, App, Dialog, Home

# Spaces and tabs, not \s: that would run over every blank line again from each of them.
_GAME_TEXT = re.compile(r"[a-z]\.\d+\.|%23[a-z]|^[ \t]*+(game[ \t]*+:|\[[a-z ]++\])", re.I | re.M)
_PUZZLE_ADDRESS = re.compile(rf"#({PUZZLE}[a-z]{{1,30}}(-[0-9]{{1,9}})?)\b", re.I)


def go(app: App, fragment: str) -> App:
    if not fragment:
        return app.on(Home())
    if fragment in (NEW + game for game in GAMES):
        return app.on(SetupForm.after(app.form or app.last_form, fragment.removeprefix(NEW)))
    if fragment in (EDIT + game for game in GAMES):
        return open_editor(app, fragment.removeprefix(EDIT))
    if fragment in (LEARN + game for game in GAMES):
        return app.on(Lesson.of(fragment.removeprefix(LEARN)))
    if fragment.lower().startswith(PUZZLE):
        return puzzles.open_puzzle(app, PuzzleName.read(fragment, app.now))
    if fragment.startswith(alerts.TURN):
        return lobby.resume(app, alerts.room_referred_to(app, fragment.removeprefix(alerts.TURN)))
    if fragment.startswith(HOST):
        return lobby.offer_room(app, load(f"#{fragment.removeprefix(HOST)}", app.seed))
    return _open_games(app, f"#{fragment}")


def _open_games(app: App, text: str) -> App:
    if is_export(text):
        return start_import(app, text)
    if len(text) <= MAX_TEXT and (puzzle := _PUZZLE_ADDRESS.search(text)):
        return go(app, puzzle[1])
    if len(text) <= MAX_TEXT and not is_record(text, CATALOGUE) and is_invitation(text, CATALOGUE):
        return lobby.join(app, *read_invitation(text))
    return saving.open_match(app, load(text, app.seed))


def _resume(app: App, key: str) -> App:
    saved = saving.readable(app, key)
    return lobby.resume(app, saved) if saved.room else saving.open_saved(app, key)


def _open_any(app: App, text: str) -> App:
    return open_own(app, text) or _open_games(app, text)


def _open_pasted(app: App, text: str) -> App:
    """Outside any box, text that is plainly no game is passed over."""
    ours = is_export(text) or _GAME_TEXT.search(text) or _PUZZLE_ADDRESS.search(text)
    return _open_any(app, text) if ours else app


def _open_typed(app: App, given: Fields) -> App:
    text = given.get("link", "")
    if not text.strip():
        raise GameError("Paste a game’s link into the box first.")
    return _open_any(app, text)


def open_file(app: App, name: str, data: bytes) -> App:
    source = quoted(name)
    return open_own(app, decode(data, source, guess=True)) or _open_games(app, decode(data, source))


def _edit(app: App, entered: tuple[str, str]) -> App:
    return app._replace(screen=app.form.edit(*entered)) if app.form else app


def _challenge(app: App, wanted: list[str]) -> App:
    """Set a game up against one level of the computer."""
    game, level = wanted
    return _edit(go(app, NEW + game), ("company", level)).doing(ScrollUp())


def _start(app: App) -> App:
    form = app.form
    if form is None or form.problem:
        return app
    return saving.begin(app, form.begin(app.seed), form.here)


ACTIONS: Readers = {
    "resume": taking(str, _resume),
    "paste": taking(str, _open_pasted),
    "open": taking(fields, _open_typed),
    "edit": taking(field, _edit),
    "challenge": taking(str.split, _challenge),
    "start": plain(_start),
    "dialog": taking(Dialog, lambda app, dialog: app._replace(dialog=dialog)),
    "close": plain(lambda app: app._replace(dialog=None)),
}
