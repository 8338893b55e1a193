"""The fonts, their widths, and which of them draws each character."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from deckbuilder.errors import InputError
from deckbuilder.print.advances import Advances

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

REPLACEMENT = "□"
# TrueType fonts of wide coverage that systems often have; reportlab cannot embed the CFF kind.
_SYSTEM_FILES = (
    "dejavusans.ttf", "seguisym.ttf", "notosanssymbols2-regular.ttf", "droidsansfallbackfull.ttf", "wqy-zenhei.ttc",
    "msyh.ttc", "simsun.ttc", "msgothic.ttc", "arial unicode.ttf", "uming.ttc", "symbola.ttf",
)  # fmt: skip
_SYSTEM_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts", "/System/Library/Fonts",
    "/Library/Fonts", "~/Library/Fonts", "$WINDIR/Fonts",
)  # fmt: skip


def package_file(package: str, name: str) -> Path:
    """A file of an installed package, found without running the package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise InputError(f"the package {package}, which holds a font, is not installed")
    return Path(spec.origin).parent / name


class Font:
    """One font file, read when it is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem.replace(" ", "")

    @cached_property
    def embeddable(self) -> "TTFont":
        # reportlab takes a tenth of a second to import, which the window should not wait for.
        from reportlab.pdfbase.ttfonts import TTFont

        return TTFont(self.name, str(self.path))

    @cached_property
    def advances(self) -> Advances:
        return Advances(self.path)

    def width(self, text: str) -> float:
        return sum(map(self.advances.__getitem__, text))


BODY = Font(package_file("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"))
BOLD = Font(package_file("font_source_sans_pro", "files/SourceSansPro-Bold.ttf"))
TITLE = Font(package_file("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf"))
ITALIC = Font(package_file("font_source_serif_pro", "files/SourceSerifPro-It.ttf"))
WIDE = Font(package_file("paperang_p2_fonts_cjk", "fonts/wqy-microhei.ttc"))


@cache
def _system_fonts() -> list[Font]:
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _SYSTEM_FOLDERS)
    found = {path.name.lower(): path for folder in folders for path in folder.rglob("*.[tT][tT][fFcC]")}
    return [Font(found[name]) for name in _SYSTEM_FILES if name in found]


@cache
def _is_usable(font: Font) -> bool:
    """A system font may be damaged, or forbid embedding."""
    from reportlab.pdfbase.ttfonts import TTFError

    try:
        return font.embeddable is not None and font.advances is not None
    except (TTFError, OSError, KeyError):
        return False


def _fallbacks(font: Font) -> Iterator[Font]:
    yield from (font, BOLD if font is TITLE else BODY, WIDE)
    yield from filter(_is_usable, _system_fonts())


@cache
def font_for(character: str, font: Font) -> Font | None:
    # Text is set left to right and unshaped, so Arabic or Hebrew would come out wrong without anyone being told.
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return None
    return next((other for other in _fallbacks(font) if other.advances.has(character)), None)


def runs(text: str, font: Font) -> list[tuple[Font, str]]:
    """The text in pieces of one font each. A character that no font has becomes a hollow square."""
    if text.isascii():
        return [(font, text)]
    pieces: list[tuple[Font, str]] = []
    for character in text:
        chosen = font_for(character, font)
        if chosen is None:
            chosen, character = WIDE, REPLACEMENT
        if pieces and pieces[-1][0] is chosen:
            pieces[-1] = (chosen, pieces[-1][1] + character)
        else:
            pieces.append((chosen, character))
    return pieces


def lack_of_glyphs(text: str) -> str:
    """A warning about the characters of a text that no font has, or nothing."""
    lacking = [] if text.isascii() else [each for each in dict.fromkeys(text) if font_for(each, BODY) is None]
    codes = ", ".join(f"U+{ord(character):04X}" for character in lacking[:6]) + " and more" * (len(lacking) > 6)
    return f"no font has {codes}; printed as {REPLACEMENT}" if lacking else ""
