"""An error that nobody expected is logged and shown, and the program goes on."""

import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from platformdirs import user_log_path
from PySide6.QtWidgets import QApplication

from deckbuilder import __version__
from deckbuilder.errors import Cancelled, InputError
from deckbuilder.ui.common.dialogs import show_error

_MOST_LOG_BYTES = 2**20
_SECONDS_BEFORE_A_REPEAT = 5


def log_path() -> Path:
    return user_log_path("deckbuilder", appauthor=False) / "errors.log"


def catch_unexpected_errors() -> None:
    sys.excepthook = _Reporter()


class _Reporter:
    def __init__(self) -> None:
        self._showing = False
        self._last = ("", 0.0)

    def __call__(self, kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.closeAllWindows()
            return
        details = "".join(traceback.format_exception(error))
        # An error in painting or in a timer comes again and again, even while its message is up.
        repeated = details == self._last[0] and time.monotonic() - self._last[1] < _SECONDS_BEFORE_A_REPEAT
        if isinstance(error, InputError):
            self._show("That did not work", str(error), "")
        elif not (repeated or isinstance(error, Cancelled)):
            self._last = (details, time.monotonic())
            text = f"Something went wrong: {kind.__name__}: {error}\n\nYour decks and cards are saved. {_log(details)}"
            self._show("Unexpected error", text, details)
        self._last = (details, time.monotonic())

    def _show(self, title: str, text: str, details: str) -> None:
        if not self._showing:
            self._showing = True
            try:
                show_error(QApplication.activeWindow(), title, text, details)
            finally:
                self._showing = False


def _log(details: str) -> str:
    """Returns a sentence that says where the details went."""
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Deckbuilder {__version__}\n{details}\n")
    except OSError as error:
        return f"The log {path} cannot be written: {error.strerror}."
    return f"The details are in {path}."
