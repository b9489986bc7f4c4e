"""What the browser tells the reducer, besides the player's own `actions`."""

from collections.abc import Mapping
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
    | Answered
    | Stalled
    | Idle
    | Failed
)
