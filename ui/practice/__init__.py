"""The practice window: starting, playing, taking back and replaying any game."""
