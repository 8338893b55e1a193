"""What an effect would do, as far as its steps show before it is carried out."""

from deckbuilder.script.abilities import Script
from deckbuilder.script.effects import (
    As,
    ChangeLife,
    Choose,
    Draw,
    Fuse,
    If,
    MakeTokens,
    May,
    OneOf,
    Ritual,
    Send,
    Steps,
    Summon,
)
from deckbuilder.script.selectors import FACE_DOWN
from deckbuilder.script.terms import DONE, Cards, Has

_CHOSEN = ("it", "that", "targets")
_OTHER_KINDS = frozenset({"kind:spell", "kind:trap", "kind:equip"})


def deeds_at_once(script: Script) -> tuple[str, ...]:
    activation = script.activation
    if activation is None or activation.triggers or activation.conditions:
        return ()
    return tuple(sorted(deeds(activation.setup + activation.steps) & {"damage", "destroy"}))


def deeds(steps: Steps, actor: str = "you") -> frozenset[str]:
    """Of "damage" to an opponent, "destroy" a monster, "destroy-back" for other cards, "discard", "draw", "summon"."""
    found: set[str] = set()
    chosen = Cards()
    for step in steps:
        if isinstance(step, Choose):
            chosen = step.cards
        elif isinstance(step, ChangeLife) and step.how in ("damage", "lose"):
            found |= {"damage"} if (actor if step.player == "actor" else step.player) != "you" else set()
        elif isinstance(step, Send) and step.how == "destroy":
            found |= _destroyed(chosen if step.cards.ref in _CHOSEN else step.cards)
        elif isinstance(step, Send) and step.how == "discard" and "opponent" not in (actor, step.cards.whose):
            found.add("discard")
        elif isinstance(step, Draw):
            found.add("draw")
        elif isinstance(step, Summon | MakeTokens | Fuse | Ritual):
            found.add("summon")
        elif isinstance(step, As):
            found |= deeds(step.steps, step.player)
        elif isinstance(step, May) or (isinstance(step, If) and step.conditions == (DONE,)):
            found |= deeds(step.steps, actor)
        elif isinstance(step, OneOf):
            found = found.union(*(deeds(option.setup + option.steps, actor) for option in step.options))
    return frozenset(found)


def _destroyed(cards: Cards) -> set[str]:
    kinds = [test.tags for test in cards.tests if isinstance(test, Has)]
    no_monster = any(tags & _OTHER_KINDS and "kind:monster" not in tags for tags in kinds)
    # In the rulesets that ban by deed no monster lies face down, so "a face-down card" is a spell or trap.
    no_monster = no_monster or (FACE_DOWN in cards.tests and not kinds)
    found = set() if cards.ref == "self" or no_monster else {"destroy"}
    if cards.ref in ("", *_CHOSEN) and frozenset({"kind:monster"}) not in kinds:
        found.add("destroy-back")
    return found.union(*map(_destroyed, cards.also))
