"""What players do, and the course of a turn."""
