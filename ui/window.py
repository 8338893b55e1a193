"""The main window: a rail of pages. It imports nothing heavy, so that it can be shown before the library opens."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QStackedWidget, QToolButton, QWidget

from deckbuilder.ui.common.icons import icon
from deckbuilder.ui.common.tasks import stop_all_tasks
from deckbuilder.ui.common.widgets import STRETCH, action, holder, label, panel, plain_tip, row
from deckbuilder.ui.pages import PAGES

if TYPE_CHECKING:
    from deckbuilder.ui.workspace import Workspace

_WATCH_MILLISECONDS = 700
_TOAST_MILLISECONDS = 4000


class MainWindow(QMainWindow):
    workspace: "Workspace"

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Deckbuilder")
        self.resize(1280, 720)
        self._screens: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        waiting = label("Opening the library…", "muted")
        waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack.addWidget(waiting)
        self._group = QButtonGroup(self)
        self.page_buttons = {name: self._page_button(name) for name in PAGES}
        self._rail = panel(*self.page_buttons.values(), STRETCH, margin=5, gap=4, role="rail")
        self._rail.setEnabled(False)
        self.setCentralWidget(holder(row(self._rail, (self._stack, 1), gap=0)))
        self.toast = label("", "toast")
        self.toast.setParent(self)
        self.toast.hide()
        self._toast_timer = QTimer(self, singleShot=True, interval=_TOAST_MILLISECONDS)
        self._toast_timer.timeout.connect(self.toast.hide)
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)

    def attach(self, workspace: "Workspace") -> None:
        self.workspace = workspace
        workspace.page_requested.connect(self.show_page)
        workspace.message.connect(self.say)
        for signal, page, method in (
            (workspace.search_requested, "build", "search"),
            (workspace.play_requested, "practice", "open"),
            (workspace.edit_card_requested, "workshop", "edit_card"),
            (workspace.print_requested, "print", "print_cards"),
        ):
            signal.connect(partial(self._forward, page, method))
        action(self, "Undo", partial(self._history, "undo"), "Ctrl+Z")
        action(self, "Redo", partial(self._history, "redo"), ("Ctrl+Shift+Z", "Ctrl+Y"))
        self._rail.setEnabled(True)
        self._watch.timeout.connect(workspace.refresh)
        self._watch.start()

    def show_page(self, name: str) -> Any:
        """Returns its screen."""
        if name not in self._screens:
            self._screens[name] = PAGES[name].build(self.workspace)
            self._stack.addWidget(self._screens[name])
        self._stack.setCurrentWidget(self._screens[name])
        self.page_buttons[name].setChecked(True)
        self._screens[name].setFocus()
        return self._screens[name]

    def say(self, text: str) -> None:
        self.toast.setText(text)
        self.toast.adjustSize()
        self.toast.move((self.width() - self.toast.width()) // 2, self.height() - self.toast.height() - 24)
        self.toast.show()
        self.toast.raise_()
        self._toast_timer.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._watch.stop()
        for screen in self._screens.values():
            if hasattr(screen, "shut_down"):
                screen.shut_down()
        stop_all_tasks()

    def _page_button(self, name: str) -> QToolButton:
        page = PAGES[name]
        result = QToolButton()
        result.setText(page.title)
        result.setCheckable(True)
        result.setIcon(icon(page.icon, "#dfe2f2"))
        result.setIconSize(QSize(22, 22))
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        result.setFixedWidth(64)
        result.setToolTip(plain_tip(page.purpose))
        result.clicked.connect(lambda: self.show_page(name))
        self._group.addButton(result)
        return result

    def _forward(self, page: str, method: str, argument: object) -> None:
        getattr(self.show_page(page), method)(argument)

    def _history(self, verb: str) -> None:
        screen = self._stack.currentWidget()
        getattr(screen if hasattr(screen, verb) else self.workspace, verb)()
