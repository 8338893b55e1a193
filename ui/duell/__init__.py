"""The board of Duell."""
