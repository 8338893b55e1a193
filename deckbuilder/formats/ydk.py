"""`.ydk` decks: one passcode a line."""

import re

from deckbuilder.cards.deck import MAX_DECK_CARDS, SECTIONS, Deck, Decklist, Ref
from deckbuilder.cards.records import MAX_PASSCODE
from deckbuilder.errors import InputError
from deckbuilder.formats.contents import Contents, Skipped

_PASSCODE = re.compile(r"0*([0-9]{1,10})(?:$|\s|--|#)")
# To other programs these are comments, so a deck of ours opens there and still comes back whole.
_RULES = re.compile(r"#rules (\S+)")
_WITHOUT_PASSCODE = re.compile(r"#(card|duelist) (\S+) (.+)")


def looks_like_ydk(text: str) -> bool:
    lines = [line for line in map(str.strip, text.lower().split("\n")) if line]
    if any(line.replace(" ", "") in ("#main", "#extra", "!side") for line in lines):
        return True
    cards = [line for line in lines if not line.startswith(("#", "!"))]
    return 2 * sum(bool(re.match(r"[0-9]{4,}(\s|$)", line)) for line in cards) > len(cards)


def read_ydk(text: str, deck_name: str, file_name: str) -> Contents:
    contents = Contents()
    sections: dict[str, list[Ref]] = {name: [] for name in SECTIONS}
    section, rules = "main", "tcg"
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("!"):
            section = "side"
        elif line.lower().replace(" ", "") in ("#main", "#extra"):
            section = line[1:].strip().lower()
        elif match := _RULES.fullmatch(line):
            rules = match[1]
        elif match := _WITHOUT_PASSCODE.fullmatch(line):
            ref = Ref(match[2].strip("?"), None, match[3])
            sections[section if match[1] == "card" else "duelist"].append(ref)
        elif (match := _PASSCODE.match(line)) and 0 < int(match[1]) <= MAX_PASSCODE:
            sections[section].append(Ref(passcode=int(match[1])))
        elif line and not line.startswith("#"):
            contents.skipped.append(Skipped(f"{file_name}, line {number}", f'"{line[:40]}" is not a passcode'))
        if number > 3 * MAX_DECK_CARDS or len(sections[section]) > MAX_DECK_CARDS:
            raise InputError(f"{file_name}, line {number}: a deck may have {MAX_DECK_CARDS:,} cards in a section")
    deck = Deck(deck_name, rules)
    for name, refs in sections.items():
        deck = deck.with_section(name, refs)
    contents.decks.append(deck)
    return contents


def write_ydk(decklist: Decklist) -> str:
    deck = decklist.deck
    lines = ["#created by Deckbuilder", f"#rules {deck.rules}"]
    lines += [_named("duelist", ref, decklist) for ref in deck.duelist]
    for section, heading in (("main", "#main"), ("extra", "#extra"), ("side", "!side")):
        lines.append(heading)
        lines += [str(decklist.passcode(ref) or _named("card", ref, decklist)) for ref in deck.section(section)]
    return "\n".join(lines) + "\n"


def ydk_warnings(decklist: Decklist) -> list[str]:
    lacking = [line.name for line in decklist.lines() if not decklist.passcode(line.refs[0])]
    return [f"Without a passcode, so only Deckbuilder will read them: {', '.join(lacking)}."] if lacking else []


def _named(marker: str, ref: Ref, decklist: Decklist) -> str:
    card = decklist.card(ref)
    card_id, name = (card.id, card.name) if card else (ref.card_id, ref.name)
    return f"#{marker} {'-'.join(card_id.split()) or '?'} {' '.join(name.split()) or ref.passcode}"
