"""Rooms in real browsers, through the real relay."""

import json
import shutil

from playwright.sync_api import expect

import grandtour
from e2e import audits
from e2e.helpers import (
    SHORT_PHONE,
    click,
    open_link,
    open_sheet,
    paste,
    pick,
    state,
    wait_for_state,
    wait_until_loaded,
)
from e2e.relay import free_port, join_room, open_room, take_seat, wait_for_link
from grandtour.rooms.invitation import read_invitation
from tests.taps import taps

NAMES = ("Anastasia", "Benedikt", "Cyrano")

CLICK = "new MouseEvent('click', { bubbles: true })"
TAP_THROUGH = f"""(selectors) =>
  selectors.forEach((selector) => document.querySelector(selector).dispatchEvent({CLICK}))"""

PADDLE = f"""() => (
  document.querySelector("[data-pick=confirm]") ??
  document.querySelector("[data-pick]:not([data-pick^=card], .n-chosen)")
)?.dispatchEvent({CLICK})"""

BLANK = b'<link rel="icon" href="data:,">'

# Posts each text as a message of the room, as a guest with a program of their own could.
POST = """async ([url, tag, cipher, texts]) => {
  const { default: tools } = await import("./rooms/nostr-tools.js");
  const { KIND, seconds } = await import("./rooms/sealing.js");
  const socket = new WebSocket(url);
  await new Promise((onopen, onerror) => Object.assign(socket, { onopen, onerror }));
  for (const [text, encrypts] of texts) {
    const content = encrypts ? tools.nip44.encrypt(text, tools.utils.hexToBytes(cipher)) : text;
    const event = { kind: KIND, created_at: seconds(), tags: [["d", tag]], content };
    socket.send(JSON.stringify(["EVENT", tools.finalizeEvent(event, tools.generateSecretKey())]));
    const { data } = await new Promise((answer) => (socket.onmessage = answer));
    if (!JSON.parse(data)[2]) throw new Error(data);
  }
}"""


def link_of(page):
    return page.get_attribute("body", "data-link")


def play_turn(pages, player):
    """Whoever has the turn plays all of it, and the others see it. Gives the match after it."""
    match = grandtour.load(link_of(next(filter(None, pages))))
    seat = match.to_move
    wait_for_state(page := pages[seat], "turn")
    while match.to_move == seat and state(page) == "turn":
        move = match.rules.parse(player.choose(match).lower())
        page.evaluate(TAP_THROUGH, [tap.selector for tap in taps(match, move)])
        match = grandtour.load(link_of(page))
    return match


def all_see(pages, match):
    for page in filter(None, pages):
        wait_for_link(page, match.link())


def seated(pages, relay, game):
    """A new room for these pages, whose seats are in their order."""
    players = 2 if game == "queensland" else 3
    open_link(pages[0], f"host.{grandtour.new(game, players, seed=1).link()}")
    invitation = open_room(pages[0], relay.url)
    for seat, page in enumerate(pages[1:players], 1):
        open_link(page, invitation.partition("#")[2])
        join_room(page, seat, NAMES[seat])
    for page in pages[:players]:
        for name in NAMES[1:players]:
            expect(page.locator("#seats")).to_contain_text(name)
    return pages[:players], invitation


def test_three_browsers_finish_a_game_through_a_closed_tab_and_a_restarted_and_wiped_relay(
    visit, relay
):
    pages = [visit(reduced_motion="reduce", viewport=SHORT_PHONE) for _ in NAMES]
    pages, invitation = seated(pages, relay, "australia")
    player = grandtour.bot("easy", 0)

    def play(turns):
        for _ in range(turns):
            all_see(pages, match := play_turn(pages, player))
            if match.to_move is None:
                break
        return match

    match = play(3)
    expect(pages[0].locator(".seat.present")).to_have_count(3)
    assert not any(word.encode() in relay.stored() for word in (*NAMES, "australia"))

    away = (match.to_move + 2) % 3
    context, pages[away] = pages[away].context, pages[away].close()
    match = play(2)
    pages[away] = context.new_page()
    pages[away].goto(invitation)
    wait_until_loaded(pages[away])
    all_see(pages, match)

    relay.stop()
    mover, match = pages[match.to_move], play_turn(pages, player)
    expect(mover.locator("#room-status")).to_contain_text("will go when it is back")
    relay.start()
    all_see(pages, match)
    expect(mover.locator("#room-status")).to_contain_text("Your turn has been sent")

    play(2)
    relay.wipe()
    assert play(100).to_move is None
    assert [state(page) for page in pages] == ["over"] * 3

    for game in ("queensland", "steam"):
        playing, _ = seated(pages, relay, game)
        for _ in range(5):
            all_see(playing, play_turn(playing, player))

    seated(pages, relay, "niagara")
    for number, cards in enumerate(((5, 6, 2), (1, 2, 3)), 1):
        for page, card in zip(pages, cards, strict=True):
            expect(page.locator("#status-line")).to_have_text(f"Round {number}")
            wait_for_state(page, "turn")
            assert grandtour.load(link_of(page)).state.cards == (0, 0, 0)
            pick(page, f"card {card}")
        while not all(f"Round {number + 1}" in page.text_content("#status-line") for page in pages):
            for page in pages:
                page.evaluate(PADDLE)
    all_see(pages, grandtour.load(link_of(pages[0])))


