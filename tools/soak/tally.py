"""Counts that show what a run of games has reached."""

from collections import Counter

from grandtour.core.options import Choice, Flag, Number
from tools.soak.game import Played


class Tally:
    def __init__(self) -> None:
        self.counts = Counter[str]()
        self.setups: dict[str, Counter[str]] = {}
        """For the number of players and for each option, the games with each value."""

    def add(self, played: Played) -> None:
        match = played.match
        self.counts.update(
            {
                "games": 1,
                "faults": int(bool(played.fault)),
                "ended": int(match.to_move is None),
                "late": int(not played.fault and played.late),
                "steps": match.length,
                "random moves": played.random_moves,
                "sensible moves": played.sensible_moves,
            }
        )
        values = {"players": str(match.rules.players)}
        for option in match.rules.declared:
            value, listed = match.options[option.name], isinstance(option, Flag | Number | Choice)
            values[option.name] = option.write(value) if listed else "given" if value else "none"
        for name, text in values.items():
            self.setups.setdefault(name, Counter())[text] += 1

    def __str__(self) -> str:
        return ", ".join(f"{number:,} {name}" for name, number in self.counts.items())

    def spread(self) -> list[str]:
        return [
            f"{name}: " + ", ".join(f"{value} ×{n}" for value, n in sorted(games.items()))
            for name, games in self.setups.items()
        ]
