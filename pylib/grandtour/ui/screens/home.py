"""The home screen: the games, the game in progress, and the box for a link."""

from grandtour.draw.markup import Markup, el
from grandtour.draw.words import listed
from grandtour.games import GAMES, about
from grandtour.ui.assets import ONE_FILE, cover_path
from grandtour.ui.screens.library import my_games
from grandtour.ui.screens.widgets import action
from grandtour.ui.sharing import message_for
from grandtour.ui.state import NEW, App
from grandtour.ui.table import Table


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
        app.table is not None and _in_progress(app.table),
        el("ul", map(_game, GAMES), cls="games", id="games"),
        my_games(app.library, app.device.clock()),
        _link_box(),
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


def _in_progress(table: Table) -> Markup:
    return el(
        "section",
        el("div", el("h2", listed(table.story.names)), el("p", message_for(table), cls="note")),
        action("return", "Back to the game", cls="primary"),
        cls="card resume",
        id="resume",
    )


def _link_box() -> Markup:
    return el(
        "form",
        el("label", "Been sent a game?", for_="link-box"),
        # A text area, since a one-line box would run the lines of a record together.
        el(
            "textarea",
            id="link-box",
            name="link",
            rows=1,
            placeholder="Paste its link or record",
            autocapitalize="off",
            spellcheck="false",
        ),
        el("button", "Open", type="submit", cls="button"),
        el("label", "Open a file", el("input", type="file", cls="unseen"), cls="button file"),
        data_submit="open",
        cls="card link-box",
        id="link-form",
    )
