"""The failures that a user is meant to see."""


class InputError(Exception):
    """Bad input. The message is one line that names the file, the place and the cause."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work and leave everything as it was."""
