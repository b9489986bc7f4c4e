"""Small pieces of English."""

from collections.abc import Iterable

from grandtour.draw.markup import Content, Markup, el, join

YOU = "You"


def signed(number: int) -> str:
    """“+2”, “0” or “−2”, with a true minus sign."""
    return f"{number:+}".replace("-", "−") if number else "0"


def listed(items: Iterable[Content], last: str = "and") -> Markup:
    """“A”, “A and B”, “A, B and C”."""
    parts = list(items)
    gaps = [", "] * (len(parts) - 2) + [f" {last} ", ""]
    return join(zip(parts, gaps[-len(parts) :], strict=False))


def player_name(name: str, seat: int) -> Markup:
    """Isolated, so that a name in a right-to-left script cannot reorder the words around it."""
    return el("bdi", name, cls=f"name seat-{seat}")


def _is_you(name: Markup) -> bool:
    return name.endswith(f">{YOU}</bdi>")


def does(name: Markup, third_person: str, second_person: str) -> Markup:
    """“Ana has”, or “You have”."""
    return join(name, " ", second_person if _is_you(name) else third_person)


def possessive(name: Markup) -> Markup:
    """“Ana’s”, or “your”."""
    return Markup(name.replace(f">{YOU}<", ">your<")) if _is_you(name) else join(name, "’s")
