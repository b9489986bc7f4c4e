"""Saved games, in the browser's storage and in an exported file, opened by the page itself."""

import json
from functools import partial
from random import Random

from grandtour import GameError, Match, load
from grandtour.core.envelope import seal
from grandtour.core.rules import CHANCE
from grandtour.ui.actions.kinds import Action
from grandtour.ui.actions.library import missing_picture
from grandtour.ui.events import Event, Idle, Started
from grandtour.ui.play.seats import Seats
from grandtour.ui.reducer import handle, read_action
from grandtour.ui.saves import export, store
from grandtour.ui.saves.store import Saved
from grandtour.ui.screens import render
from grandtour.ui.state import App, Device
from grandtour.ui.storage import Storage
from tools.fuzz.case import Case
from tools.fuzz.damage import spoil_json
from tools.fuzz.links import forged_body
from tools.fuzz.specimens import moments

_FORGED_SHARE = 0.15


def _stored(match: Match, link: str, rng: Random) -> Storage:
    seats = Seats(frozenset({rng.randrange(len(match.names))}), 0, 0)
    key = store.free_key(Storage(), match)
    return store.write(Storage(), Saved(key, link, "Ours", match.names, seats=seats))


class _Visit:
    """The page without a browser. A notice of an error is a refusal."""

    def __init__(self, storage: Storage, sound: str) -> None:
        """The list's picture of the link `sound` is left out, being slow and always the same."""
        self.app = App(Device("https://example.org/", seed=0), storage)
        self.sound = sound

    def send(self, event: Action | Event) -> None:
        self.app = app = handle(self.app, event)[0]
        markup = render(app).markup
        markup.encode()  # A lone surrogate could not reach the browser.
        assert "<img src=x" not in markup, "text became markup"
        if app.notice and app.notice.error:
            raise GameError(app.notice.text)
        if app.importing or missing_picture(app) not in (None, self.sound):
            self.send(Idle())

    def resumed(self, first: Action | Event) -> Match:
        """After this event, open the game that was stored last."""
        self.send(first)
        if not self.app.storage.texts:
            raise GameError("The file holds no game.")
        self.send(read_action("resume", list(self.app.storage.texts)[-1]))
        assert self.app.table, "it neither opened nor was refused"
        return self.app.table.match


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
    ((key, text),) = _stored(match, link, rng).texts.items()
    given = text if forged else spoil_json(text, rng)
    return Case(
        given,
        lambda: _Visit(Storage({key: given}), sound).resumed(Started("", "")),
        lambda found: _carries_on(load(link) if forged else match, found),
    )


def exported_games(match: Match, rng: Random) -> Case:
    """Imported where there is no game, or where this one is saved at an earlier moment."""
    sound = match.link()
    given = spoil_json(export.export(_stored(match, sound, rng)), rng)
    before = Storage()
    own = rng.choice([moment for moment in [*moments(match), match] if moment.to_move != CHANCE])
    if rng.random() < 0.5:
        before = _stored(own, own.link(), rng)

    def parse() -> Match:
        visit = _Visit(before, sound)
        try:
            return visit.resumed(read_action("open", json.dumps([["link", given]])))
        finally:
            for kept in (store.read(visit.app.storage, key) for key in before.texts):
                assert isinstance(kept, Saved), "the game that was there is lost"
                assert kept.title == "Ours", "the game that was there has lost its title"
                if kept.link != own.link():
                    _carries_on(own, load(kept.link))

    return Case(given, parse, partial(_carries_on, own if before.texts else match))
