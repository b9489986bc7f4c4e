import gzip
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grandtour.core.errors import GameError
from grandtour.core.limits import MAX_DEPTH, MAX_FILE
from grandtour.core.text import decode, read_json

PNG = (Path(__file__).parents[2] / "web/icons/icon-180.png").read_bytes()
AWKWARD = st.text('[]{}"\\é,')
VALUES = st.recursive(
    AWKWARD | st.integers(),
    lambda inner: st.lists(inner) | st.dictionaries(AWKWARD, inner),
    max_leaves=12,
)


@given(VALUES, st.booleans())
def test_brackets_and_quotes_inside_strings_are_only_text(value, escaped):
    assert read_json(json.dumps(value, ensure_ascii=escaped)) == value


@pytest.mark.parametrize(("left", "right"), [("[", "]"), ('{"]\\\\":', "}"), ('["\\"]",', "]")])
def test_json_is_read_up_to_the_limit_of_depth(left, right):
    assert read_json(left * MAX_DEPTH + "1" + right * MAX_DEPTH)
    assert read_json(left * (MAX_DEPTH + 1) + "1" + right * (MAX_DEPTH + 1)) is None


@pytest.mark.parametrize("text", ["", "[}", '"', "[" * 99_999, "9" * 9_999, "\ud800"], ids=len)
def test_what_is_not_json_is_none(text):
    assert read_json(text) is None


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (PNG, "a picture"),
        (b"\xff\xd8\xff\xe0" + bytes(MAX_FILE), "a picture"),
        (b"\0\0\0\x18ftypheic", "a picture"),
        (b"\0\0\0\x18ftypmp42", "a sound or a video"),
        (b"%PDF-1.7\n", "a PDF document"),
        (gzip.compress(b"text"), "an archive or an office document"),
        (Random(0).randbytes(5000), "binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_binary_file_is_refused_as_what_it_is(data, kind):
    with pytest.raises(GameError, match=f"no game or map in the file: it is {kind}"):
        decode(data, "the file", guess=True)
