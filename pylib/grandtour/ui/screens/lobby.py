"""The screen that asks before any relay is contacted."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import listed
from grandtour.rooms.invitation import Invitation
from grandtour.ui.lobby import Lobby
from grandtour.ui.screens.widgets import action, bar

WHAT_RELAYS_LEARN = (
    "A relay is somebody else’s server, which keeps the room’s messages for whoever comes next. "
    "They are encrypted. It learns your network address, when you play and how much is sent, "
    "but never a name or a move."
)
ON_TRUST = (
    "Niagara’s cards are sealed. Dice and draws, Australia’s hands, the computer’s cards and "
    "standing orders are on trust: the page hides them, but every device has them."
)


def lobby(state: Lobby) -> Markup:
    title = "Join a room" if state.invitation else "Invite friends"
    body = _guest(state, state.invitation) if state.invitation else _host(state)
    return el("div", bar(title), el("main", body, cls="card lobby prose"), id="lobby")


def _relays(urls: list[str]) -> Content:
    return el("ul", (el("li", url) for url in urls), cls="relays")


def _connect(state: Lobby, words: str, busy: str) -> Markup:
    if state.connecting:
        return el("p", busy, role="status", cls="busy", id="connect")
    return action("connect", words, cls="primary wide", data_room="connect", id="connect")


def _guest(state: Lobby, invitation: Invitation) -> Content:
    if state.trouble:
        busy = f"No relay answers: {state.trouble}. Check the connection; the page keeps trying."
    elif state.ready:
        missing = "The relays do not have this room just now. It appears when any player opens it."
        busy = state.too_new or missing
    else:
        busy = "Connecting…"
    lead = "This private link holds a seat." if state.seat_secret else "You are invited to a game."
    return (
        el("p", lead, cls="lead"),
        el("p", "Its moves travel through:"),
        _relays(list(invitation.relays)),
        el("p", WHAT_RELAYS_LEARN, cls="note"),
        el("p", ON_TRUST, cls="note"),
        _connect(state, "Connect", busy),
    )


def _no_relay(state: Lobby) -> Content:
    if state.connecting or state.probed is None or state.match is None:
        return None
    causes = (el("li", f"{url}: {cause}") for url, cause in zip(*state.probed, strict=True))
    by_link = el("a", "play by links", href=f"#{state.match.link()}")
    return el(
        "div",
        el("p", "No relay can hold this room."),
        el("ul", causes, cls="relays"),
        el(
            "p",
            "Check the connection and try again, name other relays, or ",
            by_link,
            ". With no internet, a laptop can run one: ",
            el("code", "python build.py serve --lan"),
        ),
        cls="warning prose",
        role="alert",
    )


def _host(state: Lobby) -> Content:
    assert state.match
    names = (el("bdi", name) for name in state.match.names)
    hints = el("input", type="checkbox", name="hints", id="hints", checked=state.hints)
    box = el(
        "textarea",
        state.relays,
        name="relays",
        id="relays",
        rows=3,
        aria_label="Relays",
        autocapitalize="off",
        spellcheck="false",
    )
    return (
        el("p", state.match.rules.about.title, ": ", listed(names), cls="lead"),
        el("p", "Send one invitation, and the moves arrive by themselves. They travel through:"),
        _relays(state.relays.replace(",", " ").split()),
        el("p", WHAT_RELAYS_LEARN, cls="note"),
        el("p", ON_TRUST, cls="note"),
        el(
            "fieldset",
            el("div", el("label", "Allow hints", for_="hints"), hints, cls="option"),
            el("details", el("summary", "Use other relays"), box, id="other-relays"),
            data_edit="edit-lobby",
            disabled=state.connecting,
            aria_label="The room",
        ),
        _no_relay(state),
        _connect(state, "Connect and open the room", "Trying the relays…"),
    )
