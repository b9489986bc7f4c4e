"""What a game brings to the shared editor, in which players make a file for its `File` option."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from grandtour.core.options import Option, Value
from grandtour.draw.markup import Content, Markup

ACT = "draft"
"""The `data-act` of a shape on the editor's board. Its `data-arg` goes to `Draft.act`."""


class Button(NamedTuple):
    argument: str
    content: Content
    label: str | None = None
    """For a screen reader, where the content does not say it all."""
    pressed: bool | None = None
    enabled: bool = True


class Section(NamedTuple):
    """A titled part of the editor's form."""

    title: str
    fields: Sequence[tuple[Option[Any], Value]] = ()
    """Each with its value. What is entered goes to `Draft.edit`, under the option's name."""
    buttons: Sequence[Button] = ()
    note: str = ""


class Finding(NamedTuple):
    words: str
    serious: bool = False
    """Whether the file cannot be played until this is put right."""


class Draft(ABC):
    """A file in the making, and the tool in hand. It never changes, and refuses by GameError."""

    @classmethod
    @abstractmethod
    def blank(cls) -> Self: ...

    @abstractmethod
    def holding(self, text: str) -> Self:
        """With this file, which may be unfinished, and the same tool in hand."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The file as it stands, which `holding` can always read."""

    @abstractmethod
    def act(self, argument: str) -> Self: ...

    @abstractmethod
    def edit(self, name: str, value: str) -> Self: ...

    @abstractmethod
    def board(self) -> Markup:
        """Made with `board_svg`.

        With `data-brush` on it, dragging acts on every shape that is crossed. The focusable shape
        that has `data-cursor` passes the arrow keys to `act`, by their names.
        """

    @abstractmethod
    def tools(self) -> Iterable[Button]: ...

    @abstractmethod
    def status(self) -> str:
        """Where the cursor is, and what the tool in hand will do."""

    @abstractmethod
    def details(self) -> Iterable[Section]:
        """The fields of whatever is selected."""

    @abstractmethod
    def settings(self) -> Iterable[Section]:
        """The fields of the file as a whole."""

    @abstractmethod
    def findings(self) -> Iterable[Finding]:
        """What is still wrong, or would make a poor game."""

    @abstractmethod
    def picture(self) -> Markup:
        """The file as a figure, for the set-up screen."""
