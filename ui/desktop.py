"""The program's icon, and its entry in the desktop's list of applications."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from deckbuilder.errors import InputError
from deckbuilder.files import write_text

ICON = Path(__file__).parent / "icon.svg"
HAS_DESKTOP_ENTRIES = sys.platform not in ("win32", "darwin")
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Deckbuilder
Comment=Build decks, practise duels and print proxies
Exec={python} -m deckbuilder
Icon={icon}
Categories=Game;CardGame;
StartupWMClass=deckbuilder
"""


def install_desktop_entry() -> Path:
    if not HAS_DESKTOP_ENTRIES:
        raise InputError("desktop entries are for Linux and BSD desktops")
    entry = user_data_path() / "applications" / "deckbuilder.desktop"
    icon = user_data_path() / "icons" / "hicolor" / "scalable" / "apps" / "deckbuilder.svg"
    # The specification escapes an argument once for its quotes, and again as a string.
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    texts = {icon: ICON.read_text(encoding="utf-8"), entry: _ENTRY.format(python=f'"{python}"', icon=icon)}
    for path, text in texts.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{path.parent}: cannot be made: {error.strerror}") from error
        write_text(path, text)
    return entry
