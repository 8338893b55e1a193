"""The archetype names in a `strings.conf`."""

import re

from deckbuilder.formats.contents import Contents, Skipped

_SETNAME = re.compile(r"!setname\s+0x([0-9a-f]{1,4})\s+([^\t]+)", re.I)


def looks_like_strings(text: str) -> bool:
    return re.search(r"^!(setname|system|counter|victory)\s", text, re.I | re.M) is not None


def read_strings(text: str, file_name: str) -> Contents:
    contents = Contents()
    for number, line in enumerate(text.split("\n"), 1):
        if match := _SETNAME.match(line.strip()):
            contents.archetypes[int(match[1], 16)] = match[2].strip()
        elif line.lower().startswith("!setname"):
            contents.skipped.append(Skipped(f"{file_name}, line {number}", "is not of the form !setname 0xCODE Name"))
    return contents
