"""`lflist.conf` ban lists and whitelists."""

import re
from dataclasses import replace

from deckbuilder.cards.banlist import Banlist
from deckbuilder.formats.contents import Contents, Skipped

_ENTRY = re.compile(r"([0-9]{1,12})\s+(-?[0-9]{1,3})\s*(?:$|--|#|\s)")


def looks_like_lflist(text: str) -> bool:
    named = re.search(r"^\s*!(?!side\s*$)\S", text, re.I | re.M)
    return bool(named and re.search(r"^\s*(\d+[ \t]+-?\d[ \t]*($|--|#)|\$whitelist)", text, re.I | re.M))


def read_lflist(text: str, file_name: str) -> Contents:
    contents = Contents()
    lists = contents.banlists
    limits: dict[int, int] = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith(("#", "--")):
            continue
        if line.startswith("!"):
            limits = {}
            lists.append(Banlist(line[1:].strip() or file_name, limits))
        elif lists and line.lower().startswith("$whitelist"):
            lists[-1] = replace(lists[-1], whitelist=True)
        elif lists and (entry := _ENTRY.match(line)):
            limits[int(entry[1])] = max(0, int(entry[2]))
        else:
            reason = "is not a passcode and a number of copies" if lists else "stands before the first !Name line"
            contents.skipped.append(Skipped(f"{file_name}, line {number}", f'"{line[:40]}" {reason}'))
    return contents
