"""The table of Feste Druff."""
