"""The editor's desk: a game's draft, what can be undone, and their place in storage."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module

from grandtour.core.options import File, file_option
from grandtour.draw.editor import Draft
from grandtour.games import rules_of
from grandtour.ui.saves.store import Storage

MOST_UNDONE = 200
MOST_STORED = 20
"""The versions that outlive a reload, so that starting afresh by mistake loses nothing."""


def blank_draft(game: str) -> Draft:
    """A game that has a `File` option has an editor for it."""
    found: Draft = import_module(f"grandtour.games.{game}.drawing.editor").DRAFT.blank()
    return found


def _key(game: str) -> str:
    return f"grandtour.draft.{game}"


@dataclass(frozen=True)
class EditorState:
    game: str
    draft: Draft
    earlier: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    """The texts that undo and redo lead to, the nearest last."""
    gesture: str | None = None
    """The stroke or field that made the last change. One undo takes back the whole of it."""
    unsaved: str = ""
    """Why the draft could not be stored, if it could not."""

    @classmethod
    def stored(cls, game: str, storage: Storage) -> EditorState | None:
        with suppress(KeyError, OSError, ValueError, TypeError):
            *earlier, text = map(str, json.loads(storage[_key(game)]))
            return cls(game, blank_draft(game).holding(text), tuple(earlier))
        return None

    def store(self, storage: Storage) -> EditorState:
        try:
            storage[_key(self.game)] = json.dumps([*self.earlier, self.draft.text][-MOST_STORED:])
        except OSError as error:
            return replace(self, unsaved=str(error))
        return replace(self, unsaved="")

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
        return replace(self, draft=draft, earlier=earlier, later=(), gesture=gesture)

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
