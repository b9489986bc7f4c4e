"""What must hold of any game at the table. A game gets these tests by being listed."""

import re
from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.games import rules_of
from grandtour.ui.board_image import picture
from tests.playing import decisions, random_match, some, twins
from tests.ui.tab import Tab, start

every_game = pytest.mark.parametrize("game", grandtour.GAMES)
HOSTILE = ["<img src=x onerror=alert(1)>", '"><script>', "مريم", "李雷 & Co", "'`${x}`", "🎲"]


def fewest(game):
    return rules_of(game).about.players[0]


@every_game
def test_a_default_game_starts_in_two_clicks(game):
    tab = Tab()
    assert f'href="#new-{game}"' in tab.page.markup
    tab.go(f"new-{game}").send("start")
    assert tab.state in ("turn", "handover")
    assert tab.picks


@every_game
def test_random_clicking_never_sticks_and_the_address_holds_the_game(game):
    tab, rng = start(game, *["here"] * fewest(game)), Random(1)
    for _ in range(100):
        if tab.state == "over":
            break
        assert tab.state in ("turn", "handover")
        markup = tab.pick(rng.choice(tab.picks)).page.markup
        assert markup.count(" data-board=") == 1
        assert ' style="' not in markup
        assert max(Counter(re.findall(r' id="([^"]*)"', markup)).values()) == 1
        assert tab.address == tab.match.link()
    assert tab.match.length >= 8


@every_game
def test_every_pick_of_a_move_is_on_the_screen(game):
    match = random_match(game, 1)
    for moment in some(decisions(match), 15):
        for text in some(moment.moves(), 2) if len(moment.moves()) > 1 else ():
            tab = Tab(moment.link())
            if tab.state == "handover":
                tab.pick(f"seat-{moment.to_move}")
            assert (
                tab.play(text).match.steps()[moment.length]
                == moment.take(match.rules.parse(text.lower())).step
            )


@every_game
def test_names_stay_text(game):
    match = random_match(game, 0)
    names = tuple(HOSTILE[: match.rules.players])
    for moment in [*some(decisions(match), 6), match]:
        moment = moment.with_setup(match.setup._replace(names=names))
        tab = Tab(moment.link())
        screens = [tab.page, tab.send("dialog", "seats").page, tab.go("").page]
        for page in screens:
            assert "<img src=x" not in page.markup
            assert "<script" not in page.markup
        assert all(name in tab.text for name in names)
        assert ElementTree.fromstring(picture(moment)).tag.endswith("svg")


def all_that_is_shown(match, seat):
    tab = Tab(match.link())
    pages = [tab.shown]
    pages.append((tab.send("watch") if seat is None else tab.send("pick", f"seat-{seat}")).shown)
    for sheet in "tab", "seat":
        pages += [tab.send(sheet, each).shown for each in tab.buttons(sheet)]
    pages.append(tab.send("replay", str(match.length - 1)).shown)
    pages.append(tab.go("").shown)
    return pages, match.seen_by(seat)


@pytest.mark.parametrize("game", [g for g in grandtour.GAMES if rules_of(g).has_secrets])
@pytest.mark.parametrize("seed", [0, 1])
def test_no_secret_reaches_another_seat(game, seed):
    pairs = some(twins(random_match(game, seed, limit=150)), 5)
    assert len(pairs) >= 4
    for one, other, (keeper,) in pairs:
        assert one.seen_by(keeper) != other.seen_by(keeper)
        for seat in {None, *range(one.rules.players)} - {keeper}:
            assert all_that_is_shown(one, seat) == all_that_is_shown(other, seat)


@every_game
def test_the_replay_steps_through_a_game_and_leaves_it_alone(game):
    match = random_match(game, 2)
    tab = Tab(match.link())
    address, stops = tab.address, tab.app.table.history.stops
    tab.send("replay", "0")
    for stop in [0, 1, 2, *some(range(len(stops)), 12), len(stops) - 1]:
        tab.send("scrub", str(stop))
        assert f"Replay: move {stop} of {len(stops) - 1}" in tab.text
        assert tab.app.replay.history.match.length == stops[stop]
        assert tab.address == address


@every_game
def test_the_lesson_can_be_followed_to_its_end(game):
    tab, made = Tab(f"learn-{game}"), 0
    while not tab.app.lesson.finished:
        assert tab.app.lesson.note.words in tab.text
        (pick,) = tab.suggested if tab.app.lesson.note.asks else ["next"]
        made += pick != "next"
        assert tab.pick(pick).address == f"learn-{game}"
        assert made < 100
    assert made >= 3
    assert tab.storage == {}
    if tab.buttons("play-on"):
        assert len(tab.click("play-on").match.setup.humans) == 1


@every_game
def test_the_rules_page_has_pictures_rulings_and_credit(game):
    tab = Tab(f"new-{game}").click("dialog", "rules")
    assert " data-figure=" in tab.page.markup
    assert "ruling" in tab.text.lower()
    assert rules_of(game).about.credit in tab.text


@every_game
def test_one_person_plays_the_computer_by_following_hints(game):
    tab = start(game, "here", *["easy"] * (fewest(game) - 1)).think()
    for _ in range(4):
        assert tab.state == "turn"
        before = tab.match
        tab.click("hint").think()
        assert tab.match == before
        assert tab.app.table.advice.reason in tab.text
        (pick,) = tab.suggested
        assert tab.pick(pick).match.length > before.length
        tab.think()
