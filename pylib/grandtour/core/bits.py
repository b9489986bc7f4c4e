"""Fields packed bit by bit, from which links and the games' step codes are made."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeVar

from grandtour.core.errors import LinkError
from grandtour.core.limits import MAX_NUMBER

T = TypeVar("T")


def damaged(detail: str) -> LinkError:
    return LinkError(f"This link is damaged: {detail}. Ask for it to be sent again.")


def too_new(detail: str) -> LinkError:
    return LinkError(
        f"This link was made by a newer version of Grand Tour ({detail}). "
        "Update your copy, then open it again."
    )


@cache
def _split(count: int) -> tuple[int, int]:
    """Truncated binary: the bits in a short code, and how many values get a short one."""
    width = count.bit_length() - 1
    return width, (2 << width) - count


class BitWriter:
    def __init__(self) -> None:
        self._fields: list[str] = []

    def bits(self, value: int, width: int) -> None:
        if value >> width:
            raise ValueError(f"{value} does not fit in {width} bits")
        if width:
            self._fields.append(f"{value:0{width}b}")

    def flag(self, value: bool) -> None:
        self._fields.append("1" if value else "0")

    def below(self, value: int, count: int) -> None:
        """One of range(count), in about log2(count) bits; low values may be a bit shorter."""
        if not 0 <= value < count:
            raise ValueError(f"{value} is not in range({count})")
        width, short = _split(count)
        if value < short:
            self.bits(value, width)
        else:
            self.bits(value + short, width + 1)

    def one_of(self, value: T, values: Sequence[T]) -> None:
        self.below(values.index(value), len(values))

    def number(self, value: int) -> None:
        """Any whole number from 0, small ones in few bits (Elias gamma)."""
        if not 0 <= value <= MAX_NUMBER:
            raise ValueError(f"{value} does not fit in a link")
        self.bits(value + 1, 2 * (value + 1).bit_length() - 1)

    def signed(self, value: int) -> None:
        self.flag(value < 0)
        self.number(abs(value))

    def blob(self, data: bytes) -> None:
        self.number(len(data))
        self.bits(int.from_bytes(data), 8 * len(data))

    def text(self, value: str) -> None:
        self.blob(value.encode())

    def extend(self, written: Iterable[str]) -> None:
        """Add the bits of other writers, as `str` gives them."""
        self._fields += written

    def __str__(self) -> str:
        return "".join(self._fields)

    def to_bytes(self) -> bytes:
        bits = str(self)
        size = -(-len(bits) // 8)
        return int(bits.ljust(8 * size, "0") or "0", 2).to_bytes(size)


class BitReader:
    """Reads what BitWriter wrote. Any bits give a value in range, or a LinkError."""

    def __init__(self, data: bytes) -> None:
        self._bits = f"{int.from_bytes(data):0{8 * len(data)}b}" if data else ""
        self._at = 0

    def bits(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise damaged("its contents end too early")
        return int(self._bits[start : self._at], 2) if width else 0

    def flag(self) -> bool:
        return self.bits(1) == 1

    def below(self, count: int) -> int:
        width, short = _split(count)
        value = self.bits(width)
        return value if value < short else 2 * value + self.bits(1) - short

    def one_of(self, values: Sequence[T]) -> T:
        return values[self.below(len(values))]

    def number(self) -> int:
        first_one = self._bits.find("1", self._at, self._at + MAX_NUMBER.bit_length() + 1)
        if first_one < 0 or (value := self.bits(2 * (first_one - self._at) + 1) - 1) > MAX_NUMBER:
            raise damaged("it holds an impossible number")
        return value

    def signed(self) -> int:
        return -self.number() if self.flag() else self.number()

    def blob(self) -> bytes:
        size = self.number()
        return self.bits(8 * size).to_bytes(size)

    def text(self) -> str:
        try:
            return self.blob().decode()
        except UnicodeDecodeError:
            raise damaged("it holds unreadable text") from None

    def finish(self) -> None:
        """Insist that only the padding of the last byte is left."""
        rest = self._bits[self._at :]
        if len(rest) >= 8 or "1" in rest:
            raise damaged("it goes on after its last step")
