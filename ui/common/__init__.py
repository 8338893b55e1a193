"""What every screen shares: the look, plain-text widgets, dialogs and work off the window's thread."""
