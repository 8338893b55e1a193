"""The boards and pieces that the games need besides cards."""