def test_junk_and_forgeries_change_nothing_and_the_screens_suit_everyone(visit, relay, host):
    def audit(page):
        assert audits.violations(page) + audits.sideways(page) + audits.small_controls(page) == []

    match = grandtour.new("queensland", seed=1)
    ana = visit(f"host.{match.link()}", viewport=SHORT_PHONE, reduced_motion="reduce")
    ana.get_by_text("Use other relays").click()
    ana.get_by_label("Relays").fill(f"ws://127.0.0.1:{free_port()}")
    assert ana.workers == []
    ana.locator("[data-room=connect]").click()
    expect(ana.get_by_role("alert")).to_contain_text("No relay can hold this room")
    audit(ana)
    ana.get_by_label("Relays").fill(f"ws://127.0.0.1:{free_port()}, {relay.url}")
    click(ana.locator("[data-room=connect]"))
    expect(ana.get_by_role("heading", name="Take a seat")).to_be_visible()
    audit(ana)
    take_seat(ana, 0)
    pick(ana, "a1")
    expect(ana.locator("#room-status")).to_contain_text("Your turn has been sent")
    audit(ana)
    address = ana.get_attribute("[data-invitation]", "data-invitation")
    invitation, _ = read_invitation(address)
    assert invitation.relays == (relay.url,)

    stored = json.loads(ana.evaluate(f"localStorage['grandtour.game.room.{invitation.tag}.1']"))
    member = json.loads(stored["room"])
    renamed = '["profile",99,0,[[0,"Eve",0]],false]'
    forged = member["room"] | {"statements": [[member["key"], renamed, "0" * 128]]}
    unsigned = member["room"] | {"statements": [[member["key"], renamed, ""]]}
    texts = [("junk", False), ("A" * 60_000, False), ("[", True), ('{"room":2}', True)]
    texts += [(json.dumps(each), True) for each in (forged, unsigned, {"room": 1})]
    stranger = ana.context.new_page()  # a page that our policy does not keep from relays
    host.overrides["blank.html"] = BLANK
    stranger.goto(f"{host.url}blank.html")
    stranger.evaluate(POST, [relay.url, invitation.tag, invitation.cipher, texts])
    stranger.close()

    guest = visit(url=address, viewport=SHORT_PHONE, reduced_motion="reduce")
    audit(guest)
    assert guest.workers == []
    join_room(guest, 1, "<b>Ben</b>")
    pick(guest, "b2")
    all_see([ana], match := grandtour.load(link_of(guest)))
    assert (match.length, match.names) == (2, ("Player 1", "<b>Ben</b>"))
    expect(guest.get_by_role("alert")).to_have_count(0)
    open_sheet(guest, "log")
    guest.get_by_label("Say something").fill("<i>Good luck</i>")
    guest.keyboard.press("Enter")
    expect(guest.get_by_label("Say something")).to_have_value("")
    expect(ana.locator("#notices")).to_contain_text("<b>Ben</b>: <i>Good luck</i>")
    audit(guest)
    for opener in ("[data-arg=seats]", "[data-act=invite]", "[data-arg=alerts]"):
        click(guest.locator("#tool-more"))
        click(guest.locator(opener))
        audit(guest)
        guest.keyboard.press("Escape")


def test_a_private_link_takes_a_seat_into_the_one_file_and_nothing_forks(
    visit, relay, site, tmp_path
):
    host = visit(f"host.{grandtour.new('queensland', seed=1).link()}")
    open_room(host, relay.url)
    click(host.locator("#tool-more"))
    click(host.locator("[data-act=private-link]"))
    expect(host.locator("dialog")).to_contain_text("no public address")
    private = host.get_by_label("Private link").input_value()
    host.keyboard.press("Escape")

    alone = visit(url=shutil.copy(site / "grandtour.html", tmp_path / "alone.html").as_uri())
    paste(alone, private)
    alone.locator("[data-room=connect]").click()
    wait_for_state(alone, "turn")
    assert alone.url.partition("#")[2] == host.url.partition("#")[2]
    for page, square in ((host, "a1"), (alone, "d4")):
        page.evaluate(f"document.querySelector('[data-pick={square}]')?.dispatchEvent({CLICK})")
    for page in (host, alone):
        expect(page.locator("#room-status")).to_contain_text("Your turn has been sent")
    assert link_of(host) == link_of(alone)
