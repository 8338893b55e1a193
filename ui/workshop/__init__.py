"""The workshop, where a card is written and its text is read back."""
