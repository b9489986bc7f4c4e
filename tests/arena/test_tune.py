import ast

import pytest

from grandtour.arena.contest import Result
from tools.tune import lead, main


def tuned(capsys, *arguments):
    main(["queensland", "--option", "slide=never", "--jobs", "1", *arguments])
    return ast.literal_eval(f"{{{capsys.readouterr().out}}}")


@pytest.mark.parametrize(
    ("wins", "scores", "expected"),
    [
        pytest.param([1, 0], [2, 5], 1, id="the low score wins"),
        pytest.param([0.5, 0.5], [3, 3], 0, id="a tie"),
        pytest.param([0, 1, 0, 0], [8, 9, 7, 1], 0, id="second and third match first and last"),
        pytest.param([0, 0, 0], [None, -5, None], -1, id="any score beats being out"),
    ],
)
def test_the_lead_goes_by_places(wins, scores, expected):
    assert lead(Result(0, "", [], wins, scores, [], [], [])) == expected


def test_tuning_raises_a_weight_that_wins_and_leaves_the_others(capsys):
    weights = tuned(capsys, "--trials", "100", "--rate", "1", "--only", "greed")
    assert weights["greed"] > 0.7
    assert weights["idle"] == 0


def test_a_seed_repeats_a_run(capsys):
    runs = [tuned(capsys, "--trials", "8", "--seed", seed) for seed in "112"]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "speed"], "are: greed, idle"),
        (["--players", "5"], "for 2 players"),
        (["--trials", "0"], "whole number from 1"),
    ],
)
def test_wrong_arguments_are_refused(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        tuned(capsys, *arguments)
    assert cause in capsys.readouterr().err
