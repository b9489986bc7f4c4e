"""A four-player game's first three rounds, position by position. The lesson plays them too."""

from importlib import resources

import grandtour
from grandtour.games.niagara.board import COLOURS
from tests.games.niagara.positions import canoes
from tests.playing import play

# Each row: the steps, the eight canoes after them, and the gems left at the five sites.
GAME = """
card 4; card 3; card 4; card 2; reveal; a to 2 | 2, -, -, -, -, -, -, - | 77777
reveal; a to 4 | 2, -, 4, -, -, -, -, - | 77777
reveal; a to 4 | 2, -, 4, -, 4, -, -, - | 77777
reveal; a to 3 | 2, -, 4, -, 4, -, 3, - | 77777
flow | 4, -, 6R, -, 6R, -, 5, - | 77777
card 2; card 6; card 5; card 5; reveal; a load blue to 3; b to 3 load purple \
| 4, -, 3 blue, 3 purple, 6R, -, 5, - | 67767
reveal; a load blue to 3; b to 3 load purple \
| 4, -, 3 blue, 3 purple, 3 blue, 3 purple, 5, - | 57757
reveal; a to 3 steal blue from 2; b to 2 | 4, -, 3 blue, 3 purple, 3, 3 purple, 3 blue, 2 | 57757
reveal; a load white to dock; b to 6L | -, 6L, 3 blue, 3 purple, 3, 3 purple, 3 blue, 2 | 56757
flow | -, 7L, 5 blue, 5 purple, 5, 5 purple, 5 blue, 4 | 56757
card 5; card 6; card cloud; card 6; reveal; b to dock; a load orange to 1 \
| -, 7L, 5 blue, 5 purple, 1 orange, -, 5 blue, 4 | 56657
reveal; weather up | -, 7L, 5 blue, 5 purple, 1 orange, -, 5 blue, 4 | 56657
reveal; b load pink to 4; a to 3 load purple \
| 3 purple, 4 pink, 5 blue, 5 purple, 1 orange, -, 5 blue, 4 | 46656
reveal; a to dock; b to dock | 3 purple, 4 pink, -, -, 1 orange, -, 5 blue, 4 | 46656
flow | 7L purple, fallen, -, -, 6L orange, -, fallen, fallen | 46667
"""
ROWS = [row.split(" | ") for row in GAME.strip().splitlines()]
COLLECTED_FROM = {8: {0: ["white"]}, 10: {2: ["purple"]}, 13: {1: ["purple", "blue"]}}
"""By row: the collections that change there."""


def test_the_example_game_position_by_position():
    match, collected = grandtour.new("niagara", 4), dict.fromkeys(range(4), ())
    for row, (steps, places, sites) in enumerate(ROWS):
        match = play(match, *steps.split("; "))
        state, collected = match.state, collected | COLLECTED_FROM.get(row, {})
        assert canoes(state) == places.replace("-", "dock").split(", "), steps
        assert "".join(str(sum(site)) for site in state.sites) == sites, steps
        for seat, gems in collected.items():
            assert state.collected[seat] == tuple(map(gems.count, COLOURS)), steps

    seen = match.seen_by(None)["position"]
    assert (match.winners, seen["weather"], seen["next_arm"], seen["ring"]) == ((), 1, "left", 3)
    hands = [" ".join(seat["hand"]) for seat in seen["seats"]]
    assert hands == ["1 3 4 cloud", "1 2 3 cloud", "1 2 3 cloud", "1 4 5 6"]
    assert (match.to_move, match.moves()) == (3, ["rescue"])
    match = match.play("rescue")
    assert (match.to_move, match.moves()) == (0, ["buy white", "pass"])


def test_the_lesson_is_the_example_game():
    text = resources.files("grandtour.games.niagara").joinpath("lesson.txt").read_text("utf-8")
    lesson = grandtour.load(text)
    steps = [step for row in ROWS for step in row[0].split("; ")]
    assert list(map(lesson.rules.write, lesson.steps())) == [*steps, "rescue", "buy white"]
    notes = [line[3:] for line in text.splitlines() if line.startswith(("#>", "#:"))]
    assert max(map(len, notes)) <= 220
