"""The base game's set-up, shares, auction, actions, accounts, growth and scoring."""

from collections import Counter

import pytest

import grandtour
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.tuples import put
from grandtour.games.steam import goods, news
from grandtour.games.steam.goods import BOXES_OF, Colour
from grandtour.games.steam.hexes import hex_named
from grandtour.games.steam.phases import accounts, growth
from grandtour.games.steam.scoring import score
from grandtour.games.steam.state import Phase, Player
from grandtour.games.steam.steps import Action, Roll
from tests.games.steam.positions import Position, dealt
from tests.playing import moments

RED_TO_BLUE = "c4 n-s", "c5 town n s", "c6 n-s"


def rust_belt(players=3, seed=1):
    return grandtour.new("steam", players, {"map": "rust-belt"}, seed=seed)


def test_a1_three_to_six_players_and_96_cubes_drawn_at_random():
    for players in 2, 7:
        with pytest.raises(grandtour.SetupError, match="3 to 6"):
            rust_belt(players)
    first = moments(rust_belt())[1]
    odds = {str(draw.colour): n for draw, n in first.rules.odds(first.state).items()}
    assert odds == {"red": 20, "blue": 20, "purple": 20, "yellow": 20, "black": 16}


def test_a5_new_city_colours():
    assert " ".join(map(str, goods.NEW_CITY_COLOURS)) == (
        "red blue black black yellow purple black black"
    )


def test_a6_the_display():
    assert [len(boxes) for boxes in BOXES_OF.values()] == [3] * 12 + [2] * 8
    dice = ["L3", "L4", "L5", "L6", "D1", "D2", "D3", "D4"]
    assert [goods.NEW_CITY_UNDER[die] for die in dice] == list("ABCDEFGH")


def test_a7_everything_is_public():
    match = rust_belt()
    assert match.seen_by(0)["position"] == match.seen_by(None)["position"]


def test_a8_the_display_is_filled_row_by_row():
    display = dealt(rust_belt().rules, ["black"] * 12 + ["red"]).seen_by(0)["position"]["display"]
    assert {display[column][0] for column in goods.PRINTED_COLUMNS} == {"black"}
    assert display["L1"][1] == "red"
    assert all(None not in boxes for boxes in display.values())


def test_a9_starting_cubes():
    cities = rust_belt().seen_by(0)["position"]["cities"].values()
    assert Counter(len(city["cubes"]) for city in cities) == {2: 10, 3: 2}
    assert {c["name"] for c in cities if len(c["cubes"]) == 3} == {"Pittsburgh", "Wheeling"}


def test_a10_starting_holdings():
    assert {player[:4] for player in rust_belt().state.players} == {(10, 0, 2, 1)}


def test_a11_every_first_order_is_as_likely():
    start = Match(rust_belt(4).setup)
    assert list(start.rules.odds(start.state).values()) == [1] * 24


@pytest.mark.parametrize(("players", "rounds"), [(3, 10), (4, 8), (5, 7), (6, 6)])
def test_a12_rounds(players, rounds):
    for number, phase in (rounds - 1, Phase.SHARES), (rounds, Phase.OVER):
        at = Position(Phase.MOVE, players=players).set(round=number).end_round()
        assert at.play(*["roll" + " 1" * players] * 2).state.phase is phase


def test_a13_the_last_round_is_played_in_full():
    at = Position(Phase.SHARES).set(round=10)
    turns = ["shares 0"] * 3 + ["drop"] * 2
    turns += ["choose production", "choose engineer", "choose first-move"]
    turns += ["done"] * 3 + ["skip"] * 6 + ["draw red"] * 2 + ["done"] + ["roll 1 1 1"] * 2
    phases = dict.fromkeys(str(at.play(turn).state.phase) for turn in turns)
    assert " ".join(phases) == "shares auction actions build move draw production growth over"
    assert at.each("money") == [47] * 3


def test_a14_shares():
    at = Position(Phase.SHARES, shares=12, money=0).refuses("shares 4", "limit is 15")
    at.play("shares 3", "shares 0", "shares 1").refuses("shares 1", "time to bid")
    assert (at.each("money"), at.each("shares")) == ([15, 0, 5], [15, 12, 13])


def test_a15_turns_go_round_in_the_standing_order():
    at = Position(Phase.SHARES).set(order=(2, 0, 1)).play(*["shares 0"] * 3)
    assert [at.mover, *(at.play(f"bid {n}").mover for n in (1, 2, 3))] == [2, 0, 1, 2]


