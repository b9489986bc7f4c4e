"""What “the right game” means."""

import re
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from itertools import dropwhile

from grandtour import IllegalMoveError, Match, load
from grandtour.core.bits import BitWriter
from grandtour.core.link import read_link
from grandtour.core.options import file_option
from grandtour.core.rules import CHANCE
from grandtour.core.text import plain
from grandtour.games import CATALOGUE


def is_original(original: Match, opened: Match) -> None:
    assert (opened, opened.state) == (original, original.state), "it opened as another game"


def is_sound(original: Match, opened: Match) -> None:
    """Where it leaves the original, its moves are listed ones. It comes back from both formats."""
    if opened == original:
        is_original(original, opened)
        return
    rules = opened.rules
    known = original.steps() if rules == original.rules else []
    pairs = list(opened.history())[::-1]
    new = dropwhile(lambda pair: known[pair[0].length :][:1] == [pair[1].step], pairs)
    for before, after in list(new)[:10]:
        is_listed(before, after)
    rules.audit(opened.state)
    for text in opened.link(), opened.record():
        again = load(text)
        assert (again, again.state) == (opened, opened.state), "it does not come back the same"


def is_listed(before: Match, after: Match) -> None:
    rules = before.rules
    legal = rules.odds(before.state) if before.to_move == CHANCE else rules.moves(before.state)
    assert after.step in legal, f"it took the illegal step {rules.write(after.step)}"
    rules.audit(after.state)


def stands_for(step: Hashable, before: Match, after: Match) -> bool:
    """Whether this is the step that was taken, or an unlisted way to say it that the rules know."""
    if step == after.step or before.to_move == CHANCE:
        return step == after.step
    with suppress(IllegalMoveError):
        same: bool = before.rules.check(before.state, step) == after.step
        return same and step not in before.rules.moves(before.state)
    return False


def follows_link(link: str, body: bytes, opened: Match) -> None:
    """A link's body ends with its steps, so written again they must give those very bits."""
    steps, out = read_link(link, CATALOGUE)[1], BitWriter()
    assert len(steps) == opened.length, "it has another number of steps"
    for before, after in opened.history():
        assert stands_for(steps[before.length], before, after), "it took another step"
    out.number(len(steps))
    for step in steps:
        opened.rules.pack(step, out)
    out.flag(True)  # Marks where the padding begins.
    written = _bits(out.to_bytes()).rstrip("0")[:-1]
    endings = tuple(written + "0" * padding for padding in range(8))
    if not _bits(body).endswith(endings):
        # Australia reads the bases of a withdrawal in any order, which moves bits but keeps them.
        ones = {_bits(body)[-len(ending) :].count("1") for ending in endings}
        reordered = "\nwithdraw " in opened.record() and written.count("1") in ones
        assert reordered, "its steps are not those of the link"


def _bits(data: bytes) -> str:
    return f"{int.from_bytes(data):0{8 * len(data)}b}"


def follows_record(original: Match, text: str, opened: Match) -> None:
    """Each line that is still the original's holds, in order, and no move comes from nowhere."""
    head, _, steps = original.record().partition("\n\n")
    headers, known = set(head.split("\n")), set(steps.split("\n"))
    lines = [line for line in re.split(r"\r\n?|\n", text) if line]
    written = opened.record().split("\n")
    # A file is rewritten in standard form, and its header and its rival's may be left out.
    file = file_option(opened.rules.declared)
    free = ("|", f"option {file.name}:", f"option {file.rival.name}:") if file else ()
    kept = {line for line in lines if line in headers and not line.startswith(free)}
    assert kept <= set(written), f"it ignored {sorted(kept - set(written))}"
    taken = reversed(list(opened.history()))
    for line in filter(known.__contains__, lines):
        step = opened.rules.parse(plain(line))
        assert any(stands_for(step, *pair) for pair in taken), f"it left out {line}"
    moves = sum(before.to_move != CHANCE for before, _ in opened.history())
    assert moves <= sum(line not in headers for line in lines), "it made up a move"


def says_the_same(typed: str, written: str) -> None:
    """The move has the words and numbers that were typed, though perhaps in another order."""
    given, understood = (
        Counter(re.findall(r"[^\W0-9]+|[1-9][0-9]*|0(?![0-9])", plain(text)))
        for text in (typed, written)
    )
    # Age of Steam leaves out a “cube” clause that names the default.
    spare = given - understood
    assert not understood - given, f"it was read as {written}"
    assert not spare or "cube" in spare, f"it was read as {written}"
