"""What the reducer asks of the browser. Any answer comes back as one of `events`."""

from typing import NamedTuple

from grandtour.draw.boxes import Point
from grandtour.ui.storage import Change


class SetAddress(NamedTuple):
    fragment: str
    push: bool
    """Whether Back should lead to the address that was there."""


class Store(NamedTuple):
    """Answered, if it fails, by StorageRefused or StorageRead."""

    changes: list[Change]


class KeepSession(NamedTuple):
    """For this tab's next Started."""

    text: str


class Persist(NamedTuple):
    """Ask the browser not to clear its storage. Answered by Persisted."""


class Copy(NamedTuple):
    """Answered by Copied."""

    text: str


class Share(NamedTuple):
    """Answered by Shared or Copied, unless the player cancels."""

    text: str
    address: str


class Download(NamedTuple):
    name: str
    text: str


class DownloadBoard(NamedTuple):
    """As a PNG file."""

    name: str
    markup: str


class Install(NamedTuple):
    """Fetch an archive of modules. Answered by Installed."""

    name: str


class Fetch(NamedTuple):
    """A text file of the site. Answered by Fetched."""

    name: str


class Ask(NamedTuple):
    """Answered by Answered, no sooner than `pause` milliseconds from now, or by Stalled."""

    key: str
    question: str
    pause: int


class CancelQuestion(NamedTuple):
    pass


class StartWorker(NamedTuple):
    pass


class WaitForIdle(NamedTuple):
    """Answered by Idle, once the page has had time to paint."""


class ScrollUp(NamedTuple):
    pass


class PlaySounds(NamedTuple):
    """One after another, with the last one's vibration."""

    names: tuple[str, ...]


class FlyPoints(NamedTuple):
    seat: int
    points: int
    start: Point | None
    """On the board, if they were scored there."""


class ThrowConfetti(NamedTuple):
    seats: tuple[int, ...]


class MakeKey(NamedTuple):
    """Answered by KeyMade. With no secret, a new one is drawn."""

    secret: str


class Probe(NamedTuple):
    """Answered by Probed."""

    relays: tuple[str, ...]


class Listen(NamedTuple):
    """Answered by RelaysChanged and Heard, until StopListening."""

    tag: str
    cipher: str
    relays: tuple[str, ...]


class StopListening(NamedTuple):
    tag: str


class Publish(NamedTuple):
    """Sign, encrypt and post a message. Answered by Posted."""

    tag: str
    number: int
    secret: str
    text: str


class WakeAfter(NamedTuple):
    """Answered by Woken. It replaces any earlier one."""

    milliseconds: int


class PostNotice(NamedTuple):
    """To an ntfy topic. Answered by NoticeFailed, if it does."""

    address: str
    text: str
    click: str


class Attention(NamedTuple):
    badge: int
    """The number on the app's icon."""
    awake: bool
    """Whether the screen is to stay on."""


class CatchBack(NamedTuple):
    wanted: bool
    """Whether the next press of a phone's Back button is to do what Escape does."""


class AskToNotify(NamedTuple):
    """Answered by Permitted."""


class Notify(NamedTuple):
    title: str
    fragment: str
    """Where a tap on it leads."""


ForRelays = MakeKey | Probe | Listen | StopListening | Publish | PostNotice
"""Any of these may also be answered by RelaysFailed."""

Effect = (
    SetAddress
    | Store
    | KeepSession
    | Persist
    | Copy
    | Share
    | Download
    | DownloadBoard
    | Install
    | Fetch
    | Ask
    | CancelQuestion
    | StartWorker
    | WaitForIdle
    | ScrollUp
    | PlaySounds
    | FlyPoints
    | ThrowConfetti
    | ForRelays
    | WakeAfter
    | Attention
    | CatchBack
    | AskToNotify
    | Notify
)
