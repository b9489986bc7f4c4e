"""Making moves in the page: the controls, and the marks on the map."""

import re
from dataclasses import replace
from random import Random

import pytest

import grandtour
from grandtour.core.match import Match
from grandtour.draw.markup import Markup, join
from grandtour.draw.scene import Scene
from grandtour.games import drawing_for
from grandtour.games.steam.drawing.controls.outlook import outlook
from grandtour.games.steam.hexes import EDGES, hex_name
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.picks import cube_pick
from grandtour.games.steam.state import Phase, Player
from grandtour.games.steam.steps import Bid, Build, Urbanize
from grandtour.ui.play import picking, undo
from grandtour.ui.play.lesson import Lesson
from grandtour.ui.play.table import Table
from tests.games.steam.positions import Position
from tests.games.steam.sensible import sensible_match
from tests.playing import decisions, some
from tests.reading import text

ONE_AT_A_TIME = re.compile("(shares|issue|bid|raise|lay|city):|tile:town|more")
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
            shown, live = values(markup, "data-pick"), {*scene.offer, *scene.instead}
            shortcuts = set(re.findall(r'data-act="pick" data-arg="([^"]*)"', markup))
            assert {p for p in scene.offer if not ONE_AT_A_TIME.match(p)} <= shown
            assert shown | shortcuts <= live
            silent = values(markup, "data-why") - live - {f"to:{p.partition(':')[2]}" for p in live}
            assert all(drawing.why_not(scene, key) for key in some(sorted(silent), 6))
            assert text(drawing.prompt(scene))[-1] in ".?"
            table = picking.pick(table, rng.choice(sorted(shown)))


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


def offered(match, state, *picked, **settings):
    """The controls' markup and the offer, in a position that no short game leads to."""
    drawing = drawing_for(match.rules)
    *earlier, offer = (drawing.offer(state, picked[:n]) for n in range(len(picked) + 1))
    scene = Scene(
        state,
        match.names,
        to_move=state.queue[0],
        picked=picked,
        offer=offer,
        instead={pick: move for each in earlier for pick, move in each.items()},
        settings=settings,
    )
    return drawing.controls(scene), offer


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
    route = next(n for n, note in enumerate(lesson.notes) if note.asks == 3)
    assert lesson.go(route).table.advice.run == ("hex:f10", "to:j10", "confirm")


def test_a_builder_who_cannot_extend_track_is_not_told_to():
    match = next(m for m in in_phase("rust-belt", Phase.BUILD) if building.lapsing(m.state))
    rich, poor = (match.state._replace(players=(Player(money=n),) * 4) for n in (20, 0))
    assert "now, or lose it" in text(offered(match, rich)[0])
    assert "is about to lapse" in text(offered(match, poor)[0])


@pytest.mark.parametrize("map_name", MAPS)
def test_a_hint_leads_through_controls_on_the_screen_to_its_move(map_name):
    match = game_on(map_name)
    chosen = {m.length for m in decisions(match) if match.rules.forced(m.state) is None}
    moments = [(a, b.step) for a, b in match.history() if a.length in chosen]
    for kind in {type(step) for _, step in moments}:
        alike = [pair for pair in moments if type(pair[1]) is kind]
        for before, move in some(alike, 12):
            table = replace(picking.suggest(table_at(before), move, ""), picked=())
            for pick in table.advice.run:
                assert f'data-pick="{pick}" data-suggested' in page(table), move
                table = picking.pick(table, pick)
            assert table.history.moments[before.length + 1].step == move


def test_shares_are_stepped_within_their_limits_beside_the_forecast():
    match = in_phase("rust-belt", Phase.SHARES)[0]
    state = match.state._replace(players=(Player(money=1),) * 4)
    none, most = (offered(match, state, issue=str(count))[0] for count in (0, 13))
    assert "$2 short" in text(none)
    assert (values(none, "data-pick"), values(none, "data-arg")) == (
        {"issue:0"},
        {"issue=0", "issue=1"},
    )
    assert "Issue 13 shares for $65" in text(most)
    assert "leaves $50" in text(most)
    assert values(most, "data-arg") == {"issue=12", "issue=13"}


def test_a_bid_starts_at_the_least_that_wins_and_can_have_three_figures():
    match = in_phase("rust-belt", Phase.AUCTION)[0].play("bid 3")
    assert values(offered(match, match.state)[0], "data-pick") == {"raise:4", "drop"}
    rich = match.state._replace(players=(Player(money=120),) * 4)
    controls, offer = offered(match, rich, **{"raise": "105"})
    assert "Bid $105" in text(controls)
    assert offer["raise:105"] == Bid(105)
    poor = match.state._replace(players=(Player(money=3, bid=3),) * 4)
    assert values(offered(match, poor)[0], "data-pick") == {"drop"}


def first_build(action="production"):
    """With $10, on the bare Rust Belt."""
    match = grandtour.new("steam", 3, {"map": "rust-belt"}, seed=1)
    for move in ["shares 0"] * 3 + ["drop"] * 2:
        match = match.play(move)
    for each in action, "turn-order", "first-move":
        match = match.play(f"choose {each}")
    return table_at(match)


def picked(table, *picks):
    for pick in picks:
        assert pick in values(page(table), "data-pick")
        table = picking.pick(table, pick)
    return table


def builds(table):
    steps = (step for step in table.match.steps() if isinstance(step, Build | Urbanize))
    return [table.match.rules.write(step).removeprefix("build ") for step in steps]


