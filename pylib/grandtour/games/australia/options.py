"""Australia's variants."""

from grandtour.core.options import Flag, Number, Preset

WINDMILL = Flag(
    "windmill", "Windmill game", False, "The advanced game, with a contest for the windmill."
)
PILE_SIZE = Number(
    "pile_size",
    "Cards in each pile",
    8,
    "The English rulebook’s 9 is a misprint. The windmill game always has 9.",
    range(8, 10),
    moot=("windmill", True),
)
WITHDRAW_LOCAL = Flag(
    "withdraw_local",
    "Withdraw near the plane only",
    False,
    "Rangers come back only from your plane’s region, instead of from anywhere.",
)
MOVE_OWN_ONLY = Flag(
    "move_own_only",
    "Move your own rangers only",
    False,
    "The $4 move takes one of your own rangers, instead of anyone’s.",
)
DISCARD_BONUS = Flag(
    "discard_bonus",
    "$2 for an unused card",
    False,
    "A card played without rangers pays $2 more than it shows (one source says 2 points).",
)
FINISH_ROUND = Flag(
    "finish_round",
    "Finish the last round",
    False,
    "Everyone has equally many turns, instead of the game ending with the turn. With three or "
    "more players, this helps to even out the first seat’s advantage.",
)

PUBLISHED = (WITHDRAW_LOCAL, MOVE_OWN_ONLY, DISCARD_BONUS, FINISH_ROUND)
DECLARED = (WINDMILL, PILE_SIZE, *PUBLISHED)

_PUBLISHED = {option.name: True for option in PUBLISHED}

PRESETS = (
    Preset(
        "Default rules",
        "Start here: the most forgiving. Withdraw from anywhere; $4 moves anyone’s ranger",
        {},
    ),
    Preset(
        "Published rules",
        "Stricter. Withdraw near your plane; $4 moves your own ranger",
        _PUBLISHED,
    ),
    Preset("Default, with windmill", "The advanced game", {"windmill": True}),
    Preset(
        "Published, with windmill",
        "The advanced game, by the published rules",
        {"windmill": True, **_PUBLISHED},
    ),
)
