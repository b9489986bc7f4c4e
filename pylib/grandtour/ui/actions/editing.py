"""A player's own file for a game, such as a map: loading it, and the editor."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from grandtour.core.envelope import holds_link
from grandtour.core.options import FileError, file_option
from grandtour.core.record import is_record
from grandtour.draw.editor import ACT
from grandtour.games import GAMES, rules_of
from grandtour.ui.actions.kinds import Readers, field, plain, taking
from grandtour.ui.editor_state import BLANK, EditorState, blank_draft
from grandtour.ui.effects import Download, ScrollUp
from grandtour.ui.saves.export import is_export
from grandtour.ui.setup_form import SetupForm
from grandtour.ui.state import App, Home

_HEADING = re.compile(r"\[[\w\s]{1,40}+\]")


def _game_of(app: App, text: str) -> str | None:
    """The game whose kind of file this is, or is meant to be."""
    if is_export(text) or is_record(text, GAMES):
        return None
    if _HEADING.search(text):  # Opening a link must not load other games.
        for game in GAMES:
            option = file_option(rules_of(game).declared)
            if option and option.recognises(text):
                return game
    shown = app.editor or app.form
    return shown.game if shown and shown.option and not holds_link(text, GAMES) else None


def open_own(app: App, text: str) -> App | None:
    """Put a player's own file in the editor or the set-up form. None, if it is no such file."""
    game = _game_of(app, text)
    if game is None:
        return None
    if (editor := app.editor) and editor.game == game:
        return _start_from(app, editor, text)
    return _set_up(app, game, text).saying("The file is loaded.").doing(ScrollUp())


def _set_up(app: App, game: str, text: str) -> App:
    return app.on(SetupForm.after(app.form or app.last_form, game).with_file(text))


def open_editor(app: App, game: str) -> App:
    """On a file just loaded at set-up, or else the last draft, or else the chosen template."""
    form = SetupForm.after(app.form or app.last_form, game)
    if form.option is None:
        return app.on(Home())
    editor = EditorState.stored(game, app.storage)
    if editor is None or editor.untouched:
        template = form.option.template(str(form.values[form.option.rival.name]))
        text = form.file if form.uses_file else template
        editor = EditorState(game, blank_draft(game).holding(text))
        return app.on(editor)._replace(storage=editor.store(app.storage))
    if form.uses_file and form.file not in (*editor.earlier, editor.draft.text, *editor.later):
        return _start_from(app.on(editor), editor, form.file)
    return app.on(editor)


def _with(app: App, editor: EditorState) -> App:
    before, form = app.editor and app.editor.draft.text, app.last_form
    app = app._replace(screen=editor)
    if before == editor.draft.text:
        return app
    if form and form.uses_file and form.file == before:
        # Going back to set-up must not start a game on the file as it was before these changes.
        with suppress(FileError):
            app = app._replace(last_form=form.with_file(editor.draft.text))
    return app._replace(storage=editor.store(app.storage))


def after_other_tab(app: App) -> App:
    """The stored draft is the newer, since this tab stores each of its own changes at once."""
    editor = app.editor
    stored = editor and EditorState.stored(editor.game, app.storage)
    if editor is None or stored is None or stored.draft.text == editor.draft.text:
        return app
    merged = editor.overtaken_by(stored)
    app = app._replace(screen=merged)
    known = editor.draft.text in (*stored.earlier, *stored.later)
    return app if known else app._replace(storage=merged.store(app.storage))


def _changing(change: Callable[[EditorState], EditorState]) -> Callable[[App], App]:
    return lambda app: _with(app, change(app.editor)) if app.editor else app


def _start_from(app: App, editor: EditorState, text: str) -> App:
    app = _with(app, editor.changed_to(editor.draft.blank().holding(text)))
    return app.saying("Undo brings back what you had before.").doing(ScrollUp())


def _restart(app: App, source: str) -> App:
    if not (editor := app.editor):
        return app
    text = editor.draft.blank().text if source == BLANK else editor.option.template(source)
    return _start_from(app, editor, text)


def _act(app: App, argument: str) -> App:
    return _changing(lambda editor: editor.changed_to(editor.draft.act(argument)))(app)


def _read_stroke(text: str) -> tuple[str, list[str]]:
    number, *arguments = json.loads(text)
    return f"stroke {number}", arguments


def _stroke(app: App, stroke: tuple[str, list[str]]) -> App:
    if not (editor := app.editor):
        return app
    (gesture, arguments), draft = stroke, editor.draft
    for argument in arguments:
        draft = draft.act(argument)
    return _with(app, editor.changed_to(draft, gesture))


def _edit(app: App, entered: tuple[str, str]) -> App:
    name, value = entered
    return _changing(lambda editor: editor.changed_to(editor.draft.edit(name, value), name))(app)


def _download(app: App, title: str, text: str) -> App:
    name = re.sub(r"\W+", "-", title.lower()).strip("-") or "untitled"
    return app.doing(Download(f"{name}.txt", text))


def _save_draft(app: App) -> App:
    if not (editor := app.editor):
        return app
    return _download(app, editor.option.show(editor.draft.text), editor.draft.text)


def _save_template(app: App, name: str) -> App:
    option = app.form and app.form.option
    return _download(app, name, option.template(name)) if option else app


def _play(app: App) -> App:
    return _set_up(app, app.editor.game, app.editor.draft.text) if app.editor else app


ACTIONS: Readers = {
    ACT: taking(str, _act),
    "draft-stroke": taking(_read_stroke, _stroke),
    "draft-field": taking(field, _edit),
    "draft-undo": plain(_changing(EditorState.undone)),
    "draft-redo": plain(_changing(EditorState.redone)),
    "draft-keep": plain(_changing(lambda editor: replace(editor, overtaken=False))),
    "draft-from": taking(str, _restart),
    "draft-save": plain(_save_draft),
    "draft-play": plain(_play),
    "template": taking(str, _save_template),
}
