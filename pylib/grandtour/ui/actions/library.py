"""My games: the list, and choosing between the saved lines of one game."""

import json
from dataclasses import replace

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.words import counted
from grandtour.draw.drawing import as_figure
from grandtour.draw.markup import EMPTY
from grandtour.ui.actions.navigation import open_text
from grandtour.ui.board_image import still
from grandtour.ui.saves import autosave, export
from grandtour.ui.saves.forks import Standing
from grandtour.ui.saves.store import MAX_TITLE, Saved, Unreadable
from grandtour.ui.state import Action, App, Dialog, Keeping, Notice, Screen


def listed(app: App) -> App:
    """Read the list afresh, games in progress first, and ask for a missing picture."""
    try:
        games, trouble = app.shelf.everything(), ""
    except OSError as error:
        games, trouble = [], str(error)
    games.sort(key=lambda each: isinstance(each, Unreadable) or each.over)
    links = [each.link for each in games[: app.library.shown] if isinstance(each, Saved)]
    pictures = {link: app.library.pictures[link] for link in links if link in app.library.pictures}
    library = app.library._replace(games=tuple(games), trouble=trouble, pictures=pictures)
    missing = next((link for link in links if link not in pictures), None)
    app = replace(app, library=library)
    return app.doing("later", "picture", missing) if missing else app


def _picture(app: App, link: str) -> App:
    if app.screen is not Screen.HOME:
        return app
    try:
        match = load(link)
    except GameError:
        picture = EMPTY  # Opening the game will name the cause.
    else:
        picture = as_figure(still(match))
    pictures = {**app.library.pictures, link: picture}
    return replace(app, library=app.library._replace(pictures=pictures))


def _saved(app: App, key: str) -> Saved:
    saved = app.shelf.read(key)
    if isinstance(saved, Unreadable):
        raise GameError(f"That saved game cannot be opened. {saved.cause}")
    return saved


def _resume(app: App, key: str) -> App:
    own = app.keeping.saved
    if app.keeping.trouble and own and own.key == key and app.screen is Screen.HOME:
        return app.on(Screen.TABLE)  # The table holds moves that could not be saved.
    return open_text(app, _saved(app, key).link)


def _ask_for_name(app: App, key: str) -> App:
    library = app.library._replace(renaming=_saved(app, key))
    return replace(app, library=library, dialog=Dialog.RENAME)


def _rename(app: App, fields: str) -> App:
    if app.library.renaming:
        title = " ".join(dict(json.loads(fields))["title"].split())[:MAX_TITLE]
        app.shelf.write(_saved(app, app.library.renaming.key)._replace(title=title))
    return replace(app, dialog=None)


def _delete(app: App, key: str) -> App:
    text = app.device.storage.pop(key, None)
    if app.keeping.saved and app.keeping.saved.key == key:
        app = replace(app, table=None, keeping=Keeping())
    return replace(app, library=app.library._replace(deleted=(key, text) if text else None))


def _undelete(app: App, _: str) -> App:
    if app.library.deleted:
        key, text = app.library.deleted
        while key in app.device.storage:  # The game has been opened again from a link.
            key += "0"
        app.device.storage[key] = text
    return replace(app, library=app.library._replace(deleted=None))


def _choose_line(app: App, key: str) -> App:
    """At a fork, go on with one line. The others stay in the list."""
    if app.table is None:
        return app
    link = _saved(app, key).link
    for line in app.shelf.lines_of(app.table.match):
        app.shelf.write(line._replace(aside=line.key != key))
    app = open_text(_stay(app, ""), link)
    return replace(app, notice=Notice("The other line is kept in My games."))


def _export(app: App, _: str) -> App:
    app = app.doing("download", "grandtour-games.json", export.export(app.shelf))
    if missing := sum(isinstance(each, Unreadable) for each in app.shelf.everything()):
        text = f"The file leaves out {counted(missing, 'game')} that this version cannot read."
        return replace(app, notice=Notice(text, error=True))
    return app


def _show_more(app: App, _: str) -> App:
    return replace(app, library=app.library._replace(shown=app.library.shown + 12))


def _stay(app: App, _: str) -> App:
    return replace(app, keeping=app.keeping._replace(found=Standing()))


ACTIONS: dict[str, Action] = {
    "picture": _picture,
    "stored": lambda app, _: autosave.look_again(app),
    "resume": _resume,
    "ask-name": _ask_for_name,
    "rename": _rename,
    "delete": _delete,
    "undelete": _undelete,
    "more-games": _show_more,
    "export": _export,
    "choose-line": _choose_line,
    "stay": _stay,
}
