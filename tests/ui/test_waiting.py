"""While others move: talk, nudges, being told of one's turn, and planning it."""

from random import Random

import pytest

from grandtour.core.rules import CHANCE
from grandtour.rooms.errors import RoomError
from grandtour.rooms.ntfy import target_of, topic_address
from grandtour.rooms.statements import MOST_TALK, Notify
from grandtour.ui import effects, events
from grandtour.ui.play.lesson import Lesson
from tests.ui.relay import new, one_link
from tests.ui.tab import SITE


def test_talk_shows_where_it_was_said_stays_text_and_can_be_muted(relay):
    ana, ben = relay.table(new())
    ben.submit("say", talk="<b>Hi</b>\n\u202ethere")
    relay.settle()
    assert ana.app.notice.text == "Ben: <b>Hi</b> there"
    assert "<b>Hi" not in ana.page.markup
    relay.play(ana, "a1")
    ben.click("react", "Nice!")
    relay.settle(10)
    log = ana.text.partition("Mute")[2]
    assert log.index("Ben: Nice!") < log.index("placed on a1") < log.index("Hi</b> there")
    assert "may have 140 characters" in ben.submit("say", talk="x" * 141).text

    ana.click("mute-talk")
    ben.submit("say", talk="Hello?")
    relay.settle(10)
    assert "Hello?" not in ana.text
    assert "Hello?" in ana.click("mute-talk").text


@pytest.mark.parametrize("text", ["ha", "🎲" * 140, '"' * 140])
def test_a_flood_of_talk_is_bounded_and_holds_up_no_move(relay, text):
    ana, ben = relay.table(new())
    posts = relay.posts
    for _ in range(30):
        ana.submit("say", talk=text)
        relay.settle(0)
    assert relay.posts == posts + 1
    relay.play(ana, "a1")
    assert ben.state == "turn"
    assert 1 < len(ben.app.table.room.talk) <= MOST_TALK


def test_a_seat_shows_its_wait_to_a_latecomer_too_and_is_nudged_at_a_limited_rate(relay):
    ana, ben = relay.table(new())
    assert not ben.buttons("nudge")
    relay.settle(7 * 60)
    assert all("7\u202fmin" in tab.text for tab in (ben, relay.joining(ana)))
    ben.click("nudge")
    relay.settle()
    assert "Ben is waiting for you in Queensland" in ana.text
    assert not ben.reloaded().buttons("nudge")


def test_a_hidden_page_is_told_by_title_badge_and_notification(relay):
    ana, ben = relay.table(new())
    assert (ben, effects.Attention(0, awake=True)) in relay.alerts
    ben.click("dialog", "menu").click("dialog", "alerts").click("notifications")
    relay.settle()
    ben.go("").hear(events.VisibilityChanged(False))
    relay.alerts.clear()
    relay.play(ana, "a1")
    badge, notice = (effect for tab, effect in relay.alerts if tab is ben)
    assert (badge, notice.title) == (effects.Attention(1, False), "Your turn in Queensland")
    assert ben.page.title.startswith("Your turn")
    assert ben.go(notice.fragment).state == "turn"


def test_an_absent_player_is_told_once_through_a_server_that_the_sender_agrees_to(relay):
    ana, ben = relay.table(new())
    ben.click("dialog", "menu").click("dialog", "alerts").submit("start-topic", server="n.example")
    relay.settle()
    relay.play(ana, "a1")
    assert "n.example" not in ana.text
    relay.play(ben.click("close"), "b2")
    ben.hear(events.VisibilityChanged(False))
    relay.settle()
    relay.play(ana, "c3")
    assert ("through n.example?" in ana.text, relay.notices) == (True, [])
    ana.click("allow-server")
    relay.settle(600)
    ((address, text, click),) = relay.notices
    assert address.startswith("https://n.example/grandtour-")
    secrets = ana.address[12:], ana.app.playing.room, "Ana", "Ben", "ueensland"
    assert not any(each in address + text + click for each in secrets)
    fragment = click.removeprefix(f"{SITE}#")
    assert "does not have" in relay.tab(fragment, ana.storage.copy()).text
    assert ben.reloaded().go(fragment).state == "turn"


@pytest.mark.parametrize(
    "server", ["http://n.example", "ftp://n.example", "https://a@b", "http://127.0.0.1.example"]
)
def test_a_server_must_be_https_or_loopback_for_the_sender_too(relay, server):
    with pytest.raises(RoomError, match="not an HTTPS server"):
        topic_address(server, "topic")
    member = relay.hosting(new()).app.room.visit.member
    for address, allowed in ((f"{server}/topic", False), ("http://127.0.0.1:1/topic", True)):
        room = member.saying(Notify, address, "0" * 16).room
        assert bool(target_of(room, member.key)) == allowed


def before_building():
    """The lesson's learner is to build, next but one."""
    lesson = Lesson.of("steam")
    turn = lesson.whole.at(next(n for n in lesson.notes if "cheapest track" in n.words).length)
    before = turn.match.before.with_setup(turn.match.setup.with_bots({}))
    assert before.to_move not in (turn.match.to_move, CHANCE)
    return before, turn.match


def test_a_plan_stays_private_and_is_offered_when_the_turn_comes(relay):
    before, turn = before_building()
    tabs = relay.table(before)
    mover, planner = tabs[before.to_move], tabs[turn.to_move]
    posts = relay.posts
    planner.click("plan").pick("hex:f10", "to:j10", "confirm")
    route = planner.app.trial.match.steps()[before.length :]
    planner.click("plan", "Deliveries").pick("cube:f10:blue", "to:j10")
    assert "Undo" in planner.text
    relay.settle()
    assert (planner.state, one_link(*tabs).length, relay.posts) == ("waiting", before.length, posts)

    planner = planner.reloaded()
    relay.settle()
    assert planner.click("plan").app.trial.match.length == before.length + len(route) + 1
    relay.play(mover, before.rules.write(turn.step))
    planner.click("planned").pick("confirm")
    assert planner.match.steps()[turn.length :][: len(route)] == route
    assert not planner.buttons("planned")


def test_random_picks_on_the_copy_never_reach_dice(relay):
    rng, tabs = Random(0), relay.table(new("steam", 3))
    tab = next(tab for tab in tabs if tab.state == "waiting").click("plan")
    start = tab.match.length
    for _ in range(120):
        if tab.picks:
            tab.pick(rng.choice(tab.picks))
        else:
            tab.click("plan", rng.choice(tab.buttons("plan")))
        movers = {m.to_move for m, _ in tab.app.trial.match.history() if m.length >= start}
        assert movers <= tab.app.table.here
    assert tab.match.length == start
