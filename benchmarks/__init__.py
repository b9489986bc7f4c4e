"""Measurements of speed, memory and balance. See docs/performance.md."""
