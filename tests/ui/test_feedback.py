"""Sounds, flying points and confetti: when the reducer asks for them."""

import pytest

import grandtour
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.draw.boxes import overlap
from grandtour.draw.scene import event_between
from grandtour.games import drawing_for
from grandtour.ui import effects, events
from grandtour.ui.reducer import handle
from tests.playing import random_match
from tests.ui.tab import Tab, queensland, start


def heard(tab):
    return tab.effects.get("PlaySounds", ((),))[0]


def test_a_move_is_heard_and_a_pick_an_undo_or_a_replay_is_not():
    tab = Tab(queensland("a1", "c4"))
    assert not heard(tab)
    assert not heard(tab.pick("a1"))
    assert heard(tab.click("unpick").play("b3")) == ("move",)
    assert not heard(tab.click("undo"))
    assert not heard(tab.send("replay", "0").send("scrub", "1"))


def test_a_score_is_heard_and_flies_from_where_it_was_made():
    tab = Tab(queensland("a1", "c4")).play("d1")
    assert heard(tab) == ("move", "score")
    seat, points, (x, y) = tab.effects["FlyPoints"]
    assert (seat, points) == (0, 2)
    event = event_between(tab.match.before, tab.match)
    assert any(overlap(box, (x, y, 1, 1)) for box in drawing_for(tab.match.rules).places(event))


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_the_points_that_fly_are_those_that_a_newer_link_brings(game):
    match = random_match(game, 0)
    earlier = [m for m, _ in match.history() if m.to_move != CHANCE][-1]
    _, asked = handle(Tab(earlier.link()).app, events.AddressChanged(match.link()))
    flown = {each.seat: each.points for each in asked if isinstance(each, effects.FlyPoints)}
    before = grandtour.load(earlier.link()).scores
    changes = {n: new - before[n] for n, new in enumerate(match.scores) if new is not None}
    assert flown == {seat: change for seat, change in changes.items() if change}


def test_the_bell_rings_when_the_turn_comes_back_from_elsewhere():
    tab = start("queensland", "here", "easy")
    assert "turn" not in heard(tab.play("a1"))
    assert heard(tab.think())[-1] == "turn"

    tab = start("queensland", "here", "link").play("a1")
    assert heard(tab.go(tab.match.play("c4").link())) == ("move", "turn")


@pytest.mark.parametrize(("seat", "sound"), [(0, "win"), (1, "loss")])
def test_the_end_is_celebrated_once(seat, sound):
    match = next(m for n in range(20) if (m := random_match("queensland", n)).winners == (0,))
    match = match.with_setup(match.setup._replace(by_link=True))
    tab = Tab(Match(match.setup).link()).pick(f"seat-{seat}").go(match.link())
    assert heard(tab) == ("move", sound)
    assert tab.effects["ThrowConfetti"].seats == (0,)
    assert "ThrowConfetti" not in tab.click("replay").click("end-replay").effects


def test_the_mute_is_remembered_and_leaves_the_points_flying():
    tab = Tab(queensland("a1", "c4")).click("sound")
    assert not heard(tab)
    tab = Tab(tab.address, tab.storage).play("d1")
    assert not heard(tab)
    assert "FlyPoints" in tab.effects
    assert heard(tab.click("sound"))
    assert heard(Tab(tab.address, tab.storage).play("b2"))
