"""Icons as outlines, taken from two icon fonts, so that they centre exactly and stay out of a PDF's text."""

import json
import threading
from functools import cache
from typing import Any

from deckbuilder.print.drawing import Drawing, Outline, Placed, Shape, Size
from deckbuilder.print.fonts import package_file

_FAMILIES = {"fa": "fontawesome6-solid-webfont", "mdi": "materialdesignicons6-webfont"}
# Icons are kept this many units across, so that the three decimals of a PDF lose nothing.
_UNITS = 20
_reading = threading.Lock()


@cache
def _family(prefix: str) -> tuple[Any, dict[str, int]]:
    from fontTools.ttLib import TTFont

    folder, stem = package_file("qtawesome", "fonts"), _FAMILIES[prefix]
    codes = json.loads(next(folder.glob(f"{stem}-charmap*.json")).read_bytes())
    return TTFont(next(folder.glob(f"{stem}*.ttf"))), {name: int(code, 16) for name, code in codes.items()}


@cache
def _outline(name: str) -> Outline:
    """An icon such as "fa.dragon" about the origin."""
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import RecordingPen

    prefix, _, key = name.partition(".")
    pen = RecordingPen()
    with _reading:
        font, codes = _family(prefix)
        glyph = font["glyf"][font.getBestCmap()[codes[key]]]
        glyph.draw(pen, font["glyf"])
    xs, ys = zip(*glyph.coordinates, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    # A square icon looks larger than a slender one of the same length.
    scale = _UNITS / max(width, height, (width + height) * 0.56)

    def moved(point: tuple[float, float]) -> tuple[float, float]:
        return (point[0] - min(xs) - width / 2) * scale, (min(ys) + height / 2 - point[1]) * scale

    contours: list[list[tuple[float, ...]]] = []
    for verb, arguments in pen.value:
        points = [moved(point) for point in arguments if point]
        if verb == "moveTo":
            contours.append([points[0]])
        elif verb == "lineTo":
            contours[-1].append(points[0])
        elif verb == "qCurveTo":
            if arguments[-1] is None:
                points.append(((points[0][0] + points[-1][0]) / 2, (points[0][1] + points[-1][1]) / 2))
                contours.append([points[-1]])
            for (cx, cy), (x, y) in decomposeQuadraticSegment(points):
                x0, y0 = contours[-1][-1][-2:]
                contours[-1].append(((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y))
    return tuple(map(tuple, contours))


@cache
def _drawing(name: str, fill: str | None, stroke: str | None) -> Drawing:
    return Drawing(Size(_UNITS + 1, _UNITS + 1), (Shape(_outline(name), fill, stroke, 0.3),), centred=True)


def icon(name: str, x: float, y: float, size: float, fill: str | None, stroke: str | None = None) -> Placed:
    """An icon about a point."""
    return Placed(_drawing(name, fill, stroke), x, y, size / _UNITS)
