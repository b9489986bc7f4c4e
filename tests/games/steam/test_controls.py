"""Making moves in the page: the controls, and the marks on the map."""

import re
from random import Random

import pytest

import grandtour
from grandtour.draw.markup import join
from grandtour.draw.scene import Scene
from grandtour.games import drawing_for
from grandtour.games.steam.drawing.controls.outlook import outlook
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import Phase, Player
from grandtour.ui.play import picking
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.table import Table
from tests.games.steam.sensible import sensible_match
from tests.playing import decisions, some
from tests.reading import text

MAPS = ("rust-belt", "argentina", "riviera")


def game_on(map_name):
    return sensible_match(map_name, 4, 1)


def table_at(match):
    return Table.open(match, None)


def page(table):
    drawing = table.history.drawing
    return join(drawing.board(table.scene), drawing.controls(table.scene))


def values(markup, attribute):
    return set(re.findall(rf' {attribute}="([^"]*)"', markup))


def in_phase(map_name, phase):
    return [match for match in decisions(game_on(map_name)) if match.state.phase is phase]


@pytest.mark.parametrize("map_name", MAPS)
def test_every_pick_on_offer_has_a_control_and_everything_else_says_why(map_name):
    rng = Random(1)
    for match in (m for phase in Phase for m in some(in_phase(map_name, phase), 3)):
        table = table_at(match)
        length = table.match.length
        while table.match.length == length and table.scene.offer:
            scene, drawing, markup = table.scene, table.history.drawing, page(table)
            assert set(scene.offer) <= values(markup, "data-pick") <= {*scene.offer, *scene.instead}
            assert values(markup, "data-arg") <= {*scene.offer, *scene.instead}
            assert all(drawing.why_not(scene, key) for key in values(markup, "data-why"))
            assert text(drawing.prompt(scene))[-1] in ".?"
            table = picking.pick(table, rng.choice(list(scene.offer)))


@pytest.mark.parametrize(
    ("player", "spending", "words"),
    [
        (Player(), 4, "leaves $3"),
        (Player(), 7, "leaves $0"),
        (Player(money=2, income=3, shares=6), 0, "$2 short. You would lose 2 income."),
        (Player(), 10, "$3 short. Bankrupt, unless you gain 2 income"),
        (Player(), 8, "$1 short. Bankrupt, unless you gain 1 income"),
    ],
)
def test_the_outlook_warns_of_lost_income_and_bankruptcy(player, spending, words):
    assert words in text(outlook(player, spending))


def test_a_tile_is_previewed_in_place_with_its_price():
    match = grandtour.new("steam", 3, {"map": "rust-belt"}, seed=1)
    for move in ["shares 0"] * 3 + ["drop"] * 2:
        match = match.play(move)
    for action in "engineer", "production", "first-move":
        match = match.play(f"choose {action}")
    table = table_at(match).pick("hex:h7")
    assert "st-track" not in table.history.drawing.board(table.scene)
    table = picking.pick(table, "tile:n-s")
    board = table.history.drawing.board(table.scene)
    assert f"st-track seat-{match.to_move}" in board
    assert ">$2<" in board
    assert "leaves $5" in text(page(table))


def test_a_towns_exits_are_added_and_taken_away_on_the_map():
    lesson = Lesson.of("steam")
    match = next(m for m in decisions(lesson.whole.match) if m.state.phase is Phase.BUILD)
    table = table_at(match.play("build g10 n-sw")).pick("hex:g9")

    def arrows(table):
        return {arg for arg in values(page(table), "data-arg") if arg.startswith("tile:")}

    assert "tile:town+n+s" in arrows(table)
    assert {"tile:town+s", "tile:town+n+ne+s"} <= arrows(picking.pick(table, "tile:town+n+s"))


def offered(match, state, *picked):
    """The controls' markup and the offer, in a position that no short game leads to."""
    offer = match.rules.offer(state, picked)
    instead = {
        p: m for n in range(len(picked)) for p, m in match.rules.offer(state, picked[:n]).items()
    }
    scene = Scene(
        state, match.names, to_move=state.queue[0], picked=picked, offer=offer, instead=instead
    )
    return drawing_for(match.rules).controls(scene), offer


def test_bids_of_three_figures_are_on_a_second_page():
    match = in_phase("rust-belt", Phase.AUCTION)[0]
    state = match.state._replace(players=(Player(money=120),) * 4)
    assert "more" in values(offered(match, state)[0], "data-pick")
    assert "Bid $105" in text(offered(match, state, "more", "bid:5")[0])


def test_the_builder_is_asked_which_track_of_a_crossing_takes_the_fire():
    match = in_phase("argentina", Phase.BUILD)[0]
    runs = match.rules.runs
    for moment in in_phase("argentina", Phase.BUILD)[::-1]:
        state = moment.state._replace(players=(Player(money=20),) * 4)
        bare = tuple(at for at in match.rules.game.land if at not in state.network.tiles)
        state = state._replace(fire=state.fire._replace(hexes=bare))
        if run := next((run for run in runs(state, ()) if "carrier:1" in run), None):
            break
    controls, offer = offered(match, state, *run[:2])
    assert set(offer) == {"carrier:0", "carrier:1"} <= values(controls, "data-pick")
    assert "confirm" in values(offered(match, state, *run[:3])[0], "data-pick")


def test_the_lesson_can_be_followed_by_the_marked_controls():
    lesson = Lesson.of("steam")
    assert all(len(note.words) <= 220 for note in lesson.notes)
    while not lesson.finished:
        pick = lesson.table.scene.suggested
        if lesson.note.asks:
            assert lesson.table.match.to_move == 0
            assert f'data-pick="{pick}" data-suggested' in page(lesson.table)
        lesson = lesson.pick(pick)
    learner = lesson.table.match.state.players[0]
    assert (learner.income, learner.locomotive) == (5, 3)


def test_a_builder_who_cannot_extend_track_is_not_told_to():
    match = next(m for m in in_phase("rust-belt", Phase.BUILD) if building.lapsing(m.state))
    rich, poor = (match.state._replace(players=(Player(money=n),) * 4) for n in (20, 0))
    assert "now, or lose it" in text(offered(match, rich)[0])
    assert "is about to lapse" in text(offered(match, poor)[0])


def test_each_number_of_shares_shows_in_dollars_what_it_leaves():
    match = in_phase("rust-belt", Phase.SHARES)[0]
    state = match.state._replace(players=(Player(money=1),) * 4)
    assert "0 shares: −$21 shares: $2 left" in text(offered(match, state)[0])
