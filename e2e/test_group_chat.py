"""A messy group chat, across three browser profiles."""

from playwright.sync_api import expect

from e2e.helpers import PHONE, match_in, paste, pick, state
from tests.ui.group import by_link


def press(page, words):
    page.get_by_role("button", name=words).first.click()


def headline(page, words):
    expect(page.locator("#prompt h2")).to_contain_text(words)


def send(page):
    press(page, "Copy link")
    expect(page.get_by_text("Link copied.").first).to_be_attached()
    return page.evaluate("navigator.clipboard.readText()")


def receive(page, link):
    paste(page, f"your go! {link} (sorry, was at lunch)")


def no_card_shows(page):
    expect(page.locator("#n-cards .face")).to_have_count(0)


def saved_links(page):
    games = "Object.entries(localStorage).filter(([key]) => key.startsWith('grandtour.game.'))"
    return sorted(page.evaluate(f"{games}.map(([, text]) => JSON.parse(text).link)"))


def test_a_messy_group_chat(visit):
    start = by_link("niagara").link()

    # Ben has no remembered seat, and nor has Cy, who comes in on his link.
    laptop = visit(start)
    headline(laptop, "Who are you?")
    pick(laptop, "seat-1", "card 5")
    headline(laptop, "Send this link to Cy")
    bens_first = send(laptop)
    cy = visit(url=bens_first, viewport=PHONE)
    headline(cy, "Who are you?")
    no_card_shows(cy)
    pick(cy, "seat-2")
    no_card_shows(cy)
    pick(cy, "card 6")
    cys_first = send(cy)

    # Ben opens Cy's link out of turn, and then an older one.
    receive(laptop, cys_first)
    headline(laptop, "Waiting for Ana")
    no_card_shows(laptop)
    receive(laptop, start)
    expect(laptop.locator("#fork")).to_contain_text("further on. Move 3: Ana to play.")
    assert saved_links(laptop) == [cys_first.partition("#")[2]]
    press(laptop, "Go to the latest")
    headline(laptop, "Waiting for Ana")

    # On a phone that has seen none of this, he answers the first link again, differently.
    phone = visit(start, viewport=PHONE)
    pick(phone, "seat-1", "card cloud")
    receive(cy, send(phone))
    expect(cy.locator("#fork")).to_contain_text("went two ways at move 1")
    expect(cy.locator("#fork")).to_contain_text("Ben’s secret choice there differs.")
    no_card_shows(cy)
    both = saved_links(cy)
    press(cy, "Go on with the saved one")
    headline(cy, "Waiting for Ana")
    expect(cy.locator("#fork")).to_have_count(0)
    assert saved_links(cy) == both == sorted(match_in(page).link() for page in (laptop, phone))

    # He carries the agreed line on from the phone, with the card that he chose on the laptop.
    anas = match_in(cy).play("card 6").play("reveal").play("a to 6L").link()
    receive(phone, anas)
    press(phone, "Go on with this one")
    headline(phone, "Ben, your card is 5")
    expect(phone.locator("#app")).not_to_contain_text("Cy played")
    pick(phone, "to 5", "confirm")
    receive(laptop, send(phone))
    headline(laptop, "Waiting for Cy")
    expect(laptop.locator("#way-back")).to_have_count(0)

    # In another game, an order that he leaves in the dialog fires on Cy's device.
    receive(laptop, by_link("steam").play("shares 0").link())
    pick(laptop, "seat-1", "issue:0")
    press(laptop, "Leave standing orders first")
    bidding = laptop.get_by_role("group", name="Bid for the player order")
    bidding.get_by_role("radio", name="Round 1").check()
    bidding.get_by_label("Bid up to $").select_option("4")
    press(laptop, "Done")
    expect(laptop.locator("#prompt")).to_contain_text("Standing orders (1)")
    receive(cy, send(laptop))
    pick(cy, "seat-2", "issue:0")
    headline(cy, "Send this link to Ana")
    receive(cy, match_in(cy).play("bid 2").link())
    headline(cy, "Cy, ")
    fired = match_in(cy)
    assert (state(cy), fired.rules.write(fired.step)) == ("turn", "bid 3")
    cy.locator("#tool-more").click()
    press(cy, "Standing orders")
    expect(cy.locator('[name="bid:when"]:checked')).to_have_value("never")
