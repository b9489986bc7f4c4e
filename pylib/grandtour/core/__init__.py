"""What every game shares: the rules protocol, options, matches, links and records."""
