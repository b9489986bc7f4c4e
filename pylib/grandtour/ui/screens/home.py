"""The home screen: the games, the game in progress, and the box for a link."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import listed
from grandtour.games import GAMES, about
from grandtour.ui.assets import ONE_FILE, cover_path
from grandtour.ui.saves.autosave import status_of
from grandtour.ui.saves.store import Saved
from grandtour.ui.screens.fields import file_button
from grandtour.ui.screens.library import my_games
from grandtour.ui.screens.widgets import action, link_box
from grandtour.ui.state import NEW, App


def home(app: App) -> Markup:
    return el(
        "main",
        el(
            "header",
            el("img", src="icons/icon.svg", alt="", width=64, height=64),
            el("h1", "Grand Tour", tabindex=-1),
            el("p", "Board games to play round one screen, or far apart by sending a link."),
            cls="masthead",
        ),
        _in_progress(app),
        el("ul", map(_game, GAMES), cls="games", id="games"),
        my_games(app.library, app.device.clock()),
        link_box("Been sent a game?", file_button("Open a file"), cls="card"),
        el(
            "footer",
            el("p", "No account and no server: a game lives in its link, and works offline."),
            el("p", el("a", "Download all of it as one file", href=ONE_FILE, download=True)),
            el(
                "p",
                "An unofficial edition, not endorsed by the games’ designers or publishers. ",
                el("a", "Licences", href="licences.txt"),
            ),
        ),
        cls="home",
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


def _in_progress(app: App) -> Content:
    """The game to go back to: one that is not saved, or else the latest unfinished one."""
    games = (each for each in app.library.games if isinstance(each, Saved) and not each.over)
    if app.table and (app.keeping.trouble or not app.keeping.saved):
        name = about(app.table.match.game).title
        names, status = app.table.match.names, status_of(app.table)
        button = action("return", "Back to the game", cls="primary")
    elif saved := next(games, None):
        name, names, status = saved.title or about(saved.game).title, saved.names, saved.status
        button = action("resume", "Back to the game", cls="primary", data_arg=saved.key)
    else:
        return None
    title = el("h2", el("bdi", name), ": ", listed(el("bdi", each) for each in names))
    words = el("div", title, el("p", status, cls="note"))
    return el("section", words, button, cls="card resume", id="resume")
