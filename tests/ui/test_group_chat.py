"""A group chat is messy: new devices, old links, links out of turn, and forks."""

import json

from tests.ui.group import by_link, group, join
from tests.ui.tab import Tab

START = by_link("niagara")
"""Ben chooses a card first, then Cy, then Ana."""


def saved(tab):
    return sorted(json.loads(text)["link"] for text in tab.storage.values())


def shows_a_card(tab):
    return any(0 < card < 8 for card in tab.app.table.scene.state.cards)


def test_a_newcomer_is_asked_and_sees_no_secret_before_or_after():
    link = join(START.link(), 1).play("card 5").copy_link()
    tab = Tab(link)
    assert "Who are you?Cy is next." in tab.text
    assert not shows_a_card(tab)
    assert "Cy, choose your paddle card" in tab.pick("seat-2").text
    assert not shows_a_card(tab)
    assert tab.reloaded().state == "turn"


def test_a_link_out_of_turn_says_who_is_awaited():
    ana, ben, _ = group(START)
    ana.go(ben.play("card 5").copy_link())
    assert "Waiting for Cy" in ana.text
    assert ana.picks == ["seat-2"]
    assert not shows_a_card(ana)
    assert saved(ana) == [ben.address]


def test_a_move_sent_from_a_new_device_cannot_be_undone_on_the_old_one():
    laptop = join(START.link(), 1)
    phone = join(START.link(), 1).play("card 5")
    laptop.go(phone.copy_link())
    assert "Waiting for Cy" in laptop.text
    assert not laptop.buttons("undo")
    assert not laptop.reloaded().buttons("undo")


def test_opening_the_same_link_twice_is_no_news():
    link = START.play("card 5").play("card 4").play("card 6").play("reveal").play("a to 6L").link()
    ben = join(link, 1)
    assert "your card is 5" in ben.text
    assert "earlier position" not in ben.go(link).text
    assert len(saved(ben)) == 1


def test_an_older_link_leads_back_to_a_move_that_is_still_to_be_sent():
    ben = join(START.link(), 1).play("card 5")
    latest = ben.address
    assert "further on. Move 2: Cy to play." in ben.go(START.link()).text
    assert saved(ben) == [latest]
    assert "Send this link to Cy" in ben.click("resume").text
    assert ben.buttons("undo")


def test_a_fork_in_a_secret_names_the_player_and_not_the_cards():
    def fork(*cards):
        first, second = (join(START.link(), 1).play(card).copy_link() for card in cards)
        return join(first, 2).play("card 1").go(second)

    cy = fork("card 5", "card 2")
    assert "went two ways at move 1Ben’s secret choice there differs." in cy.text
    assert "This line: Now at move 2, with Cy to play." in cy.text
    assert "Saved line: Now at move 3, with Ana to play." in cy.text
    assert cy.shown == fork("card 3", "card cloud").shown


def test_the_chosen_line_goes_on_and_the_other_is_kept():
    first, second = (START.play(card).link() for card in ("card 5", "card 2"))
    cy = join(first, 2).play("card 1")
    kept = cy.address
    cy.go(second).click("choose-line").play("card 3")
    assert "two ways" not in cy.text
    assert saved(cy) == sorted([kept, cy.address])
    assert "two ways" not in cy.go(join(cy.copy_link(), 0).play("card 6", "a to 6L").address).text
    assert "Send this link to Ana" in cy.go(kept).text
