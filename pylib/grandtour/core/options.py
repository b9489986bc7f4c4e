"""Typed options that describe themselves to the set-up form, the command line and the formats."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from grandtour.core.bits import BitReader, BitWriter, too_new
from grandtour.core.errors import SetupError, quoted
from grandtour.core.limits import MAX_OPTION_TEXT
from grandtour.core.text import plain

V = TypeVar("V", bound=bool | int | str)
Value = bool | int | str
Options = Mapping[str, Value]

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Option(ABC, Generic[V]):
    """One setting of a game. `rules.options[name]` holds its value; `of` reads it, typed.

    `moot` is another option's name and the value at which this one has no effect.
    """

    def __init__(
        self, name: str, label: str, default: V, about: str, moot: tuple[str, Value] | None = None
    ) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.about = about
        self.moot = moot

    @property
    @abstractmethod
    def expected(self) -> str:
        """The allowed values, in words."""

    @abstractmethod
    def allows(self, value: object) -> bool: ...

    @abstractmethod
    def pack(self, value: V, out: BitWriter) -> None: ...

    @abstractmethod
    def unpack(self, bits: BitReader) -> V: ...

    def read(self, text: str) -> Value:
        """The value that typed text stands for; text that stands for none is left for `clean`."""
        return text.strip()

    def write(self, value: V) -> str:
        return str(value)

    def show(self, value: V) -> str:
        """The value as a player reads it."""
        return self.write(value)

    def clean(self, value: Any) -> V:
        if not self.allows(value):
            raise SetupError(
                f"The option {self.name} must be {self.expected}, not {quoted(value)}."
            )
        allowed: V = value
        return allowed

    def of(self, options: Options) -> V:
        return self.clean(options[self.name])

    def matters(self, options: Options) -> bool:
        return self.moot is None or options.get(self.moot[0]) != self.moot[1]


class Flag(Option[bool]):
    @property
    def expected(self) -> str:
        return "true or false"

    def allows(self, value: object) -> bool:
        return isinstance(value, bool)

    def read(self, text: str) -> Value:
        return _TRUTH.get(plain(text), text)

    def write(self, value: bool) -> str:
        return "true" if value else "false"

    def show(self, value: bool) -> str:
        return "on" if value else "off"

    def pack(self, value: bool, out: BitWriter) -> None:
        out.flag(value)

    def unpack(self, bits: BitReader) -> bool:
        return bits.flag()


class Number(Option[int]):
    def __init__(
        self,
        name: str,
        label: str,
        default: int,
        about: str,
        values: range,
        moot: tuple[str, Value] | None = None,
    ) -> None:
        super().__init__(name, label, default, about, moot)
        self.values = values

    @property
    def expected(self) -> str:
        return f"a whole number from {self.values[0]} to {self.values[-1]}"

    def allows(self, value: object) -> bool:
        return type(value) is int and value in self.values

    def read(self, text: str) -> Value:
        return int(plain(text)) if re.fullmatch(r"[0-9]{1,9}", plain(text)) else text

    def pack(self, value: int, out: BitWriter) -> None:
        out.number(value)

    def unpack(self, bits: BitReader) -> int:
        return bits.number()


class Choice(Option[str]):
    """`values` maps each value to its label. Links store the position: add only at the end."""

    def __init__(
        self,
        name: str,
        label: str,
        default: str,
        about: str,
        values: Mapping[str, str],
        moot: tuple[str, Value] | None = None,
    ) -> None:
        super().__init__(name, label, default, about, moot)
        self.values = values

    @property
    def expected(self) -> str:
        *others, last = self.values
        return f"{', '.join(others)} or {last}"

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and value in self.values

    def read(self, text: str) -> Value:
        return plain(text)

    def show(self, value: str) -> str:
        return self.values[value]

    def pack(self, value: str, out: BitWriter) -> None:
        out.number(list(self.values).index(value))

    def unpack(self, bits: BitReader) -> str:
        index = bits.number()
        if index >= len(self.values):
            raise too_new(f"it has a new setting for {self.name}")
        return list(self.values)[index]


class Text(Option[str]):
    @property
    def expected(self) -> str:
        return f"one line of at most {MAX_OPTION_TEXT} characters, with no # or outer spaces"

    def allows(self, value: object) -> bool:
        if not isinstance(value, str) or len(value) > MAX_OPTION_TEXT:
            return False
        # A record would read a '#' as a comment, and drop outer spaces.
        return value.isprintable() and "#" not in value and value == value.strip()

    def pack(self, value: str, out: BitWriter) -> None:
        out.text(value)

    def unpack(self, bits: BitReader) -> str:
        return bits.text()


class FileError(SetupError):
    """A file is wrong. `line` counts from 1, and is None for a fault of the whole file."""

    noun = "file"

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line} of the {self.noun}: {cause}")
        self.cause = cause
        self.line = line


class File(Option[str]):
    """A whole text file of the player's own, or "" for none. A game may have one such option.

    It takes the place of `rival`, whose values name the game's own files of that kind. Its value
    is the file in standard form, so that two ways of typing it give the same match.
    """

    def __init__(self, name: str, label: str, about: str, rival: Choice) -> None:
        super().__init__(name, label, "", about)
        self.rival = rival

    @abstractmethod
    def template(self, name: str) -> str:
        """The file behind one of the rival's values."""

    @abstractmethod
    def recognises(self, text: str) -> bool:
        """Whether the text is meant as such a file, be it right or wrong."""

    @abstractmethod
    def tidy(self, text: str) -> str:
        """The file in standard form, or a FileError. No line of it ends in a space."""

    @abstractmethod
    def pack_file(self, text: str, out: BitWriter) -> None: ...

    @abstractmethod
    def unpack_file(self, bits: BitReader) -> str: ...

    @property
    def expected(self) -> str:
        return "the text of a file"

    def allows(self, value: object) -> bool:
        return isinstance(value, str)

    def read(self, text: str) -> Value:
        return text

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        return text and self.tidy(text)

    def pack(self, value: str, out: BitWriter) -> None:
        out.flag(bool(value))
        if value:
            self.pack_file(value, out)

    def unpack(self, bits: BitReader) -> str:
        return self.unpack_file(bits) if bits.flag() else ""


class Preset(NamedTuple):
    """A named set of options on the set-up form. Those that it leaves out take their defaults."""

    label: str
    about: str
    options: Options


def file_option(declared: Sequence[Option[Any]]) -> File | None:
    return next((option for option in declared if isinstance(option, File)), None)


def find_option(declared: Sequence[Option[Any]], name: object) -> Option[Any]:
    for option in declared:
        if option.name == name:
            return option
    known = ", ".join(option.name for option in declared) or "none"
    raise SetupError(f"There is no option {quoted(name)}. The options are: {known}.")
