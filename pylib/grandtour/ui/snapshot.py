"""The work that every start would repeat, done once before Python's memory is copied."""

import gc
from importlib import import_module

from grandtour.api import new
from grandtour.games import GAMES, rules_of, strategy_of
from grandtour.ui.events import AddressChanged
from grandtour.ui.reducer import handle
from grandtour.ui.screens import render
from grandtour.ui.state import LEARN, NEW, App

_FOR_PYSCRIPT = ("base64", "html", "traceback")


def warm_up() -> None:
    """Import every game and draw each of its boards once. Nothing here belongs to a player."""
    for name in _FOR_PYSCRIPT:
        import_module(name)
    for game in GAMES:
        strategy_of(game)
        variants = [None, *(preset.options for preset in rules_of(game).presets)]
        links = [new(game, options=options, seed=0).link() for options in variants]
        for address in (NEW + game, LEARN + game, *links):
            render(handle(App(), AddressChanged(address))[0])
    gc.collect()
    gc.freeze()
