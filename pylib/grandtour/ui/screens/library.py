"""My games, on the home screen."""

from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.words import listed
from grandtour.games import about
from grandtour.ui.saves.store import Saved, Unreadable
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import Library

_SPANS = (
    ("year", 31_557_600),
    ("month", 2_629_800),
    ("day", 86_400),
    ("hour", 3600),
    ("minute", 60),
)


def my_games(library: Library, now: int) -> Content:
    if library.trouble:
        text = f"Games cannot be saved here: {library.trouble}. You can still play by link."
        return el("p", text, cls="warning", id="my-games")
    if not (library.games or library.deleted):
        return None
    items = (
        _saved(each, library, now) if isinstance(each, Saved) else _unreadable(each)
        for each in library.games[: library.shown]
    )
    hidden = len(library.games) - library.shown
    return el(
        "section",
        el(
            "header",
            el("h2", "My games"),
            action("export", glyph("download"), "Export all", cls="small"),
        ),
        library.deleted
        and el(
            "p",
            "The game was deleted.",
            action("undelete", glyph("undo"), "Undo", cls="small", id="undelete"),
            cls="card deleted",
            role="status",
        ),
        el("ul", items),
        hidden > 0 and action("more-games", f"Show more ({hidden})"),
        cls="library",
        id="my-games",
    )


def _ago(seconds: int) -> str:
    for unit, length in _SPANS:
        if (count := seconds // length) > 0:
            return f"{counted(count, unit)} ago"
    return "just now"


def _saved(saved: Saved, library: Library, now: int) -> Markup:
    game = about(saved.game).title
    title = saved.title or game
    facts = (saved.title and game, saved.aside and "other line", _ago((now - saved.time) // 1000))
    return el(
        "li",
        el("div", library.pictures.get(saved.link), cls="thumb", aria_hidden="true"),
        el(
            "div",
            el("button", el("bdi", title), type="button", data_act="resume", data_arg=saved.key),
            el("p", listed(el("bdi", name) for name in saved.names), cls="players"),
            el("p", saved.status, cls="whose"),
            el("p", " · ".join(fact for fact in facts if fact), cls="note"),
            cls="facts",
        ),
        el("div", _tool("ask-name", "pencil", "Rename", saved, title), _delete(saved, title)),
        id=saved.key,
        cls=classes(f"card saved game-{saved.game}", saved.over and "finished"),
    )


def _tool(name: str, icon: str, verb: str, saved: Saved | Unreadable, title: str) -> Markup:
    label = f"{verb} {title}"
    return action(name, glyph(icon), cls="quiet", data_arg=saved.key, aria_label=label, title=verb)


def _delete(saved: Saved | Unreadable, title: str) -> Markup:
    return _tool("delete", "bin", "Delete", saved, title)


def _unreadable(saved: Unreadable) -> Markup:
    return el(
        "li",
        el("p", "A saved game cannot be read. ", saved.cause, cls="warning facts"),
        _delete(saved, "the unreadable game"),
        cls="card saved",
    )
