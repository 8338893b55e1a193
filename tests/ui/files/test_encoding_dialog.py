"""A file that is not Unicode is shown, and the user chooses its encoding."""

from PySide6.QtCore import Qt

from deckbuilder.ui.files.importing import import_paths
from tests.library.samples import listing, write


def test_choosing_an_encoding_by_its_preview(qtbot, window, workspace, user, tmp_path):
    def choose(dialog):
        assert dialog.preview.toPlainText() == "Ëèñ,2"
        qtbot.keyClick(dialog.encodings, Qt.Key.Key_End)
        assert (dialog.problem.text(), dialog.continue_button.isEnabled()) == (
            "deck.csv, line 3: is not UTF-8 text.",
            False,
        )
        qtbot.keyClicks(dialog.encodings, "Cy")
        assert dialog.preview.toPlainText() == "Лис,2"
        qtbot.mouseClick(dialog.continue_button, Qt.MouseButton.LeftButton)

    def keep_the_columns(dialog):
        qtbot.mouseClick(dialog.import_button, Qt.MouseButton.LeftButton)

    user.will(choose, keep_the_columns, None)
    import_paths(workspace, window, [write(tmp_path / "deck.csv", "Name,Qty\nQwzx,1\nЛис,2\n", "cp1251")])
    assert listing(workspace.library, workspace.library.decks.named("deck")) == {"main": {"Qwzx?": 1, "Лис?": 2}}


def test_cancelling_imports_nothing(window, workspace, user, tmp_path):
    user.will(None)
    import_paths(workspace, window, [write(tmp_path / "foxes.txt", "2 火焰狐狸\n", "gbk")])
    assert (user.answers, user.read, workspace.library.decks.named("foxes")) == ([], [], None)
