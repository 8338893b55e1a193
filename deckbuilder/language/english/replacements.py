"""Phrases for what happens instead of something else. Each gives a tuple of effects."""

from deckbuilder.language.english.events import about as happening_to
from deckbuilder.language.english.figures import Effects
from deckbuilder.language.parser.grammar import phrases
from deckbuilder.script.effects import Instead, Steps
from deckbuilder.script.terms import (
    IT,
    Cards,
    Trigger,
    Triggers,
    marked,
)
from deckbuilder.script.values import replace


def _instead(cards: Cards, happening: Triggers, steps: Steps = (), to: str = "") -> Effects | None:
    triggers = happening_to(cards, happening) or ()
    stoppable = all(frozenset({"destroy"}) in trigger.marks for trigger in triggers)
    if not triggers or any(trigger.event != "move" for trigger in triggers) or not (to or stoppable):
        return None
    return tuple(Instead(trigger, steps, to) for trigger in triggers)


_LEAVING = (Trigger("move", marks=marked("from:field")),)
_TO_THE_GRAVEYARD = (Trigger("move", marks=marked("to:graveyard")),)

phrases("would", {
    "would [ever] be {fates}": lambda fates: (fates,),
    "is {fates}": lambda fates: (fates,),
    "would leave the field": _LEAVING,
})  # fmt: skip

phrases("harm", {"battle": "battle", "effect": "effect"})
phrases("effects", {
    "{cards} sent to the Graveyard is (banished|removed from play) instead": lambda cards: (
        _instead(cards, _TO_THE_GRAVEYARD, to="banished")
    ),
    "{cards} {fates} {befalls} instead of going to the Graveyard": lambda cards, fates, befalls: (
        _instead(cards, (replace(fates, marks=fates.marks + marked("to:graveyard")),), to=befalls[0])
    ),
    "banish (it|them) when (it|they) leaves the field": _instead(IT, _LEAVING, to="banished"),
    "if {cards} {would} , banish it instead": lambda cards, would: _instead(cards, would, to="banished"),
    "if {cards} {happening:would} , {steps:deed} instead": _instead,
    "if {player} would gain {_:lp} , {steps:clause} instead": lambda player, steps: (
        Instead(Trigger("gain", player=player), steps),
    ),
    "if {player} would take damage , {steps:clause} instead": lambda player, steps: (
        Instead(Trigger("damage", player=player), steps),
    ),
    "if {player} would take {kind:harm} damage , {steps:clause} instead": lambda player, kind, steps: (
        Instead(Trigger("damage", player=player, marks=marked(kind)), steps),
    ),
})  # fmt: skip
