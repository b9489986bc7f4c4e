"""One measured figure, set against its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    detail: str = ""
    """The readings behind the value, such as the two sides of a ratio."""

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def row(self) -> str:
        """A line of a Markdown table, under HEADING."""
        bounds = {"≤": self.at_most, "≥": self.at_least}
        target = ", ".join(f"{sign} {n:g}" for sign, n in bounds.items() if n is not None)
        places = 0 if abs(self.value) >= 10 or self.value == 0 else 2
        value = f"{self.value:,.{places}f} {self.unit}".strip()
        verdict = " **missed**" if self.missed else ""
        return f"| {self.what} | {value}{verdict} | {target} | {self.detail} |"


HEADING = "| What | Measured | Target | Readings |\n|---|--:|--:|---|"
