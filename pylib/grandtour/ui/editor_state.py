"""The editor's state: a game's draft, what can be undone, and their place in storage."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module

from grandtour.core.errors import GameError
from grandtour.core.options import File, file_option
from grandtour.core.text import read_json
from grandtour.draw.editor import Draft
from grandtour.games import rules_of
from grandtour.ui.storage import Storage

BLANK = "blank"
"""In place of a template's name."""

MOST_UNDONE = 200
MOST_STORED = 20
"""The versions that outlive the editor, so that starting afresh by mistake loses nothing."""


def blank_draft(game: str) -> Draft:
    """A game that has a `File` option has an editor for it."""
    found: Draft = import_module(f"grandtour.games.{game}.drawing.editor").DRAFT.blank()
    return found


def draft_key(game: str) -> str:
    return f"grandtour.draft.{game}"


def _redo_key(game: str) -> str:
    return f"grandtour.redo.{game}"


def _versions(storage: Storage, key: str) -> tuple[str, ...]:
    data = read_json(storage.texts.get(key, ""))
    return tuple(map(str, data[-MOST_STORED:])) if isinstance(data, list) else ()


@dataclass(frozen=True)
class EditorState:
    game: str
    draft: Draft
    earlier: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    """The texts that undo and redo lead to, the nearest last."""
    gesture: str | None = None
    """The stroke or field that made the last change. One undo takes back the whole of it."""
    overtaken: bool = False
    """Whether the last change was another tab's."""

    @classmethod
    def stored(cls, game: str, storage: Storage) -> EditorState | None:
        with suppress(GameError, ValueError):
            *earlier, text = _versions(storage, draft_key(game))
            later = _versions(storage, _redo_key(game))
            return cls(game, blank_draft(game).holding(text), tuple(earlier), later)
        return None

    def store(self, storage: Storage) -> Storage:
        versions = [*self.earlier, self.draft.text][-MOST_STORED:]
        later = json.dumps(self.later[-MOST_STORED:]) if self.later else None
        return storage.with_texts(
            {draft_key(self.game): json.dumps(versions), _redo_key(self.game): later}
        )

    @property
    def option(self) -> File:
        option = file_option(rules_of(self.game).declared)
        assert option
        return option

    @property
    def untouched(self) -> bool:
        """Whether this is a template that has only been looked at, and so is nobody's work."""
        templates = map(self.option.template, self.option.rival.values)
        return not (self.earlier or self.later) and self.draft.text in map(
            self.option.tidy, templates
        )

    def changed_to(self, draft: Draft, gesture: str | None = None) -> EditorState:
        going_on = gesture is not None and gesture == self.gesture
        if draft.text == self.draft.text:
            return replace(self, draft=draft, gesture=gesture if going_on else None)
        earlier = self.earlier if going_on else (*self.earlier, self.draft.text)[-MOST_UNDONE:]
        return EditorState(self.game, draft, earlier, gesture=gesture)

    def overtaken_by(self, other: EditorState) -> EditorState:
        """Another tab's draft takes this one's place. Undo reaches every version of both."""
        texts = [*self.earlier, *self.later, *other.earlier]
        kept = [text for text in dict.fromkeys(texts) if text != self.draft.text]
        earlier = (*kept, self.draft.text)[-MOST_UNDONE:]
        draft = self.draft.holding(other.draft.text)
        return EditorState(self.game, draft, earlier, other.later, overtaken=True)

    def undone(self) -> EditorState:
        if not self.earlier:
            return self
        draft = self.draft.holding(self.earlier[-1])
        return EditorState(self.game, draft, self.earlier[:-1], (*self.later, self.draft.text))

    def redone(self) -> EditorState:
        if not self.later:
            return self
        draft = self.draft.holding(self.later[-1])
        return EditorState(self.game, draft, (*self.earlier, self.draft.text), self.later[:-1])
