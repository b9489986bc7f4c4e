"""Everything that the page shows, as one immutable value."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from grandtour.ui.form import Form
from grandtour.ui.table import Table

NEW = "new-"
"""The fragment of a game's set-up screen is this, then the game's name."""


class Device(NamedTuple):
    address: str = ""
    """What goes before the '#' in a shared link."""
    local: bool = False
    """Whether that address means nothing on another computer."""
    can_share: bool = False
    recall: Callable[[str], str | None] = lambda _key: None
    """Reads the browser's storage."""
    seed: int | None = None


class Screen(Enum):
    HOME = auto()
    SETUP = auto()
    TABLE = auto()


class Dialog(Enum):
    RULES = "rules"
    SEATS = "seats"
    TAKE_BACK = "take-back"
    LINK = "link"


class Notice(NamedTuple):
    text: str
    error: bool = False
    serial: int = 0
    """Tells a repeated notice from the last one, so that it shows again."""


@dataclass(frozen=True)
class App:
    device: Device = field(default_factory=Device)
    screen: Screen = Screen.HOME
    form: Form | None = None
    table: Table | None = None
    """The game in progress, which is kept while another screen shows."""
    dialog: Dialog | None = None
    notice: Notice | None = None

    @property
    def shown_table(self) -> Table | None:
        return self.table if self.screen is Screen.TABLE else None

    @property
    def shown_form(self) -> Form | None:
        return self.form if self.screen is Screen.SETUP else None

    @property
    def fragment(self) -> str:
        """What the address bar holds after the '#'."""
        if table := self.shown_table:
            return table.story.link
        return NEW + form.game if (form := self.shown_form) else ""
