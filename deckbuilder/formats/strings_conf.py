"""The archetype names in a `strings.conf`."""

import re

from deckbuilder.files import numbered_lines
from deckbuilder.formats.contents import Contents, Skipped

_SETNAME = re.compile(r"!setname\s+0x0*([0-9a-f]{1,4})\s+([^\t]{1,200})", re.I)
_ANY_STRING = re.compile(r"^[ \t]*+!(setname|system|counter|victory)\s+[0-9]", re.I | re.M)


def looks_like_strings(text: str) -> bool:
    return _ANY_STRING.search(text) is not None


def read_strings(text: str, file_name: str) -> Contents:
    contents = Contents()
    for where, line in numbered_lines(text, file_name):
        if match := _SETNAME.match(line):
            contents.archetypes[int(match[1], 16)] = " ".join(match[2].split())
        elif line.lower().startswith("!setname"):
            contents.skipped.append(Skipped(where, "is not of the form !setname 0xCODE Name"))
    return contents
