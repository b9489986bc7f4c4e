"""Saved games, in the browser's storage and in an exported file, opened by the page itself."""

from functools import partial
from random import Random

from grandtour import GameError, Match, load
from grandtour.core.envelope import seal
from grandtour.core.rules import CHANCE
from grandtour.ui.play.seats import Seats
from grandtour.ui.reducer import handle
from grandtour.ui.saves import export
from grandtour.ui.saves.store import Saved, Store
from grandtour.ui.screens import render
from grandtour.ui.state import App, Device
from tools.fuzz.case import Case
from tools.fuzz.damage import spoil_json
from tools.fuzz.links import forged_body
from tools.fuzz.specimens import moments

_FORGED_SHARE = 0.15


def _stored(match: Match, link: str, rng: Random) -> dict[str, str]:
    storage: dict[str, str] = {}
    shelf, seating = Store(storage), Seats(frozenset({rng.randrange(len(match.names))}), 0, 0)
    shelf.write(Saved(shelf.free_key(match), link, "Ours", match.names, seating=seating))
    return storage


def _resumed(storage: dict[str, str], sound: str, pasted: str | None = None) -> Match:
    """Open the page, then the last game in its list. A notice of an error is a refusal.

    The list's picture of the link `sound` is left out, being slow and always the same.
    """
    app = App.at(Device("https://example.org/", storage=storage, clock=lambda: 0, luck=0, seed=0))

    def send(action: str, argument: str) -> None:
        nonlocal app
        app, effects = handle(app, action, argument)
        markup = render(app).markup
        markup.encode()  # A lone surrogate could not reach the browser.
        assert "<img src=x" not in markup, "text became markup"
        if app.notice and app.notice.error:
            raise GameError(app.notice.text)
        if (later := dict(effects).get("later")) and later[1] != sound:
            send(*later)

    send(*(("address", "") if pasted is None else ("paste", pasted)))
    if not storage:
        raise GameError("The file holds no game.")
    send("resume", list(storage)[-1])
    assert app.table, "it neither opened nor was refused"
    return app.table.match


def _carries_on(saved: Match, found: Match) -> None:
    """Forced moves and standing orders may play on from the saved position."""
    one, other = ((match.rules, match.names, match.setup.id) for match in (saved, found))
    assert one == other, "it opened as another game"
    assert found.steps()[: saved.length] == saved.steps(), "its moves have changed"
    found.rules.audit(found.state)


def stored_game(match: Match, rng: Random) -> Case:
    forged = rng.random() < _FORGED_SHARE
    sound = match.link()
    link = seal(match.game, forged_body(match, rng)) if forged else sound
    ((key, text),) = _stored(match, link, rng).items()
    given = text if forged else spoil_json(text, rng)
    return Case(
        given,
        lambda: _resumed({key: given}, sound),
        lambda found: _carries_on(load(link) if forged else match, found),
    )


def exported_games(match: Match, rng: Random) -> Case:
    """Imported where there is no game, or where this one is saved at an earlier moment."""
    sound = match.link()
    given = spoil_json(export.export(Store(_stored(match, sound, rng))), rng)
    before = {}
    own = rng.choice([moment for moment in [*moments(match), match] if moment.to_move != CHANCE])
    if rng.random() < 0.5:
        before = _stored(own, own.link(), rng)

    def parse() -> Match:
        storage = dict(before)
        try:
            return _resumed(storage, sound, given)
        finally:
            for kept in map(Store(storage).read, before):
                assert isinstance(kept, Saved), "the game that was there is lost"
                assert kept.title == "Ours", "the game that was there has lost its title"
                if kept.link != own.link():
                    _carries_on(own, load(kept.link))

    return Case(given, parse, partial(_carries_on, own if before else match))
