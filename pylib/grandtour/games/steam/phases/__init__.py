"""The base game, a module for each phase."""
