"""Saved games: their storage, forks between them, and exports."""
