"""Each numbered rule of Queensland."""

from importlib.resources import files

import pytest

import grandtour
from grandtour.core.bits import BitReader
from tests.playing import play

EXAMPLE = "X..X/..O./O.O./X.XO"


def game(board="", **options):
    return grandtour.new("queensland", options={"board": board, **options})


def board_of(match):
    return match.seen_by(None)["position"]["board"]


def destinations(match, origin):
    return {move.split()[1] for move in match.moves() if move.startswith(f"{origin} ")}


def refused(match, move, why):
    assert move not in match.moves()
    with pytest.raises(grandtour.IllegalMoveError, match=why):
        match.play(move)


def test_q1_the_default_game_is_four_pieces_each_on_an_empty_four_by_four():
    assert game().seen_by(0)["position"] == {"board": "..../..../..../....", "in_hand": [4, 4]}


def test_q2_x_starts_and_a1_is_at_the_bottom_left():
    assert board_of(play(game(), "a1", "d3")) == "..../...O/..../X..."


def test_q3_the_players_alternate_and_nobody_passes():
    assert [play(game(), *["a1", "b1", "c1"][:n]).to_move for n in range(4)] == [0, 1, 0, 1]
    with pytest.raises(grandtour.NotationError):
        game().play("pass")


def test_q3_a_slide_needs_a_placement():
    with pytest.raises(grandtour.NotationError, match="a slide and a placement"):
        play(game(), "a1", "b1", "a1 a3")


def test_q4_a_slide_stops_short_of_any_piece():
    match = game("..../O.X./..../X..O")
    assert destinations(match, "a1") == {"a2", "b2", "b1", "c1"}
    refused(match, "a1 a3 b4", "piece on a3 is in the way")
    refused(match, "a1 a4 b4", "piece on a3 is in the way")
    refused(match, "a1 d4 b4", "piece on c3 is in the way")


def test_q4_a_slide_is_straight_and_goes_somewhere():
    match = play(game(), "a1", "d4")
    refused(match, "a1 b3 c1", "not from a1 to b3")
    refused(match, "a1 a1 c1", "at least one square")


def test_q4_a_slide_does_not_wrap_round_the_edge():
    assert destinations(game("O.../..../...X/....", mover="rook"), "d2") == {
        *("a2", "b2", "c2"),
        *("d1", "d3", "d4"),
    }


def test_q4_first_turns_have_no_slide():
    assert (len(game().moves()), len(game().play("b2").moves())) == (16, 15)


def test_q5_only_a_piece_of_ones_own_that_is_already_down_slides():
    match = play(game(), "a1", "d4")
    refused(match, "d4 d3 b2", "no piece on d4")
    refused(match, "b2 b3 b2", "no piece on b2")


def test_q6_a_placement_needs_an_empty_square():
    match = play(game(), "a1", "d4")
    for move, square in ("a1", "a1"), ("d4", "d4"), ("a1 a3 a3", "a3"), ("a1 a3 d4", "d4"):
        refused(match, move, f"already a piece on {square}")


def test_q6_a_square_that_the_slide_crossed_can_be_taken():
    assert board_of(play(game(), "a1", "d4", "a1 a3 a2")) == "...O/X.../X.../...."


def test_q7_refilling_the_vacated_square_is_recorded_as_a_plain_placement():
    match = play(game(), "a1", "d4")
    assert "a1 a3 a1" not in match.moves()
    assert match.play("a1 a3 a1") == match.play("a3")
    assert match.rules.offer(match.state, ("a1", "a3"))["a1"] == match.play("a3").step


def test_q7_refilling_the_vacated_square_still_needs_a_legal_slide():
    refused(play(game(), "a1", "a2"), "a1 a3 a1", "in the way")


def test_q7_a_mandatory_slide_cannot_be_undone():
    match = play(game(slide="mandatory"), "a1", "d4")
    refused(match, "a1 a3 a1", "would undo the slide")
    assert "a1" not in match.rules.offer(match.state, ("a1", "a3"))


def test_q8_turns_that_give_the_same_board_are_different_turns():
    match = play(game(), "a1", "d4")
    one, other = match.play("a1 a3 b2"), match.play("a1 b2 a3")
    assert one.state == other.state
    assert one.link() != other.link()


@pytest.mark.parametrize("text", ["A1 A3 B2", "a1-a3, b2", "  a1   a3 b2 ", "a1-a3,b2,"])
def test_q8_a_turn_is_read_as_people_type_it(text):
    match = play(game(), "a1", "d4")
    assert match.play(text) == match.play("a1 a3 b2")


@pytest.mark.parametrize("text", ["e1", "a5", "a0", "a1 a3 e2"])
def test_q8_a_square_off_the_board_is_named(text):
    with pytest.raises(grandtour.NotationError, match=f"{text[-2:]}.*from a1 to d4"):
        game().play(text)


def test_q9_the_game_ends_with_the_last_piece_of_o():
    match = play(game(pieces=2), "a1", "b1", "a4")
    assert (match.to_move, match.winners) == (1, ())
    match = match.play("a2")
    assert (match.to_move, match.moves()) == (None, [])
    refused(match, "d4", "over")


def test_q10_three_in_a_line_make_two_links():
    match = game("X.X.X/...../OO..O", scoring="pairs")
    assert match.scores == (2, 2)


