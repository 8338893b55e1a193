"""The tables of phrases are well formed, also where no card has used a line yet."""

import re

from deckbuilder.language import english  # noqa: F401 (it fills the grammar)
from deckbuilder.language.parser.grammar import GRAMMAR, GUARDS, TERMINALS


def test_every_slot_names_a_category():
    slots = {slot for _, pattern in GRAMMAR.phrases for slot in re.findall(r"\{(?:\w+:)?(\w+)\}", pattern)}
    assert len(slots) > 50
    assert slots - {*GRAMMAR.roots, *TERMINALS, *GUARDS} == set()
