"""Niagara's variants (N41, N43)."""

from grandtour.core.options import Choice, Number

SAME_COLOUR_TARGET = Number(
    "same_colour_target",
    "Gems of one colour to win",
    4,
    "Five is a house rule that makes the safe purple site less of a short cut.",
    range(4, 6),
)
TIEBREAK = Choice(
    "tiebreak",
    "If several win at once",
    "shared",
    "By value, gems count from 1 for purple to 5 for pink, in their order down the river.",
    {"shared": "They share", "gem_value": "Most valuable gems"},
)

DECLARED = (SAME_COLOUR_TARGET, TIEBREAK)
