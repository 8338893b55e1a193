"""The window: Qt models and widgets, one folder for each screen."""
