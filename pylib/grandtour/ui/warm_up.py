"""The work that every start would repeat, done once before Python's memory is copied."""

import gc
from importlib import import_module

from grandtour.api import new
from grandtour.games import GAMES, strategy_of
from grandtour.ui.reducer import handle
from grandtour.ui.screens import render
from grandtour.ui.state import App

_FOR_PYSCRIPT = ("base64", "html", "traceback")


def warm_up() -> None:
    """Import every game and draw it once. Nothing here belongs to a player."""
    for name in _FOR_PYSCRIPT:
        import_module(name)
    for game in GAMES:
        strategy_of(game)
        app, _ = handle(App(), "address", new(game, seed=0).link())
        render(app)
    gc.collect()
    gc.freeze()
