"""The words and the address with which a game is sent."""

from grandtour.ui.state import Device
from grandtour.ui.table import Table

LOCAL_NOTE = (
    "This copy of Grand Tour runs on your own computer, "
    "so friends will have to paste the link into their own copy."
)


def address_of(table: Table, device: Device) -> str:
    return f"{device.address}#{table.story.link}"


def message_for(table: Table) -> str:
    match, title = table.match, table.match.rules.about.title
    if match.to_move is None:
        return f"{title}: the game is over after {table.story.move_number - 1} moves."
    return f"{title}, move {table.story.move_number}: {match.names[match.to_move]} is next."
