"""The words and the address with which a game is sent."""

from grandtour.ui.play.replay import Replay
from grandtour.ui.play.table import Table

LOCAL_NOTE = (
    "This copy of Grand Tour runs on your own computer, "
    "so friends will have to paste the link into their own copy."
)


def address_of(site: str, table: Table, replay: Replay | None) -> str:
    """During a replay, the link opens at the moment that is showing."""
    match, link = table.open_history.match, table.open_history.link
    if replay:
        link = match.with_setup(match.setup._replace(bookmark=replay.length)).link()
    return f"{site}#{link}"


def message_for(table: Table) -> str:
    match, title = table.match, table.match.rules.about.title
    if table.room:
        return f"Join our game of {title}."
    if match.to_move is None:
        return f"{title}: the game is over after {table.history.move_number - 1} moves."
    return f"{title}, move {table.history.move_number}: {match.names[match.to_move]} is next."
