"""What the page says of a room's requests, agreed changes and connection."""

from collections.abc import Iterable, Sequence

from grandtour.draw.markup import Content, Markup, join
from grandtour.draw.words import listed, possessive
from grandtour.rooms import seals
from grandtour.rooms.entries import Kind
from grandtour.rooms.member import Member
from grandtour.rooms.position import Note
from grandtour.rooms.requests import Request
from grandtour.rooms.room import Room
from grandtour.rooms.visit import Visit


def people(room: Room, keys: Iterable[str], names: Sequence[Markup]) -> Markup:
    """A key is known by its first seat."""
    seats = sorted(min(seats) for key in keys if (seats := room.seats_of(key)))
    return join(listed(names[seat] for seat in seats)) if seats else join("the others")


def note_words(note: Note, names: Sequence[Markup]) -> Content:
    kind, seat = note.change.kind, note.change.number
    lost = note.card_lost and " Its sealed card was lost, so one is drawn at random."
    if kind is Kind.SEAT:
        return "By agreement, ", possessive(names[seat]), " seat went to another device.", lost
    if kind is Kind.COMPUTER:
        return "By agreement, the computer took over ", possessive(names[seat]), " seat.", lost
    if kind is Kind.SHOW:
        return "By agreement, this round’s sealed cards were opened, to go on by links."
    if kind is Kind.BACK:
        return "By agreement, play was taken back to here."
    return "The game had gone two ways, and it was agreed to go on with this one."


def request_words(room: Room, request: Request, names: Sequence[Markup]) -> tuple[Content, Content]:
    """The question, and what to know before answering it."""
    change = request.change
    agreed = people(room, request.yes, names)
    in_favour = any(map(room.seats_of, request.yes)) and ("In favour: ", agreed, ".")
    if change.kind is Kind.REMATCH:
        return "A rematch?", ("Everyone moves up a seat. ", in_favour)
    if change.kind is Kind.SHOW:
        words = "Then the game can go on by links, which hide cards only on trust. "
        return "Open the sealed cards?", (words, in_favour)
    if change.kind is Kind.KEEP:
        line = 1 + [each.entries for each in room.lines].index(request.base)
        return f"Go on with line {line}?", in_favour
    if change.kind is Kind.BACK:
        earlier = (m for m, _ in room.match.history() if m.length == change.number)
        seat = next((moment.to_move for moment in earlier), None) or 0
        words = "All moves since then go too, and what has been seen stays seen. "
        return ("Take back ", possessive(names[seat]), " last turn?"), (words, in_favour)
    whose = possessive(names[change.number])
    if change.kind is Kind.COMPUTER:
        return ("Let the computer take ", whose, " seat?"), in_favour
    if any(note.holder == change.key for note in room.position.notes):
        words = "The device that lost it contests that, and asks for it back. "
        return ("Give ", whose, " seat back?"), (words, in_favour)
    words = "Agree only if you know who is asking: that device will see and play the seat. "
    return ("Give ", whose, " seat to another device?"), (words, in_favour)


def waited_words(milliseconds: int) -> str:
    """Short enough for a seat's card, and empty in the first minute."""
    minutes = milliseconds // 60_000
    spans = ((1440, "d"), (60, "h"), (1, "min"))
    return next((f"{minutes // span}\u202f{unit}" for span, unit in spans if minutes >= span), "")


def seat_notes(member: Member, now: int) -> dict[int, str]:
    """For the strip: who is free, who has sealed a card, and how long the rest have taken."""
    room = member.room
    notes = (
        dict.fromkeys(room.seals(member.turn.point), "✓") if seals.choosers(member.turn.tip) else {}
    )
    if waited := member.since and not member.unsent and waited_words(now - member.since):
        notes |= dict.fromkeys(room.awaited_seats, waited)
    return notes | dict.fromkeys(room.free_seats, "free")


def connection_words(visit: Visit) -> str:
    """Empty while all is well."""
    unsent = visit.member.unsent or visit.seal_unsent
    if not visit.ready and visit.trouble:
        return "No connection. " + (
            "Your turn will go when it is back." if unsent else "Trying again."
        )
    if not visit.ready:
        return "Connecting. Your turn is not yet sent." if unsent else "Connecting…"
    if visit.trouble:
        what = "Your turn is not yet sent" if unsent else "Not yet sent"
        return f"{what}: the relay says “{visit.trouble}”. Trying again."
    return "Sending your turn…" if unsent else ""
