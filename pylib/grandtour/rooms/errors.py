"""The ways in which a room says no."""

from grandtour.core.errors import GameError


class RoomError(GameError):
    """An invitation, a message or a stored room is unusable, or a member may not do that."""


class TooNewError(RoomError):
    def __init__(self) -> None:
        super().__init__(
            "This room is used with a newer version of Grand Tour. "
            "Update your copy, then open it again."
        )


class UnsignedError(RoomError):
    """An entry of a line lacks the signature that it needs."""

    def __init__(self, index: int) -> None:
        super().__init__(f"Entry {index + 1} of this line is not signed by whoever may make it.")
        self.index = index


class FalseOpeningError(RoomError):
    """A seat has signed for another card than the one that it sealed."""

    def __init__(self, seat: int) -> None:
        super().__init__(f"Seat {seat + 1} turned up another card than the one that it sealed.")
        self.seat = seat


def damaged(detail: str) -> RoomError:
    return RoomError(f"This room’s data is damaged: {detail}.")