def test_a16_a_bid_is_higher_and_affordable():
    at = Position(Phase.AUCTION, money=5).refuses("bid 0", r"more than \$0").play("bid 3")
    at.refuses("bid 3", r"more than \$3").refuses("bid 6", r"only \$5")
    assert at.moves() == ["drop", "bid 4", "bid 5"]


def test_a17_the_last_one_left_is_first_without_a_bid():
    at = Position(Phase.AUCTION).play("drop", "drop")
    assert (at.state.order, at.each("money")) == ((2, 1, 0), [50] * 3)


def test_a18_payments():
    at = Position(Phase.AUCTION, players=5).play("bid 1", "bid 3", "bid 4", "bid 5", "bid 7")
    assert [at.cost("drop") for _ in range(4)] == [0, 2, 2, 5]
    assert at.told(news.Placed) == [(3, 2, 5), (4, 1, 7)]
    assert at.each("money")[4] == 43


def test_a18_of_two_players_the_first_to_drop_pays_nothing():
    at = Position(Phase.AUCTION).set(order=(0, 1), queue=(0, 1)).play("bid 2", "bid 3", "drop")
    assert at.each("money") == [50, 47, 50]


def test_a19_a28_turn_order_gives_one_pass_in_the_next_auction():
    at = Position(Phase.MOVE).give(0, action=Action.TURN_ORDER).end_round()
    at.play("roll 1 1 1", "roll 1 1 1", *["shares 0"] * 3, "bid 1").refuses("pass", "Turn Order")
    at.play("bid 2", "bid 3", "pass", "bid 4", "bid 5").refuses("pass", "only once")
    assert at.state.mover.bid == 1


def test_a19_no_pass_between_the_last_two():
    Position(Phase.AUCTION).give(1, may_pass=True).play("drop").refuses("pass", "only two")


def test_a20_the_high_bidder_is_skipped():
    assert Position(Phase.AUCTION).give(1, may_pass=True).play("bid 1", "pass", "drop").mover == 1


def test_a21_each_action_is_taken_once_and_one_must_be():
    at = Position(Phase.ACTIONS).play("choose first-move").refuses("choose first-move", "taken")
    assert len(at.refuses("skip", "choose an action").moves()) == 6


def test_a22_a23_first_move_and_first_build_leave_the_order_alone():
    at = Position(Phase.ACTIONS).play("choose engineer", "choose first-move", "choose first-build")
    assert at.state.queue == (2, 0, 1)
    assert at.play(*["done"] * 3).state.queue == (1, 0, 2, 1, 0, 2)
    assert at.state.order == (0, 1, 2)


@pytest.mark.parametrize(("level", "after"), [(1, 2), (6, 6)])
def test_a25_locomotive(level, after):
    at = Position(Phase.ACTIONS, locomotive=level).play("choose locomotive")
    assert at.each("locomotive") == [after, level, level]


def test_a56_a57_income_then_expenses():
    at = Position(Phase.MOVE, money=1, income=4, shares=3, locomotive=2)
    at.give(0, money=9).give(2, shares=6).end_round()
    assert (at.each("money"), at.each("income")) == ([8, 0, 0], [4, 4, 1])
    assert at.told(news.Settled) == [(0, 4, 5, 0), (1, 4, 5, 0), (2, 4, 8, 3)]


def test_the_forecast_warns_of_lost_income_and_bankruptcy():
    player = Player(money=6, income=2, shares=4)
    assert [accounts.forecast(player, n) for n in (0, 5, 6)] == [(3, 2), (-2, 0), (-3, -1)]
    assert [accounts.forecast(player, n).bankrupt for n in (5, 6)] == [False, True]


def test_a58_elimination():
    at = Position(Phase.MOVE).lay(0, *RED_TO_BLUE, "c2 n-s").give(0, money=2).give(1, money=3)
    at.end_round()
    assert (at.state.order, at.told(news.Eliminated)) == ((1, 2), [(0,)])
    assert [section.owner for section in at.network.sections] == [None] * 3
    assert at.play("roll 1 1 1", "roll 1 1 1").state.queue == (1, 2)
    at.turn(Phase.BUILD, 2, 1).play("build b3 ne-se", "build c4 n-s se-nw")
    assert at.owners("c4") == [None, 2]


@pytest.mark.parametrize(("money", "winners"), [(50, (1,)), (0, ())])
def test_a59_the_game_ends_with_at_most_one_player_left(money, winners):
    at = Position(Phase.MOVE, money=0).give(1, money=money).end_round()
    assert (at.mover, at.rules.winners(at.state)) == (None, winners)


