"""`lflist.conf` ban lists and whitelists."""

import re
from dataclasses import replace

from deckbuilder.cards.banlist import Banlist
from deckbuilder.cards.names import plain_punctuation
from deckbuilder.errors import InputError
from deckbuilder.files import numbered_lines
from deckbuilder.formats.contents import Contents, Skipped, quoted

MAX_BANLISTS = 2000
_ENTRY = re.compile(r"([0-9]{1,12})\s+(-?[0-9]{1,3})(?:$|-|#|\s)")
_NAME_LINE = re.compile(r"^[ \t]*+!(?![ \t]*side\b)[ \t]*+\S", re.I | re.M)
_RULE_LINE = re.compile(r"^[ \t]*+(?:[0-9]++[^\S\n]++-?[0-9][^\S\n]*+(?:$|[-–—#])|\$whitelist)", re.I | re.M)


def looks_like_lflist(text: str, file_name: str = "") -> bool:
    named = _NAME_LINE.search(text)
    return (
        bool(named or _RULE_LINE.search(text))
        if file_name.lower().endswith(".conf")
        else bool(named and _RULE_LINE.search(text))
    )


def read_lflist(text: str, file_name: str) -> Contents:
    """Entries before the first `!Name` line are a list that is named after the file."""
    contents = Contents()
    lists = contents.banlists
    limits: dict[int, int] = {}
    for where, line in numbered_lines(text, file_name):
        plain = plain_punctuation(line[:40])
        if line.startswith(("#", "--", "–", "—")):
            continue
        entry, whitelist = _ENTRY.match(plain), plain.lower().startswith("$whitelist")
        if line.startswith("!") or ((entry or whitelist) and not lists):
            if len(lists) == MAX_BANLISTS:
                raise InputError(f"{where}: a file may have {MAX_BANLISTS:,} ban lists")
            limits = {}
            name = " ".join(line[1:200].split()) if line.startswith("!") else ""
            lists.append(Banlist(name or file_name.partition(".")[0], limits))
        if whitelist:
            lists[-1] = replace(lists[-1], whitelist=True)
        elif entry:
            limits[int(entry[1])] = max(0, int(entry[2]))
        elif not line.startswith("!"):
            contents.skipped.append(Skipped(where, f"{quoted(line)} is not a passcode and a number of copies"))
    return contents
