"""Whether the open deck is legal: under its own ruleset in full, and under every other at a glance."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from deckbuilder.cards.names import counted
from deckbuilder.ui.common.icons import icon
from deckbuilder.ui.common.tasks import Task
from deckbuilder.ui.common.theme import font
from deckbuilder.ui.common.widgets import button, column, label, plain_tip, row, set_role
from deckbuilder.ui.decks.checking import ICONS, Check, check_deck
from deckbuilder.ui.workspace import Workspace

_MILLISECONDS_BEFORE_THE_FIRST_CHECK = 100
_VALUE = Qt.ItemDataRole.UserRole


class _FittedList(QListWidget):
    """As high as its items, up to a number of lines."""

    def __init__(self, name: str, most_lines: float) -> None:
        super().__init__()
        set_role(self, "bare")
        self.setAccessibleName(name)
        self.setFont(font(0.93))
        self.setIconSize(QSize(14, 14))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._most = round(most_lines * self.fontMetrics().height())
        self.setFixedHeight(0)

    def fit(self) -> None:
        self.doItemsLayout()
        last = next((self.item(place) for place in reversed(range(self.count())) if not self.isRowHidden(place)), None)
        needed = self.visualItemRect(last).bottom() + self.verticalOffset() + 2 + 2 * self.frameWidth() if last else 0
        self.setFixedHeight(min(needed, self._most))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()


class CheckView(QWidget):
    cards_pointed_at = Signal(object)
    """Their names."""
    remarks_changed = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.checks: dict[str, Check] = {}
        self._task: Task | None = None
        self.verdict = label("Checking the deck…", "strong")
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.adopt_button = button("Use these rules", self._adopt, "link")
        self.adopt_button.hide()
        self.problems = _FittedList("Problems of the deck", 6.5)
        self.problems.setWordWrap(True)
        self.rulesets = _FittedList("The deck under every ruleset", 8.4)
        self.rulesets.setFlow(QListView.Flow.LeftToRight)
        self.rulesets.setWrapping(True)
        self._shows_all = False
        self.more_button = button("", self._toggle_others, "link", tip="The rulesets of other kinds of game")
        self.more_button.hide()
        self.setLayout(
            column(row((self.verdict, 1), self.adopt_button, self.more_button), self.problems, self.rulesets, gap=4)
        )
        self.problems.itemClicked.connect(self._point)
        self.problems.itemActivated.connect(self._point)
        self.rulesets.currentRowChanged.connect(self._show_problems)
        workspace.deck_changed.connect(self._check)
        # The first check builds the grammar, which can wait until the page has been painted.
        QTimer.singleShot(_MILLISECONDS_BEFORE_THE_FIRST_CHECK, self, self._check)

    @property
    def up_to_date(self) -> bool:
        return bool(self.checks) and self._task is None

    def _check(self) -> None:
        if self._task:
            self._task.cancel()
        library, deck = self._workspace.library, self._workspace.deck
        self._task = Task(self, lambda _: check_deck(library, deck), "The deck could not be checked")
        self._task.succeeded.connect(self._show)

    def _show(self, checks: dict[str, Check]) -> None:
        self._task, self.checks = None, checks
        self.rulesets.clear()
        for check in checks.values():
            mark = icon("close", "faint") if check.errors else icon("check-bold", "good")
            item = QListWidgetItem(mark, check.rules.name, self.rulesets)
            item.setData(_VALUE, check.rules.id)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, _verdict(check))
            errors = (remark.message for remark in check.remarks if remark.sort == "error")
            item.setToolTip(plain_tip("\n".join((_verdict(check), *errors))))
        self.rulesets.setCurrentRow(list(checks).index(self._workspace.rules.id))
        self._hide_others()

    def _toggle_others(self) -> None:
        self._shows_all = not self._shows_all
        self.rulesets.setCurrentRow(list(self.checks).index(self._workspace.rules.id))
        self._hide_others()

    def _hide_others(self) -> None:
        """A deck of the card game is seldom meant for the manga's rules, or the other way round."""
        own = self._workspace.rules
        others = [(each.rules.game, each.rules.words) != (own.game, own.words) for each in self.checks.values()]
        for place, is_other in enumerate(others):
            self.rulesets.setRowHidden(place, is_other and not self._shows_all)
        self.more_button.setText("Fewer" if self._shows_all else f"{sum(others)} more")
        self.rulesets.fit()

    def _chosen(self) -> Check:
        return self.checks[self.rulesets.currentItem().data(_VALUE)]

    def _show_problems(self, place: int) -> None:
        if place < 0:
            return
        check = self._chosen()
        self.verdict.setText(_verdict(check))
        set_role(self.verdict, "strong-error" if check.errors else "strong-good")
        self.adopt_button.setVisible(check.rules.id != self._workspace.deck.rules)
        self.more_button.setVisible(check.rules.id == self._workspace.rules.id)
        self.problems.clear()
        for remark in check.remarks:
            item = QListWidgetItem(icon(*ICONS[remark.sort]), remark.message, self.problems)
            item.setData(_VALUE, list(remark.cards))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{remark.sort}: {remark.message}")
        self.problems.fit()
        self.remarks_changed.emit(check.remarks)

    def _point(self, item: QListWidgetItem) -> None:
        self.cards_pointed_at.emit(item.data(_VALUE))

    def _adopt(self) -> None:
        rules = self._chosen().rules
        self._workspace.refresh()
        self._workspace.change_deck(replace(self._workspace.deck, rules=rules.id), f"use {rules.name}")


def _verdict(check: Check) -> str:
    if check.errors:
        return f"{counted(check.errors, 'problem')} under {check.rules.name}"
    return f"Legal under {check.rules.name}"
