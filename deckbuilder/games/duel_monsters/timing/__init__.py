"""When effects can be activated, and how they resolve."""
