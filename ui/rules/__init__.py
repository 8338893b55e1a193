"""The form for house rules."""
