"""The reducer's copy of the browser's storage. Changes to it leave as effects."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

PREFIX = "grandtour."

Texts = Mapping[str, str | None]
"""By key. None stands for no text."""


class Change(NamedTuple):
    """To be made only if the key still holds `old`, so that no tab overwrites another unseen."""

    key: str
    old: str | None
    new: str | None


class Storage(NamedTuple):
    texts: Mapping[str, str] = {}
    """As this tab means them to be. What the browser refuses lasts here for the visit."""
    refused: Mapping[str, str | None] = {}
    """For each refused change, what the browser holds instead."""
    trouble: str = ""
    """Why it last refused, or could not be read."""

    def with_texts(self, changes: Texts) -> Storage:
        texts = dict(self.texts)
        for key, text in changes.items():
            if text is None:
                texts.pop(key, None)
            else:
                texts[key] = text
        return self._replace(texts=texts)

    def under(self, prefix: str) -> list[str]:
        return sorted(key for key in self.texts if key.startswith(prefix))

    def changes_since(self, before: Storage) -> list[Change]:
        """Removals come first, and the room that they make gives refused changes another try."""
        if self.texts is before.texts:
            return []
        removed = [key for key in before.texts if key not in self.texts]
        written = [
            key
            for key, text in self.texts.items()
            if text != before.texts.get(key) or (removed and key in before.refused)
        ]
        return [
            Change(key, before.refused.get(key, before.texts.get(key)), self.texts.get(key))
            for key in (*removed, *written)
        ]

    def after_sending(self, changes: list[Change]) -> Storage:
        sent = {change.key for change in changes}
        return self._replace(refused={k: v for k, v in self.refused.items() if k not in sent})

    def after_refusal(self, held: Texts, cause: str) -> Storage:
        return self._replace(refused={**self.refused, **held}, trouble=cause)

    def after_reading(self, texts: Mapping[str, str]) -> Storage:
        refused = {key: held for key, held in self.refused.items() if texts.get(key) == held}
        ours = {key: self.texts.get(key) for key in refused}
        return Storage(texts, refused, self.trouble).with_texts(ours)
