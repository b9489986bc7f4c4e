"""What the player has opened around the board. None of it changes the game."""

from typing import NamedTuple

LOG, SCORES, WORDS = "log", "scores", "words"


class Sheets(NamedTuple):
    tab: str = ""
    """The one last chosen. A wide screen always shows a tab; a narrow one only while `open`."""
    open: bool = False
    seat: int | None = None
    """Whose details show in the tab's place, and whose pieces are lit."""
    step: int | None = None
    """The step of the log whose places are ringed."""
    log_end: int | None = None
    """The last step that the log's page shows, unless that is the latest."""
    read: int = -1
    """How many steps there were when the log was last opened."""
    whole_screen: bool = False
    played: bool = False
    """Whether a pick has been made since the board took the whole screen."""

    @property
    def showing(self) -> bool:
        """Whether a tab or a seat's details have been opened."""
        return self.open or self.seat is not None

    def closed(self) -> "Sheets":
        return self._replace(open=False, seat=None, step=None, log_end=None)
