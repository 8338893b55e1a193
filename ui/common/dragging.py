"""Cards and files as they travel in a drag."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData

from deckbuilder.cards.deck import Ref

CARDS_TYPE = "application/x-deckbuilder-cards"


class Copy(NamedTuple):
    section: str
    """Where it lies in the open deck; nowhere if it comes from the catalogue."""
    ref: Ref


def packed(copies: Iterable[Copy]) -> QMimeData:
    data = QMimeData()
    data.setData(CARDS_TYPE, json.dumps(list(copies)).encode())
    return data


def unpacked(data: QMimeData) -> list[Copy]:
    copies = json.loads(bytes(data.data(CARDS_TYPE).data()) or "[]")
    return [Copy(section, Ref(*ref)) for section, ref in copies]


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
