"""Help for people who write cards."""
