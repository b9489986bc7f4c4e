"""The dialog in which a player chooses how to be told of a turn."""

from collections.abc import Iterator

from grandtour.draw.markup import Content, Markup, el
from grandtour.rooms.ntfy import PUBLIC_SERVER
from grandtour.ui.attention import NOTIFY_KEY, SERVER_KEY, own_topic
from grandtour.ui.screens.fields import text_box
from grandtour.ui.screens.frames import frame
from grandtour.ui.screens.widgets import action
from grandtour.ui.state import App

_LACKS = {
    "notifications": "show notifications (an iPhone does once the site is on its Home Screen)",
    "badge": "put a badge on the icon",
    "wake lock": "keep the screen awake",
}


def _note(*words: Content) -> Markup:
    return el("p", words, cls="note")


def _while_open(app: App) -> Content:
    lacks, on = app.device.lacks, NOTIFY_KEY in app.storage.texts
    missing = "; ".join(words for name, words in _LACKS.items() if name in lacks)
    label = "Stop the notifications" if on else "Show a notification too"
    return (
        el("h3", "While the page is open"),
        el("p", "The title, the icon’s badge and a sound tell you."),
        "notifications" not in lacks and el("p", action("notifications", label, cls="small")),
        missing and _note(f"Here, this browser cannot {missing}. Plain HTTP allows none of these."),
        _note("A phone stops a page that is out of sight, and then it can tell you nothing."),
    )


def _while_closed(app: App) -> Content:
    heading = el("h3", "While it is closed")
    if address := own_topic(app.storage):
        server, _, topic = address.rpartition("/")
        return (
            heading,
            el("p", "In the ntfy app, subscribe to this topic on ", el("b", server), ":"),
            el("textarea", topic, readonly=True, rows=2, aria_label="Topic", cls="address"),
            _note(
                "Your fellow players’ devices post to it when your turn comes, if they agree to."
            ),
            action("stop-topic", "Stop", cls="small"),
        )
    box = text_box("server", PUBLIC_SERVER, aria_label="The ntfy server", spellcheck="false")
    start = el("button", "Start", type="submit", cls="button small")
    return (
        heading,
        el("p", "The free ntfy app can tell you, through its public server or your own."),
        el("form", box, start, data_submit="start-topic", cls="seat-row"),
        _note("The server learns when it is your turn, but not the game, the room or any name."),
    )


def _servers(app: App) -> Iterator[Markup]:
    for key in app.storage.under(SERVER_KEY):
        origin, allowed = key.removeprefix(SERVER_KEY), app.storage.texts[key] == "yes"
        words = f"This device {'tells' if allowed else 'does not tell'} others through {origin}. "
        yield _note(words, action("forget-server", "Ask again", cls="small", data_arg=origin))


def alerts_dialog(app: App) -> Markup:
    return frame("Tell me of my turn", _while_open(app), _while_closed(app), _servers(app))
