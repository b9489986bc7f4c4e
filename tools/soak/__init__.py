"""Plays many seeded games with every invariant on: python -m tools.soak. See docs/trust.md."""
