"""The table for Duel Monsters."""
