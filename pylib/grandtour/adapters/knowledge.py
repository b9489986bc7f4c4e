"""What a seat knows, as text, and the other games that it might be in for all that it knows."""

import json
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from grandtour.adapters.tree import Node
from grandtour.core.errors import IllegalMoveError
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE

Secrets = list[frozenset[Hashable]]
"""Those of each seat."""


def sight(node: Node, seat: int | None) -> str:
    """What the seat sees now, as JSON. None stands for an onlooker."""
    seen = node.match.seen_by(seat)
    del seen["game"], seen["options"], seen["names"]
    return _json(seen | {"picked": node.picks_seen_by(seat)})


def secrets_of(node: Node, seat: int | None) -> str:
    """What the seat alone knows."""
    secrets = () if seat is None else node.tree.rules.secrets(node.match.state, seat)
    return ", ".join(sorted(map(repr, secrets)))


def recall(node: Node, seat: int | None) -> str:
    """All that the seat has seen and done, a line for each thing."""
    lines = []
    for before, after in node.ancestry():
        if seat not in after.told:
            after.told[seat] = _learnt(before, after, seat)
        lines.append(after.told[seat])
    lines.append("onlooker" if seat is None else f"seat {seat}")
    return "\n".join(filter(None, reversed(lines)))


def _learnt(before: Node, after: Node, seat: int | None) -> str:
    rules, actor = before.tree.rules, before.actor
    if actor != CHANCE and (actor == seat or not rules.has_secrets):
        line = f"{actor}: {before.tree.alphabet[after.action]}"
    elif after.picked:
        return ""
    else:
        step = rules.public_step(before.match.state, after.match.step)
        line = f"{'chance' if actor == CHANCE else actor}: {rules.write(step)}"
    if not rules.has_secrets or _secrets(before.match) == _secrets(after.match):
        return line
    # The step's text need not name the card that it deals or turns up, but the view shows it.
    old, new = (rules.describe(rules.view(each.match.state, seat)) for each in (before, after))
    return f"{line} {_json(_changes(old, new))}"


def _changes(old: Any, new: Any) -> Any:
    """The parts of some JSON data that differ, with their new values."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: _changes(old[key], new[key]) for key in new if old[key] != new[key]}
    return new


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _secrets(match: Match) -> Secrets:
    rules = match.rules
    return [rules.secrets(match.state, seat) for seat in range(rules.players)]


def resample(node: Node, seat: int, rng: Random) -> Node:
    """A game that this seat cannot tell from this one, with the others' secrets drawn afresh.

    The rules sample a position. Its history is this one, with other outcomes for the steps at
    which those secrets began, so it is a legal game from the start.
    """
    rules = node.tree.rules
    if not rules.has_secrets:
        return node
    while node.picked != node.picks_seen_by(seat) and node.parent is not None:
        node = node.parent
    sampled = rules.sample(rules.view(node.match.state, seat), rng)
    wanted = [rules.secrets(sampled, each) for each in range(rules.players)]
    start, course = _since_secrets_began(node, seat)
    for found in _retold(start, course, wanted, rng):
        if _secrets(found.match) == wanted:
            return found
    raise NotImplementedError(
        f"No history of {rules.about.title} fits the sampled position. Each secret must begin at "
        "one step, which `public_step` hides."
    )


Course = Sequence[tuple[Node, Node, bool]]
"""The nodes before and after each step, and whether a secret that still holds began with it."""


def _since_secrets_began(node: Node, seat: int) -> tuple[Node, Course]:
    held = _secrets(node.match)
    held[seat] = frozenset()
    course = []
    while any(held) and node.parent is not None:
        before = next(each for each, _ in node.ancestry() if not each.picked)
        older = [a & b for a, b in zip(held, _secrets(before.match), strict=True)]
        course.append((before, node, older != held))
        node, held = before, older
    return node, course[::-1]


def _retold(node: Node, course: Course, wanted: Secrets, rng: Random) -> Iterator[Node]:
    """The ends of this course that are legal when its secret steps go towards what is wanted."""
    for at, (before, after, secret) in enumerate(course):
        if secret:
            for other in _stand_ins(node, before.match, after.match.step, wanted, rng):
                yield from _retold(other, course[at + 1 :], wanted, rng)
            return
        try:
            node = _repeat(node, before, after)
        except IllegalMoveError:
            return
    yield node


def _repeat(node: Node, before: Node, after: Node) -> Node:
    """Do at `node` what led from `before` to `after`."""
    if node.actor == CHANCE:
        if after.match.step not in node.steps.values():
            raise IllegalMoveError("That outcome is no longer possible.")
        return node.after_step(after.match.step)
    actions = []
    for earlier, later in after.ancestry():
        actions.append(later.action)
        if earlier is before:
            break
    return node.after(reversed(actions))


def _stand_ins(node: Node, was: Match, step: Hashable, wanted: Secrets, rng: Random) -> list[Node]:
    """After each step that looks like this one; if some give a wanted secret, only those."""
    rules, state = node.tree.rules, node.match.state
    looks = rules.public_step(was.state, step)
    children = []
    for each in rules.odds(state) if node.actor == CHANCE else rules.moves(state):
        if rules.public_step(state, each) == looks:
            with suppress(IllegalMoveError):  # A longer run of picks may pass the limit.
                children.append(node.after_step(each))
    rng.shuffle(children)
    had = _secrets(node.match)

    def helps(child: Node) -> bool:
        has = _secrets(child.match)
        return all(now - old <= want for now, old, want in zip(has, had, wanted, strict=True))

    return list(filter(helps, children)) or children
