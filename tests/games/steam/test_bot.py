"""The computer players: positions that have a right move, and whole games."""

from functools import cache
from random import Random
from statistics import mode

import pytest

import grandtour
from grandtour.bots.net import net_of
from grandtour.bots.player import decide
from grandtour.bots.strategy import Effort
from grandtour.core.match import Match
from grandtour.core.setup import LEVELS
from grandtour.core.tuples import put
from grandtour.games.steam.bot import STRATEGY, market, preview, skill
from grandtour.games.steam.bot.hauling import Hauling, every_haul
from grandtour.games.steam.bot.traffic import BORROWED, NOTHING, OWN, kind_of
from grandtour.games.steam.goods import BOXES, BOXES_OF, Colour
from grandtour.games.steam.hexes import hex_named
from grandtour.games.steam.phases import accounts
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Deliver
from tests.games.steam.positions import Position, practice
from tests.playing import decisions, some

PLANNERS = ("normal", "hard")
LAST = 10

RED_TO_BLUE = ("c4 n-s", "c5 town n s", "c6 n-s")
"""Two links, by way of Halt."""
BLUE_TO_ROSE = "c8 n-s"
FREE_POINT = (
    "steam.1.09tVfZWbxEKvu2qaI8XrQt5NNDesU0WnWBw0b4tbBlYXpx5qx0Z8tGaA4slsGcgZFLb1cpdy2qGArd4ifv"
    "jyMmGCiEN8oSMx1END.oyMZRgKG8ZDhjPYQ7F9nH7YhkqjsNw5NYJ3plX1pIKctR82R3q4CJzdfqPsv9XtyY3G0vwu"
    "app8QeiYcnm0seqa3y8LY2NSunCzj.EuRpXLsDga8qlc7oTPhwSWHTei2B9ltmgkSWvsu1zewjKsLYWgrfcwPtwYTV"
    "SPvZqOWv6aT93bwheLm02hBnmLmlLHavgxyL0mTr.ehl1uUEoKae58DwbyGUnV14Yt1L2rFHocdIQEzGqkgYH44q2Z"
    "JwnKsrJBUUOpFdMOpjPUdD1QSzBGT013gj3QND3atCX2rUFt7cV.aN11QKob1IibaebrmAfqysS8U5IO27Z3EHee1s"
    "Tzytr0KmwIxWVW9wGQOWq3nXnpz3qhsZVqVRgXXBOvlV9RIfIVAVkLrQrcsDcF.3CBhc5Lw8fiCYa0RJx24zQ7rvBr"
    "ds6oIs7jQBkRzjjV4FvDxIbLPMGVpcc04fR50GoREZDXhjF4jqAyQUCP0mPWLKcRoGHezJBAW.NAYGzJYbkHhqUIE6"
    "fkDPElmQEa8DSngxW06znJKtxXdOsKYnPdoQBvo0eyXFE4rvQuuACcw4ebMijRcuBsvKLT56dJ2NVXRcvRcu.U4d2Z"
    "3c7QZYiMBqWmVgeyc0ieO4eKKX6tRC5Cf7m51csOQKu9HuVYk30O9eeUglKfCt0kZDgdjLNBo9257PaDhKQLdWlaXa"
    "GBrpL.CqteXv6vT0XIlfsTtg3r1R7IPh4Rw"
)


def choice(position, level, effort=None):
    """The usual one, of a level that slips."""
    strategy, seeds = STRATEGY(position.rules), range(1 if level == "hard" else 15)
    moves = (decide(strategy, level, position.state, Random(n), effort or Effort()) for n in seeds)
    return position.rules.write(mode(moves))


def build_turn(position, level):
    seat, moves = position.mover, []
    while position.state.phase is Phase.BUILD and position.mover == seat:
        moves.append(choice(position, level))
        position.play(moves[-1])
    return moves


def linked(position, seat=0):
    game, links = position.game, position.network.links
    return [{game.name_of(k.root), game.name_of(k.terminus)} for k in links if k.owner == seat]


def hint(position, move):
    return STRATEGY(position.rules).reason(position.state, position.rules.parse(move))


