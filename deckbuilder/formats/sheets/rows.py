"""A sheet's rows as cards, as a deck or as a collection."""

import re
from dataclasses import replace

from deckbuilder.cards.deck import Deck, Ref
from deckbuilder.cards.names import listed
from deckbuilder.cards.records import MAX_NAME, MAX_PASSCODE
from deckbuilder.errors import InputError
from deckbuilder.formats.contents import CardList, Contents, Copies, Listed, quoted
from deckbuilder.formats.sheets.cells import Cells, card_of
from deckbuilder.formats.sheets.columns import Choices, plan_for, section_of
from deckbuilder.formats.sheets.sheet import Sheet
from deckbuilder.progress import Progress, tracked

MAX_OWNED = 1_000_000
_PRINTING = re.compile(r" ?[(\[][^()\[\]]*[)\]]$")


def read_sheet(sheet: Sheet, deck_name: str, choices: Choices, progress: Progress) -> Contents:
    plan = plan_for(sheet, choices)
    if "name" not in plan.meanings and (plan.holds == "cards" or "passcode" not in plan.meanings):
        raise InputError(
            f"{sheet.name}: none of the columns ({listed(sheet.header[:30])}) is known to hold the cards' names; "
            'say which does, as in --column "Header=name"'
        )
    contents = Contents(skipped=list(sheet.skipped), notes=[plan.describe(sheet)], chosen_columns=dict(choices.columns))
    deck = CardList(sheet.name, Deck(deck_name, rules=""))
    lines = []
    for row in tracked(sheet.rows, f"Reading {sheet.name}", progress):
        cells = Cells(sheet, plan, row)
        try:
            cells.refuse_a_total()
            if plan.holds == "cards":
                contents.cards.append(card_of(cells, row.where))
                contents.card_places.append(row.where)
            else:
                lines.append(_listed(cells, row.where, plan.holds))
        except (InputError, ValueError) as error:
            contents.skip(row.where, error)
    if not (contents.cards or lines) and (contents.skipped or plan.holds != "deck"):
        raise InputError(": ".join(contents.skipped[0]) if contents.skipped else f"{sheet.name}: has only a header")
    if plan.holds == "deck":
        for line in lines:
            deck.add(line)
        return replace(contents, lists=[deck])
    return replace(contents, collection=lines)


def _listed(cells: Cells, where: str, holds: str) -> Listed:
    name, passcode = " ".join(cells.text("name").split()), cells.number("passcode") or None
    if not (name or passcode or cells.text("id")) or len(name) > MAX_NAME:
        raise ValueError(f"has a name of more than {MAX_NAME} characters" if name else "has no name")
    if passcode and passcode > MAX_PASSCODE:
        raise ValueError(f"{passcode} is not a passcode")
    number = cells.number("count")
    if number is None and cells.has("count"):
        raise ValueError(f"has no count for {quoted(name)}")
    if (number or 0) > MAX_OWNED:
        raise ValueError(f"has a count above {MAX_OWNED:,}")
    section = section_of(cells.text("section") or "main")
    if section is None:
        raise ValueError(f"{quoted(cells.text('section'))} is not main, extra, side or duelist")
    copies = Copies(Ref(cells.text("id"), passcode, name), 1 if number is None else number)
    if holds == "deck" or not name:
        return Listed(where, section, copies)
    # Collectors add the printing to the name, and their lists carry passcodes of other programs.
    refs = dict.fromkeys((copies.ref, Ref(name=name), Ref(name=_PRINTING.sub("", name) or name)))
    return Listed(where, section, copies, tuple(Copies(ref, copies.number) for ref in refs))
