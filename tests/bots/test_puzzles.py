"""A sample of the puzzles is proved again, and no puzzle's number ever changes."""

from hashlib import sha256

import pytest

import grandtour
from grandtour.bots.puzzles import Challenge, Solver, read_puzzles
from grandtour.games import about, challenge_of
from grandtour.ui import assets
from grandtour.ui.play.puzzle import PuzzleName, Solving
from tests.playing import some
from tools.puzzles.command import main

RELEASED = {
    "queensland": "5a5a339c6d5d498e",
    "niagara": "ba5aa0be0589320f",
    "australia": "ef703c6127c1bc4a",
    "steam": "87546637150307ea",
}
"""Of each game's first hundred positions and goals, which shared addresses name by number."""

every_game = pytest.mark.parametrize("game", RELEASED)


def puzzles_of(game):
    return read_puzzles(assets.files()[assets.puzzles_path(game)].decode())


def challenge_for(puzzle):
    match = grandtour.load(puzzle.link)
    return challenge_of(match.game)(match.rules, match.state, puzzle.turns)


@every_game
def test_numbers_never_change(game):
    puzzles = puzzles_of(game)
    assert len({each.link for each in puzzles}) == len(puzzles) == about(game).puzzles >= 100
    text = "\n".join(f"{each.link} {each.turns} {each.target}" for each in puzzles[:100])
    assert sha256(text.encode()).hexdigest()[:16] == RELEASED[game]


@every_game
def test_every_one_opens_with_its_answer_for_a_hint(game):
    for number, puzzle in enumerate(puzzles_of(game), 1):
        solving = Solving.of(PuzzleName(game, number), puzzle)
        assert solving.challenge.rules.write(solving.right) == puzzle.answer[0]


@every_game
@pytest.mark.parametrize("number", [1, 17, 34, 50, 67, 83, 100])
def test_the_answer_reaches_the_goal_and_another_move_is_refuted(game, number):
    puzzle = puzzles_of(game)[number - 1]
    challenge = challenge_for(puzzle)
    solver, rules, state = Solver(challenge), challenge.rules, challenge.start

    def replied(state):
        most, steps, _ = solver.respond(state, puzzle.target)
        return most, challenge.after(*steps[-1]) if steps else state

    after = (challenge.after(state, move) for move in challenge.moves(state))
    most, end = replied(next(each for each in after if not solver.reaches(each, puzzle.target)))
    assert solver.most(end) == most < puzzle.target

    for text in puzzle.answer:
        most, state = replied(challenge.after(state, rules.check(state, rules.parse(text.lower()))))
        assert most == puzzle.target
    assert challenge.is_over(state)
    assert challenge.achieved(state) >= puzzle.target


def by_brute_force(challenge, state):
    if challenge.is_over(state):
        return challenge.achieved(state)
    if challenge.rules.actor(state) == challenge.seat:
        moves = (m for m in challenge.rules.moves(state) if not challenge.refusal(state, m))
        return max(by_brute_force(challenge, challenge.after(state, move)) for move in moves)
    return min(by_brute_force(challenge, challenge.after(*r)) for r in challenge.replies(state))


@every_game
def test_the_moves_that_the_search_leaves_out_change_no_verdict(game):
    """After first moves of any sort, since a player may try one that the search passes over."""
    shortest = [each for each in puzzles_of(game) if each.turns <= 2][:30]
    for puzzle in some(shortest, 3):
        challenge = challenge_for(puzzle)
        start, solver = challenge.start, Solver(challenge)
        moves = [m for m in Challenge.moves(challenge, start) if not challenge.refusal(start, m)]
        for move in [challenge.rules.parse(puzzle.answer[0].lower()), *some(moves, 2)]:
            state = challenge.after(start, move)
            assert solver.most(state) == by_brute_force(challenge, state)


def test_mining_repeats_with_a_seed_and_only_adds(tmp_path):
    one, other = tmp_path / "one.txt", tmp_path / "other.txt"
    for path in one, other, other:
        assert main(["queensland", "--count", "2", "--out", str(path)]) == 0
    assert other.read_text().startswith(one.read_text())
    assert len({each.link for each in read_puzzles(other.read_text())}) == 4
