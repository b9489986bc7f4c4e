import io
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.cli import main
from tests.playing import play, random_match

START = grandtour.new("queensland", names=["Ann", "李雷"], seed=1)
MATCH = play(START, "a1", "b2", "a1 a4 d4")


@pytest.fixture
def run(capsys):
    def printed(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return printed


def test_new_prints_the_link_of_the_game_asked_for(run):
    options = "--option", "Width = 5", "--option", "misere=yes"
    link = run("new", "queensland", *options, "--name", "A", "--name", "B", "--seed", 3)
    asked = grandtour.new("queensland", 2, {"width": 5, "misere": True}, ["A", "B"], seed=3)
    assert link == asked.link() + "\n"


def test_play_prints_the_link_after_its_moves(run):
    assert run("play", START.link(), "a1", "B2", "a1 a4 d4") == MATCH.link() + "\n"


def test_show_prints_the_position_whose_move_and_the_legal_moves(run):
    shown = run("show", f"https://example.org/#{MATCH.link()}")
    assert str(MATCH) in shown
    assert "Scores: Ann 2, 李雷 0\nTo move: 李雷 (seat 1)\n" in shown
    listing = shown.partition(f"Legal moves ({len(MATCH.moves())}):\n")[2]
    assert listing.replace(";\n", "; ").strip().split("; ") == MATCH.moves()


def test_show_names_the_winners(run):
    over = random_match("queensland", 0)
    assert f"over. First place: {over.names[over.winners[0]]}" in run("show", over.link())


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_show_gives_json_and_a_record(run, game):
    link = run("new", game, "--seed", 1)
    match = grandtour.load(link)
    moves = {"moves": match.moves()}
    assert json.loads(run("show", link, "--json")) == match.seen_by(None) | moves
    assert json.loads(run("show", link, "--json", "--seat", 1)) == match.seen_by(1) | moves
    assert run("show", link, "--record") == match.record()
    seen = match.rules.view(match.state, 1)
    assert match.rules.diagram(seen, match.names) in run("show", link, "--seat", 1)


def test_show_saves_a_picture_in_which_a_name_stays_text(run, tmp_path):
    match = grandtour.new("queensland", names=["<script>&", '"]]>']).play("a1")
    run("show", match.link(), "--svg", tmp_path / "board.svg")
    picture = ElementTree.parse(tmp_path / "board.svg").getroot()
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert not picture.findall(".//{*}script")


@pytest.mark.parametrize("text", [MATCH.record(), f"Your move:\r\n> {MATCH.link()}."], ids="RL")
def test_a_game_comes_from_a_file_an_argument_or_standard_input(run, tmp_path, monkeypatch, text):
    saved = tmp_path / "queensland.1.txt"
    saved.write_bytes(text.encode("utf-16"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert [run("show", source, "--record") for source in (saved, text, "-")] == [
        MATCH.record()
    ] * 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "chess"], "no game “chess”"),
        (["new", "queensland", "--players", "3"], "for 2 players"),
        (["new", "queensland", "--players", "2", "--name", "A"], "2 names"),
        (["new", "queensland", "--option", "width"], "NAME=VALUE"),
        (["new", "queensland", "--option", "width=wide"], "from 3 to 9"),
        (["play", START.link(), "a1", "a1"], "Cannot play “a1”. There is already a piece"),
        (["play", START.link(), "z9"], "no square “z9”"),
        (["show", MATCH.link()[:-9]], "cut off"),
        (["show", "queensland.1." + "x" * 5000], "damaged"),
        (["show", "my queensland.txt"], "neither a file nor"),
        (["show", ""], "neither a file nor"),
        (["show", "folder"], "folder"),
        (["show", "empty"], "No game was found"),
        (["show", "picture.png"], "picture.png: it is a picture"),
        (["show", MATCH.link(), "--seat", "2"], "Seats go from 0 to 1"),
        (["show", MATCH.link(), "--svg", "missing/board.svg"], "board.svg"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    Path("empty").touch()
    Path("picture.png").write_bytes(b"\x89PNG\r\n")
    assert main(arguments) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("arguments", [[], ["play", "x"], ["show", "x", "--json", "--record"]])
def test_a_wrong_command_gets_the_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert "usage: grandtour" in capsys.readouterr().err


def test_a_record_sent_to_a_file_keeps_its_names_on_any_system():
    settings = {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", "grandtour", "show", MATCH.link(), "--record"]
    printed = subprocess.check_output(command, env=os.environ | settings)
    assert grandtour.load(printed.decode()) == MATCH
