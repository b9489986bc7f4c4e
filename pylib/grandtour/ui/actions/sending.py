"""A game leaves the page: as a link, a QR code, a record or a picture."""

from collections.abc import Callable

from grandtour.draw.drawing import as_figure
from grandtour.ui.actions.kinds import Action, Readers, plain
from grandtour.ui.board_image import still
from grandtour.ui.effects import Copy, Download, DownloadBoard, Install, Share
from grandtour.ui.play import handover
from grandtour.ui.play.links import LOCAL_NOTE, message_for
from grandtour.ui.play.table import Table
from grandtour.ui.state import App, Dialog


def _with_table(act: Callable[[App, Table], App]) -> Callable[[str], Action]:
    return plain(lambda app: act(app, app.table) if app.table else app)


def sent(app: App) -> App:
    return app.changed(table=handover.sent(app.table))._replace(dialog=None) if app.table else app


def copied(app: App, succeeded: bool) -> App:
    if not succeeded and app.dialog in (Dialog.INVITE, Dialog.PRIVATE_LINK):
        return app.saying("The browser would not copy it. Select it in the box, and copy that.")
    if not succeeded:
        return sent(app)._replace(dialog=Dialog.LINK) if app.table else app
    advice = LOCAL_NOTE if app.device.local else "Paste it into a message."
    return sent(app).saying(f"Link copied. {advice}")


def _file_name(table: Table, ending: str) -> str:
    match = table.match
    return f"{match.game}-{match.setup.id:08x}-move-{table.history.move_number}.{ending}"


def _copy_message(app: App, table: Table) -> App:
    return app.doing(Copy(f"{message_for(table)}\n{app.shared_address}"))


def _save_record(app: App, table: Table) -> App:
    record = table.open_history.match.record()
    return app._replace(dialog=None).doing(Download(_file_name(table, "txt"), record))


def _save_picture(app: App, table: Table) -> App:
    board = as_figure(still((app.replay or table).history.match))
    return app._replace(dialog=None).doing(DownloadBoard(_file_name(table, "png"), str(board)))


def show_qr(app: App, dialog: Dialog) -> App:
    app = sent(app)._replace(dialog=dialog)
    return app if app.can_draw_qr else app.doing(Install("segno.zip"))


ACTIONS: Readers = {
    "copy-link": _with_table(lambda app, _: app.doing(Copy(app.shared_address))),
    "copy-message": _with_table(_copy_message),
    "share": _with_table(
        lambda app, table: app.doing(Share(message_for(table), app.shared_address))
    ),
    "save-record": _with_table(_save_record),
    "save-picture": _with_table(_save_picture),
    "qr": _with_table(lambda app, _: show_qr(app, Dialog.QR)),
}
