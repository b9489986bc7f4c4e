"""Everything that the page shows, as one immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, NamedTuple

from grandtour.draw.markup import Markup
from grandtour.rooms.entries import Change
from grandtour.rooms.invitation import WELL_KNOWN
from grandtour.rooms.member import Member
from grandtour.rooms.visit import Visit
from grandtour.ui.editor_state import EditorState
from grandtour.ui.effects import Effect
from grandtour.ui.lobby import Lobby
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.links import address_of
from grandtour.ui.play.puzzle import PuzzleWanted, Solving
from grandtour.ui.play.replay import Replay
from grandtour.ui.play.review import Findings, Reviewing
from grandtour.ui.play.table import Table
from grandtour.ui.saves.autosave import Autosave
from grandtour.ui.saves.export import Import
from grandtour.ui.saves.store import Saved, Unreadable
from grandtour.ui.setup_form import SetupForm
from grandtour.ui.sheets import Sheets
from grandtour.ui.storage import Storage

NEW = "new-"
"""The fragment of a game's set-up screen is this, then the game's name."""

LEARN = "learn-"
"""Likewise for its guided first game."""

EDIT = "edit-"
"""Likewise for its editor."""

PACE_KEY = "grandtour.pace"
MUTED_KEY = "grandtour.muted"
TALK_MUTED_KEY = "grandtour.talk-muted"


class Device(NamedTuple):
    address: str = ""
    """What goes before the '#' in a shared link."""
    local: bool = False
    """Whether that address means nothing on another computer."""
    can_share: bool = False
    luck: int = 0
    """Random for each visit; new games, and the dice of games new to the device, come from it."""
    seed: int | None = None
    """For new games in place of that, so that a test can name them."""
    relays: tuple[str, ...] = WELL_KNOWN
    """For new rooms."""
    lacks: frozenset[str] = frozenset()
    """Which of "notifications", "badge" and "wake lock" the browser does not offer here."""


class Dialog(Enum):
    RULES = "rules"
    SEATS = "seats"
    TAKE_BACK = "take-back"
    BRANCH = "branch"
    LINK = "link"
    MENU = "menu"
    QR = "qr"
    ORDERS = "orders"
    RECORD = "record"
    RENAME = "rename"
    EMPTY_BIN = "empty-bin"
    EXPORT = "export"
    INVITE = "invite"
    PRIVATE_LINK = "private-link"
    LEAVE = "leave"
    ALERTS = "alerts"
    PROPOSAL = "proposal"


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


@dataclass(frozen=True)
class Home:
    games: tuple[Saved | Unreadable, ...] | None = None
    """None until they have been read from storage."""
    pictures: Mapping[str, Markup] = field(default_factory=dict)
    """By link. They are drawn one at a time, after the list has appeared."""
    shown: int = 4
    just_deleted: str = ""
    """Its key in the bin."""
    renaming: Saved | None = None
    looked_at: frozenset[str] = frozenset()
    """The keys of the saved rooms for whose news it has looked."""


@dataclass(frozen=True)
class Playing:
    table: Table
    autosave: Autosave = Autosave()  # noqa: RUF009 (a named tuple is immutable)
    replay: Replay | None = None
    stalled: str = ""
    """Why the worker has given up, if it has."""
    room: str = ""
    """The tag of the room that the game is in. Then `autosave` is not used."""
    typed: str = ""
    """A guest's name before taking a seat, or a message before it is sent."""
    trial: Table | None = None
    """A private copy of the table, on which a waiting player plans."""
    part: str = ""
    """Which part of a turn is being tried on it."""
    proposal: Change | None = None
    """What the player is about to ask of the room."""
    findings: Findings | None = None
    """They are kept while the review is closed."""


class OpenRoom(NamedTuple):
    """A room that this page listens to, on whatever screen."""

    visit: Visit
    choosing_seat: bool = False
    listen_at: int | None = 0
    """When to connect. None once that has been asked for."""
    written: tuple[Member, bool] | None = None
    """The member and `choosing_seat`, as last written to storage or read from it."""
    text: str = ""
    """That member's text there."""
    nudged_at: int = 0


Screen = Home | Lobby | SetupForm | Playing | Lesson | PuzzleWanted | Solving | EditorState


