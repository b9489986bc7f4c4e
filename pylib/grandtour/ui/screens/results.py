"""On the home screen: today's puzzle, and the player's record."""

from grandtour.core.setup import LEVELS
from grandtour.draw.markup import Content, Markup, el
from grandtour.games import GAMES, about
from grandtour.ui.assets import cover_path
from grandtour.ui.play.puzzle import TODAY, PuzzleName
from grandtour.ui.saves.results import Standing, standing
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import App

_GRADES = "easy", "middling", "hard"


def todays_puzzle(app: App) -> Markup:
    """The first screen is made before anyone knows the date."""
    picture, words = "icons/icon.svg", "The same for everyone"
    if app.now:
        game, number = PuzzleName.of_day(app.now)
        solved = number in standing(app.storage, game).solved
        picture = cover_path(game)
        grade = _GRADES[(number - 1) * len(_GRADES) // about(game).puzzles]
        words = f"{about(game).title}, no. {number}: {'solved' if solved else grade}"
    return el(
        "a",
        el("img", src=picture, alt="", width=72, height=52),
        el("span", el("b", "Today’s puzzle"), el("span", words, cls="note")),
        glyph("forward"),
        href=f"#{TODAY}",
        cls="card today",
        id="today",
    )


def your_record(app: App, exportable: bool) -> Markup:
    standings = {game: standing(app.storage, game) for game in GAMES}
    helped = any(each.helped for found in standings.values() for each in found.games)
    begun = any(found.games or found.solved for found in standings.values())
    return el(
        "section",
        el(
            "header",
            el("h2", "Your record"),
            begun and exportable and action("export", glyph("download"), "Export", cls="small"),
        ),
        el("ul", (_game(game, found) for game, found in standings.items())),
        el(
            "p",
            "Wins and games against the computer, on this device.",
            helped and " Help is a hint, a take-back, or a game not played from the start.",
            cls="note",
        ),
        cls="library record",
        id="record",
    )


def _against(found: Standing, level: str) -> Content:
    played, won, helped = found.against(level)
    return _figure(
        level.capitalize(),
        f"Won {won + helped} of {played}" if played else "–",
        f"{helped} with help" if helped else "",
    )


def _figure(label: str, value: str, note: str) -> Markup:
    return el("div", el("dt", label), el("dd", value), bool(note) and el("dd", note, cls="note"))


def _game(game: str, found: Standing) -> Markup:
    facts, best, level = about(game), found.best, found.next_level
    puzzles = facts.puzzles > 0 and el(
        "a",
        f"Puzzles: {len(found.solved)} of {facts.puzzles}",
        href=f"#{PuzzleName(game, found.next_puzzle(facts.puzzles)).fragment}",
        cls="button small",
    )
    return el(
        "li",
        el("h3", facts.title),
        bool(found.games)
        and el(
            "dl",
            (_against(found, each) for each in LEVELS),
            _figure(
                "Best score",
                str(best.score) if best else "–",
                "with help" if best and best.helped else "",
            ),
        ),
        el(
            "div",
            action("challenge", f"Play {level}", cls="small", data_arg=f"{game} {level}"),
            puzzles,
            cls="row",
        ),
        cls="card",
        id=f"record-{game}",
    )
