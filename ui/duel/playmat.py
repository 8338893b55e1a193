"""Where things lie on the card game's playmat. The players and the chain are in a panel to its left."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from deckbuilder.games.duel_monsters.model.enums import Phase
from deckbuilder.games.duel_monsters.model.zones import EXTRA_SLOTS, FIELD_SLOT, opposite_extra_slot
from deckbuilder.games.duel_monsters.view import DuelView
from deckbuilder.ui.duel.spots import (
    CARD,
    EDGE,
    LINK,
    MONSTERS,
    OTHERS,
    PHASE,
    PILE,
    PLATE,
    SLOT,
    Arrangement,
    Spot,
    card_rect,
    hand,
    heaped,
)

_PANEL, _WIDEST_PANEL, _PLATE_HEIGHT, _PHASE_HEIGHT = 170.0, 280.0, 46.0, 26.0
_SIDE, _HAND, _FAR_HAND, _WIDEST_CELL = 0.86, 1.16, 0.5, 1.3
"""The piles' columns as a share of a cell's width; the hands and the widest cell as a share of its height."""
_TALLEST_CELL = 190.0
_ROOMY = 700.0
"""From this height on, the far hand lies across the table, and not in the panel."""


class _Mat(NamedTuple):
    """Its measures. The far player's things are the near player's, turned about the centre."""

    centre: QPointF
    width: float
    height: float
    """These two are a cell's."""
    middle: float
    """The height of the row between the players."""
    slots: int

    def seen(self, rect: QRectF, far: bool) -> QRectF:
        return QRectF(self.centre * 2 - rect.bottomRight(), rect.size()) if far else rect

    def cell(self, column: float, row: int) -> QRectF:
        """Row 0 is the middle one, and 1 the monsters'."""
        top = self.middle / 2 + (row - 1) * self.height if row else -self.middle / 2
        left = (column - self.slots / 2) * self.width
        return QRectF(left, top, self.width, self.height if row else self.middle).translated(self.centre)

    def beside(self, right: bool, place: int) -> QRectF:
        """Each side has five places, from the far edge to the near one."""
        step, across = (4 * self.height + self.middle) / 5, (self.slots + _SIDE) / 2 * self.width
        rect = QRectF(0, 0, _SIDE * self.width, step)
        rect.moveCenter(self.centre + QPointF(across if right else -across, (place - 2) * step))
        return rect


def playmat(view: DuelView, near: int, table: QRectF) -> Arrangement:
    board, far = view.board, 1 - near
    roomy, across = table.height() >= _ROOMY, board.slots + 2 * _SIDE
    rows, fixed = (5, 6.0) if board.extra_zones else (4, _PHASE_HEIGHT + 16)
    depth = rows + _HAND + _FAR_HAND * roomy
    free = table.width() - _PANEL - EDGE
    height = min((table.height() - fixed - 4 * roomy) / depth, free / across, _TALLEST_CELL)
    width = min(free / across, height * _WIDEST_CELL)
    panel = QRectF(table.left(), table.top(), min(table.width() - across * width - EDGE, _WIDEST_PANEL), table.height())
    room = table.adjusted(panel.width() + EDGE, 0, 0, 0)
    middle = height if board.extra_zones else _PHASE_HEIGHT + 10
    top = room.top() + (table.height() - depth * height - fixed - 4 * roomy) / 2 + (_FAR_HAND * height + 4) * roomy
    mat = _Mat(QPointF(room.center().x(), top + 2 * height + middle / 2), width, height, middle, board.slots)

    result = Arrangement()
    for seat in (far, near):
        rows_of_zones = mat.cell(0, 1).united(mat.cell(board.slots - 1, 2))
        result.mats.append((seat, mat.seen(rows_of_zones, seat == far)))
        result.spots += _side(view, seat, mat, seat == far)
    result.spots += _middle_row(view, near, mat)
    strip = QRectF(room.left(), mat.cell(0, 2).bottom() + 5, room.width(), _HAND * height)
    result.spots += hand(view.seats[near], near, strip)
    far_plate = QRectF(panel.left(), panel.top(), panel.width(), _PLATE_HEIGHT)
    near_plate = far_plate.translated(0, panel.height() - _PLATE_HEIGHT)
    result.spots += [Spot(PLATE, far_plate, far), Spot(PLATE, near_plate, near)]
    strip = QRectF(room.left(), top - _FAR_HAND * height - 4, room.width(), _FAR_HAND * height)
    strip = strip if roomy else QRectF(panel.left(), far_plate.bottom() + 6, panel.width(), 62)
    result.spots += hand(view.seats[far], far, strip)
    panel.setTop((far_plate if roomy else strip).bottom() + 8)
    panel.setBottom(near_plate.top() - 8)
    result.spots += _duelists(view, near, panel)
    result.chain = panel
    result.spots += _links(view, panel)
    return result


