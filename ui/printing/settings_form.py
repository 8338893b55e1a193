"""The settings of faces, sheets and backs."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from deckbuilder.print.face.scans import MOST_BLEED
from deckbuilder.print.settings import (
    AUTO,
    CARD_LIMITS,
    CARD_SIZES,
    MOST_OFFSET,
    PAPER_LIMITS,
    PAPERS,
    PrintSettings,
    card_size,
    paper_size,
)
from deckbuilder.ui.common.dialogs import ask_files, ask_folder
from deckbuilder.ui.common.widgets import STRETCH, button, column, label, plain_tip
from deckbuilder.ui.printing.fields import Choice, Length, Offset, OptionalLength, PathChoice, SizeChoice, form

_FACES = ("style", "scan_bleed", "card_size", "properties", "pictures")
_PAPER = ("paper", "orientation", "margin")
_BOARD = (*_PAPER, "style", "cut", "cut_width")
# Each product shows only the settings that change it.
_USED = {
    "sheets": (*_FACES, *_BOARD, "gap", "bleed", "backs", "back_picture", "back_offset"),
    "list": _PAPER,
    "png": (*_FACES, "bleed", "dpi", "backs", "back_picture"),
    "tabletop": (*_FACES, "back_picture"),
    "feste-druff": (*_PAPER, "style", "card_size"),
    "terrain": (*_BOARD, "card_size"),
    "labyrinth": _BOARD,
    "duell": _BOARD,
    "calibration": ("paper", "orientation", "backs", "back_offset"),
}


def ask_picture(parent: QWidget, title: str) -> Path | None:
    return next(iter(ask_files(parent, title, "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)")), None)


class SettingsForm(QWidget):
    edited = Signal()

    def __init__(self, settings: PrintSettings) -> None:
        super().__init__()
        self._product = "sheets"
        self._form = form()
        self._groups: dict[QWidget, list[str]] = {}
        self.fields: dict[str, Any] = {}
        self.properties = QCheckBox("Unprinted properties")
        self.properties.setToolTip(plain_tip("The manga's family, classification, movement and nature of attack"))
        self.dpi = QSpinBox(minimum=72, maximum=1200, singleStep=150, suffix=" dpi")
        self.dpi.setKeyboardTracking(False)
        self.dpi.setAccessibleName("Resolution")
        sizes = {AUTO: "The game's own"} | {size: str(card_size(size)) for size in CARD_SIZES}
        self._group(
            "Faces",
            style=(
                "Style",
                Choice("Style", {"colour": "Full colour", "ink-saver": "Ink saver", "scan": "Whole-card scans"}),
            ),
            scan_bleed=("Scans' bleed", OptionalLength("The bleed that scans have", MOST_BLEED, usual=3)),
            card_size=("Size", SizeChoice("Card", sizes, CARD_LIMITS, card_size)),
            pictures=("Pictures", PathChoice("Picture folder", "Choose folder…", lambda: ask_folder(self, "Pictures"))),
            properties=("", self.properties),
        )
        ways = {"auto": "Whichever holds most", "portrait": "Portrait", "landscape": "Landscape"}
        self._group(
            "Sheet",
            paper=("Paper", SizeChoice("Paper", {name: name.title() for name in PAPERS}, PAPER_LIMITS, paper_size)),
            orientation=("Layout", Choice("Orientation", ways)),
            margin=("Margin", Length("Margin", 0, 100)),
            gap=("Gap", Length("Gap between cards", 0, 50)),
            bleed=("Bleed", Length("Bleed", 0, 10)),
            cut=("Cutting", Choice("Cutting guides", {"marks": "Marks", "lines": "Lines", "none": "No guides"})),
            cut_width=("Line", Length("Width of the cutting guides", 0.05, 1, 0.05, 2)),
            dpi=("Resolution", self.dpi),
        )
        flips = {"none": "None", "long-edge": "Turn by long edge", "short-edge": "Turn by short edge"}
        self._group(
            "Backs",
            backs=("Duplex", Choice("Backs", flips)),
            back_picture=("Picture", PathChoice("Back's picture", "Choose file…", lambda: ask_picture(self, "Back"))),
            back_offset=("Offset", Offset(MOST_OFFSET)),
        )
        self.reset = button("Reset settings", self._reset, "link")
        self.setLayout(column(self._form, STRETCH, self.reset))
        self.set_settings(settings)

    def settings(self) -> PrintSettings:
        values = {name: field.value() for name, field in self.fields.items() if field is not self.properties}
        return PrintSettings().changed(**values, properties=self.properties.isChecked())

    def set_settings(self, settings: PrintSettings) -> None:
        with QSignalBlocker(self):
            self.properties.setChecked(settings.properties)
            self.dpi.setValue(settings.dpi)
            for name, field in self.fields.items():
                if field not in (self.properties, self.dpi):
                    field.set_value(getattr(settings, name))
        self.show_for(self._product)

    def show_for(self, product: str) -> None:
        self._product = product
        used = set(_USED[product])
        if self.fields["backs"].value() == "none" and product in ("sheets", "png"):
            used -= {"back_picture", "back_offset"}
        if self.fields["style"].value() != "scan" and "back_picture" not in used:
            used.discard("scan_bleed")
        if self.fields["cut"].value() == "none":
            used.discard("cut_width")
        for heading, names in self._groups.items():
            self._form.setRowVisible(heading, not used.isdisjoint(names))
            for name in names:
                self._form.setRowVisible(self.fields[name], name in used)

    def _group(self, title: str, **rows: tuple[str, Any]) -> None:
        heading = label(title, "heading")
        heading.setContentsMargins(0, 8 if self._groups else 0, 0, 0)
        self._form.addRow(heading)
        self._groups[heading] = list(rows)
        for name, (words, field) in rows.items():
            self.fields[name] = field
            self._form.addRow(label(words, "muted"), field)
            signal = (
                field.toggled if field is self.properties else field.valueChanged if field is self.dpi else field.edited
            )
            signal.connect(self._edited)

    def _edited(self) -> None:
        self.show_for(self._product)
        self.edited.emit()

    def _reset(self) -> None:
        """The offset took a test print to find, so it stays."""
        self.set_settings(PrintSettings(back_offset=self.fields["back_offset"].value()))
        self.edited.emit()
