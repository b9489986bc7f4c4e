"""Table talk's box, above the log in which it shows."""

from grandtour.draw.markup import Content, el
from grandtour.rooms.statements import MOST_TALK
from grandtour.rooms.talk import MAX_TALK
from grandtour.ui.screens.fields import text_box
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import TALK_MUTED_KEY, App

REACTIONS = ("Nice!", "Ouch!", "Ha!", "Good game")


def talk_box(app: App) -> Content:
    if app.room is None or app.playing is None or app.room.choosing_seat:
        return None
    if TALK_MUTED_KEY in app.storage.texts:
        return el("div", action("mute-talk", "Show table talk", cls="quiet small"), id="talk-box")
    mute = action("mute-talk", "Mute", cls="quiet small", aria_label="Mute table talk")
    if not app.room.visit.member.seats:
        return el("div", mute, id="talk-box")
    reactions = (action("react", words, cls="quiet small", data_arg=words) for words in REACTIONS)
    box = text_box(
        "talk",
        app.playing.typed,
        placeholder=f"Up to {MAX_TALK} characters",
        title=f"The room keeps each player’s last {MOST_TALK} messages, or fewer long ones.",
        maxlength=MAX_TALK,
        aria_label="Say something to the table",
        data_input="type",
        dir="auto",
    )
    send = el("button", glyph("forward"), type="submit", cls="button quiet", aria_label="Send")
    return el("div", el("form", box, send, data_submit="say"), reactions, mute, id="talk-box")
