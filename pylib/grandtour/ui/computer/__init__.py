"""Computer players and the coach, which think in a worker."""
