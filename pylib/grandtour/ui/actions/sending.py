"""A game leaves the page: as a link, a QR code, a record or a picture."""

from collections.abc import Callable
from dataclasses import replace

from grandtour.draw.drawing import as_figure
from grandtour.ui.board_image import still
from grandtour.ui.play.links import LOCAL_NOTE, address_of, message_for
from grandtour.ui.play.table import Table
from grandtour.ui.state import Action, App, Dialog, Notice


def _with_table(act: Callable[[App, Table], App]) -> Action:
    return lambda app, _: act(app, app.table) if app.table else app


def _sent(app: App, table: Table) -> App:
    return replace(app, table=table.sent(), dialog=None)


def _copied(app: App, table: Table) -> App:
    advice = LOCAL_NOTE if app.device.local else "Paste it into a message."
    return replace(_sent(app, table), notice=Notice(f"Link copied. {advice}"))


def _file_name(table: Table, ending: str) -> str:
    return (
        f"{table.match.game}-{table.match.setup.id:08x}-move-{table.history.move_number}.{ending}"
    )


def _save_record(app: App, table: Table) -> App:
    return _sent(app, table).doing("download", _file_name(table, "txt"), table.match.record())


def _save_picture(app: App, table: Table) -> App:
    board = as_figure(still((app.replay or table).history.match))
    return replace(app, dialog=None).doing("downloadBoard", _file_name(table, "png"), str(board))


def _show_qr(app: App, table: Table) -> App:
    app = replace(_sent(app, table), dialog=Dialog.QR)
    return app if app.can_draw_qr else app.doing("install", "segno.zip")


ACTIONS: dict[str, Action] = {
    # The browser answers each of these three with one of the next three.
    "copy-link": _with_table(lambda app, table: app.doing("copy", address_of(app, table))),
    "copy-message": _with_table(
        lambda app, table: app.doing("copy", f"{message_for(table)}\n{address_of(app, table)}")
    ),
    "share": _with_table(
        lambda app, table: app.doing("share", message_for(table), address_of(app, table))
    ),
    "copied": _with_table(_copied),
    "shared": _with_table(_sent),
    "copy-failed": _with_table(lambda app, table: replace(_sent(app, table), dialog=Dialog.LINK)),
    "save-record": _with_table(_save_record),
    "save-picture": _with_table(_save_picture),
    "qr": _with_table(_show_qr),
    "installed": lambda app, _: replace(app, can_draw_qr=True),
}