@pytest.mark.parametrize(
    ("incomes", "loss"),
    [((0, 10), 0), ((11, 20), 2), ((21, 30), 4), ((31, 40), 6), ((41, 49), 8), ((50, 99), 10)],
)
def test_a60_w1_income_reduction(incomes, loss):
    at = Position(Phase.MOVE).give(0, income=incomes[0]).give(1, income=incomes[1]).end_round()
    assert at.each("income")[:2] == [income - loss for income in incomes]


def test_a60_reduces_what_is_left_after_expenses():
    at = Position(Phase.MOVE).give(0, money=0, income=11, shares=11).end_round()
    assert at.each("income")[0] == 10


def producing(*empty, bag=(5, 5, 0, 0, 0)):
    display = (Colour.BLACK,) * 52
    for column, row in empty:
        display = put(display, BOXES_OF[column][row], None)
    at = Position(Phase.MOVE).give(1, action=Action.PRODUCTION)
    return at.set(display=display, bag=bag).end_round()


def test_a27_a61_w5_production_fills_any_empty_box():
    at = producing(("L1", 0), ("L1", 1), ("L1", 2), ("A", 1)).play("draw red", "draw blue")
    assert at.mover == 1
    at.refuses("place red l2-1", "not empty").refuses("place black l1-1", "no black cube")
    at.play("place red l1-1", "place blue a-2")
    display = at.rules.describe(at.state)["display"]
    assert (display["L1"], display["A"]) == (["red", None, None], ["black", "blue"])
    assert at.state.phase is Phase.GROWTH


def test_a61_cubes_not_placed_go_back():
    at = producing(("L1", 0)).play("draw red", "draw blue", "place blue l1-1")
    assert (at.state.bag[:2], at.told(news.Returned)) == ((5, 4), [((Colour.RED,),)])
    assert producing(("L1", 0)).play("draw red", "draw red", "done").state.bag[:2] == (5, 5)


def test_a61_no_box_or_no_cube_means_no_production():
    assert producing().state.phase is Phase.GROWTH
    assert producing(("L1", 0), bag=(0,) * 5).state.phase is Phase.GROWTH
    assert producing(("L1", 0), bag=(1, 0, 0, 0, 0)).play("draw red").mover == 1


def test_a62_a_die_for_each_player_who_began():
    at = Position(Phase.MOVE, players=4).give(0, money=0).end_round()
    odds = at.rules.odds(at.state)
    assert at.state.queue == (CHANCE, CHANCE)
    assert (sum(odds.values()), odds[Roll((1, 1, 2, 3))]) == (6**4, 12)


def test_a63_growth_takes_the_topmost_cubes():
    at = Position(Phase.BUILD, action=Action.URBANIZATION).play("urbanize c5 a")
    display = put((Colour.BLACK,) * 52, BOXES_OF["L3"][0], None)
    at.set(display=put(display, BOXES_OF["L3"][1], Colour.RED)).end_round().play("roll 3 4 4")
    assert growth.city_fed_by(at.game, at.state, "B") is None
    cubes = {name: at.state.cubes_in(hex_named(name)) for name in ("c7", "c5", "c9")}
    assert cubes == {"c7": [Colour.RED], "c5": [Colour.BLACK], "c9": [Colour.BLACK] * 2}
    assert at.rules.describe(at.state)["display"]["B"] == ["black", "black"]
    at.set(queue=(CHANCE, CHANCE)).play("roll 3 3 3")
    assert [len(at.state.cubes_in(hex_named(name))) for name in ("c7", "c5")] == [2, 2]


def test_a64_w4_only_links_score():
    at = Position(Phase.BUILD).set(round=10).give(0, income=5, shares=4)
    at.lay(0, "c4 n-s", "c5 town n s nw", "c6 n-s").play("build c2 n-s", "done")
    assert (at.owners("c2"), score(at.state, 0)) == ([0], (15, -12, 4))
    assert at.rules.scores(at.state) == (7, -6, -6)


def test_a65_a_tie_for_first_is_shared_and_the_eliminated_have_no_score():
    at = Position(Phase.MOVE, players=4).set(round=8).give(0, money=0).give(1, shares=3)
    at.give(3, money=9).end_round().play("roll 1 1 1 1", "roll 1 1 1 1")
    assert (at.mover, at.rules.scores(at.state)) == (None, (None, -9, -6, -6))
    assert at.rules.winners(at.state) == (2, 3)
