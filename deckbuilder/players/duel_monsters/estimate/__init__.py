"""The network that judges a duel of two with direct attacks, and what it is shown of a position."""
