"""Numbering a net's inputs."""

from itertools import accumulate


def starts(*sizes: int) -> list[int]:
    """The first number of each group of inputs, and then how many there are in all."""
    return list(accumulate(sizes, initial=0))