def test_a_link_takes_three_picks_and_one_undo():
    start = first_build()
    table = picked(start, "hex:f10", "to:j10")
    assert "Build 3 tiles for $7 leaves $0 after expenses" in text(page(table))
    assert f"st-track seat-{start.match.to_move}" in page(table)
    table = picked(table, "confirm")
    assert builds(table) == ["g10 ne-sw", "h9 se-sw", "i10 se-nw"]
    assert undo.undo(table).match.length == start.match.length


def test_a_route_is_bent_through_a_hex():
    table = picked(first_build(), "hex:h6", "to:j6")
    assert builds(picked(table, "confirm")) == ["i7 ne-nw", "j6 town sw"]
    bent = picked(table, "via:h7", "confirm")
    assert builds(bent) == ["h7 n-ne", "i7 ne-sw", "j6 town sw"]


def test_a_route_stops_in_the_open_and_is_turned_or_carried_on():
    table = picked(first_build(), "hex:h6", "to:h8")
    assert builds(picked(table, "confirm")) == ["h7 n-s", "h8 n-s"]
    assert builds(picked(table, "tile:n-se", "confirm")) == ["h7 n-s", "h8 n-se"]
    onward = picked(table, "to:g9", "confirm")
    assert builds(onward) == ["h7 n-s", "h8 n-sw", "g9 town ne"]


def test_either_end_may_be_picked_first_and_an_open_end_is_one():
    assert builds(picked(first_build(), "hex:j6", "to:h6", "confirm")) == ["i7 ne-nw", "j6 town sw"]
    begun = picked(first_build(), "hex:h7", "tile:n-s", "confirm")
    for ends in ("hex:h7", "to:g9"), ("hex:g9", "to:h7"), ("hex:h8", "to:g9"):
        assert builds(picked(begun, *ends, "confirm"))[1:] == ["h8 n-sw", "g9 town ne"]


def switched(table, edge):
    tag = re.search(rf'<button[^>]* id="st-exit-{EDGES.index(edge)}"[^>]*>', page(table))[0]
    assert "disabled" not in tag
    name, value = values(tag, "data-arg").pop().split("=")
    return replace(table, settings={**table.settings, name: value})


def test_a_towns_exits_are_switched_one_by_one():
    table = switched(picked(first_build(), "hex:h6", "to:f7"), "s")
    assert "Build 2 tiles for $5" in text(page(table))
    assert builds(picked(table, "lay:town+ne+s"))[-1] == "f7 town ne s"
    for edge in "n", "nw", "sw":
        table = switched(table, edge)
    assert "A town has at most four exits." in text(page(table))
    assert not re.search('data-pick="(lay|confirm)', page(table))

    table = picked(first_build(), "hex:g7", "tile:ne-sw", "confirm", "hex:f7")
    assert builds(picked(switched(table, "n"), "lay:town+n+ne"))[-1] == "f7 town n ne"


def test_a_new_city_takes_three_picks_and_building_first_is_warned_of():
    start = first_build("urbanization")
    assert builds(picked(start, "hex:i9", "city:E", "confirm")) == ["urbanize i9 e"]
    assert "give up your new city" in text(page(picked(start, "hex:h6", "to:j6")))


def test_a_cube_and_its_destination_make_the_best_delivery_there():
    for match in some(in_phase("argentina", Phase.MOVE), 8):
        state, table = match.state, table_at(match)
        for cube in moving.deliverable(state)[:3]:
            best = moving.deliveries(state, cube)[0]
            goal = hex_name(moving.route_of(state, best)[-1].to)
            made = picked(table, cube_pick(cube), f"to:{goal}")
            assert made.history.moments[match.length + 1].step == best


def test_the_list_gives_origin_destination_and_earners_and_tells_like_routes_apart():
    at = Position(Phase.MOVE, locomotive=2).cubes("c7 red")
    at.lay(0, "c8 n-s", "b7 ne-s", "b8 n-se").lay(1, "d7 s-nw", "d8 n-sw")
    match = Match.begin(at.rules)
    first, each = (
        re.findall(r"<button.*?</button>", offered(match, at.state, *run)[0])
        for run in ((), ("cube:c7:red",))
    )
    assert text(Markup(first[0])) == "red cube, Blue → to Rose Player 1 +1"
    assert sorted(text(Markup(line)).partition("Rose ")[2] for line in each[:3]) == [
        "Player 1 +1 · direct, by b8",
        "Player 1 +1 · direct, by c8",
        "Player 2 +1 · direct, by d8",
    ]


def rust_belt(*moves):
    match = grandtour.new("steam", 3, {"map": "rust-belt"}, seed=1)
    for move in ("shares 0",) * 3 + moves:
        match = match.play(move)
    return match


def test_a_locomotive_that_would_bankrupt_says_so():
    actions = ("choose first-move", "choose engineer", "choose first-build")
    table = table_at(rust_belt("bid 1", "drop", "bid 7", "drop", *actions, *("done",) * 3))
    controls = text(table.history.drawing.controls(table.scene))
    assert re.search("Improve locomotive ?.1 short: bankrupt", controls)


def test_a_seats_forecast_counts_its_bid_and_ends_with_the_last_accounts():
    def details(match, seat):
        table = table_at(match)
        return text(table.history.drawing.seat_details(table.scene, seat))

    bidding = rust_belt("bid 1", "drop", "bid 9")
    assert "bankruptcy" in details(bidding, bidding.before.to_move)
    whole = game_on("rust-belt")
    last = next(m for m, _ in whole.history() if m.state.phase > Phase.ACCOUNTS)
    table = table_at(whole)
    scene = replace(table.scene, state=last.state)
    assert "Expenses" not in text(table.history.drawing.seat_details(scene, whole.winners[0]))
