"""Fuzzes Grand Tour's own parsers: python -m tools.fuzz. See docs/trust.md.

An input depends on the seed, the target, the game and its number alone, so it can be made again.
To add a target, write a function from a match and a generator to a Case, and list it in `targets`.
"""
