"""The way into a room, for its host or a guest, until its game is on the table."""

from dataclasses import dataclass

from grandtour.core.match import Match
from grandtour.rooms.invitation import Invitation
from grandtour.ui.events import KeyMade, Probed

HOST = "host."
"""The fragment that offers to open a room is this, then the match's link."""


@dataclass(frozen=True)
class Lobby:
    relays: str
    """As they stand in the box, which only a host has."""

    match: Match | None = None
    """A host's."""
    here: frozenset[int] = frozenset()
    """The seats that the host will take."""
    hints: bool = False
    probed: Probed | None = None

    invitation: Invitation | None = None
    """A guest's."""
    seat_secret: str = ""
    """From a private link."""

    connecting: bool = False
    """Whether the player has agreed to it."""
    key: KeyMade | None = None
    ready: bool = False
    trouble: str = ""
    too_new: str = ""
    """What to say if no message comes that this version can read."""

    @property
    def fragment(self) -> str:
        if self.invitation:
            return self.invitation.link()
        return HOST + self.match.link() if self.match else ""