class App(NamedTuple):
    device: Device = Device()
    storage: Storage = Storage()
    now: int = 0
    """When the latest event came, in milliseconds since 1970."""
    screen: Screen = Home()
    sheets: Sheets = Sheets()
    dialog: Dialog | None = None
    notice: Notice | None = None
    last_form: SetupForm | None = None
    """The next set-up screen starts from it."""
    analysing: bool = False
    storage_kept: bool = True
    """False once the browser has said that it may clear its storage unasked."""
    can_draw_qr: bool = False
    importing: Import | None = None
    rooms: Mapping[str, OpenRoom] = {}
    visible: bool = True
    fetched: Mapping[str, str] = {}
    """Files of puzzles, by name."""
    effects: tuple[Effect, ...] = ()

    @property
    def lobby(self) -> Lobby | None:
        return self.screen if isinstance(self.screen, Lobby) else None

    @property
    def room(self) -> OpenRoom | None:
        """The one whose game is on the table."""
        return self.rooms.get(self.screen.room) if isinstance(self.screen, Playing) else None

    @property
    def home(self) -> Home | None:
        return self.screen if isinstance(self.screen, Home) else None

    @property
    def form(self) -> SetupForm | None:
        return self.screen if isinstance(self.screen, SetupForm) else None

    @property
    def playing(self) -> Playing | None:
        return self.screen if isinstance(self.screen, Playing) else None

    @property
    def lesson(self) -> Lesson | None:
        return self.screen if isinstance(self.screen, Lesson) else None

    @property
    def solving(self) -> Solving | None:
        return self.screen if isinstance(self.screen, Solving) else None

    @property
    def practice(self) -> Lesson | Solving | None:
        """A screen with a table that is no game of the player's."""
        return self.screen if isinstance(self.screen, Lesson | Solving) else None

    @property
    def findings(self) -> Findings | None:
        """While the review is open."""
        playing = self.playing
        return playing.findings if playing and isinstance(playing.replay, Reviewing) else None

    @property
    def editor(self) -> EditorState | None:
        return self.screen if isinstance(self.screen, EditorState) else None

    @property
    def table(self) -> Table | None:
        """That of a game, and not of a lesson."""
        return self.screen.table if isinstance(self.screen, Playing) else None

    @property
    def trial(self) -> Table | None:
        return self.screen.trial if isinstance(self.screen, Playing) else None

    @property
    def replay(self) -> Replay | None:
        return self.screen.replay if isinstance(self.screen, Playing) else None

    @property
    def stalled(self) -> str:
        return self.screen.stalled if isinstance(self.screen, Playing) else ""

    @property
    def pace(self) -> Pace:
        return Pace.__members__.get(self.storage.texts.get(PACE_KEY, ""), Pace.NORMAL)

    @property
    def muted(self) -> bool:
        return MUTED_KEY in self.storage.texts

    @property
    def seed(self) -> int:
        """For a game that begins now."""
        return self.device.luck + self.now if self.device.seed is None else self.device.seed

    @property
    def fragment(self) -> str:
        """What the address bar holds after the '#'."""
        if self.room:
            return self.room.visit.member.invitation.link()
        match self.screen:
            case Lobby() as lobby:
                return lobby.fragment
            case Playing(table=table):
                return table.history.link
            case Lesson(table=table):
                return LEARN + table.match.game
            case PuzzleWanted(name=name) | Solving(name=name):
                return name.fragment
            case EditorState(game=game):
                return EDIT + game
            case SetupForm(game=game):
                return NEW + game
        return ""

    @property
    def shared_address(self) -> str:
        """What the table offers to copy. In a room it is the invitation, except from a replay."""
        if self.room and not self.replay:
            member = self.room.visit.member
            secret = member.secret if self.dialog is Dialog.PRIVATE_LINK else ""
            return f"{self.device.address}#{member.invitation.link(secret)}"
        return address_of(self.device.address, self.table, self.replay) if self.table else ""

    def on(self, screen: Screen) -> App:
        """Go to another screen."""
        form = self.form or self.last_form
        return self._replace(screen=screen, sheets=Sheets(), dialog=None, last_form=form)

    def changed(self, **fields: Any) -> App:
        """With these fields of the screen's own state."""
        return self._replace(screen=replace(self.screen, **fields))

    def with_room(self, room: OpenRoom) -> App:
        return self._replace(rooms={**self.rooms, room.visit.member.invitation.tag: room})

    def saying(self, text: str, error: bool = False) -> App:
        return self._replace(notice=Notice(text, error))

    def doing(self, effect: Effect) -> App:
        return self._replace(effects=(*self.effects, effect))
