"""Steps that are tuples, but that a match's pickle may hold as slotted dataclasses."""

from collections.abc import Hashable
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


class _Shell:
    """Pickle makes a dataclass empty and then fills it, which a tuple does not allow."""

    def __init__(self, kind: type[tuple[Any, ...]]) -> None:
        self._kind = kind

    def __setstate__(self, fields: list[Any]) -> None:
        self.step = self._kind(*fields)


def also_pickled_as_dataclass(kind: type[T]) -> type[T]:
    make: Any = kind.__new__

    def new(cls: type[T], *fields: Any, **named: Any) -> Any:
        return make(cls, *fields, **named) if fields or named else _Shell(cls)

    kind.__new__ = new  # type: ignore[assignment]
    return kind


def unpickled(step: Hashable) -> Hashable:
    return step.step if isinstance(step, _Shell) else step
