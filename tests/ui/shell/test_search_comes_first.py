"""At the start, cards can be searched while the rest of the library is still opening."""

import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt

from deckbuilder.db.search_index import open_index
from deckbuilder.ui.launch import Launch


@pytest.fixture
def opening(qtbot, library_path, monkeypatch):
    """The window, and a function that lets its library finish opening."""
    may_open, open_library = threading.Event(), Launch._open_library
    monkeypatch.setattr(Launch, "_open_library", lambda *given: may_open.wait() and open_library(*given))
    launch = Launch(library_path)
    qtbot.addWidget(launch.window, before_close_func=lambda _: launch.close())
    qtbot.waitUntil(lambda: "build" in launch.window.screens, timeout=60_000)

    def finish():
        may_open.set()
        qtbot.waitUntil(lambda: launch.window.workspace.is_open, timeout=60_000)

    yield launch.window, finish
    may_open.set()


def test_search_and_its_screen_need_no_orm():
    code = "import sys, deckbuilder.db.search_index, deckbuilder.ui.decks.screen; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "sqlalchemy" not in modules


@pytest.mark.parametrize("as_faces", [False, True])
def test_nothing_that_is_typed_meanwhile_is_lost(qtbot, opening, as_faces):
    window, finish = opening
    screen = window.screens["build"]
    screen.catalogue.grid_button.setChecked(as_faces)
    for text in ("legal:", "kuribooh", "type:", "paper fox"):
        screen.catalogue.query.clear()
        qtbot.keyClicks(screen.catalogue.query, text)
        qtbot.wait(250)
    assert screen.catalogue.results[0].name == "Paper Fox Familiar"
    qtbot.keyClick(screen.catalogue.query, Qt.Key.Key_Return)
    finish()
    assert [ref.name for ref in window.workspace.deck.refs()].count("Paper Fox Familiar") == 1
    assert (screen.catalogue.query.text(), screen.catalogue.results[0].name) == ("paper fox", "Paper Fox Familiar")
    qtbot.waitUntil(lambda: "Paper Fox Familiar" in screen.detail.text.toPlainText(), timeout=60_000)
    assert screen.deck.isVisible() and screen.welcome.isEnabled() and window.page_buttons["lab"].isEnabled()


def test_an_index_that_is_out_of_date_or_damaged_is_left_to_the_library(library, tmp_path):
    assert open_index(library.path).search("paper fox")
    library.set_setting("stamps", {"grammar": "older"})
    (damaged := tmp_path / "damaged.db").write_bytes(b"not a library" * 100)
    assert [open_index(path) for path in (library.path, damaged, tmp_path / "absent.db")] == [None] * 3
