"""Monsters coming to the field."""
