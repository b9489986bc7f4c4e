"""Queensland's solver, search and computer players (Q23, Q24)."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

import grandtour
from grandtour.bots.strategy import Effort
from grandtour.games.queensland.bot import STRATEGY
from grandtour.games.queensland.bot.judge import outlook
from grandtour.games.queensland.bot.search import Search
from grandtour.games.queensland.bot.solution import is_small, solution
from grandtour.games.queensland.rules import Queensland
from tests.games.queensland import naive
from tests.playing import decisions, play, play_at_random, random_match, some

SMALL = {"width": 3, "height": 3}
FIVE = {"width": 5, "height": 5}
PUBLISHED = {"width": 8, "height": 8, "pieces": 12}
SOLVED = [
    ({}, -1),
    ({"misere": True}, 0),
    ({"slide": "never"}, 0),
    ({"slide": "never", "misere": True}, 0),
    ({"slide": "mandatory"}, -1),
    ({"mover": "rook"}, -1),
    ({"mover": "bishop"}, -1),
    ({"slide": "mandatory", "mover": "rook"}, -1),
    ({"slide": "mandatory", "mover": "bishop"}, -1),
    ({"lines": "orthogonal"}, -1),
    ({"lines": "diagonal"}, 0),
    ({"scoring": "pairs"}, 0),
    ({"scoring": "pairs", "misere": True}, 0),
    ({"pieces": 2}, -1),
    ({"pieces": 3}, -1),
    ({"pieces": 5}, -1),
    (SMALL | {"pieces": 2}, 0),
    (SMALL | {"pieces": 3}, 0),
    (SMALL, 0),
    (SMALL | {"slide": "mandatory", "mover": "rook"}, 0),
    ({"height": 3}, -1),
    (FIVE | {"pieces": 2}, -1),
    (FIVE | {"pieces": 3}, -2),
]
CORNERS = {"a1", "a4", "d1", "d4"}


def game(**options):
    return grandtour.new("queensland", options=options)


def any_variant(rng, **size):
    return game(
        slide=rng.choice(["optional", "never", "mandatory", "mandatory"]),
        mover=rng.choice(["queen", "rook", "bishop"]),
        lines=rng.choice(["all", "orthogonal", "diagonal"]),
        scoring=rng.choice(["gaps", "pairs"]),
        misere=rng.random() < 0.5,
        **size,
    )


def near_the_end(match, left, rng):
    return play_at_random(match, rng, 2 * match.rules.pieces - left)


def analysis(match, **effort):
    return STRATEGY(match.rules).analyse(match.state, Random(0), Effort(**effort))


def reason(match, turn):
    return STRATEGY(match.rules).reason(match.state, match.rules.parse(turn))


@pytest.mark.parametrize(("options", "margin"), SOLVED, ids=str)
def test_q23_the_margins_of_solved_games(options, margin):
    values, exact = analysis(game(**options))
    assert (max(values.values()), exact) == (margin, True)


def test_q23_the_openings_that_matter():
    never, diagonal = map(grandtour.analyse, (game(slide="never"), game(lines="diagonal")))
    assert {turn for turn in never if never[turn] == 0} == CORNERS
    assert all(diagonal[turn] < 0 for turn in CORNERS)


def test_q23_after_four_turns_of_the_default_game_x_is_lost_by_one():
    solved = solution(game().rules)
    boards = [
        (1 << a | 1 << b, 1 << c | 1 << d)
        for (a, b), (c, d) in product(combinations(range(16), 2), repeat=2)
        if not {a, b} & {c, d}
    ]
    assert {max(solved.margins(board).values()) for board in some(boards, 1000)} == {-1}


@pytest.mark.parametrize("seed", range(24))
def test_q23_the_solution_is_that_of_a_naive_minimax(seed):
    rng = Random(seed)
    width, height, pieces, left = [(3, 3, 4, 4), (3, 3, 2, 4), (4, 3, 5, 3), (3, 5, 3, 2)][seed % 4]
    match = near_the_end(any_variant(rng, width=width, height=height, pieces=pieces), left, rng)
    assert grandtour.analyse(match) == naive.margins(naive.position_of(match), match.options, {})


@pytest.mark.parametrize("seed", range(24))
def test_q23_a_search_to_the_end_agrees_with_the_solution(seed):
    rng, left = Random(seed), 2 + seed % 3
    match = near_the_end(any_variant(rng, width=4, height=3, pieces=5), left, rng)
    rules, board = match.rules, match.state
    margins = solution(rules).margins(board)
    search = Search(rules, left)
    assert {turn: search.margin(board, turn) for turn in margins} == margins
    best = Search(rules, left).best(board, list(margins))
    assert {margins[turn] for turn in best} == {max(margins.values())}


@pytest.mark.parametrize("seed", range(30))
def test_the_outlook_has_every_turn_with_the_scores_that_it_gives(seed):
    for match in some(decisions(random_match("queensland", seed)), 3, seed):
        rules, seat = match.rules, match.to_move
        margins = outlook(rules).margins(match.state)
        assert sorted(margins) == sorted(rules.moves(match.state))
        for turn in some(margins, 40, seed):
            scores = match.take(turn).scores
            assert margins[turn] == (scores[seat] - scores[1 - seat]) * (-1 if rules.misere else 1)


def test_the_variants_that_are_solved():
    def small(width, height, pieces):
        return is_small(Queensland(2, {"width": width, "height": height, "pieces": pieces}))

    assert all(small(*size) for size in [(4, 4, 5), (5, 3, 7), (5, 4, 4), (6, 6, 3), (9, 9, 2)])
    assert not any(small(*size) for size in [(4, 4, 6), (5, 5, 4), (8, 8, 12)])


def test_a_starting_position_shares_the_solution_of_its_variant():
    assert solution(game(board="X.../..../.O../....").rules) is solution(game().rules)


@pytest.mark.parametrize("seed", range(6))
def test_q24_hard_wins_the_default_game_as_o(seed):
    match, levels = game(), [["random", "easy", "normal"][seed % 3], "hard"]
    while match.to_move is not None:
        match = match.play(grandtour.bot(levels[match.to_move], seed).choose(match))
    assert match.winners == (1,)


@pytest.mark.parametrize("seed", range(4))
def test_q24_among_equal_turns_hard_leaves_the_smallest_share_of_good_replies(seed):
    match = near_the_end(game(), 4 - 2 * (seed % 2), Random(seed))
    margins = grandtour.analyse(match)
    best = [turn for turn, margin in margins.items() if margin == max(margins.values())]

    def share(turn):
        replies = Counter(grandtour.analyse(match.play(turn)).values())
        return replies[max(replies)] / replies.total()

    chosen = grandtour.bot("hard", seed).choose(match)
    assert chosen in best
    assert share(chosen) == min(map(share, best))


@pytest.mark.parametrize("seed", range(6))
def test_q24_in_an_unsolved_variant_hard_and_the_analysis_are_exact_near_the_end(seed):
    rng = Random(seed)
    match = near_the_end(any_variant(rng, pieces=7), 1 + seed % 3, rng)
    margins = naive.margins(naive.position_of(match), match.options, {})
    assert analysis(match).exact
    assert grandtour.analyse(match) == margins
    assert margins[grandtour.bot("hard", seed).choose(match)] == max(margins.values())


@pytest.mark.parametrize(
    ("left", "effort"), [(10, {"work": 0.1}), (2, {"work": 0.001}), (2, {"seconds": -1})]
)
def test_an_unfinished_search_gives_estimates_for_every_turn_and_says_so(left, effort):
    match = near_the_end(game(**PUBLISHED), left, Random(1))
    values, exact = analysis(match, **effort)
    assert not exact
    assert sorted(values) == sorted(match.rules.moves(match.state))


@pytest.mark.parametrize("left", [1, 2, 3, 10])
def test_hard_has_a_move_even_with_no_time(left):
    match = near_the_end(game(**PUBLISHED), left, Random(1))
    turn = STRATEGY(match.rules).hard(match.state, Random(0), Effort(seconds=-1))
    assert turn in match.rules.moves(match.state)


def test_a_hint_gives_the_scores_and_only_a_margin_that_is_known():
    match = play(game(), "a1", "a4", "d1", "d4", "b4", "a4 a2 d2")
    assert reason(match, "b4 a4 c4").endswith("2 to 5. With best play on both sides, you tie.")
    assert reason(match.play("a1 b1 d3"), "d4 c4 c1") == (
        "Slide d4 to c4, then place on c1: your score rises from 2 to 5 "
        "and your opponent’s score falls from 4 to 3. You win by 2."
    )
    assert "Against perfect play you lose by 1" in reason(game(), "a1")
    assert reason(game(**PUBLISHED), "a1") == "Place on a1: the scores stay as they are for now."
