"""Cards and decks as values, shared by every game."""
