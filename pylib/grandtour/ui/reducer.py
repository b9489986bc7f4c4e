"""From an event to the next state, and to what the browser must do. It does no I/O itself."""

from collections.abc import Iterator

from grandtour.core.errors import GameError
from grandtour.ui import effects, events, session
from grandtour.ui.actions import (
    alerts,
    computer,
    editing,
    library,
    lobby,
    navigation,
    planning,
    playing,
    puzzles,
    relays,
    review,
    rooms,
    saving,
    sending,
    syncing,
)
from grandtour.ui.actions import sheets as sheet_actions
from grandtour.ui.actions.kinds import Action
from grandtour.ui.attention import attention
from grandtour.ui.computer import worker
from grandtour.ui.computer.requests import Question
from grandtour.ui.effects import Effect
from grandtour.ui.events import Event
from grandtour.ui.feedback import feedback
from grandtour.ui.saves.forks import same_game
from grandtour.ui.state import App

_READERS = (
    navigation.ACTIONS
    | playing.ACTIONS
    | sheet_actions.ACTIONS
    | computer.ACTIONS
    | sending.ACTIONS
    | library.ACTIONS
    | saving.ACTIONS
    | editing.ACTIONS
    | lobby.ACTIONS
    | rooms.ACTIONS
    | alerts.ACTIONS
    | planning.ACTIONS
    | review.ACTIONS
    | puzzles.ACTIONS
)


def read_action(name: str, argument: str = "") -> Action:
    """A control's `data-act` and `data-arg`. Past this point, nothing is parsed again."""
    return _READERS[name](argument)


def handle(app: App, event: Action | Event, now: int = 0) -> tuple[App, list[Effect]]:
    """A refusal becomes a notice, and changes nothing else."""
    before = _informed(app._replace(now=now), event)
    try:
        after = syncing.synced(before, saving.saved(_applied(before, event)))
    except GameError as error:
        after = before.saying(str(error), error=True)
    after = library.listed(after, app.storage)
    if after.notice and app.notice and after.notice is not app.notice:
        after = after._replace(notice=after.notice._replace(serial=app.notice.serial + 1))
    if changes := after.storage.changes_since(before.storage):
        after = after._replace(storage=after.storage.after_sending(changes))
        after = after.doing(effects.Store(changes))
    return after._replace(effects=()), [*_effects(app, after, event), *after.effects]


def _informed(app: App, event: Action | Event) -> App:
    """What the browser says of its storage is no change to send back to it."""
    if isinstance(event, events.StorageRead):
        return app._replace(storage=app.storage.after_reading(event.texts))
    if isinstance(event, events.StorageRefused):
        storage = app.storage.after_refusal(event.held, event.cause)
        return saving.warned(app, event.cause)._replace(storage=storage)
    return app


def _applied(app: App, event: Action | Event) -> App:  # noqa: C901 (a case for each event)
    """Only what the player does puts a notice away."""
    match event:
        case Action(apply):
            return sheet_actions.after_action(app, apply(app._replace(notice=None)))
        case events.Started(fragment, text):
            return session.restore(app, fragment, text)
        case events.AddressChanged(fragment):
            return navigation.go(app._replace(notice=None), fragment)
        case events.FileRead(name, data):
            return navigation.open_file(app._replace(notice=None), name, data)
        case events.StorageRead(_, overtaken):
            return editing.after_other_tab(saving.after_other_tab(app, overtaken))
        case events.StorageRefused():
            return library.make_room(app)
        case events.Persisted(granted):
            return app._replace(storage_kept=granted)
        case events.Copied(succeeded):
            return sending.copied(app, succeeded)
        case events.Shared():
            return sending.sent(app)
        case events.Installed():
            return app._replace(can_draw_qr=True)
        case events.Fetched(name, text):
            return puzzles.fetched(app, name, text)
        case events.Answered(key, text):
            return computer.answered(app, key, text)
        case events.Stalled(cause):
            return app.changed(stalled=cause) if app.playing or app.solving else app
        case events.Idle():
            if app.importing:
                return library.import_more(app)
            return lobby.look_for_news(app) or library.with_next_picture(app)
        case events.Permitted(granted):
            return alerts.permitted(app, granted)
        case events.Woken():
            return app
        case events.VisibilityChanged(visible):
            return app._replace(visible=visible)
        case events.Failed(message):
            return app._replace(dialog=None).saying(message, error=True)
        case _:
            return relays.answered(app, event)


def _effects(before: App, after: App, event: Action | Event) -> Iterator[Effect]:
    table, earlier = after.table, before.table
    another = table and not (earlier and same_game(table.match, earlier.match))
    # Back should lead to the home screen or the previous game, not through every move.
    by_address = isinstance(event, events.Started | events.AddressChanged)
    yield effects.SetAddress(after.fragment, push=bool(another) and not by_address)
    yield effects.KeepSession(session.write(after))
    if another:
        yield effects.Persist()
    if after.importing or lobby.unchecked_room(after) or library.missing_picture(after):
        yield effects.WaitForIdle()
    if _is_covered(before) or _is_covered(after):
        yield effects.CatchBack(_is_covered(after))
    yield from feedback(before, after)
    if (wanted := attention(after)) != attention(before):
        yield wanted
    yield from _computer_effects(computer.question(before), computer.question(after), after)
    ended = (
        table
        and table.match.to_move is None
        and (another or earlier is None or earlier.match.to_move is not None)
    )
    if ended or (another and table and table.match.setup.bots):
        yield effects.StartWorker()


def _is_covered(app: App) -> bool:
    opened = app.replay or app.sheets.showing or app.sheets.whole_screen
    return bool(opened and (app.playing or app.practice))


def _computer_effects(
    asked: Question | None, wanted: Question | None, app: App
) -> Iterator[Effect]:
    if wanted and (not asked or asked.key != wanted.key):
        # In a room, the turn goes to the others only when the computer has moved.
        pause = app.pace.value if wanted.think is worker.move and not app.room else 0
        yield effects.Ask(wanted.key, wanted.text(), pause)
    elif asked and not wanted:
        yield effects.CancelQuestion()
