"""A player's own file for a game, such as a map: loading it, and the editor."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from grandtour.core.envelope import holds_link
from grandtour.core.options import FileError, file_option
from grandtour.core.record import is_record
from grandtour.draw.editor import ACT
from grandtour.games import GAMES, rules_of
from grandtour.ui.editor_state import EditorState, blank_draft
from grandtour.ui.saves import export
from grandtour.ui.setup_form import SetupForm
from grandtour.ui.state import Action, App, Notice, Screen

BLANK = "blank"
"""In place of a template's name."""

_HEADING = re.compile(r"\[[\w\s]{1,40}+\]")


def _game_of(app: App, text: str) -> str | None:
    """The game whose kind of file this is, or is meant to be."""
    if is_record(text, GAMES) or export.is_export(text):
        return None
    if _HEADING.search(text):  # Opening a link must not load other games.
        for game in GAMES:
            option = file_option(rules_of(game).declared)
            if option and option.recognises(text):
                return game
    shown = app.shown_desk or app.shown_form
    return shown.game if shown and shown.option and not holds_link(text, GAMES) else None


def open_own(app: App, text: str) -> App | None:
    """Put a player's own file in the editor or the set-up form. None, if it is no such file."""
    game = _game_of(app, text)
    if game is None:
        return None
    if (desk := app.shown_desk) and desk.game == game:
        return _start_from(app, desk, text)
    app = _set_up(app, game, text)
    return replace(app, notice=Notice("The file is loaded.")).doing("scrollUp")


def _set_up(app: App, game: str, text: str) -> App:
    return replace(app.on(Screen.SETUP), form=SetupForm.after(app.form, game).with_file(text))


def _last_desk(app: App, game: str) -> EditorState | None:
    """What is stored goes first if it differs, since another tab has then worked on it."""
    stored = EditorState.stored(game, app.device.storage)
    kept = app.desk if app.desk and app.desk.game == game else None
    if kept and (kept.unsaved or not stored or stored.draft.text == kept.draft.text):
        return kept
    return stored


def open_editor(app: App, game: str) -> App:
    """On a file just loaded at set-up, or else the last draft, or else the chosen template."""
    form = SetupForm.after(app.form, game)
    if form.option is None:
        return app.on(Screen.HOME)
    app, desk = app.on(Screen.EDITOR), _last_desk(app, game)
    if desk is None or desk.untouched:
        template = form.option.template(str(form.values[form.option.rival.name]))
        desk = EditorState(
            game, blank_draft(game).holding(form.file if form.uses_file else template)
        )
        return replace(app, desk=desk.store(app.device.storage))
    app = replace(app, desk=desk)
    if form.uses_file and form.file not in (*desk.earlier, desk.draft.text, *desk.later):
        return _start_from(app, desk, form.file)
    return app


def _with(app: App, desk: EditorState) -> App:
    before = app.desk and app.desk.draft.text
    if before == desk.draft.text:
        return replace(app, desk=desk)
    if app.form and app.form.uses_file and app.form.file == before:
        # Going back to set-up must not start a game on the file as it was before these changes.
        with suppress(FileError):
            app = replace(app, form=app.form.with_file(desk.draft.text))
    return replace(app, desk=desk.store(app.device.storage))


def _start_from(app: App, desk: EditorState, text: str) -> App:
    app = _with(app, desk.changed_to(desk.draft.blank().holding(text))).doing("scrollUp")
    return replace(app, notice=Notice("Undo brings back what you had before."))


def _restart(app: App, source: str) -> App:
    if not (desk := app.shown_desk):
        return app
    text = desk.draft.blank().text if source == BLANK else desk.option.template(source)
    return _start_from(app, desk, text)


def _act(app: App, argument: str) -> App:
    desk = app.shown_desk
    return _with(app, desk.changed_to(desk.draft.act(argument))) if desk else app


def _stroke(app: App, stroke: str) -> App:
    if not (desk := app.shown_desk):
        return app
    (number, *arguments), draft = json.loads(stroke), desk.draft
    for argument in arguments:
        draft = draft.act(argument)
    return _with(app, desk.changed_to(draft, f"stroke {number}"))


def _edit(app: App, field: str) -> App:
    if not (desk := app.shown_desk):
        return app
    name, value = json.loads(field)
    return _with(app, desk.changed_to(desk.draft.edit(name, value), name))


def _download(app: App, title: str, text: str) -> App:
    name = re.sub(r"\W+", "-", title.lower()).strip("-") or "untitled"
    return app.doing("download", f"{name}.txt", text)


def _save_draft(app: App, _: str) -> App:
    desk = app.shown_desk
    return _download(app, desk.option.show(desk.draft.text), desk.draft.text) if desk else app


def _save_template(app: App, name: str) -> App:
    option = app.form and app.form.option
    return _download(app, name, option.template(name)) if option else app


def _play(app: App, _: str) -> App:
    desk = app.shown_desk
    return _set_up(app, desk.game, desk.draft.text) if desk else app


ACTIONS: dict[str, Action] = {
    ACT: _act,
    "draft-stroke": _stroke,
    "draft-field": _edit,
    "draft-undo": lambda app, _: _with(app, app.desk.undone()) if app.desk else app,
    "draft-redo": lambda app, _: _with(app, app.desk.redone()) if app.desk else app,
    "draft-from": _restart,
    "draft-save": _save_draft,
    "draft-play": _play,
    "template": _save_template,
}
