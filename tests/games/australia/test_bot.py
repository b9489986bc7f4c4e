"""Australia's computer players: positions with one right move, hints, and whole games."""

import re
from random import Random
from statistics import mode

import pytest

import grandtour
from grandtour.bots.player import decide
from grandtour.bots.strategy import Effort
from grandtour.core.setup import LEVELS
from grandtour.games.australia.bot import STRATEGY
from grandtour.games.australia.bot.guide import Weights
from grandtour.games.australia.bot.judge import judge_for
from grandtour.games.australia.bot.search import Search
from grandtour.games.australia.options import PUBLISHED
from grandtour.games.australia.state import Phase
from grandtour.games.australia.steps import EndTurn
from tests.games.australia.positions import A, B, C, Position, whole_game, windmill_position
from tests.playing import decisions, some

NO_PILES = (0, 0, 0, 0)


def view_of(position):
    return position.rules.view(position.state, A)


def choice(level, position):
    """The usual one, of a level that slips."""
    strategy, seeds = STRATEGY(position.rules), range(1 if level == "hard" else 15)
    moves = (decide(strategy, level, view_of(position), Random(n), Effort()) for n in seeds)
    return position.rules.write(mode(moves))


def hint(position, text):
    return STRATEGY(position.rules).reason(view_of(position), position.rules.parse(text))


def timor_sea(plane="timor-sea", **fields):
    """Three more rangers complete its industry project."""
    return Position(plane, "blue-4 red-1", {"darwin": (B, 2)}, {"timor-sea": 5}, **fields)


@pytest.mark.parametrize("level", LEVELS)
def test_places_the_exact_number_and_on_a_ship(level):
    assert choice(level, timor_sea(actions=1)) in ("play blue-4 s1 3", "play blue-4 s2 3")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_flies_to_where_a_card_completes_two_projects(level):
    bases = {"townsville": (A, 2), "tambo": (A, 1), "bundaberg": (C, 1)}
    position = Position("pilbara", "grey-2 red-1", bases, {"capricornia": 6})
    assert choice(level, position) == "fly capricornia"
    assert choice(level, position.do("fly capricornia")) == "play grey-2 hughenden 2"


@pytest.mark.parametrize("level", LEVELS)
def test_withdraws_down_to_the_number(level):
    bases = {"eden": (A, 4), "albury": (A, 3)}
    position = Position("pilbara", "red-4", bases, {"gippsland": 5}, actions=1, piles=(1, 1, 0, 0))
    assert position.do(choice(level, position)).scores[A] == 8


@pytest.mark.parametrize("level", LEVELS[1:])
def test_pays_to_move_a_ranger_into_the_last_empty_base(level):
    bases = {"s4": (A, 4), "s5": (B, 1), "eden": (A, 2), "portland": (A, 1), "broome": (A, 1)}
    position = Position("pilbara", "red-4", bases, money=(12, 0, 0), actions=0)
    assert choice(level, position).endswith(" tweed-heads")


@pytest.mark.parametrize("level", LEVELS)
def test_keeps_its_money_when_no_move_earns_it_back(level):
    position = Position("pilbara", "red-4", {"hebel": (A, 1)}, money=(4, 0, 0), actions=0)
    assert choice(level, position) == "end"


def test_hard_sees_that_a_card_pays_for_the_move_that_scores():
    bases = {"s4": (A, 4), "s5": (A, 4), "eden": (A, 2), "portland": (A, 1)}
    position = Position("pilbara", "orange-4 red-1", bases, money=(1, 0, 0), actions=1)
    assert choice("hard", position) == "play red-1"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_takes_the_lead_on_the_ranger_track_at_the_end(level):
    fields = {"track": (B, B, A), "windmill_value": 12, "piles": NO_PILES, "actions": 1}
    position = windmill_position("pilbara", "orange-2", **fields)
    assert choice(level, position) == "play orange-2 track 2"


@pytest.mark.parametrize(("points", "ends"), [((30, 25, 0), True), ((20, 25, 0), False)])
def test_hard_ends_the_game_only_as_its_winner(points, ends):
    position = Position("pilbara", "red-1", piles=NO_PILES, points=points, actions=1)
    assert (choice("hard", position) == "play red-1") == ends


def test_the_search_does_not_end_a_game_in_which_a_card_is_still_to_be_drawn():
    position = Position("pilbara", "red-1 red-2", piles=(1, 0, 0, 0))
    rules, state = position.rules, position.state
    search = Search(judge_for(rules), Weights(), state, Effort())
    for text in "play red-1", "play red-2":
        ((_, state),) = search.after(state, rules.parse(text))
    assert (state.phase, state.seat) == (Phase.ACT, B)


@pytest.mark.parametrize("options", [{"windmill": True}, {o.name: True for o in PUBLISHED}])
def test_every_idea_is_legal_and_every_move_has_a_value_and_a_hint(options):
    match = whole_game(3, **options)
    rules, strategy = match.rules, STRATEGY(match.rules)
    states = [before.state for before, _ in match.history() if before.state.phase is Phase.ACT]
    for number, state in enumerate(states):
        view = rules.view(state, state.seat)
        sorts = Search(strategy.judge, Weights(), view, Effort()).sorts(view)
        gains = [move for sort in sorts for move in sort]
        for move in gains:
            assert rules.check(state, move) == move
        if number % 20 == 0:
            values = strategy.analyse(view, Random(0), Effort(0.2)).values
            assert list(values) == rules.moves(view)
            assert all(strategy.reason(view, move).endswith(".") for move in [*gains, EndTurn()])


def test_a_hint_does_not_boast_of_helping_a_rival():
    position = Position("pilbara", "red-4", {"s1": (B, 1)}, money=(12, 0, 0))
    moves = (position.rules.write(move) for move in position.rules.moves(position.state))
    hints = [hint(position, move) for move in moves if move.startswith("move s1")]
    counts = [re.findall(r"in (\d+) open projects?(?: instead of (\d+))?", each) for each in hints]
    assert hints
    assert all(int(now) < int(before or 0) for found in counts for now, before in found)


def test_hints_name_the_project_and_the_points():
    scoring = "completes the industry project in Timor Sea, and you score 9."
    assert hint(timor_sea(), "play blue-4 s1 3").endswith(scoring)
    assert hint(timor_sea("pilbara"), "fly timor-sea").endswith(scoring)
    assert "completes" not in hint(timor_sea(), "play blue-4 s1 4")
    assert "$3" in hint(timor_sea(), "play red-1")


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("level", LEVELS[:2])
def test_a_whole_game_ends_with_many_projects_scored(level, players):
    match, bot = grandtour.new("australia", players, seed=1), grandtour.bot(level, seed=1)
    while match.to_move is not None and match.length < 500:
        match = match.play(bot.choose(match))
    assert match.winners
    assert 48 - match.state.nature.bit_count() - match.state.industry.bit_count() >= 6


@pytest.mark.parametrize("name", STRATEGY.tuned)
def test_hard_searches_with_just_the_weight_that_it_is_given(name):
    position = timor_sea()
    search = STRATEGY(position.rules, {name: 0.3})._search(view_of(position), Effort())
    assert search.guide.weights._asdict() == STRATEGY.tuned | {name: 0.3}


def test_more_work_changes_some_of_hards_decisions():
    moments = some(decisions(whole_game(3)), 16)
    usual, more = (grandtour.bot("hard", 1, work) for work in (0.25, 2))
    assert any(usual.choose(moment) != more.choose(moment) for moment in moments)
