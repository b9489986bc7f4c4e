"""Changing one item of a state that is made of tuples."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy with this item at this index.

    >>> put((1, 2, 3), 1, 9)
    (1, 9, 3)
    """
    changed = list(items)
    changed[index] = item
    return tuple(changed)
