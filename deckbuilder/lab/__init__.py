"""Answers about a deck: what it is made of, its exact odds, and how it fares in simulated games."""
