"""Files in and out of the window, and the safety nets: sources, backups, history and the bin."""