def with_line(phase, **each):
    """Seat 0 has three links in a row: Red, Halt, Blue, Rose."""
    return Position(phase, **each).lay(0, *RED_TO_BLUE, BLUE_TO_ROSE)


# Moving goods


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_delivery_is_the_one_that_pays_most(level):
    position = with_line(Phase.MOVE, locomotive=3).cubes("c9 blue", "c3 blue")
    assert choice(position.set(round=LAST, queue=(0,)), level) == "deliver c3 blue s s"


@pytest.mark.parametrize("level", LEVELS)
def test_a_delivery_that_pays_only_a_rival_is_not_made(level):
    position = Position(Phase.MOVE, locomotive=6).lay(1, *RED_TO_BLUE).cubes("c3 blue")
    assert choice(position, level) == "skip"


@pytest.mark.parametrize("level", LEVELS)
def test_the_locomotive_is_improved_for_cubes_that_are_out_of_reach(level):
    position = with_line(Phase.MOVE).cubes("c3 blue", "c3 blue")
    assert choice(position, level) == "improve"


@pytest.mark.parametrize("level", PLANNERS)
def test_a_delivery_that_staves_off_bankruptcy_comes_before_the_locomotive(level):
    position = with_line(Phase.MOVE, money=1).cubes("c9 blue", "c3 blue", "c3 blue")
    assert choice(position.set(queue=(0,)), level) == "deliver c9 blue n"


@pytest.mark.parametrize("level", PLANNERS)
def test_a_last_delivery_is_passed_up_if_the_income_reduction_would_take_more(level):
    position = with_line(Phase.MOVE, income=20).cubes("c9 blue")
    assert choice(position.set(round=LAST, queue=(0,)), level) == "skip"


def test_hard_first_takes_the_cube_that_a_rival_could_deliver():
    position = Position(Phase.MOVE, locomotive=2).lay(0, BLUE_TO_ROSE, "buy sea1")
    position.lay(1, *RED_TO_BLUE).cubes("c3 yellow", "c7 red").set(round=LAST)
    assert choice(position, "hard") == "deliver c7 red s"
    assert "A rival" in hint(position, "deliver c7 red s")


# Building


@pytest.mark.parametrize("level", PLANNERS)
def test_the_first_link_is_where_cubes_can_be_delivered(level):
    position = Position(Phase.BUILD, money=10).cubes("c7 red", "c9 blue", "c9 blue")
    build_turn(position, level)
    assert {"Blue", "Rose"} in linked(position)


@pytest.mark.parametrize("level", LEVELS)
def test_a_link_that_was_begun_is_finished(level):
    position = Position(Phase.BUILD, money=10).lay(0, "c4 n-s", "c5 town n s")
    build_turn(position.cubes("c3 blue", "c7 red"), level)
    assert {"Halt", "Blue"} in linked(position)


@pytest.mark.parametrize("level", LEVELS)
def test_money_for_expenses_is_not_spent_on_track_that_pays_nothing(level):
    assert choice(Position(Phase.BUILD, money=3), level) == "done"


@pytest.mark.parametrize(("level", "points"), [("normal", 2), ("hard", 3)])
def test_spare_money_buys_points_in_the_last_round(level, points):
    position = Position(Phase.BUILD, income=10).set(round=LAST)
    build_turn(position, level)
    assert sum(link.points for link in position.network.links) >= points


def test_hard_spends_its_last_dollars_on_a_tile_that_scores():
    match, hard = grandtour.load(FREE_POINT), grandtour.bot("hard", 0)
    seat, before = match.to_move, match.scores
    while match.to_move == seat and match.state.phase is Phase.BUILD:
        match = match.play(hard.choose(match))
    assert match.scores[seat] > before[seat]


@pytest.mark.parametrize("level", PLANNERS)
def test_a_new_city_has_the_colour_that_the_cubes_lack(level):
    position = with_line(Phase.BUILD, money=3, locomotive=2).give(0, action=Action.URBANIZATION)
    assert choice(position.cubes("c9 purple", "c9 purple", "c9 purple"), level) == "urbanize c5 f"


