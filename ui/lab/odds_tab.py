"""The exact odds of a set of wants, as they are typed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import counted
from deckbuilder.errors import InputError
from deckbuilder.lab.odds import Want, by_turn, chances, percent
from deckbuilder.ui.common.widgets import STRETCH, button, column, label, panel, plain_tip, row, set_role, tool_button
from deckbuilder.ui.lab.bench import Bench, BenchWidget, number_box, tab_column
from deckbuilder.ui.lab.chance_charts import TurnChart

_TURNS = 10
_MOST_WANTS = 8
_REMARK_WIDTH = 250
_STEPS_WHILE_TYPING = 300_000


class WantRow(QWidget):
    edited = Signal()
    removed = Signal()

    def __init__(self, query: str) -> None:
        super().__init__()
        self.least = number_box("At least", 1, 99, 1)
        self.query = QLineEdit(query, placeholderText="A query, such as kind:monster level<=4")
        self.query.setAccessibleName("Cards matching")
        self.remark = label("", "muted")
        self.remark.setFixedWidth(_REMARK_WIDTH)
        self.remove_button = tool_button("close", "Remove this want", self.removed.emit)
        self.setLayout(
            row(label("At least"), self.least, label("of"), (self.query, 1), self.remark, self.remove_button)
        )
        self.least.valueChanged.connect(self.edited)
        self.query.textChanged.connect(self.edited)

    def want(self, bench: Bench) -> Want | None:
        """None while the query is empty. Also says what the row finds, or what is wrong with it."""
        self._say("", "muted", "")
        if not self.query.text().strip():
            return None
        try:
            want = Want.of(self.least.value(), bench.library.parse(self.query.text()), bench.library.owned.counts())
        except InputError as error:
            self._say(str(error), "warning", str(error))
            raise InputError("A want is not complete yet.") from error
        lines = want.matching(bench.decklist.lines("main"))
        copies, names = sum(line.copies for line in lines), [bench.name_of(line) for line in lines]
        listed = "\n".join(f"{line.copies} {name}" for line, name in zip(lines, names, strict=True))
        found = f"{counted(copies, 'card')}: {', '.join(names)}" if lines else "No card in the deck"
        self._say(found, "muted" if copies >= want.least else "warning", listed)
        return want

    def _say(self, text: str, role: str, tip: str) -> None:
        self.remark.setText(self.remark.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _REMARK_WIDTH))
        self.remark.setToolTip(plain_tip(tip))
        set_role(self.remark, role)


class OddsTab(BenchWidget):
    card_hint = "Double-click a card to want it."

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.rows: list[WantRow] = []
        self._rows = column(gap=6)
        self.add_button = button("Add a want", lambda: self.add_want(""), "link", "plus")
        overlap = label("One card may serve several wants.", "muted")
        self.drawn = number_box("Cards drawn", 0, 1, 0)
        self.drawn.valueChanged.connect(self._count)
        self._opening = -1
        self.answer, self._remark = label("", "title"), label("", "muted", wrap=True)
        self.chart = TurnChart("The chance by turn")
        question = row(self.answer, 4, label("with"), self.drawn, label("cards drawn"), STRETCH)
        wants = panel(label("What should the hand hold?", "strong"), self._rows, row(self.add_button, STRETCH, overlap))
        self.setLayout(tab_column(wants, (panel(question, self._remark, (self.chart, 1)), 1)))
        self.add_want(f"kind:{bench.rules.word(bench.rules.deck.kinds[0])}" if bench.rules.deck.kinds else "")

    def add_want(self, query: str) -> None:
        want = WantRow(query)
        want.edited.connect(self._count)
        want.removed.connect(lambda: self._remove(want))
        self.rows.append(want)
        self._rows.addWidget(want)
        want.query.setFocus()
        self._count()

    def take_card(self, card: Card) -> None:
        name = card.name.replace('"', " ")
        query = f'name:"{name}"'
        # A name may be part of another, as a monster's is of its fusion's.
        exact = Want(1, self.bench.library.parse(query).query).matching(self.bench.decklist.lines("main"))
        if len(exact) > 1 and card.passcode is not None:
            query = f"passcode:{card.passcode}"
        if empty := next((want for want in self.rows if not want.query.text().strip()), None):
            empty.query.setText(query)
        elif self.add_button.isEnabled():
            self.add_want(query)

    def refresh(self) -> None:
        size, opening = len(self.bench.decklist.deck.main), self.bench.rules.players.opening_hand
        follows = opening != self._opening or self.drawn.value() == min(opening, self.drawn.maximum())
        self.drawn.setMaximum(size)
        if follows:
            self._opening = opening
            self.drawn.setValue(opening)
        self._count()

    def _remove(self, want: WantRow) -> None:
        self.rows.remove(want)
        want.hide()
        want.deleteLater()
        self.add_button.setFocus()
        self._count()

    def _count(self) -> None:
        self.add_button.setEnabled(len(self.rows) < _MOST_WANTS)
        lines, drawn = self.bench.decklist.lines("main"), min(self.drawn.value(), len(self.bench.decklist.deck.main))
        try:
            wants = self._wants()
            chance = chances(lines, wants, drawn, _STEPS_WHILE_TYPING)[drawn]
            course = by_turn(lines, wants, self.bench.rules, _TURNS, _STEPS_WHILE_TYPING)
        except InputError as error:
            self.answer.setText("–")
            self._remark.setText(str(error)[:1].upper() + str(error)[1:])
            self.chart.show_odds([], drawn)
            return
        self.answer.setText(percent(chance))
        unknown = sum(line.copies for line in self.bench.decklist.unknown("main"))
        remark = f"Exact, with {counted(self.bench.rules.turn.draw, 'new card')} on each of your turns."
        self._remark.setText(remark + (f" {counted(unknown, 'unknown card')} will match nothing." if unknown else ""))
        self.chart.show_odds(course, drawn)

    def _wants(self) -> list[Want]:
        wants: list[Want] = []
        fault = None
        for each in self.rows:
            try:
                wants += filter(None, [each.want(self.bench)])
            except InputError as error:
                fault = error
        if not self.bench.decklist.deck.main:
            raise InputError("The main deck is empty.")
        if fault or not wants:
            raise fault or InputError("Type a query, or double-click a card of the deck.")
        return wants
