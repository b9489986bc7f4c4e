"""Every way in which Grand Tour says no."""


class GameError(ValueError):
    """The base of every refusal. Its text names the cause, in words for a player."""


class SetupError(GameError):
    """No game can be started with these players, names or options."""


class NotationError(GameError):
    """The text is not a move in the game's notation."""


class IllegalMoveError(GameError):
    """The move can be read, but the rules forbid it now."""


class LinkError(GameError):
    """The link is cut off, damaged, too large, too new, or holds an illegal step."""


class RecordError(GameError):
    """A line of the record is wrong."""


def quoted(value: object) -> str:
    """Quote someone's input for a message, short and without control characters."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
