"""What a game brings to the research adapters."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from grandtour.core.rules import Picks, R, S

Array: TypeAlias = NDArray[np.float32]
Parts = dict[str, Array]

UNBOUNDED: Final = 2**24
"""Stands for no limit. Up to here, a float32 holds every whole number."""


class Plane(NamedTuple):
    shape: tuple[int, ...]
    low: float = 0
    high: float = 1


class Features(ABC, Generic[R, S]):
    """Kinds are one-hot, and amounts are scaled so that the usual ones lie between 0 and 1."""

    good_score: ClassVar[int] = 100
    """What scores are divided by."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @abstractmethod
    def planes(self) -> dict[str, Plane]:
        """They depend on the players and the options alone."""

    @abstractmethod
    def write(self, view: S, picked: Picks, out: Parts) -> None:
        """Fill in the planes, which hold 0. Views that differ for the play to come must differ."""

    def most_outcomes(self) -> int:
        """No step of chance has more outcomes than this."""
        return 1024

    def most_picks(self) -> int | None:
        """No game has more picks than this; None if there is no such number."""
        return None


AnyFeatures = Features[Any, Any]
