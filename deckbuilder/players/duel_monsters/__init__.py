"""What the computer players know of Duel Monsters."""
