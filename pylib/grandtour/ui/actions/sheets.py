"""Opening and paging what lies around the board."""

from grandtour.ui.actions.kinds import Readers, plain, taking
from grandtour.ui.state import App


def _page_log(app: App, end: int) -> App:
    """The page that ends with this step. Step 0 stands for the latest, whichever that is."""
    return app._replace(sheets=app.sheets._replace(log_end=end or None))


ACTIONS: Readers = {
    "log-page": taking(int, _page_log),
    "in-words": plain(lambda app: app._replace(sheets=app.sheets._replace(in_words=True))),
}
