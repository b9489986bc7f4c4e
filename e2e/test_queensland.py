"""Two people, one page: a whole game, a link between browsers, and no server."""

import random

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.helpers import PHONE, click_pick, match_in, paste, pick, state, wait_until_loaded

HOSTILE = "<img src=x onerror=alert(1)>"


def test_a_whole_game_by_clicking_and_a_rematch(visit):
    page = visit()
    page.locator(".card.game", has_text="Queensland").click()
    page.get_by_role("button", name="Start game").click()
    pick(page, "a1", "b2", "a1", "a4")
    assert page.locator("[data-glide]").count() == 1
    page.get_by_role("button", name="Back", exact=True).click()
    pick(page, "a3", "d3")
    assert match_in(page).record().endswith("a1\nb2\na1 a3 d3\n")
    rng = random.Random(1)
    while state(page) == "turn":
        click_pick(page, rng)
    match = match_in(page)
    assert (state(page), match.to_move) == ("over", None)
    assert page.locator(".score").all_inner_texts() == [str(score) for score in match.scores]

    page.locator(".chart rect").nth(3).click()
    expect(page.locator("#prompt")).to_contain_text("Replay: move 3 of 8")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt")).to_contain_text("Replay: move 4 of 8")
    page.locator("#scrubber").fill("1")
    expect(page.locator("[data-board] [id^=piece-]")).to_have_count(1)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Rematch").click()
    assert match_in(page).names == match.names[::-1]
    assert match_in(page).setup.series.totals == match.scores[::-1]


@pytest.mark.installs
def test_a_link_passes_between_two_browsers_and_outlives_the_server(visit, host):
    ana = visit("new-queensland")
    ana.get_by_label("Name of player 1").fill(HOSTILE)
    ana.get_by_label("Name of player 2").fill("李雷")
    ana.get_by_label("How player 2 plays").select_option("link")
    ana.get_by_role("button", name="Start game").click()
    pick(ana, "a1")
    ana.locator("#prompt").get_by_role("button", name="Copy link").click()
    expect(ana.locator("#notices")).to_contain_text("paste the link into their own copy")
    address = ana.evaluate("navigator.clipboard.readText()")
    assert address == ana.url

    ben = visit(viewport=PHONE)
    mail = f"> Your move: <{address[:50]}\n> {address[50:]}>."
    ben.get_by_label("Been sent a game?").fill(mail)
    ben.get_by_role("button", name="Open", exact=True).click()
    pick(ben, "seat-1", "c3")
    expect(ben.locator("#prompt")).to_contain_text(f"Send this link to {HOSTILE}")

    paste(ana, ben.url[:-5])
    expect(ana.get_by_role("alert")).to_contain_text("cut off")
    assert ana.url == address
    paste(ana, ben.url)
    expect(ana.locator("#status-offline")).to_contain_text("Ready offline")
    host.stop()
    ana.reload()
    wait_until_loaded(ana)
    assert ana.title() == f"{HOSTILE} to move · Queensland"
    pick(ana, "d4")
    assert match_in(ana) == grandtour.load(ben.url).play("d4")
