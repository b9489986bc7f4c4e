"""A browser's storage and an export, frozen at version 1, must go on opening whole."""

import json
from pathlib import Path

import pytest

from tests.ui.tab import Tab

FROZEN = json.loads(Path(__file__).with_name("saves-1.json").read_text("utf-8"))
GAMES = {key: json.loads(text) for key, text in FROZEN["storage"].items() if ".game." in key}


@pytest.mark.parametrize("key", GAMES)
def test_a_saved_game_opens_from_storage_and_from_its_export(key):
    for tab in (Tab("", dict(FROZEN["storage"])), Tab().open_file(FROZEN["export"].encode())):
        tab.click("resume", key)
        assert tab.address == GAMES[key]["link"]
        assert sorted(tab.app.table.here) == GAMES[key]["seats"]["here"]


def test_a_draft_opens():
    draft = json.loads(FROZEN["storage"]["grandtour.draft.steam"])[-1]
    assert Tab("edit-steam", dict(FROZEN["storage"])).app.editor.draft.text == draft
