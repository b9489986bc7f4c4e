"""A second tap never acts on something that the player has not seen, and no other tap is lost."""

from itertools import count
from time import time

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.hand import Hand, aim
from e2e.helpers import DESKTOP, GUARD, PHONE, match_in, open_link, state
from e2e.positions import choices, one_of_each_kind, whole_game
from tests.taps import taps

QUICKLY = 0.15  # seconds

SHOWN = """() => [
  location.hash,
  document.body.dataset.state,
  document.querySelector("dialog")?.textContent,
  ...[...document.querySelectorAll("[data-pick], [data-act], :checked")].map(
    ({ dataset, name }) => [dataset.pick, dataset.act, dataset.arg, name].join(),
  ),
]"""

_ids = count(1)


@pytest.fixture(params=["touch", "mouse"])
def hand(request, visit):
    touch = request.param == "touch"
    screen = {"viewport": PHONE if touch else DESKTOP, "has_touch": touch, "is_mobile": touch}
    return Hand(visit(reduced_motion="reduce", **screen), touch)


def open_afresh(page, match):
    """As another game, so that no saved line of it is in the way."""
    open_link(page, match.with_setup(match.setup._replace(id=next(_ids))).link())


def double_tap(hand, selector):
    control = hand.page.locator(selector).first
    (x, y), counts_every_tap = aim(control), control.get_attribute("data-repeat") is not None
    hand.tap(x, y)
    if counts_every_tap:
        return
    after = hand.page.evaluate(SHOWN)
    hand.tap(x + 3, y - 2, after=QUICKLY)
    assert hand.page.evaluate(SHOWN) == after, f"A second tap on {selector} acted"


def take_the_device(hand):
    if hand.page.locator("[data-pick=everyone]").count():
        double_tap(hand, "[data-pick=everyone]")
    if state(hand.page) == "handover":
        double_tap(hand, "#prompt [data-pick]")
    assert state(hand.page) == "turn"


def make_move(hand, choice):
    page = hand.page
    open_afresh(page, choice.match)
    take_the_device(hand)
    for tap in taps(choice.match, choice.move):
        double_tap(hand, tap.selector)
    assert list(match_in(page).steps())[choice.match.length] == choice.move


def test_double_taps_make_every_kind_of_move_once_and_end_each_game(hand):
    for game in grandtour.GAMES:
        every = choices(whole_game(game))
        for choice in (*one_of_each_kind(every), every[-1]):
            make_move(hand, choice)
        assert state(hand.page) == "over", game


def test_double_taps_away_from_the_moves(hand):
    page = hand.page
    match = grandtour.new("queensland", seed=1).play("a1").play("b2")
    for _ in range(2):
        open_afresh(page, match)
        take_the_device(hand)
    double_tap(hand, "[data-board] [data-pick*=a1]")

    # Back gives way to Undo, and a dialog's backdrop covers the button that opened it.
    double_tap(hand, "[data-act=unpick]")
    assert match_in(page).length == match.length
    double_tap(hand, "[data-act=dialog]")
    expect(page.locator("dialog")).to_be_visible()
    double_tap(hand, "dialog [data-act=close]")
    expect(page.locator("dialog")).to_have_count(0)

    open_link(page, "")
    double_tap(hand, "[data-act=delete]")
    expect(page.locator("[data-act=delete]")).to_have_count(1)
    expect(page.locator("#undelete")).to_be_visible()


def test_quick_taps_count_on_other_spots_and_on_controls_that_repeat(hand):
    page = hand.page
    open_link(page, "edit-steam")
    cells = [page.locator(f'.cell[data-arg="hex:f{row}"]') for row in (5, 6, 7)]
    for row, point in enumerate([aim(cell) for cell in cells], 5):
        hand.tap(*point, after=0.05)
        assert page.get_attribute("#cursor", "data-arg") == f"hex:f{row}"

    # The guard is over 400 ms after the last tap that counted.
    page.evaluate("taps = 0; document.addEventListener('click', () => taps++)")
    for after, counted in ((0.2, 0), (0.2, 1)):
        hand.tap(*point, after=after)
        assert page.evaluate("taps") == counted

    width, plus = cells[0].bounding_box()["width"], aim(page.locator("[data-view=plus]"))
    for _ in range(3):
        hand.tap(*plus, after=0.05)
    assert cells[0].bounding_box()["width"] == pytest.approx(width * 1.5**3, rel=0.05)

    open_link(page, "new-australia")
    box = page.locator("input[type=checkbox]").first
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    box.evaluate("box => box.scrollIntoView({ block: 'center' })")
    point, was = aim(box), box.is_checked()
    for times in (1, 2, 3):
        hand.tap(*point, after=0.05)
        assert box.is_checked() == (was != times % 2)


def test_a_tap_that_was_meant_for_what_a_computers_move_replaced_is_dropped(visit):
    page = visit(viewport=PHONE, has_touch=True)
    page.evaluate("""async () => {
        const { draw } = page;
        globalThis.show = (state, words) =>
            draw(state, "", `<div id="app"><p id="prompt"><button>${words}</button></p></div>`);
        document.addEventListener("click", ({ target }) => (globalThis.hit = target.textContent));
        show("thinking", "Faster");
    }""")
    hand, point = Hand(page, touch=True), aim(page.get_by_role("button", name="Faster"))
    hand.clock = time()
    page.evaluate("show('turn', 'Drop out')")
    hand.tap(*point, after=QUICKLY)
    assert page.evaluate("globalThis.hit") is None
    page.wait_for_timeout(GUARD)
    hand.tap(*point)
    assert page.evaluate("hit") == "Drop out"


def test_a_mouse_that_slides_from_one_square_to_another_makes_no_move(visit):
    match = grandtour.new("queensland")
    page = visit(match.link())
    start, end = (aim(page.locator(f"[data-pick={square}]")) for square in ("a1", "c3"))
    hand = Hand(page, touch=False)
    for kind, point in ("Pressed", start), ("Moved", end), ("Released", end):
        hand.mouse(kind, *point)
    assert match_in(page) == match
    hand.tap(*start, after=QUICKLY)
    assert match_in(page) == match.play("a1")


def test_a_press_that_began_in_the_computers_turn_makes_no_move(visit):
    page = visit(viewport=PHONE, has_touch=True)
    page.evaluate("""() => {
        globalThis.show = (state, pick) =>
            page.draw(state, "", `<div id="app"><p id="square" ${pick}>b3</p></div>`);
        document.addEventListener("click", () => (globalThis.hit = true));
        show("thinking", "");
    }""")
    hand = Hand(page, touch=True)
    hand.fingers("Start", aim(page.locator("#square")))
    page.evaluate("show('turn', 'data-pick=b3')")
    hand.fingers("End")
    page.wait_for_timeout(GUARD)
    assert page.evaluate("globalThis.hit") is None
