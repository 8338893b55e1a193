"""Phrases for effects that reach into the course of the turns."""

from deckbuilder.language.parser.grammar import phrase, phrases
from deckbuilder.script.effects import EndTurn, Later, Look, Send, Steps
from deckbuilder.script.selectors import ANYTHING, adding, passing
from deckbuilder.script.terms import IT, THEM, Cards, InState, Trigger, Until
from deckbuilder.script.values import replace


def _infecting(controlled: Cards, ordinal: int, victims: Cards) -> Steps:
    """What is done to the opponent's cards now is done to each that they draw, too."""
    hand, field = (Cards(places=(place,), whose="opponent") for place in ("hand", "field"))
    seen = replace(hand, also=(replace(field, tests=controlled.tests),))
    now, later = (Send(adding(cards, *victims.tests), "graveyard", "destroy") for cards in (THEM, IT))
    drawing = Trigger("draw", ANYTHING, player="opponent", each=True)
    return Look(seen), now, Later(drawing, (Look(IT), later), until=Until("turn", "opponent", ordinal))


phrases("clause", {
    "(it (becomes|is now) the End Phase [of this turn]|end (this|the) turn)": (EndTurn(),),
    "look at your opponent's hand , all {controlled:description} they control , and all cards they draw {ordinal:watch}"
    " , and destroy all {victims:infected}": _infecting,
})  # fmt: skip
phrase(
    "watch",
    "until (the {ordinal} end of their turn|the end of their {ordinal} turn [{_:since}])",
    lambda ordinal: ordinal,
)
phrases("infected", {
    "those {described}": lambda described: described,
    "cards of that declared type": passing(InState("declared")),
})  # fmt: skip