@pytest.mark.parametrize("level", PLANNERS)
def test_a_sea_link_is_bought_for_the_cubes_at_its_ends(level):
    position = Position(Phase.BUILD, money=9).cubes("c7 purple", "c7 purple", "g6 blue", "g6 blue")
    assert choice(position, level) == "buy sea2"


# Shares, the auction and the actions


@pytest.mark.parametrize("level", LEVELS)
def test_shares_are_issued_to_meet_expenses(level):
    position = Position(Phase.SHARES, money=0, shares=5, locomotive=2).set(round=3)
    assert accounts.forecast(position.play(choice(position, level)).state.players[0]).cash >= 0


@pytest.mark.parametrize("level", LEVELS)
def test_no_share_is_issued_with_money_to_spare(level):
    assert choice(Position(Phase.SHARES, money=30), level) == "shares 0"


@pytest.mark.parametrize("level", LEVELS)
def test_the_money_for_expenses_is_not_bid(level):
    position = Position(Phase.AUCTION, money=3).give(1, bid=2)
    assert choice(position, level) == "drop"


@pytest.mark.parametrize("level", PLANNERS)
def test_the_locomotive_action_is_bid_for_and_taken_when_it_doubles_the_deliveries(level):
    def position(phase):
        line = with_line(phase, money=8, income=3).cubes("c3 blue", "c3 blue")
        full = line.network.with_city(hex_named("c5"), "C", 0)[0]
        return line.set(round=LAST, network=full)

    assert choice(position(Phase.AUCTION), level) == "bid 1"
    assert choice(position(Phase.ACTIONS), level) == "choose locomotive"


def test_hard_takes_the_engineer_for_a_line_along_the_coast():
    position = Position(Phase.ACTIONS, "riviera", money=14, locomotive=2).set(round=LAST - 1)
    position.give(1, action=Action.URBANIZATION).cubes(*["g2 purple", "g6 yellow"] * 2)
    assert choice(position, "hard") == "choose engineer"
    assert "where nobody else may" in hint(position, "choose engineer")


def test_production_sends_a_cube_where_it_makes_a_long_delivery():
    display = (Colour.BLACK,) * len(BOXES)
    for column in "L1", "L4", "D1":
        display = put(display, BOXES_OF[column][0], None)
    position = with_line(Phase.PRODUCTION, locomotive=2).set(display=display, drawn=(Colour.BLUE,))
    assert choice(position, "normal") == "place blue l1-1"
    assert "over your track" in hint(position, "place blue l1-1")
    assert "over your track" not in hint(position, "place blue d1-1")


# The coach


def test_hints_say_what_the_move_is_for():
    position = Position(Phase.BUILD, money=6).cubes("c7 red", "c9 blue", "c9 blue")
    assert "Lay this tile near Blue for $2. The plan is to link Blue to Rose now" in hint(
        position, choice(position, "hard")
    )
    position = Position(Phase.MOVE, locomotive=3).lay(0, *RED_TO_BLUE).lay(1, BLUE_TO_ROSE)
    assert hint(position.cubes("c3 blue"), "deliver c3 blue s s") == (
        "Deliver the blue cube from Red to Blue. You gain 2 income. No delivery pays you more."
    )
    assert "does nothing" in hint(Position(Phase.ACTIONS, locomotive=6), "choose locomotive")


def test_the_value_of_the_last_move_is_the_final_score():
    position = with_line(Phase.MOVE, money=3, locomotive=2, income=9).cubes("c3 blue")
    position.set(round=LAST, queue=(0,))
    values = STRATEGY(position.rules).analyse(position.state, Random(0), Effort()).values
    for move, value in values.items():
        after = position.rules.apply_unchecked(position.state, move)
        assert value == pytest.approx(position.rules.scores(after)[0], abs=0.3)


@pytest.mark.parametrize("name", ["argentina", "riviera", "rust-belt"])
def test_the_first_values_are_of_the_size_of_final_scores(name):
    values = grandtour.analyse(grandtour.new("steam", 4, {"map": name}, seed=1), work=0.2)
    assert 50 < max(values.values()) < 130


