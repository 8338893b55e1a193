"""The library: one SQLite file with the cards, decks, ban lists and house rules."""
