"""Every numbered rule that the code, the tests or the manual cites is in docs/rules/."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ("pylib", "web", "tests", "e2e", "tools", "benchmarks", "docs")

SERIES = "AR|FR|[QNUARW]"
NUMBER = rf"(?:{SERIES})[1-9]\d*"
IN_TEXT = re.compile(rf"(?<![\w\\])({NUMBER})(?:(?:\s+to\s+|[-–])({NUMBER}))?\b")
# Only at the front of a test's name, since further on “a1” may be a square or a hex.
IN_NAME = re.compile(rf"def test_(?:example_\d+_)?((?:(?:{NUMBER}|to)_)+)", re.I)


def written_rules():
    pages = (page.read_text(encoding="utf-8") for page in (ROOT / "docs" / "rules").glob("*.md"))
    return re.findall(rf"^[-|] \*\*({NUMBER})\*\*", "\n".join(pages), re.M)


def split(rule):
    series = rule.rstrip("0123456789")
    return series, int(rule.removeprefix(series))


def cited(text):
    """The rules that a text cites, with all those inside a range."""
    names = " ".join(IN_NAME.findall(text)).replace("_", " ").upper().replace("TO", "to")
    rules = set()
    for first, last in IN_TEXT.findall(f"{text}\n{names}"):
        (series, start), (other, end) = split(first), split(last or first)
        if series == other and start <= end:
            rules.update(f"{series}{number}" for number in range(start, end + 1))
        else:
            rules.add(f"{first} to {last}")  # No rule has such a name.
    return rules


def files():
    found = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    texts = [path for path in found if path.suffix in (".py", ".js", ".css", ".md")]
    return [path for path in [ROOT / "README.md", *texts] if path != Path(__file__)]


def test_every_cited_rule_is_written_down():
    written = set(written_rules())
    citations = {path: cited(path.read_text(encoding="utf-8")) for path in files()}
    assert {path: rules - written for path, rules in citations.items() if rules - written} == {}
    in_games = (rules for path, rules in citations.items() if path.is_relative_to(ROOT / "pylib"))
    assert {"Q7", "N13", "U22", "A40", "AR6", "FR5"} <= set().union(*in_games)


def test_each_series_counts_from_1_with_no_gap_and_no_repeat():
    numbers = {}
    for series, number in map(split, written_rules()):
        numbers.setdefault(series, []).append(number)
    assert set(numbers) == {"Q", "N", "U", "A", "AR", "FR", "R", "W"}
    for series, found in numbers.items():
        assert found == list(range(1, len(found) + 1)), series


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("return 0  # A57, A99", {"A99"}),
        ('"""The variants (Q15 to\n    Q26)."""', {"Q25", "Q26"}),
        ("See FR7-FR9.", {"FR9"}),
        ("(N9 to N3, A60 to AR2)", {"N9 to N3", "A60 to AR2"}),
        ("def test_u55_u56_the_board():", {"U56"}),
        ("def test_n45_to_n48_secrets():", {"N47", "N48"}),
        ("def test_q2_nothing_is_on_a99():", set()),
    ],
)
def test_a_citation_with_no_rule_is_found(text, missing):
    assert cited(text) - set(written_rules()) == missing
