"""The widths of a font's characters, looked up one at a time.

reportlab and fontTools both unpack a whole font, which for the Chinese one takes 0.3 s and 27 MB to measure one "●".
"""

import struct
from bisect import bisect_left
from pathlib import Path

# Platform and encoding of the Unicode character maps, the fullest first.
_UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3))


class Advances(dict[str, float]):
    """In ems. A character that the font lacks is a KeyError."""

    def __init__(self, path: Path) -> None:
        from fontTools.ttLib.sfnt import SFNTReader

        with path.open("rb") as file:
            tables = SFNTReader(file, fontNumber=0)
            self._cmap, self._metrics = bytes(tables["cmap"]), bytes(tables["hmtx"])
            (self._units,) = struct.unpack_from(">H", tables["head"], 18)
            (self._measured,) = struct.unpack_from(">H", tables["hhea"], 34)
        records = (struct.unpack_from(">HHI", self._cmap, 4 + 8 * number) for number in range(self._number(2)))
        starts = {(platform, encoding): start for platform, encoding, start in records}
        self._start: int = starts[next(filter(starts.__contains__, _UNICODE_MAPS), (3, 1))]

    def has(self, character: str) -> bool:
        return bool(self._glyph(ord(character)))

    def __missing__(self, character: str) -> float:
        glyph = self._glyph(ord(character))
        if not glyph:
            raise KeyError(character)
        # Glyphs after the last measured one share its width.
        (advance,) = struct.unpack_from(">H", self._metrics, 4 * min(glyph, self._measured - 1))
        self[character] = advance / self._units
        return self[character]

    def _number(self, at: int, size: int = 2) -> int:
        return int.from_bytes(self._cmap[at : at + size])

    def _glyph(self, code: int) -> int:
        return self._in_groups(code) if self._number(self._start) == 12 else self._in_segments(code)

    def _in_groups(self, code: int) -> int:
        """A character map of format 12: runs of first code, last code and first glyph."""
        first = self._start + 16
        groups = range(first, first + 12 * self._number(self._start + 12, 4), 12)
        found = bisect_left(groups, code, key=lambda at: self._number(at + 4, 4))
        if found == len(groups) or code < self._number(groups[found], 4):
            return 0
        return self._number(groups[found] + 8, 4) + code - self._number(groups[found], 4)

    def _in_segments(self, code: int) -> int:
        """A character map of format 4: four parallel arrays of last code, first code, delta and offset."""
        length = self._number(self._start + 6)
        ends = range(self._start + 14, self._start + 14 + length, 2)
        found = bisect_left(ends, code, key=self._number)
        if found == len(ends):
            return 0
        places = [ends[found] + 2 + length * array for array in (1, 2, 3)]
        first, delta, offset = map(self._number, places)
        if code < first:
            return 0
        if not offset:
            return (code + delta) & 0xFFFF
        glyph = self._number(places[2] + offset + 2 * (code - first))
        return glyph and (glyph + delta) & 0xFFFF
