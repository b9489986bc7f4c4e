import errno
import json
import multiprocessing
import os
from pathlib import Path

import pytest

import grandtour
from grandtour.arena import contest as contests
from grandtour.arena import ledger
from grandtour.arena.contest import Contest, Entrant, Result
from grandtour.arena.figures import figures, interval, report
from grandtour.cli import main
from tests.core.tiny import Tiny, load

COMMAND = ["arena", "queensland", "--bots", "easy,random", "--option", "pieces=2", "--json"]
THREE = Contest(Tiny(3), [Entrant("easy"), Entrant("random"), Entrant("random")])


@pytest.fixture
def arena(capsys):
    """The command's figures, without the times."""

    def run(*arguments):
        assert main([*COMMAND, "--jobs", "1", *map(str, arguments)]) == 0
        found = json.loads(capsys.readouterr().out)
        for bot in found["bots"]:
            del bot["seconds_a_turn"], bot["longest_turn"]
        return found

    return run


def links(path):
    games = map(json.loads, path.read_text().splitlines())
    return sorted((game["number"], game["link"]) for game in games)


def test_seats_rotate_and_results_follow_the_entrant():
    games = list(THREE.play_all(range(9), jobs=1))
    assert [game.seats for game in games] == [[0, 1, 2], [1, 2, 0], [2, 0, 1]] * 3
    assert len({game.link for game in games}) == 9
    for game in games:
        match = load(game.link)
        assert match.names[game.seats[0]].startswith("easy")
        assert game.scores == [match.scores[seat] for seat in game.seats]
        assert [bool(win) for win in game.wins] == [seat in match.winners for seat in game.seats]
        assert sum(game.wins) == pytest.approx(1)
        assert game.turns == [2, 2, 2]


def test_a_game_that_reaches_the_limit_has_no_winner(monkeypatch):
    monkeypatch.setattr(contests, "MAX_STEPS", 3)
    assert "Games without a winner: 1" in report(figures(THREE, [THREE.play(0)]))


def test_one_job_and_two_play_the_same_games(arena, tmp_path, monkeypatch):
    monkeypatch.undo()  # A new process may not inherit the stand-in for the strategy.
    one, two = tmp_path / "one", tmp_path / "two"
    assert arena("--games", 6, "--save", one) == arena("--games", 6, "--save", two, "--jobs", 2)
    assert links(one) == links(two)
    assert all(grandtour.load(link).to_move is None for _, link in links(one))


def test_another_seed_plays_other_games(arena, tmp_path):
    for seed in "12":
        arena("--games", 2, "--seed", seed, "--save", tmp_path / seed)
    assert links(tmp_path / "1") != links(tmp_path / "2")


@pytest.mark.parametrize("kept", [0, 4, 60, -1], ids="{} bytes of the last line".format)
def test_a_run_resumes_from_its_file_even_if_that_is_cut_off(arena, tmp_path, kept):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    expected = arena("--games", 5, "--save", whole)
    lines = whole.read_bytes().splitlines(keepends=True)
    cut.write_bytes(lines[2] + lines[0] + lines[1][:kept])
    assert arena("--games", 5, "--save", cut) == expected
    assert links(cut) == links(whole)


def test_saved_games_are_not_played_again_nor_lost(arena, tmp_path, monkeypatch):
    saved, expected = tmp_path / "saved", arena("--games", 2)
    arena("--games", 4, "--save", saved)
    monkeypatch.setattr(Contest, "play", None)
    assert arena("--games", 2, "--save", saved) == expected
    assert len(links(saved)) == 4


def test_a_killed_worker_stops_the_run_and_its_games_are_kept(tmp_path, monkeypatch, capsys):
    monkeypatch.undo()
    append, saved = ledger.append, tmp_path / "saved"

    def append_and_kill(*arguments):
        append(*arguments)
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    monkeypatch.setattr(ledger, "append", append_and_kill)
    assert main([*COMMAND, "--games", "2000", "--jobs", "2", "--save", str(saved)]) == 1
    said = capsys.readouterr().err
    assert "A worker was killed" in said
    assert f"Stopped after {len(links(saved))} games. Run it again" in said
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    "command",
    [[*COMMAND, "--jobs", "1", "--save"], ["show", grandtour.new("queensland").link(), "--svg"]],
)
def test_a_full_disk_is_reported_with_the_file(tmp_path, monkeypatch, capsys, command):
    path, sound = tmp_path / "games", Path.open

    def full(file, *arguments, **options):
        if file == path:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return sound(file, *arguments, **options)

    monkeypatch.setattr(Path, "open", full)
    assert main([*command, str(path)]) == 1
    assert f"Cannot write {path}: No space left" in capsys.readouterr().err


def test_an_interrupted_run_keeps_its_games(tmp_path, monkeypatch, capsys):
    def interrupted(contest, numbers, jobs):
        yield contest.play(0)
        raise KeyboardInterrupt

    monkeypatch.setattr(Contest, "play_all", interrupted)
    assert main([*COMMAND, "--save", str(tmp_path / "saved")]) == 130
    assert "Run it again to resume" in capsys.readouterr().err
    assert len(links(tmp_path / "saved")) == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"seed": 0', '"seed": 1', "other bots or settings"),
        ('"number": 0', '"number": "0"', "Line 1 of"),
        ('"seats": [0, 1]', '"seats": [0, 0]', "Line 1 of"),
        ('"wins": [', '"wins": [0, ', "Line 1 of"),
        ("{", "", "Line 1 of"),
        ("\n", "\nMy notes", "Line 2 of"),
    ],
)
def test_a_file_of_something_else_is_refused_and_left_alone(
    arena, tmp_path, capsys, old, new, cause
):
    saved = tmp_path / "saved"
    arena("--games", 1, "--save", saved)
    saved.write_text(text := saved.read_text().replace(old, new))
    assert main([*COMMAND, "--save", str(saved)]) == 1
    assert cause in capsys.readouterr().err
    assert saved.read_text() == text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bots", "easy"], "for 2 players"),
        (["--bots", "easy,clever"], "not “clever”"),
        (["--work", "nan"], "above 0"),
    ],
)
def test_wrong_terms_are_refused(arguments, cause, capsys):
    assert main([*COMMAND, *arguments]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("share", "games"), [(0, 10), (0.5, 100), (0.81, 263), (1, 10)])
def test_an_interval_ends_where_the_share_is_1_96_standard_errors_away(share, games):
    low, high = interval(share, games)
    assert 0 <= low <= share <= high <= 1
    assert low < high
    for end in low, high:
        assert (share - end) ** 2 == pytest.approx(1.96**2 * end * (1 - end) / games, abs=1e-5)


def test_figures_go_by_entrant_and_by_seat():
    found = figures(
        THREE,
        [
            Result(0, "", [0, 1, 2], [1, 0, 0], [9, 4, None], [2, 2, 1], [1, 0, 0], [0.7, 0, 0]),
            Result(1, "", [1, 2, 0], [0.5, 0.5, 0], [5, 5, 2], [4, 2, 2], [2, 0, 0], [0.6, 0, 0]),
        ],
    )
    rows = [(bot["share"], bot["mean_score"], bot["eliminated"]) for bot in found["bots"]]
    assert rows == [(0.75, 7, 0), (0.25, 4.5, 0), (0, 2, 0.5)]
    assert [seat["share"] for seat in found["seats"]] == [0.5, 0.25, 0.25]
    assert (found["bots"][0]["seconds_a_turn"], found["bots"][0]["longest_turn"]) == (0.5, 0.7)
    assert "Mean winning score: 7.0" in report(found)
