"""What the player has opened around the board. None of it changes the game."""

from typing import NamedTuple


class Sheets(NamedTuple):
    log_end: int | None = None
    """The last step that the log's page shows, unless that is the latest."""
    in_words: bool = False
    """Whether the position in words has been asked for. Until then no click pays for it."""
