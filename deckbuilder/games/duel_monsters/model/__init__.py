"""What a duel consists of. Nothing here knows a rule."""
