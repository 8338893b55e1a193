"""Keys, clicks and drags, as a user makes them."""

from unittest.mock import patch

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def _keyboard():
    """Off screen there is no window manager to hand the keyboard back when a dialog or a list closes."""
    QApplication.processEvents()
    active = QApplication.activeWindow()
    if not QApplication.activePopupWidget() and not (active and active.isVisible()):
        visible = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        max(visible, key=lambda each: isinstance(each, QDialog)).activateWindow()
        QApplication.processEvents()
    return QApplication.activePopupWidget() or QApplication.focusWidget()


def press(*keys):
    for each in keys:
        combination = QKeySequence(each)[0]
        QTest.keyClick(_keyboard(), combination.key(), combination.keyboardModifiers())


def write(text):
    for letter in text:
        QTest.keyClicks(_keyboard(), letter)


def click(widget, text=""):
    """The widget, or its visible button with that text."""
    if text:
        (widget,) = (each for each in widget.findChildren(QAbstractButton) if each.text() == text and each.isVisible())
    QTest.mouseClick(widget, LEFT, pos=QPoint(10, widget.height() // 2))


def click_item(view, item, twice=False):
    view.scrollToItem(item)
    click_at(view, view.visualItemRect(item).center(), twice)


def click_at(view, point, twice=False):
    QTest.mouseClick(view.viewport(), LEFT, pos=point)
    if twice:
        QTest.mouseDClick(view.viewport(), LEFT, pos=point)


def select(box, text):
    """An entry of a drop-down list."""
    index = box.findText(text)
    assert index >= 0, f"{text} is not offered"
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(index, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def from_menu(menu, text):
    menu.aboutToShow.emit()
    (entry,) = (each for each in menu.actions() if each.iconText().startswith(text))
    entry.trigger()


def drop(data, target, point):
    actions = Qt.DropAction.CopyAction
    QApplication.sendEvent(target, QDragEnterEvent(QPointF(point), actions, data, LEFT, PLAIN))
    QApplication.sendEvent(target, QDropEvent(QPointF(point), actions, data, LEFT, PLAIN))


def drag(view, target, point):
    """Drags a view's selection. Off screen, Qt cannot carry a drag itself."""

    class Carried(QDrag):
        def exec(self, _actions):
            drop(self.mimeData(), target, point)

    with patch(f"{type(view).startDrag.__module__}.QDrag", Carried):
        view.startDrag(Qt.DropAction.CopyAction)


def texts(list_widget):
    return [list_widget.item(row).text() for row in range(list_widget.count())]


def item(list_widget, words):
    return next(list_widget.item(row) for row, text in enumerate(texts(list_widget)) if words in text)


def checked(qtbot, screen):
    """The deck's check, once it has caught up."""
    qtbot.waitUntil(lambda: screen.deck.check.up_to_date, timeout=60_000)
    return screen.deck.check
