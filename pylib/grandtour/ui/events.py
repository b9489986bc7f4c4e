"""What the browser tells the reducer, besides the player's own `actions`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grandtour.ui.storage import Texts


class Started(NamedTuple):
    fragment: str
    session: str
    """The last KeepSession of this tab, if it has been reloaded."""


class AddressChanged(NamedTuple):
    fragment: str


class FileRead(NamedTuple):
    name: str
    data: bytes


class StorageRead(NamedTuple):
    texts: Mapping[str, str]
    overtaken: frozenset[str] = frozenset()
    """The keys of changes that were not made, since another tab had got there first."""


class StorageRefused(NamedTuple):
    held: Texts
    cause: str


class Persisted(NamedTuple):
    granted: bool


class Copied(NamedTuple):
    succeeded: bool


class Shared(NamedTuple):
    pass


class Installed(NamedTuple):
    pass


class Fetched(NamedTuple):
    name: str
    text: str | None
    """None if it did not come."""


class Answered(NamedTuple):
    key: str
    text: str


class Stalled(NamedTuple):
    cause: str


class Idle(NamedTuple):
    pass


class Failed(NamedTuple):
    """An effect could not be carried out."""

    message: str


class Woken(NamedTuple):
    pass


class VisibilityChanged(NamedTuple):
    visible: bool


class KeyMade(NamedTuple):
    secret: str
    key: str
    spare: str
    """Another 256 random bits."""


class Probed(NamedTuple):
    relays: Sequence[str]
    causes: Sequence[str]
    """For each, why it is of no use; empty if it is."""


class RelaysChanged(NamedTuple):
    tag: str
    ready: bool
    trouble: str


class Heard(NamedTuple):
    """A message whose signatures are sound. See `Visit.heard`."""

    tag: str
    author: str
    text: str
    age: int | None


class Posted(NamedTuple):
    tag: str
    number: int
    refusal: str


class RelaysFailed(NamedTuple):
    cause: str


class NoticeFailed(NamedTuple):
    cause: str


class Permitted(NamedTuple):
    granted: bool


FromRelays = KeyMade | Probed | RelaysChanged | Heard | Posted | RelaysFailed | NoticeFailed

Event = (
    Started
    | AddressChanged
    | FileRead
    | StorageRead
    | StorageRefused
    | Persisted
    | Copied
    | Shared
    | Installed
    | Fetched
    | Answered
    | Stalled
    | Idle
    | Failed
    | Woken
    | Permitted
    | VisibilityChanged
    | FromRelays
)
