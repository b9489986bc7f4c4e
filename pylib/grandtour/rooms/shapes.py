"""Checks that JSON from another device has the expected shape."""

from typing import Any

from grandtour.core.limits import MAX_NUMBER
from grandtour.rooms.errors import damaged

LATEST_TIME = MAX_NUMBER * 100_000


def fits(value: Any, shape: Any) -> bool:
    """A shape is a type, a tuple of the shapes of a list's items, or `[shape of all, most]`.

    >>> fits([1, ["a", "b"]], (int, [str, 2])), fits([True, []], (int, [str, 2]))
    (True, False)
    """
    if isinstance(shape, type):
        in_range = not isinstance(value, int) or 0 <= value <= LATEST_TIME
        return type(value) is shape and in_range
    if type(value) is not list:
        return False
    if isinstance(shape, tuple):
        return len(value) == len(shape) and all(map(fits, value, shape))
    return len(value) <= shape[1] and all(fits(item, shape[0]) for item in value)


def checked(value: Any, shape: Any, what: str) -> Any:
    if not fits(value, shape):
        raise damaged(f"{what} cannot be read")
    return value
