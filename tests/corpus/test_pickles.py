"""Pickled matches in which every step is a dataclass, as some versions wrote them."""

import json
import pickle
from base64 import b85decode
from pathlib import Path
from zlib import decompress

import pytest

import grandtour

LINES = Path(__file__).with_name("pickles.jsonl").read_text("ascii").splitlines()


@pytest.mark.parametrize("frozen", [*map(json.loads, LINES)], ids=lambda each: each["link"][:12])
def test_it_loads_as_the_game_of_its_link(frozen):
    match = pickle.loads(decompress(b85decode(frozen["pickle"])))
    expected = grandtour.load(frozen["link"])
    assert (match, match.state) == (expected, expected.state)
    assert pickle.loads(pickle.dumps(match)) == expected
