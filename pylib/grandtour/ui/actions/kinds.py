"""How the text of a control becomes a typed action."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from grandtour.ui.state import App

T = TypeVar("T")


class Action(NamedTuple):
    """Something that the player has done, with its argument already read."""

    apply: Callable[[App], App]


Readers = dict[str, Callable[[str], Action]]
"""By `data-act`: what reads its `data-arg`."""

Fields = Mapping[str, str]


def plain(act: Callable[[App], App]) -> Callable[[str], Action]:
    return lambda _: Action(act)


def taking(read: Callable[[str], T], act: Callable[[App, T], App]) -> Callable[[str], Action]:
    def reader(text: str) -> Action:
        value = read(text)
        return Action(lambda app: act(app, value))

    return reader


def fields(text: str) -> Fields:
    """A whole form: its names and values, as pairs in JSON."""
    return dict(json.loads(text))


def field(text: str) -> tuple[str, str]:
    name, value = json.loads(text)
    return name, value
