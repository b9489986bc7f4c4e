"""Small pieces of English as plain text, for rules and bots as well as drawings."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if abs(count) == 1 else plural or noun + 's'}"


def in_a_row(words: Sequence[str]) -> str:
    """“A”, “A and B”, “A, B and C”."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
