"""Moves and outcomes of chance, mistyped in real positions."""

from collections import defaultdict
from functools import cache
from random import Random

from grandtour import Match
from grandtour.core.rules import CHANCE, read_step
from tools.fuzz import oracles
from tools.fuzz.case import Case
from tools.fuzz.damage import garble, retype, reword
from tools.fuzz.specimens import moments

_Form = list[tuple[Match, str]]


@cache
def _forms(match: Match) -> tuple[list[_Form], list[str]]:
    """Legal steps with their moments, grouped so that rare forms get their turn; and the words."""
    rules, rng = match.rules, Random(0)
    forms = defaultdict[tuple[str, int], _Form](list)
    for moment, step in zip(moments(match), match.steps(), strict=True):
        legal = list((rules.odds if moment.to_move == CHANCE else rules.moves)(moment.state))
        for text in map(rules.write, [step, *rng.choices(legal, k=4)]):
            verb = text.partition(" ")[0]
            forms[verb if verb.isalpha() else "", text.count(" ")].append((moment, text))
    words = {word: None for form in forms.values() for _, text in form for word in text.split()}
    return list(forms.values()), list(words)


def typed_move(match: Match, rng: Random) -> Case:
    forms, words = _forms(match)
    form = rng.choice(forms)
    moment, move = rng.choice(form)
    luck = rng.random()
    if harmless := luck < 0.05:
        text = retype(move, rng)
    elif luck < 0.3:
        text = garble(move, rng)
    elif luck < 0.6:
        text = reword(move, words, rng)
    else:  # Mostly well formed, so that it gets as far as the rules.
        other = rng.choice(form)[1].split()
        text = " ".join(map(rng.choice, zip(move.split(), other, strict=True)))

    def verify(after: Match) -> None:
        while after.before and after.length > moment.length + 1:  # Chance may have followed.
            after = after.before
        step = read_step(match.rules, text)
        oracles.says_the_same(text, match.rules.write(step))
        assert oracles.stands_for(step, moment, after), "it took another step"
        oracles.is_listed(moment, after)

    return Case(text, lambda: moment.play(text), verify, harmless)
