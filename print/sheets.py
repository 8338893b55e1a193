"""Where things of one size go on a sheet, where their backs go, and where to cut."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckbuilder.cards.names import listed
from deckbuilder.errors import InputError
from deckbuilder.print.drawing import BLACK, Box, Item, Shape, Size
from deckbuilder.print.outlines import line
from deckbuilder.print.settings import PrintSettings

USUAL = 3
"""People expect three rows of three."""
_MARK, _CLEARANCE, _SLACK = 4.0, 0.5, 1e-6


class Grid(NamedTuple):
    """Centred on the page, so that it lies on itself when the sheet is turned over."""

    page: Size
    piece: Size
    columns: int
    rows: int
    spacing: float
    """From one piece's cut edge to the next one's."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def is_landscape(self) -> bool:
        return self.page.width > self.page.height

    def box(self, place: int) -> Box:
        row, column = divmod(place, self.columns)
        across, down = self.piece.width + self.spacing, self.piece.height + self.spacing
        left = (self.page.width - self.columns * across + self.spacing) / 2
        top = (self.page.height - self.rows * down + self.spacing) / 2
        return Box(left + column * across, top + row * down, *self.piece)


def pages_allowed(settings: PrintSettings) -> list[Size]:
    upright = settings.sheet
    ways = {"portrait": upright, "landscape": Size(upright.height, upright.width)}
    return [page for name, page in ways.items() if settings.orientation in ("auto", name)]


def printable_area(page: Size, settings: PrintSettings, least: float, needs: float, what: str) -> Box:
    """The page within its margins, which are at least `least`. Both of its sides must reach `needs`."""
    margin = max(settings.margin, least)
    area = Box(0, 0, *page).inset(margin)
    if min(area.width, area.height) < needs:
        raise InputError(f"a {what} needs {needs:g} mm each way within margins of {margin:g} mm; choose larger paper")
    return area


def plan(piece: Size, settings: PrintSettings, what: str = "card") -> Grid:
    """The orientation that holds most, and portrait where it makes no difference. Nothing is ever shrunk."""
    spacing = 2 * settings.bleed + settings.gap

    def count(paper: float, side: float) -> int:
        return max(0, int((paper - 2 * settings.margin + settings.gap) / (side + spacing) + _SLACK))

    grids = [
        Grid(page, piece, count(page.width, piece.width), count(page.height, piece.height), spacing)
        for page in pages_allowed(settings)
    ]
    best = max(grids, key=lambda grid: grid.capacity)
    if not best.capacity:
        raise InputError(
            f"a {what} of {piece} does not fit on {settings.paper_name} with {_allowances(settings)}; "
            "choose larger paper or smaller margins"
        )
    return best


def why_fewer(grid: Grid, settings: PrintSettings) -> str:
    """Empty if the page holds nine or more."""
    if grid.capacity >= USUAL * USUAL:
        return ""
    lacks = []
    for direction, paper, side in zip(("columns", "rows"), pages_allowed(settings)[0], grid.piece, strict=True):
        needed = USUAL * (side + grid.spacing) - settings.gap + 2 * settings.margin
        if needed > paper + _SLACK:
            lacks.append(f"three {direction} need {needed:g} mm and {settings.paper_name} has {paper:g}")
    return f"{grid.capacity} to a page, not 9: with {grid.piece} cards, {_allowances(settings)}, {'; '.join(lacks)}"


def _allowances(settings: PrintSettings) -> str:
    parts = {"bleed": settings.bleed, "gaps": settings.gap, "margins": settings.margin}
    return listed([f"{length:g} mm {name}" for name, length in parts.items() if length or name == "margins"])


def turns_top_to_bottom(page: Size, flip: str) -> bool:
    """Whether the printer turns the sheet about its horizontal axis, as the page is read."""
    return (flip == "long-edge") == (page.width > page.height)


def behind(box: Box, page: Size, settings: PrintSettings) -> Box:
    """The place on the next page that is printed behind a box."""
    right, down = settings.back_offset
    if turns_top_to_bottom(page, settings.backs):
        return box._replace(x=box.x + right, y=page.height - box.bottom + down)
    return box._replace(x=page.width - box.right + right, y=box.y + down)


def cutting_guides(boxes: Sequence[Box], page: Size, settings: PrintSettings) -> list[Item]:
    """Marks or lines in line with every edge, which keep off the pieces and their bleed."""
    if settings.cut == "none":
        return []
    turned = [Box(box.y, box.x, box.height, box.width) for box in boxes]
    strokes = [line(x, start, x, end) for x, start, end in _upright_guides(boxes, page.height, settings)]
    strokes += [line(start, y, end, y) for y, start, end in _upright_guides(turned, page.width, settings)]
    return [Shape(stroke, None, BLACK, settings.cut_width, closed=False) for stroke in strokes]


def _upright_guides(boxes: Sequence[Box], length: float, settings: PrintSettings) -> Iterator[tuple[float, ...]]:
    covered = [box.inset(-settings.bleed) for box in boxes]
    for x in sorted({round(edge, 4) for box in boxes for edge in (box.x, box.right)}):
        spans = sorted((box.y, box.bottom) for box in covered if box.x - 1e-3 <= x <= box.right + 1e-3)
        for count, ((_, start), (end, _)) in enumerate(pairwise([(0.0, 0.0), *spans, (length, length)])):
            if end - start < 0.4:
                continue
            clearance = min(_CLEARANCE, (end - start) / 5)
            after_piece, before_piece = count > 0, count < len(spans)
            start, end = start + clearance * after_piece, end - clearance * before_piece
            if settings.cut == "lines" or end - start <= _MARK * (after_piece + before_piece):
                yield x, start, end
                continue
            if after_piece:
                yield x, start, start + _MARK
            if before_piece:
                yield x, end - _MARK, end
