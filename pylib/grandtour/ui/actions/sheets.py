"""Opening, paging and closing what lies around the board, and muting the table."""

from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.effects import PlaySounds
from grandtour.ui.sheets import LOG, Sheets
from grandtour.ui.state import MUTED_KEY, App


def _with(app: App, sheets: Sheets) -> App:
    return app._replace(sheets=sheets, dialog=None)


def close(app: App) -> App:
    return _with(app, app.sheets.closed())


def _open_tab(app: App, tab: str) -> App:
    """A second tap closes it."""
    sheets = app.sheets
    again = sheets.open and sheets.tab == tab and sheets.step is None
    return _with(app, sheets.closed()._replace(tab=tab, open=not again))


def _open_seat(app: App, seat: int) -> App:
    return _with(app, app.sheets.closed()._replace(seat=None if seat == app.sheets.seat else seat))


def _show_step(app: App, step: int) -> App:
    chosen = None if step == app.sheets.step else step
    return _with(app, app.sheets._replace(tab=LOG, open=True, step=chosen))


def _page_log(app: App, end: int) -> App:
    """The page that ends with this step. Step 0 stands for the latest, whichever that is."""
    return _with(app, app.sheets._replace(log_end=end or None, step=None))


def switch_whole_screen(app: App) -> App:
    sheets = app.sheets.closed()
    return _with(app, sheets._replace(whole_screen=not sheets.whole_screen, played=False))


def _switch_sound(app: App) -> App:
    """Turned on, it gives a sample."""
    after = app._replace(storage=app.storage.with_texts({MUTED_KEY: None if app.muted else "yes"}))
    return after if after.muted else after.doing(PlaySounds(("turn",)))


def _progress(app: App) -> tuple[object, ...]:
    table = app.trial or (screen.table if (screen := app.playing or app.practice) else None)
    return (
        table and (table.match.length, table.picked, table.mode, table.advice.wanted),
        app.lesson and app.lesson.number,
        app.replay and app.replay.length,
    )


def after_action(before: App, after: App) -> App:
    """Playing on, asking for a hint or replaying uncovers the board."""
    if after.sheets.open and after.sheets.tab == LOG and after.table:
        after = after._replace(sheets=after.sheets._replace(read=after.table.match.length))
    if _progress(before) == _progress(after):
        return after
    sheets = after.sheets.closed()._replace(played=after.sheets.whole_screen)
    log_end = after.sheets.log_end if after.replay else None
    return after._replace(sheets=sheets._replace(log_end=log_end))


ACTIONS: Readers = {
    "tab": taking(str, _open_tab),
    "seat": taking(int, _open_seat),
    "show-step": taking(int, _show_step),
    "log-page": taking(int, _page_log),
    "close-sheet": plain(close),
    "whole-screen": plain(switch_whole_screen),
    "show-prompt": plain(lambda app: _with(app, app.sheets._replace(played=True))),
    "sound": plain(_switch_sound),
}
