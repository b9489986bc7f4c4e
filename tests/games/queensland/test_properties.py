"""The rules against known counts of turns, and against a naive version of themselves."""

from collections import Counter
from random import Random

import pytest

import grandtour
from tests.games.queensland import naive
from tests.playing import moments, random_match, some

SMALL = {"width": 3, "height": 3}
PERFT = [
    ({}, [16, 240, 29_880, 3_088_200, 492_513_048]),
    ({"slide": "never"}, [16, 240, 3_360, 43_680, 524_160, 5_765_760]),
    ({"slide": "mandatory"}, [16, 240, 26_520, 2_394_768, 352_907_632]),
    ({"mover": "rook"}, [16, 240, 20_000, 1_406_048, 147_408_784]),
    ({"mover": "bishop"}, [16, 240, 13_240, 619_912, 43_076_392]),
    ({"slide": "mandatory", "mover": "bishop"}, [16, 240, 9_936, 340_840, 19_657_480]),
    (SMALL | {"pieces": 3}, [9, 72, 2_760, 75_080, 2_417_128, 47_349_424]),
    (
        SMALL | {"slide": "mandatory", "mover": "rook"},
        [9, 72, 1_440, 20_104, 351_360, 3_436_256, 22_809_720, 47_543_344],
    ),
    ({"height": 3}, [12, 132, 9_240, 504_296, 38_438_136]),
    ({"width": 5, "height": 5, "pieces": 2}, [25, 600, 169_560, 42_297_240]),
    ({"width": 8, "height": 8, "pieces": 12}, [64, 4_032, 5_599_440]),
]


def plies(rules, depth):
    """For each ply from the start, the positions, with the number of ways to reach each."""
    reached = Counter([rules.start()])
    yield reached
    for _ in range(depth):
        before, reached = reached, Counter()
        for board, ways in before.items():
            for turn in rules.moves(board):
                reached[rules.apply_unchecked(board, turn)] += ways
        yield reached


@pytest.mark.parametrize(("options", "counts"), PERFT, ids=str)
def test_the_number_of_turn_sequences(options, counts):
    rules = grandtour.new("queensland", options=options).rules
    assert counts == [
        sum(ways * len(rules.moves(board)) for board, ways in reached.items())
        for reached in plies(rules, len(counts) - 1)
    ]


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"pieces": 2}, 12_857),
        (SMALL | {"pieces": 2}, 1_090),
        (SMALL | {"pieces": 3}, 4_030),
        (SMALL, 5_920),
        (SMALL | {"slide": "mandatory", "mover": "rook"}, 5_856),
    ],
    ids=str,
)
def test_the_number_of_reachable_positions(options, count):
    rules = grandtour.new("queensland", options=options).rules
    assert sum(map(len, plies(rules, 2 * rules.pieces))) == count


@pytest.mark.parametrize("seed", range(40))
def test_turns_and_scores_are_those_of_the_naive_rules(seed):
    for match in some(moments(random_match("queensland", seed)), 5, seed):
        position, options = naive.position_of(match), match.options
        assert match.scores == tuple(naive.score(position, side, options) for side in "XO")
        if match.to_move is not None:
            turns = naive.turns(position, options)
            assert sorted(match.moves()) == sorted(turns)
            for turn in some(turns, 5, seed):
                assert naive.position_of(match.play(turn)) == turns[turn]


@pytest.mark.parametrize("seed", range(20))
def test_a_reflected_board_has_the_same_scores_and_as_many_turns(seed):
    match = Random(seed).choice(moments(random_match("queensland", seed)))
    ranks = match.seen_by(None)["position"]["board"].split("/")
    options = {key: value for key, value in match.options.items() if key not in ("width", "height")}
    for image in ranks[::-1], map("".join, zip(*ranks, strict=True)):
        mirrored = grandtour.new("queensland", options=options | {"board": "/".join(image)})
        assert (mirrored.scores, len(mirrored.moves())) == (match.scores, len(match.moves()))
