"""Moves that are listed together again and again."""

from collections.abc import Callable, Iterable

from grandtour.core.rules import M


class Batch(tuple[M, ...]):
    """Rules that keep their batches in a cache make each move once, and write it once."""

    written: tuple[str, ...] | None = None


def all_written(batches: Iterable[Batch[M]], write: Callable[[M], str]) -> list[str]:
    """The text of each move.

    >>> all_written([Batch([1, 2]), Batch([3])], str)
    ['1', '2', '3']
    """
    texts: list[str] = []
    for batch in batches:
        if batch.written is None:
            batch.written = tuple(map(write, batch))
        texts += batch.written
    return texts
