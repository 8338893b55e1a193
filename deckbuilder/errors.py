"""The failures that a user is meant to see."""

from pathlib import Path


class InputError(Exception):
    """Bad input. The message is one line that names the file, the place and the cause."""


class DamagedLibrary(InputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path}: is damaged, or is not a library ({cause}); `deckbuilder backups restore` or "
            "`deckbuilder backups start-afresh` sets it aside"
        )
        self.cause = cause


class Cancelled(Exception):
    """Raised by a progress callback to stop the work and leave everything as it was."""
