"""The examples in the package's docstring and in the manual."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import grandtour
from grandtour.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def blocks(name, language):
    text = (DOCS / name).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def test_the_docstring_runs():
    failed, attempted = doctest.testmod(grandtour)
    assert attempted > failed == 0


@pytest.mark.parametrize("name", ["python.md", "formats.md"])
def test_the_python_examples_run(name):
    failed, attempted = doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8")
    assert attempted > failed == 0


def test_the_commands_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks("python.md", "sh")).splitlines():
        command, _, target = line.partition(" > ")
        jobs = ["--jobs", "1"] if " arena " in command else []
        assert main([*shlex.split(command)[1:], *jobs]) == 0
        printed = capsys.readouterr().out
        if target:
            Path(target).write_text(printed)
    assert "20 games of queensland" in printed


def test_the_manuals_record_and_link_are_one_game():
    record, _, link = blocks("formats.md", "text")
    assert f"#{grandtour.load(record).link()}\n" in link


def test_the_manual_lists_every_public_name():
    text = (DOCS / "python.md").read_text(encoding="utf-8")
    assert [name for name in grandtour.__all__ if f"`{name}" not in text] == []


def test_the_manuals_record_with_a_map_opens():
    _, record, _ = blocks("formats.md", "text")
    assert grandtour.load(record).rules.game.chart.title == "Two Harbours"
