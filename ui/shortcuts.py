"""The list of shortcuts, gathered from the window's own commands."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QTreeWidgetItem, QWidget

from deckbuilder.ui.common.dialogs import dialog_buttons
from deckbuilder.ui.common.theme import colour, font
from deckbuilder.ui.common.widgets import column, list_with_columns

_PLAIN_KEYS = {
    "In the search box and its results": {
        "Move through the results": "Up, Down",
        "Add a copy to the deck": "Enter",
        "Add a copy to the side deck": "Shift+Enter",
        "List the fields, or a field's values": "Ctrl+Space",
        "Clear the search": "Esc",
    },
    "In the deck's cards": {
        "Add a copy": "+, Right",
        "Remove a copy": "-, Left, Delete",
        "Move a copy to the main, extra or side deck": "M, E, S",
        "Remove or move all copies": "with Shift",
    },
}


def _keys_of(actions: Iterable[QAction]) -> dict[str, str]:
    return {
        action.iconText().rstrip("…"): ", ".join(
            keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts()
        )
        for action in actions
        if not action.shortcut().isEmpty()
    }


class ShortcutList(QDialog):
    def __init__(self, window: QWidget, screens: dict[str, QWidget]) -> None:
        super().__init__(window)
        self.setWindowTitle("Keyboard shortcuts")
        self.resize(560, 620)
        on_pages = {f"On the {title} page": screen.findChildren(QAction) for title, screen in screens.items()}
        taken = {action for actions in on_pages.values() for action in actions}
        everywhere = (action for action in window.findChildren(QAction) if action not in taken)
        self.groups = {"Everywhere": _keys_of(everywhere)} | _PLAIN_KEYS
        self.groups |= {heading: keys for heading, actions in on_pages.items() if (keys := _keys_of(actions))}
        table = list_with_columns("Shortcuts", ("Command", "Keys"), (170,))
        table.setHeaderHidden(True)
        for heading, commands in self.groups.items():
            item = QTreeWidgetItem(table, [heading])
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setFont(0, font(1.05, bold=True))
            item.setForeground(0, colour("accent"))
            for command, keys_text in commands.items():
                QTreeWidgetItem(table, [command, keys_text]).setFont(1, font(bold=True))
        self.setLayout(column(table, dialog_buttons(self), margin=16))
