"""Everything that the page shows, as one immutable value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from grandtour.draw.markup import Markup
from grandtour.ui.editor_state import EditorState
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.replay import Replay
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table
from grandtour.ui.saves.forks import Standing
from grandtour.ui.saves.store import Saved, Storage, Store, Unreadable
from grandtour.ui.setup_form import SetupForm

if TYPE_CHECKING:
    from grandtour.ui.saves.export import Import

NEW = "new-"
"""The fragment of a game's set-up screen is this, then the game's name."""

LEARN = "learn-"
"""Likewise for its guided first game."""

EDIT = "edit-"
"""Likewise for its editor."""

PACE_KEY = "grandtour.pace"


@dataclass(frozen=True)
class Device:
    address: str = ""
    """What goes before the '#' in a shared link."""
    local: bool = False
    """Whether that address means nothing on another computer."""
    can_share: bool = False
    storage: Storage = field(default_factory=dict)
    clock: Callable[[], int] = lambda: 0
    """Milliseconds since 1970."""
    luck: int = 0
    """Random for each visit; the dice of games that are new to the device come from it."""
    seed: int | None = None


class Screen(Enum):
    HOME = auto()
    SETUP = auto()
    TABLE = auto()
    LESSON = auto()
    EDITOR = auto()


class Dialog(Enum):
    RULES = "rules"
    SEATS = "seats"
    TAKE_BACK = "take-back"
    LINK = "link"
    MENU = "menu"
    QR = "qr"
    ORDERS = "orders"
    RECORD = "record"
    RENAME = "rename"


class Pace(Enum):
    """The least time for which each of the computer's moves shows, in milliseconds."""

    NORMAL = 900
    FAST = 250
    INSTANT = 0


class Notice(NamedTuple):
    text: str
    error: bool = False
    serial: int = 0
    """Tells a repeated notice from the last one, so that it shows again."""


class Effect(NamedTuple):
    """A call for the browser: the name of a function of web/page.js, and its arguments."""

    name: str
    arguments: tuple[str, ...] = ()


class Keeping(NamedTuple):
    """How the game on the table stands with the saved games."""

    saved: Saved | None = None
    """Its line, as this tab last wrote it."""
    found: Standing = Standing()
    trouble: str = ""
    seen: tuple[str, Seats | None] | None = None
    """The link and seats that have been dealt with."""


class Library(NamedTuple):
    """The list of games on the home screen."""

    games: tuple[Saved | Unreadable, ...] = ()
    trouble: str = ""
    pictures: Mapping[str, Markup] = {}
    """By link. They are drawn one at a time, after the list has appeared."""
    shown: int = 6
    deleted: tuple[str, str] | None = None
    """The key and stored text of the game that was last deleted."""
    renaming: Saved | None = None


@dataclass(frozen=True)
class App:
    device: Device = field(default_factory=Device)
    screen: Screen = Screen.HOME
    form: SetupForm | None = None
    table: Table | None = None
    """The game in progress, which is kept while another screen shows."""
    keeping: Keeping = field(default_factory=Keeping)
    replay: Replay | None = None
    lesson: Lesson | None = None
    desk: EditorState | None = None
    library: Library = field(default_factory=Library)
    dialog: Dialog | None = None
    notice: Notice | None = None
    whole_log: bool = False
    in_words: bool = False
    """Whether the position in words has been asked for. Until then no click pays for it."""
    pace: Pace = Pace.NORMAL
    analysing: bool = False
    stalled: str = ""
    """Why the worker has given up, if it has."""
    can_draw_qr: bool = False
    effects: tuple[Effect, ...] = ()
    importing: Import | None = None

    @classmethod
    def at(cls, device: Device) -> App:
        """As a visit begins."""
        try:
            return cls(device, pace=Pace[device.storage[PACE_KEY]])
        except (KeyError, OSError):
            return cls(device)

    @property
    def shelf(self) -> Store:
        return Store(self.device.storage)

    @property
    def shown_table(self) -> Table | None:
        return self.table if self.screen is Screen.TABLE else None

    @property
    def shown_form(self) -> SetupForm | None:
        return self.form if self.screen is Screen.SETUP else None

    @property
    def shown_desk(self) -> EditorState | None:
        return self.desk if self.screen is Screen.EDITOR else None

    @property
    def fragment(self) -> str:
        """What the address bar holds after the '#'."""
        if table := self.shown_table:
            return table.history.link
        if self.lesson:
            return LEARN + self.lesson.table.match.game
        if desk := self.shown_desk:
            return EDIT + desk.game
        return NEW + form.game if (form := self.shown_form) else ""

    def on(self, screen: Screen) -> App:
        table = self.table and self.table.put_down()
        app = replace(
            self, screen=screen, table=table, dialog=None, replay=None, lesson=None, stalled=""
        )
        if screen is Screen.HOME:
            return app
        return replace(app, library=self.library._replace(deleted=None))

    def doing(self, name: str, *arguments: str) -> App:
        return replace(self, effects=(*self.effects, Effect(name, arguments)))


Action = Callable[[App, str], App]
