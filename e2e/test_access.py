"""Play for everyone: by keyboard, by screen reader, on a phone, in the dark, and without motion."""

import pytest
from playwright.sync_api import expect

import grandtour
from e2e import audits, keys, layout, screens
from e2e.helpers import DESKTOP, SHORT_PHONE, match_in, open_link, pick, state, wait_for_state
from e2e.positions import choices, one_of_each_kind, whole_game
from tests.taps import taps

LAST_MOVES = 4

# Keeps each line that is added to the announcer, which is what a screen reader speaks.
LISTEN = """() => {
  window.heard = [];
  const hear = ({ addedNodes }) => addedNodes.forEach((line) => heard.push(line.textContent));
  new MutationObserver((changes) => changes.forEach(hear))
    .observe(document.getElementById("announcer"), { childList: true });
}"""

LOG_SINCE = """(length) => [...document.querySelectorAll("[data-act=show-step]")]
  .filter((step) => step.dataset.arg > length).reverse()
  .flatMap((step) => [...step.children].map((line) => line.textContent))"""


def heard(page):
    return page.evaluate("heard.splice(0)")


def audit(page, tour, of_a_game=False):
    """Every screen gets the quick checks, and the first of each kind gets axe-core's."""
    faults, kinds = [], set()
    for screen in tour:
        found = audits.sideways(page) + audits.small_controls(page) + audits.animations(page)
        at_table = of_a_game and page.locator(".table").count()
        found += layout.table_faults(page, screen) if at_table else []
        if (kind := screen.partition(":")[0]) not in kinds:
            kinds.add(kind)
            found += layout.cramped_faults(page) if at_table else []
            found += audits.violations(page)
            page.emulate_media(color_scheme="dark")
            found += [f"dark: {each}" for each in audits.violations(page, audits.COLOUR_RULES)]
            page.emulate_media(color_scheme="light")
        faults += [f"{screen}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.fixture
def phone(visit):
    return visit(
        viewport=SHORT_PHONE,
        has_touch=True,
        reduced_motion="reduce",
        init_script=audits.WATCH_MOTION,
    )


def test_the_shared_screens_suit_everyone(phone):
    audit(phone, screens.shared_screens(phone))


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_the_screens_of_a_game_suit_everyone(phone, game):
    audit(phone, screens.game_screens(phone, game), of_a_game=True)


def play_and_listen(page, move):
    before = match_in(page)
    *first, last = taps(before, move)
    keys.take_seats(page)
    assert page.title().startswith(f"{before.names[before.to_move]} to move · ")
    for tap in first:
        keys.use(page, tap.selector, "Space")
    heard(page)
    keys.use(page, last.selector)
    assert match_in(page).steps()[before.length] == move
    page.locator("#tab-log").dispatch_event("click")  # At the end, the scores take its place.
    log = page.evaluate(LOG_SINCE, before.length)
    assert heard(page) == [*log, page.text_content("#prompt h2")]


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_each_kind_of_move_and_the_end_are_played_by_keys_and_announced(visit, game):
    every = choices(whole_game(game))
    kinds, ending = one_of_each_kind(every[:-LAST_MOVES]), every[-LAST_MOVES:]
    page = visit(kinds[0].match.link(), viewport=DESKTOP, reduced_motion="reduce")
    page.evaluate(LISTEN)
    keys.press(page, "Tab")
    for match, move, _ in kinds + ending:
        # The page draws its own cards and dice, so each move begins from the recorded game.
        open_link(page, match.link())
        play_and_listen(page, move)
    assert state(page) == "over"
    assert page.title().startswith("Game over · ")


def test_from_the_home_screen_to_a_rematch_against_the_computer_by_keys(visit):
    page = visit(init_script="if (location.host) localStorage['grandtour.pace'] = 'INSTANT'")
    keys.use(page, '[href="#new-queensland"]')
    keys.reach(page, '[name="where:1"]')
    keys.press(page, "e")
    keys.use(page, "form .primary")
    page.evaluate(LISTEN)

    keys.use(page, "#tool-more")
    keys.use(page, "[data-arg=seats]")
    keys.press(page, "Escape")
    expect(page.locator("#tool-more")).to_be_focused()
    keys.use(page, "#tool-hint")
    expect(page.locator("[data-suggested]")).to_be_focused()
    assert heard(page)[-1] == page.text_content(".advice")

    for _ in range(4):
        keys.use(page, '[aria-label^="Place on"]')
        page.wait_for_selector("body:not([data-state=thinking])")
        assert not keys.focus_fault(page)
    spoken = heard(page)
    keys.use(page, "#tab-log")
    assert [line for line in page.evaluate(LOG_SINCE, 0) if line not in spoken] == []
    assert state(page) == "over"

    keys.use(page, "#prompt [data-act=replay]")
    keys.press(page, "ArrowRight")
    assert heard(page)[-1] == "Replay: move 1 of 8"
    keys.press(page, "Escape")
    keys.use(page, "[data-act=rematch]")
    wait_for_state(page, "turn")
    assert not keys.focus_fault(page)

    length = match_in(page).length
    keys.reach(page, "[data-board] [data-pick]")
    for _ in range(5):
        page.keyboard.down("Enter")  # held down, so that it repeats
        wait_for_state(page, "turn")
    page.keyboard.up("Enter")
    assert match_in(page).length == length + 2

    keys.use(page, '[aria-label="All games"]')
    keys.use(page, "[data-act=delete]")
    expect(page.locator("#undelete")).to_be_focused()


def test_a_lesson_is_read_out_and_a_click_keeps_the_readers_place(visit):
    page = visit("learn-queensland", init_script=audits.WATCH_MOTION)
    page.evaluate(LISTEN)
    pick(page, "next")
    assert heard(page)[-1] == page.text_content("#prompt h2")

    open_link(page, grandtour.new("queensland").link())
    pick(page, "a1")
    assert "q-drop" in audits.animations(page)  # as it does not with reduced motion
    expect(page.locator("#prompt h2")).to_be_focused()
    expect(page.locator(".focus-ring")).to_have_count(0)


def test_no_other_screen_is_wider_than_a_phone_with_large_text(visit):
    page = visit(viewport={"width": 360, "height": 664})
    for link in ("", "edit-steam", *(f"new-{game}" for game in grandtour.GAMES)):
        open_link(page, link)
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        for text_size in (24, 32):
            layout.set_text_size(page, text_size)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, link
