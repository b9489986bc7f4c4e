"""The set-up form's contents, for any game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from grandtour.core.errors import SetupError, quoted
from grandtour.core.match import Match
from grandtour.core.options import File, Options, Preset, Value, file_option, find_option
from grandtour.core.rules import AnyRules
from grandtour.core.setup import LEVELS, clean_names, default_name
from grandtour.core.tuples import put
from grandtour.games import rules_of

HERE = "here"
BY_LINK = "link"
COMPUTER = "normal"
OWN = "own"
"""In place of a preset's number: the player's own file."""


def refuse_twins(names: Sequence[str]) -> None:
    """For forms alone: links and records may hold equal names."""
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise SetupError(f"Two players are called {quoted(name)}. Give each their own name.")


@dataclass(frozen=True)
class SetupForm:
    game: str
    players: int
    names: tuple[str, ...]
    """One for each seat that the game can have, so that none is lost with fewer players."""
    where: tuple[str, ...]
    """For each of those seats: HERE, BY_LINK, or the level of a computer player."""
    bot_names: tuple[str, ...]
    """Apart from people's, so that a computer never takes the name of whoever sat there."""
    chosen: Options = field(default_factory=dict)
    """The options that differ from their defaults, valid or not."""
    file: str = ""
    """The player's own file, which stays on offer while a preset is chosen in its place."""

    @classmethod
    def blank(cls, game: str, names: tuple[str, ...] = ()) -> SetupForm:
        counts = rules_of(game).about.players
        most = counts[-1]
        names += ("",) * (most - len(names))
        return cls(game, counts[0], names, (HERE,) * most, ("",) * most)

    @classmethod
    def from_data(cls, data: Any) -> SetupForm:
        """From what `asdict` gave, by way of JSON."""
        texts = {name: tuple(map(str, data[name])) for name in ("names", "where", "bot_names")}
        form = cls(**{**data, **texts})
        form.kind(form.players)  # Refuses a game or a number of players that there is not.
        return form

    @classmethod
    def after(cls, earlier: SetupForm | None, game: str) -> SetupForm:
        """The earlier form if it is this game's, or else a blank one with its names."""
        if earlier and earlier.game == game:
            return earlier
        return cls.blank(game, earlier.names if earlier else ())

    @property
    def kind(self) -> type[AnyRules]:
        return rules_of(self.game)

    @property
    def option(self) -> File | None:
        return file_option(self.kind.declared)

    @property
    def uses_file(self) -> bool:
        return self.option is not None and self.option.name in self.chosen

    def with_file(self, text: str) -> SetupForm:
        option = self.option
        assert option
        form = replace(self, file=option.tidy(text))
        return form._choose({option.name: form.file, option.rival.name: option.rival.default})

    @property
    def here(self) -> frozenset[int]:
        return frozenset(seat for seat in range(self.players) if self.where[seat] == HERE)

    @property
    def company(self) -> str | None:
        """HERE, BY_LINK or COMPUTER, if that is how all of one's opponents play."""
        where = self.where[: self.players]
        kinds = {COMPUTER if each in LEVELS else each for each in where} - {HERE}
        return None if len(kinds) > 1 else min(kinds, default=HERE)

    def typed_name(self, seat: int) -> str:
        return (self.bot_names if self.where[seat] in LEVELS else self.names)[seat]

    def _final_names(self) -> tuple[str, ...]:
        seats = range(self.players)
        names = [self.typed_name(seat).strip() or self.usual_name(seat) for seat in seats]
        return clean_names(names, self.players)

    def usual_name(self, seat: int) -> str:
        bots = [each for each in range(self.players) if self.where[each] in LEVELS]
        if seat not in bots:
            return default_name(seat)
        return f"Bot {bots.index(seat) + 1}" if len(bots) > 1 else "Computer"

    def _with_company(self, company: str) -> SetupForm:
        own = self.kind.about.solo_seat if company in LEVELS else 0
        names, was = list(self.names), min(self.here, default=0)
        names[own], names[was] = names[was], names[own]  # One's name moves with one's seat.
        where = tuple(HERE if seat == own else company for seat in range(len(self.where)))
        return replace(self, names=tuple(names), where=where)

    @cached_property
    def _checked(self) -> tuple[AnyRules, str]:
        try:
            rules = self.kind(self.players, self.chosen)
        except SetupError as error:
            return self.kind(self.players), str(error)
        try:
            refuse_twins(self._final_names())
        except SetupError as error:
            return rules, str(error)
        return rules, ""

    @property
    def rules(self) -> AnyRules:
        """The rules as chosen, or the default ones while the choice is impossible."""
        return self._checked[0]

    @property
    def rules_are_as_chosen(self) -> bool:
        return self.chosen.items() <= self.rules.options.items()

    @property
    def problem(self) -> str:
        return self._checked[1]

    @property
    def values(self) -> Options:
        return {**self.rules.options, **self.chosen}

    def _preset_values(self, preset: Preset) -> dict[str, Value]:
        """A preset settles every option that any preset names, and puts an own file aside."""
        named = {name for other in self.kind.presets for name in other.options}
        return {
            option.name: preset.options.get(option.name, option.default)
            for option in self.kind.declared
            if option.name in named or option is self.option
        }

    def follows(self, preset: Preset) -> bool:
        return self._preset_values(preset).items() <= self.values.items()

    def _choose(self, values: Options) -> SetupForm:
        chosen = {
            name: value
            for name, value in {**self.chosen, **values}.items()
            if value != find_option(self.kind.declared, name).default
        }
        return replace(self, chosen=chosen)

    def edit(self, name: str, value: str) -> SetupForm:
        """Take the new value of one of the form's fields."""
        kind, _, key = name.partition(":")
        if kind == "players":
            return replace(self, players=int(value))
        if kind == "name" and self.where[int(key)] in LEVELS:
            return replace(self, bot_names=put(self.bot_names, int(key), value))
        if kind == "name":
            return replace(self, names=put(self.names, int(key), value))
        if kind == "where":
            return replace(self, where=put(self.where, int(key), value))
        if kind == "company":
            return self._with_company(value)
        if kind == "preset" and value == OWN:
            return self.with_file(self.file)
        if kind == "preset":
            return self._choose(self._preset_values(self.kind.presets[int(value)]))
        return self._choose({key: find_option(self.kind.declared, key).read(value)})

    def begin(self, seed: int | None) -> Match:
        where = self.where[: self.players]
        match = Match.begin(self.rules, self._final_names(), seed)
        bots = {seat: level for seat, level in enumerate(where) if level in LEVELS}
        return match.with_setup(match.setup.with_bots(bots)._replace(by_link=BY_LINK in where))
