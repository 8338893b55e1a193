"""The face of a card, laid out once for the screen and for paper."""
