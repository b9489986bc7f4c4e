"""Niagara's computer players: positions with one right move, hints, and whole games."""

from random import Random

import pytest

import grandtour
from grandtour.bots.player import decide
from grandtour.bots.strategy import Effort
from grandtour.core.setup import LEVELS
from grandtour.games.niagara.bot import STRATEGY
from grandtour.games.niagara.bot.flows import flow_odds
from grandtour.games.niagara.current import possible_flows
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CLOUD, Phase
from tests.games.niagara.positions import RULES, after, position, turn

THREE_PURPLE = "purple purple purple"
BUY_BACK = (
    "niagara.1.01jNGYWX5s9E2tLgcm99kNarVSXhWZtxb3NclQPOtnJUQRPkVXgg9MR3biq76kg1N0Rn4TWAc4KBCzOB"
    "TsXtwG5q1V25sGRaJOqz.73Vj3P2vQqPLZ89mjJpwHW2F1cXDXbQXy57h7A9uouD4j2cYU"
)


def choice(level, state, rules=RULES):
    view = rules.view(state, state.seat)
    return rules.write(decide(STRATEGY(rules), level, view, Random(1), Effort(0.3)))


def whole_turn(level, state):
    moves = []
    while state.phase is Phase.PADDLE:
        moves.append(choice(level, state))
        state = after(state, moves[-1])
    return moves


def hint(state, text):
    return STRATEGY(RULES).reason(RULES.view(state, state.seat), RULES.parse(text))


def hand(*cards):
    return sum(1 << card for card in cards)


@pytest.mark.parametrize("level", LEVELS)
def test_lands_the_winning_gem(level):
    assert whole_turn(level, turn(5, "3", "fallen", gems=[THREE_PURPLE])) == [
        "a load purple to dock"
    ]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_chooses_the_only_card_that_wins(level):
    state = position("6L purple", "fallen", gems=[THREE_PURPLE], seat=0)
    assert choice(level, state) == "card 6"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_steals_the_gem_that_a_rival_would_win_with(level):
    canoes = "4", "fallen", "2 purple", "dock", "2 white"
    state = turn(2, *canoes, gems=["white", THREE_PURPLE])
    assert choice(level, state).startswith("a to 2 steal purple")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_does_not_stop_to_load_on_the_brink(level):
    assert choice(level, turn(2, "7L", "fallen")) == "a to 5"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_loads_the_one_colour_that_it_lacks(level):
    state = turn(4, "5", "fallen", gems=["purple white blue pink"])
    assert choice(level, state) == "a load orange to 3"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_calms_the_weather_to_save_a_canoe(level):
    hands = hand(CLOUD), hand(2), hand(2)
    state = turn(CLOUD, "7R blue", "fallen", gems=["blue blue blue"], hands=hands)
    assert choice(level, state._replace(cards=(CLOUD, 2, 2))) == "weather down"


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_canoe_it_pays_the_gem_that_it_needs_least(level):
    gems = [f"{THREE_PURPLE} pink"]
    state = position("fallen", "fallen", gems=gems, phase=Phase.BUY, seat=0)
    assert choice(level, state) == "buy pink"


@pytest.mark.parametrize("level", LEVELS)
def test_one_gem_from_winning_it_buys_no_second_canoe(level):
    state = position("3", "fallen", gems=[THREE_PURPLE], phase=Phase.BUY, seat=0)
    assert choice(level, state) == "pass"


def test_hard_searches_a_buy_back_and_agrees_with_the_analysis():
    match = grandtour.load(BUY_BACK)
    assert match.state.phase is Phase.BUY
    assert grandtour.bot("hard", 0).choose(match) == next(iter(grandtour.analyse(match))) != "pass"


def test_the_odds_cover_just_the_flows_that_the_rules_allow():
    hands = hand(3, CLOUD), hand(1, 5), hand(4, CLOUD)
    odds = flow_odds(CLOUD, 1, hands)
    assert sorted(odds) == possible_flows(position(hands=hands, weather=1))
    assert sum(odds.values()) == pytest.approx(1)


def test_analysis_is_sure_of_a_win_and_values_every_move():
    view = RULES.view(turn(5, "3", "fallen", gems=[THREE_PURPLE]), 0)
    values = STRATEGY(RULES).analyse(view, Random(1), Effort(0.1)).values
    assert list(values) == list(RULES.moves(view))
    assert values[RULES.parse("a load purple to dock")] == 1 == max(values.values())


def test_hints_say_what_a_move_does_and_risks():
    winning = turn(5, "3", "fallen", gems=[THREE_PURPLE])
    assert "completes your set" in hint(winning, "a load purple to dock")
    assert "completes" not in hint(turn(5, "3", "fallen"), "a load purple to dock")
    assert "over the falls" in hint(turn(2, "7L", "fallen"), "a load pink")
    assert "your 4 can land the gem" in hint(turn(1, "4 pink", "fallen"), "a to 3")
    assert "left on 7L may go over the falls" in hint(turn(1, "2", "7L pink"), "a to 1")
    assert "left on 7L may go over the falls" in hint(position("7L pink", seat=0), "card cloud")


def test_normal_players_do_not_all_open_alike():
    strategy, view = STRATEGY(RULES), RULES.start()
    assert len({strategy.normal(view, Random(seed)) for seed in range(20)}) >= 3


@pytest.mark.parametrize(
    ("players", "options"), [(3, {}), (5, {"same_colour_target": 5, "tiebreak": "gem_value"})]
)
def test_a_whole_game_ends_with_a_hint_for_every_move(players, options):
    match = grandtour.new("niagara", players, options, seed=1)
    rules = Niagara(players, options)
    bots = [grandtour.bot(LEVELS[seat % 2], seed=seat) for seat in range(players)]
    while match.to_move is not None and match.length < 2000:
        view = rules.view(match.state, match.to_move)
        assert all(STRATEGY(rules).reason(view, move).endswith(".") for move in rules.moves(view))
        match = match.play(bots[match.to_move].choose(match))
    assert match.winners
