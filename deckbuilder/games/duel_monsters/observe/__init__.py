"""What a seat sees of a duel."""
