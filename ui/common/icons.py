"""Icons that take their colour from the theme. The names are those of Material Design Icons 6."""

import json
from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from deckbuilder.ui.common.theme import colour, package_folder


@cache
def _glyphs() -> tuple[str, dict[str, str]]:
    folder = package_folder("qtawesome") / "fonts"
    font_id = QFontDatabase.addApplicationFont(str(max(folder.glob("materialdesignicons6-*.ttf"))))
    codes = json.loads(max(folder.glob("materialdesignicons6-*.json")).read_bytes())
    return QFontDatabase.applicationFontFamilies(font_id)[0], codes


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, tint: QColor) -> None:
    family, codes = _glyphs()
    font = QFont(family)
    font.setPixelSize(max(1, round(min(rect.width(), rect.height()))))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.save()
    painter.setFont(font)
    painter.setPen(tint)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))
    painter.restore()


class _GlyphEngine(QIconEngine):
    def __init__(self, name: str, tint: str) -> None:
        super().__init__()
        self._name, self._tint = name, tint

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        tint = "faint" if mode == QIcon.Mode.Disabled else self._tint
        paint_icon(painter, rect, self._name, QColor(tint) if tint.startswith("#") else colour(tint))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _GlyphEngine(self._name, self._tint)


@cache
def icon(name: str, tint: str = "text") -> QIcon:
    """`tint` is the name of one of the theme's colours, or "#rrggbb"."""
    if name not in _glyphs()[1]:
        raise KeyError(f"no icon is named {name}")
    return QIcon(_GlyphEngine(name, tint))
