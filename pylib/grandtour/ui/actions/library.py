"""My games: the list and its pictures, the bin, and exports."""

from grandtour.api import load
from grandtour.core.words import counted
from grandtour.draw.drawing import as_figure
from grandtour.draw.markup import EMPTY
from grandtour.ui.actions.kinds import Fields, Readers, fields, plain, taking
from grandtour.ui.actions.saving import readable
from grandtour.ui.board_image import still
from grandtour.ui.effects import Download
from grandtour.ui.saves import export, store
from grandtour.ui.saves.store import MAX_TITLE, Saved, Unreadable
from grandtour.ui.state import App, Dialog, Home
from grandtour.ui.storage import Storage

LONGEST_PICTURED = 3000
"""Characters of a link. To draw a longer game would hold up every visit to the home screen."""


def _place_in_list(each: Saved | Unreadable) -> tuple[bool, ...]:
    return (True,) * 3 if isinstance(each, Unreadable) else (not each.yours, each.over, each.aside)


def listed(app: App, before: Storage) -> App:
    """After every event: on the home screen, bring the list up to date."""
    unchanged = app.storage.texts is before.texts or app.importing
    if app.home is None or (app.home.games is not None and unchanged):
        return app
    return app.changed(games=tuple(sorted(store.everything(app.storage), key=_place_in_list)))


def missing_picture(app: App) -> str | None:
    if (home := app.home) is None:
        return None
    links = (each.link for each in (home.games or ())[: home.shown] if isinstance(each, Saved))
    wanted = (link for link in links if len(link) <= LONGEST_PICTURED)
    return next((link for link in wanted if link not in home.pictures), None)


def with_next_picture(app: App) -> App:
    link = missing_picture(app)
    if link is None or app.home is None:
        return app
    try:
        picture = as_figure(still(load(link)))
    except Exception:  # No one game may break the list. Opening it will name the cause.
        picture = EMPTY
    return app.changed(pictures={**app.home.pictures, link: picture})


def start_import(app: App, text: str) -> App:
    if app.importing:
        return app.saying("Another file is still being imported. Try again when it is done.", True)
    return import_more(app.on(Home())._replace(importing=export.Import.of(text)))


def import_more(app: App) -> App:
    if app.importing is None:
        return app
    storage, file = app.importing.advance(app.storage)
    app = app._replace(storage=storage, importing=None if file.finished else file)
    if file.finished and app.home:
        app = app.changed(games=None)
    # An error stays until it is dismissed, so that there is time to read it.
    return app.saying(file.report, file.finished and bool(file.left_out or file.differences))


def _export(app: App) -> App:
    games = app.home.games or () if app.home else ()
    if app.dialog is not Dialog.EXPORT and any(isinstance(e, Saved) and e.room for e in games):
        return app._replace(dialog=Dialog.EXPORT)
    app = app._replace(dialog=None)
    app = app.doing(Download("grandtour-games.json", export.export(app.storage)))
    if count := sum(isinstance(each, Unreadable) for each in games):
        text = f"The file also holds {counted(count, 'game')} that this version cannot read."
        return app.saying(text)
    return app


def _ask_for_name(app: App, key: str) -> App:
    if app.home is None:
        return app
    return app.changed(renaming=readable(app, key))._replace(dialog=Dialog.RENAME)


def _rename(app: App, given: Fields) -> App:
    if app.home is None or app.home.renaming is None:
        return app
    title = " ".join(given["title"].split())[:MAX_TITLE]
    renamed = readable(app, app.home.renaming.key)._replace(title=title)
    return app._replace(storage=store.write(app.storage, renamed), dialog=None)


def _delete(app: App, key: str) -> App:
    if app.home is None:
        return app
    app = app._replace(storage=store.delete(app.storage, key, app.now))
    return app.changed(just_deleted=store.bin_key(key, app.now))


def _restore(app: App, key: str) -> App:
    return app._replace(storage=store.restore(app.storage, key))


def _empty_bin(app: App) -> App:
    return app._replace(storage=store.empty_bin(app.storage), dialog=None)


def make_room(app: App) -> App:
    """Storage has refused a change. Games that are wanted come before those that were deleted."""
    if not store.in_bin(app.storage):
        return app
    return _empty_bin(app).saying("Storage was full, so the deleted games are now gone for good.")


def _show_more(app: App) -> App:
    return app.changed(shown=app.home.shown + 12) if app.home else app


ACTIONS: Readers = {
    "ask-name": taking(str, _ask_for_name),
    "rename": taking(fields, _rename),
    "delete": taking(str, _delete),
    "undelete": taking(str, _restore),
    "empty-bin": plain(_empty_bin),
    "more-games": plain(_show_more),
    "export": plain(_export),
}
