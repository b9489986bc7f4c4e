"""Tours that bring up each kind of screen in one page, and give its name while it shows."""

import grandtour
from e2e.helpers import PATIENCE, against, open_link, wait_for_state
from e2e.positions import choices, named, one_of_each_kind, whole_game
from grandtour.core.limits import MAX_NAME

_WORDY = "Maximiliane Featherstonehaugh-Cholmondeley of Woolloomooloo"
LONG_NAMES = ["W" * MAX_NAME, _WORDY, "李雷" * (MAX_NAME // 2), "M" * MAX_NAME, "Eve", "Fay"]


def tap(page, selector):
    page.locator(selector).first.dispatch_event("click")


def take_seats(page):
    """Answer "Who are you?" and the hand-over, if they are showing."""
    for answer in ("[data-pick=everyone]", ".pass [data-pick]"):
        if page.locator(answer).count():
            tap(page, answer)


def _dialog(page, name, *openers):
    for opener in openers:
        tap(page, opener)
    page.locator("dialog[open]").wait_for()
    yield name
    page.keyboard.press("Escape")


def _open_panels(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")


def _sheets(page):
    for tab in page.locator("[data-act=tab]").all():
        tab.dispatch_event("click")
        yield f"the sheet “{tab.get_attribute('data-arg')}”"
    tap(page, "#seats button")
    yield "a seat's details"
    tap(page, "#tab-log")
    tap(page, "[data-act=show-step]")
    yield "a line of the log"
    tap(page, "#tool-whole-screen")
    yield "whole screen"
    tap(page, "#tool-whole-screen")


def game_screens(page, game, whole=None):
    """What a game draws: its set-up, rules and lesson, each kind of move, and the end."""
    whole = whole or whole_game(game)
    open_link(page, f"new-{game}")
    _open_panels(page)
    yield "set-up"
    yield from _dialog(page, "rules", "[data-arg=rules]")
    open_link(page, f"learn-{game}")
    yield "lesson"
    for match, move, picks in one_of_each_kind(choices(whole)):
        open_link(page, named(match, LONG_NAMES).link())
        take_seats(page)
        yield f"turn: {whole.rules.write(move)}"
        for pick in picks[:-1]:
            tap(page, f'[data-pick="{pick}"]')
            yield f"mid-move: {whole.rules.write(move)}, after {pick}"
    open_link(page, named(whole, LONG_NAMES).link())
    yield "game over"
    yield from _sheets(page)
    tap(page, "#prompt [data-act=replay]")
    page.locator("#scrubber").fill(str(len(choices(whole)) // 2))
    yield "replay"
    tap(page, "[data-act=end-replay]")
    tap(page, "#prompt [data-act=review]")
    page.locator(".chances polygon").first.wait_for(state="attached", timeout=PATIENCE)
    tap(page, "#review-work")
    yield "review"
    open_link(page, f"puzzle-{game}-50")
    page.locator(".puzzle").wait_for()
    yield "puzzle"


def shared_screens(page):
    """What is the same in every game."""
    yield from _screens_by_link(page)
    yield from _screens_at_one_device(page)
    open_link(page, "edit-steam")
    _open_panels(page)
    yield "map editor"
    open_link(page, "")
    page.locator(".thumb svg").first.wait_for()
    yield "home with saved games"
    yield from _dialog(page, "rename", "[data-act=ask-name]")
    tap(page, "[data-act=delete]")
    open_link(page, "n.1.damaged")
    page.get_by_role("alert").wait_for()
    yield "home with a deleted game and an error"


def _screens_by_link(page):
    open_link(page, grandtour.new("niagara", names=LONG_NAMES[:3], seed=1).link())
    yield "who are you"
    tap(page, "[data-pick=seat-1]")
    tap(page, '[data-pick="card 5"]')
    yield "send the link"
    yield from _dialog(page, "standing orders", "[data-arg=orders]")
    open_link(page, grandtour.new("niagara", names=LONG_NAMES[:3], seed=2).link())
    tap(page, "[data-pick=everyone]")
    page.locator(".prompt.pass").wait_for()
    yield "hand-over"


def _screens_at_one_device(page):
    early, later = (named(c.match, LONG_NAMES) for c in choices(whole_game("queensland"))[2:5:2])
    open_link(page, later.link())
    yield from _dialog(page, "take back", "[data-act=undo]", "[data-act=undo]")
    yield from _dialog(page, "menu", "#tool-more")
    yield from _dialog(page, "seats", "#tool-more", "[data-arg=seats]")
    tap(page, "#tool-more")
    tap(page, "[data-act=qr]")
    page.locator(".qr").wait_for()
    yield "QR code"
    page.keyboard.press("Escape")
    open_link(page, early.link())
    page.locator(".fork").wait_for()
    yield "an older link"
    page.locator("#analysis").check()
    tap(page, "#tool-hint")
    page.locator("[data-suggested]").wait_for()
    page.locator(".q-value").first.wait_for()
    yield "hint and analysis"
    page.locator("#analysis").uncheck()

    # The computer goes on thinking for as long as its worker is not given the question.
    page.evaluate("void (Worker.prototype.postMessage = () => {})")
    open_link(
        page, named(grandtour.load(against("queensland", "easy")), LONG_NAMES).play("a1").link()
    )
    wait_for_state(page, "thinking")
    yield "thinking"
