"""A file or a pasted text, as the readers of all formats get it."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from deckbuilder.errors import InputError
from deckbuilder.files import decode_text
from deckbuilder.formats import archives
from deckbuilder.formats.sheets import grids
from deckbuilder.formats.sheets.columns import Choices
from deckbuilder.formats.sheets.sheet import Sheet
from deckbuilder.progress import Progress, silent


@dataclass(frozen=True)
class Source:
    name: str
    """What stands for it in messages."""
    data: bytes
    """Of a large file, only the start."""
    path: Path | None = None
    deck_name: str = ""
    choices: Choices = field(default_factory=Choices)
    progress: Progress = silent

    @property
    def file(self) -> Path:
        if self.path is None:
            raise InputError(f"{self.name}: can only be read from a file")
        return self.path

    def has_signature(self, signature: bytes) -> bool:
        return self.path is not None and self.data.startswith(signature)

    @cached_property
    def text(self) -> str:
        where = str(self.path or self.name)
        text = decode_text(self.data, where)
        if not text.strip():
            raise InputError(f"{where}: is empty")
        return text

    @cached_property
    def sheet(self) -> Sheet | None:
        """Its rows, if it is a workbook or a text with columns."""
        if self.has_signature(archives.SIGNATURE):
            return _workbook(self.file, self.choices)
        return grids.sheet_of_text(self.text, self.name, self.choices)


def _workbook(path: Path, choices: Choices) -> Sheet:
    with archives.open_zip(path) as archive:
        members = archive.namelist()
    if "xl/workbook.xml" not in members:
        advice = "save it as .xlsx or .csv" if "content.xml" in members else "unpack it and import its folder"
        raise InputError(f"{path}: is a ZIP archive, but neither an .xlsx workbook nor a pack; {advice}")
    return grids.sheet_of_workbook(path, choices)
