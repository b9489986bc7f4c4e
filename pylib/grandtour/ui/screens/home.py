"""The home screen: the saved games, the games to start, the record, and the box for a link."""

from grandtour.draw.markup import Markup, classes, el
from grandtour.games import GAMES, about
from grandtour.ui.assets import ONE_FILE, cover_path
from grandtour.ui.saves.store import Saved
from grandtour.ui.screens.fields import file_button
from grandtour.ui.screens.library import my_games
from grandtour.ui.screens.results import todays_puzzle, your_record
from grandtour.ui.screens.widgets import link_box
from grandtour.ui.state import NEW, App, Home


def home(app: App, state: Home) -> Markup:
    saved = my_games(app, state)
    in_progress = any(isinstance(each, Saved) and not each.over for each in state.games or ())
    in_progress = in_progress or bool(state.just_deleted)  # Its Undo stays where the game was.
    return el(
        "main",
        el(
            "header",
            el("img", src="icons/icon.svg", alt="", width=64, height=64),
            el("h1", "Grand Tour", tabindex=-1),
            el("p", "Board games to play round one screen, or with far-away friends."),
            cls="masthead",
        ),
        todays_puzzle(app),
        in_progress and (saved, el("h2", "New game", id="new-game")),
        el("ul", map(_game, GAMES), cls="games", id="games"),
        not in_progress and saved,
        your_record(app, exportable=not state.games),
        link_box(
            "Been sent a game?",
            file_button("Open a file"),
            el(
                "p",
                "“Open a file” takes a record or a map, and restores an export of saved games.",
                cls="note",
            ),
            cls="card",
        ),
        el(
            "footer",
            el("p", "No account: a game lives in its link, and all but rooms works offline."),
            el("p", el("a", "Download all of it as one file", href=ONE_FILE, download=True)),
            el(
                "p",
                "An unofficial edition, not endorsed by the games’ designers or publishers. ",
                el("a", "Licences", href="licences.txt"),
            ),
        ),
        cls=classes("home", in_progress and "returning"),
        id="home",
    )


def _game(game: str) -> Markup:
    facts = about(game)
    counts = facts.players
    players = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0]
    return el(
        "li",
        el(
            "a",
            el("img", src=cover_path(game), alt="", width=480, height=280),
            el("h2", facts.title),
            el("p", facts.blurb),
            el(
                "p",
                el("span", players, " players", cls="chip"),
                el("span", facts.minutes, " min", cls="chip"),
                cls="row",
            ),
            href=f"#{NEW}{game}",
            cls="card game",
        ),
    )