def test_q10_a_piece_of_either_colour_cuts_a_link():
    assert game("X..X/..../..../.O..").scores[0] == 2
    assert game("XO.X/..../..../....").scores[0] == 0
    assert game("XX.X/..../..../.OO.").scores[0] == 1


def test_q11_gaps_are_added_up():
    assert game(EXAMPLE).scores == (3, 1)


def test_q11_a_square_counts_in_every_link_and_for_both_players():
    assert game("XOX/O.O/XOX").scores == (2, 2)


def test_q12_pairs_count_one_each_neighbours_included():
    assert game(EXAMPLE, scoring="pairs").scores == (2, 3)


def test_q13_the_higher_score_wins_and_equal_scores_tie():
    assert game(EXAMPLE).winners == (0,)
    assert game(EXAMPLE, scoring="pairs").winners == (1,)
    assert game("X.X/.../O.O", pieces=2).winners == (0, 1)


def test_q14_running_scores_do_not_carry_over():
    match = play(game(pieces=2), "a1", "b4", "d1")
    assert match.scores == (2, 0)
    assert match.play("b1").scores == (0, 2)


def test_q15_in_misere_the_lower_score_wins_and_equal_scores_tie():
    assert game(EXAMPLE, misere=True).scores == (3, 1)
    assert game(EXAMPLE, misere=True).winners == (1,)
    assert game("X.X/.../O.O", pieces=2, misere=True).winners == (0, 1)


def test_q16_without_slides_a_turn_is_a_placement():
    match = play(game(slide="never"), "a1", "d4")
    assert len(match.moves()) == 14
    refused(match, "a1 a3 b2", "never slide")
    refused(match, "a1 a3 a1", "never slide")


def test_q17_whoever_can_slide_must():
    refused(play(game(slide="mandatory"), "a1", "d4"), "b2", "must slide")


def test_q17_whoever_cannot_slide_just_places():
    match = play(game(slide="mandatory", mover="bishop"), "a1", "b2")
    assert len(match.moves()) == 14
    assert board_of(match.play("d1")) == "..../..../.O../X..X"


def test_q18_the_mover_changes_the_slides_and_not_the_score():
    straight, diagonal = {"a2", "a3", "a4", "b1", "c1", "d1"}, {"b2", "c3", "d4"}
    for mover, reach in ("rook", straight), ("bishop", diagonal), ("queen", straight | diagonal):
        assert destinations(play(game(mover=mover), "a1", "b3"), "a1") == reach
        assert game(EXAMPLE, mover=mover, scoring="pairs").scores == (2, 3)


def test_q19_the_lines_change_the_score_and_not_the_slides():
    board = "X..X/O.../O.../X..."
    for lines, score in ("all", 4), ("orthogonal", 2), ("diagonal", 2):
        assert game(board, lines=lines).scores[0] == score
        assert game(board, lines=lines).moves() == game(board).moves()


def test_q20_there_are_two_scorings():
    with pytest.raises(grandtour.SetupError, match="gaps or pairs"):
        game(scoring="area")


def test_q21_each_side_of_the_board_is_three_to_nine():
    assert board_of(game(width=9, height=3).play("i3")) == "........X/........./........."
    for options in {"width": 2}, {"width": 10}, {"height": 2}, {"height": 10}:
        with pytest.raises(grandtour.SetupError, match="from 3 to 9"):
            game(**options)


@pytest.mark.parametrize(("side", "most"), [(3, 4), (4, 7), (5, 12), (9, 12)])
def test_q22_the_pieces_leave_a_square_empty(side, most):
    assert game(width=side, height=side, pieces=most).to_move == 0
    for pieces in 1, most + 1:
        with pytest.raises(grandtour.SetupError, match=rf"at most {most} pieces|from 2 to 12"):
            game(width=side, height=side, pieces=pieces)


def test_a_starting_position_sets_the_size_and_the_side_to_move():
    match = game("x..../...../.....")
    assert (board_of(match), match.to_move) == ("X..../...../.....", 1)


@pytest.mark.parametrize(
    ("board", "why"),
    [
        ("../..", "3 to 9 ranks"),
        (".../..../...", "3 ranks of 3 squares"),
        ("Q../.../...", "X, O and . alone"),
        ("O../.../...", "as many pieces as O"),
        ("XXXX/X.../OOOO/....", "5 pieces of X.*only 4"),
    ],
)
def test_a_bad_starting_position_is_refused_with_its_fault(board, why):
    with pytest.raises(grandtour.SetupError, match=why):
        game(board)


@pytest.mark.parametrize(
    ("side", "turn", "code"),
    [(4, "b2", "0 0101"), (4, "a1 a3 b2", "1 0000 1000 0101"), (3, "a1 c3 b3", "1 000 1111 1110")],
)
def test_step_codes_never_change(side, turn, code):
    rules = game(width=side, height=side).rules
    bits = BitReader(int(code.replace(" ", "").ljust(16, "0"), 2).to_bytes(2))
    assert rules.unpack(bits) == rules.parse(turn)


def test_the_lesson_is_a_whole_game_that_the_learner_wins():
    lesson = files("grandtour.games.queensland").joinpath("lesson.txt").read_text("utf-8")
    match = grandtour.load(lesson)
    assert (match.names[1], match.winners, match.scores) == ("You", (1,), (3, 5))
    assert match.before.scores == (4, 2)
