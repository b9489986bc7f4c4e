"""My games, on the home screen."""

from collections import Counter

from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.draw.words import listed
from grandtour.games import about
from grandtour.ui.assets import cover_path
from grandtour.ui.saves import store
from grandtour.ui.saves.store import BIN_DAYS, Saved, Unreadable
from grandtour.ui.screens.widgets import action, glyph, opener
from grandtour.ui.state import App, Dialog, Home

MAY_BE_CLEARED = (
    "This browser has not promised to keep saved games: it may clear them when space runs short, "
    "and Safari does after a week without a visit. To be safe, install Grand Tour (“Add to Home "
    "Screen” or “Install” in the browser’s menu), or export your games."
)
_BIN_SHOWN = 20
_SPANS = (
    ("year", 31_557_600),
    ("month", 2_629_800),
    ("day", 86_400),
    ("hour", 3600),
    ("minute", 60),
)


def my_games(app: App, home: Home) -> Content:
    games, deleted = home.games or (), store.in_bin(app.storage)
    warning = _trouble(app, bool(games))
    if not (games or deleted or warning):
        return None
    lines = Counter(each.key.rpartition(".")[0] for each in games)
    items = (
        _saved(app, home, each, forked=lines[each.key.rpartition(".")[0]] > 1)
        if isinstance(each, Saved)
        else _unreadable(each)
        for each in games[: home.shown]
    )
    hidden = len(games) - home.shown
    return el(
        "section",
        el(
            "header",
            el("h2", "My games"),
            bool(games) and action("export", glyph("download"), "Export all", cls="small"),
        ),
        warning and el("p", warning, cls="warning"),
        home.just_deleted in deleted
        and el(
            "p",
            "The game was deleted.",
            action(
                "undelete",
                glyph("undo"),
                "Undo",
                cls="small",
                id="undelete",
                data_arg=home.just_deleted,
            ),
            cls="card deleted",
            role="status",
        ),
        el("ul", items, id="saved-games"),
        hidden > 0 and action("more-games", f"Show more ({hidden})", id="more-games"),
        bool(games) and not app.storage_kept and _may_be_cleared(),
        deleted and _bin(app, deleted),
        cls="library",
        id="my-games",
    )


def _trouble(app: App, listed_any: bool) -> str:
    cause = app.storage.trouble
    if app.storage.refused and listed_any:
        return f"Some changes are not saved, as {cause}. They last until this tab closes."
    return "" if listed_any or not cause else f"Games cannot be saved: {cause}. Links still work."


def _may_be_cleared() -> Markup:
    summary = el("summary", "This browser may clear your saved games")
    return el("details", summary, el("p", MAY_BE_CLEARED), id="may-be-cleared", cls="note")


def _ago(then: int, now: int) -> str:
    for unit, length in _SPANS:
        if (count := (now - then) // 1000 // length) > 0:
            return f"{counted(count, unit)} ago"
    return "just now"


def line_label(saved: Saved, now: int) -> str:
    """Tells the lines of one game apart, even if they differ only in a secret."""
    seats = saved.seats
    source = seats and ("played here " if seats.made >= seats.sent else "from a link ")
    return f"line {saved.line[:6]}, {source or ''}{_ago(saved.time, now)}"


def _title(saved: Saved) -> str:
    return saved.title or about(saved.game).title


def _saved(app: App, home: Home, saved: Saved, forked: bool) -> Markup:
    title = _title(saved)
    facts = (
        saved.key in app.storage.refused and "not saved",
        forked and saved.aside and "other line",
        line_label(saved, app.now) if forked else _ago(saved.time, app.now),
        saved.room and "in a room",
        saved.title and about(saved.game).title,
    )
    picture = home.pictures.get(saved.link) or el("img", src=cover_path(saved.game), alt="")
    latest = home.games and saved is home.games[0] and not saved.over
    return el(
        "li",
        el("div", picture, cls="thumb", aria_hidden="true"),
        el(
            "div",
            el("button", el("bdi", title), type="button", data_act="resume", data_arg=saved.key),
            el("p", listed(el("bdi", name) for name in saved.names), cls="players"),
            el("p", saved.status, cls="whose"),
            el("p", " · ".join(fact for fact in facts if fact), cls="note"),
            cls="facts",
        ),
        el(
            "div",
            _tool("ask-name", "pencil", "Rename", saved, title),
            _delete(saved, title),
            cls="tools",
        ),
        bool(latest) and action("resume", "Back to the game", cls="primary", data_arg=saved.key),
        id=saved.key,
        cls=classes(
            f"card saved game-{saved.game}", saved.over and "finished", saved.yours and "yours"
        ),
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


def _bin(app: App, keys: list[str]) -> Markup:
    return el(
        "details",
        el("summary", f"Deleted games ({len(keys)})"),
        el("ul", (_deleted(app, key) for key in keys[:_BIN_SHOWN])),
        el(
            "p",
            f"They are kept for at least {BIN_DAYS} days, unless storage fills up. ",
            opener(Dialog.EMPTY_BIN, "Delete them for good", cls="small"),
        ),
        id="bin",
        cls="note",
    )


def _deleted(app: App, key: str) -> Markup:
    saved, when = store.read(app.storage, key), _ago(store.deleted_at(key), app.now)
    words: Content = "An unreadable game"
    if isinstance(saved, Saved):
        names = listed(el("bdi", name) for name in saved.names)
        words = el("b", el("bdi", _title(saved))), ": ", names, ". ", saved.status
    restore = action("undelete", "Restore", cls="small", data_arg=key)
    return el("li", el("p", words, f". Deleted {when}."), restore, cls="card deleted")