# Whole games


@cache
def whole_game(name, *levels):
    """On a built-in map, or on the practice map under the rules of that name."""
    if name == "practice":
        match = Match.begin(practice("argentina", len(levels)), seed=1).draw_chance()
    else:
        match = grandtour.new("steam", len(levels), {"map": name}, seed=1)
    bots = [grandtour.bot(level, seed=1) for level in levels]
    while match.to_move is not None:
        match = match.play(bots[match.to_move].choose(match))
    return match


GAMES = [
    ("argentina", "normal", "easy", "easy"),
    ("riviera", "easy", "normal", "easy", "easy", "easy", "easy"),
    ("rust-belt", "hard", "normal", "easy", "easy", "easy"),
    ("practice", "easy", "normal", "easy", "easy"),
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game[0])
def test_bots_reach_the_last_round_and_the_planners_stay_solvent(game):
    match = whole_game(*game)
    assert match.state.round == match.rules.game.rounds
    assert all(match.scores[seat] > 20 for seat, level in enumerate(game[1:]) if level != "easy")


def test_the_last_rounds_search_stays_small_with_six_players():
    match, hard = whole_game(*GAMES[1]), skill.hard(skill.Weights(), net_of("steam"), 8)
    last = (each.state for each in decisions(match) if each.state.round == match.state.round)
    state = max((each for each in last if each.phase is Phase.MOVE), key=lambda s: len(s.queue))
    hauling = Hauling(match.rules.game, state, hard)
    hauling.outcome(hauling.options(state.queue[0], hauling.start, 1)[0], Effort())
    assert len(state.queue) == 12
    assert len(hauling._ends) < 5000


def test_planners_make_long_deliveries():
    steps = [after.step for _, after in whole_game(*GAMES[2]).history()]
    assert max(len(step.ways) for step in steps if isinstance(step, Deliver)) >= 5


@pytest.mark.parametrize("game", GAMES[::2], ids=lambda game: game[0])
def test_the_planning_model_finds_the_deliveries_that_the_rules_allow(game):
    match, hard = whole_game(*game), skill.hard(skill.Weights(), None, 1)
    states = [each.state for each in decisions(match) if each.state.phase is Phase.MOVE]
    for state in some(states, 15):
        allowed = {}
        for move, gains, _ in every_haul(state, state.mover.locomotive):
            gain = gains[state.queue[0]]
            cube, borrowed = (move.origin, move.colour), len(move.ways) - gain
            if gain and borrowed <= hard.borrowed and move.origin in state.network.cities:
                allowed[cube] = max(allowed.get(cube, 0), OWN * gain + BORROWED * borrowed)
        cubes, links = market.market_of(match.rules.game, state, hard)
        for cube in state.goods:
            pays = cubes.traffic(links).pays.get(kind_of(*cube), NOTHING)
            assert pays[state.mover.locomotive] == allowed.get(cube, 0)


def test_what_is_remembered_changes_no_choice():
    match, bot = whole_game(*GAMES[2]), grandtour.bot("hard", seed=1)
    turns = [(before, after.step) for before, after in match.history() if before.to_move == 0]
    for before, step in some(turns, 12):
        market._market.cache_clear()
        preview._preview.cache_clear()
        assert bot.choose(before) == match.rules.write(step)


def test_every_move_has_a_value_and_the_best_has_a_reason():
    match = whole_game(*GAMES[0])
    strategy = STRATEGY(match.rules)
    for moment in {each.state.phase: each for each in decisions(match)[:150]}.values():
        values = strategy.analyse(moment.state, Random(0), Effort()).values
        assert list(values) == match.rules.moves(moment.state)
        assert strategy.reason(moment.state, max(values, key=values.get)).endswith(".")


@pytest.mark.parametrize("phase", [Phase.SHARES, Phase.AUCTION, Phase.ACTIONS, Phase.BUILD])
def test_hard_answers_when_it_is_out_of_time(phase):
    position = with_line(phase, money=9).cubes("c3 yellow")
    assert choice(position, "hard", Effort(seconds=-1)) in position.moves()
