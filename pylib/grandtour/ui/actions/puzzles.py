"""Opening a puzzle, and what the player can do beside it."""

from collections.abc import Callable

from grandtour.bots.puzzles import Response, read_puzzles
from grandtour.core.errors import GameError
from grandtour.ui import effects
from grandtour.ui.actions.kinds import Readers, plain
from grandtour.ui.play.puzzle import PuzzleName, PuzzleWanted, Solving, Stage
from grandtour.ui.saves import results
from grandtour.ui.state import App, Home


def open_puzzle(app: App, name: PuzzleName) -> App:
    if (text := app.fetched.get(name.file)) is None:
        return app.on(PuzzleWanted(name)).doing(effects.Fetch(name.file))
    try:
        solving = Solving.of(name, read_puzzles(text)[name.number - 1])
    except (ValueError, IndexError, GameError):  # A host may answer with a page of its own.
        return app._replace(fetched={}).on(Home()).saying(_missing("is damaged"), error=True)
    return app.on(solving).doing(effects.StartWorker())


def _missing(how: str) -> str:
    return f"The file of puzzles {how}. Try again when you are online."


def fetched(app: App, file: str, text: str | None) -> App:
    wanted = app.screen.name if isinstance(app.screen, PuzzleWanted) else None
    if wanted is None or wanted.file != file:
        return app
    if text is None:
        return app.on(Home()).saying(_missing("did not download"), error=True)
    return open_puzzle(app._replace(fetched={**app.fetched, file: text}), wanted)


def answered(app: App, solving: Solving, response: Response) -> App:
    solving = solving.answered(response)
    app = app._replace(screen=solving)
    if solving.stage is not Stage.SOLVED:
        return app
    app = app._replace(storage=results.with_puzzle(app.storage, solving.name, solving.helped))
    app = app.doing(effects.ThrowConfetti((solving.challenge.seat,)))
    return app if app.muted else app.doing(effects.PlaySounds(("win",)))


def _changing(change: Callable[[Solving], Solving]) -> Callable[[App], App]:
    return lambda app: app._replace(screen=change(app.solving)) if app.solving else app


def _share(app: App) -> App:
    address = f"{app.device.address}#{app.fragment}"
    if app.solving and app.device.can_share:
        return app.doing(
            effects.Share(app.solving.challenge.goal(app.solving.puzzle.target), address)
        )
    return app.doing(effects.Copy(address))


ACTIONS: Readers = {
    "puzzle-hint": plain(_changing(Solving.hinted)),
    "puzzle-back": plain(_changing(Solving.taken_back)),
    "puzzle-share": plain(_share),
}