def _side(view: DuelView, seat: int, mat: _Mat, far: bool) -> Iterator[Spot]:
    zones = [
        (row, slot, mat.cell(slot, depth)) for depth, row in ((1, MONSTERS), (2, OTHERS)) for slot in range(mat.slots)
    ]
    for row, slot, cell in (*zones, (OTHERS, FIELD_SLOT, mat.beside(False, 3))):
        rect = mat.seen(cell, far)
        yield Spot(SLOT, rect.adjusted(2, 2, -2, -2), seat, row, number=slot, far=far)
        cards = [each for each in view.seats[seat].field if each.monster == (row == MONSTERS)]
        # A card for which no zone was left lies on the last.
        here = [
            (seat, each)
            for each in cards
            if slot == (each.slot if each.slot in EXTRA_SLOTS else min(each.slot, mat.slots - 1))
        ]
        yield from heaped(here, _square(rect), far=far)
    for pile, right, place in (("extra", False, 4), ("banished", True, 2), ("graveyard", True, 3), ("deck", True, 4)):
        rect = mat.seen(mat.beside(right, place), far)
        yield Spot(PILE, card_rect(rect.center(), rect.height() * 0.9), seat, pile)


def _square(cell: QRectF) -> QRectF:
    """So that a card is as large sideways as upright."""
    spare = max(0.0, cell.width() - cell.height()) / 2
    return cell.adjusted(spare, 0, -spare, 0)


def _middle_row(view: DuelView, near: int, mat: _Mat) -> Iterator[Spot]:
    """The Extra Monster Zones, by the near player's names, and the phases in the gaps between them."""
    columns = (1, mat.slots - 2) if view.board.extra_zones else ()
    for slot, column in zip(EXTRA_SLOTS, columns, strict=False):
        cell = mat.cell(column, 0)
        yield Spot(SLOT, cell.adjusted(2, 2, -2, -2), near, MONSTERS, number=slot)
        for seat, own_slot in ((near, slot), (1 - near, opposite_extra_slot(slot))):
            here = [(seat, each) for each in view.seats[seat].field if each.monster and each.slot == own_slot]
            yield from heaped(here, _square(cell), far=seat != near)
    gaps = [mat.cell(column, 0) for column in range(mat.slots) if column not in columns]
    phases = list(Phase) if view.phase and gaps else []
    if not columns:
        gaps = [gaps[0].united(gaps[-1])]
    abreast = -(-len(phases) // max(1, len(gaps)))
    for number, phase in enumerate(phases):
        gap = gaps[number // abreast].adjusted(2, 0, -2, 0)
        height = max(_PHASE_HEIGHT, mat.middle * 0.3)
        rect = QRectF(gap.left(), gap.center().y() - height / 2, gap.width() / abreast, height)
        yield Spot(PHASE, rect.translated(number % abreast * rect.width(), 0).adjusted(2, 0, -2, 0), place=phase.value)


def _duelists(view: DuelView, near: int, panel: QRectF) -> list[Spot]:
    """Each lies next to its player's plate, and takes that room from the panel."""
    spots, height = [], min(panel.height() / 4, 110)
    for seat, side in enumerate(view.seats):
        if side.duelist:
            down = panel.bottom() - height / 2 if seat == near else panel.top() + height / 2
            spots.append(
                Spot(CARD, card_rect(QPointF(panel.center().x(), down), height), seat, "duelist", side.duelist)
            )
            panel.adjust(0, (height + 6) * (seat != near), 0, -(height + 6) * (seat == near))
    return spots


def _links(view: DuelView, room: QRectF) -> Iterator[Spot]:
    """A stack, with the last link on top."""
    step = min(room.width() * 0.42, (room.height() - 20) / max(1, len(view.links)))
    bottom = room.center().y() + 10 + step * len(view.links) / 2
    for number, link in enumerate(view.links):
        rect = QRectF(room.left(), bottom - (number + 1) * step, room.width(), step * 0.94)
        yield Spot(LINK, rect, link.seat, shown=link.shown, number=number)
