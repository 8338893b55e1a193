"""Duel Monsters, in every ruleset."""
