"""The games, all behind one protocol."""
