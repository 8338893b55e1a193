"""Words, phrases, and matching the one against the other."""
