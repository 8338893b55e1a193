"""The actions of Feste Druff. `card` is a card's `uid`, and `target` a seat."""

from collections.abc import Iterable

from deckbuilder.games.protocol import Action, IllegalAction

DISCARD = "discard"
PLAY = "play"
"""A style, a weapon, a healing or a defence."""
ATTACK = "attack"
"""With an attack card or the laid-out weapon. The option lists the reinforcements, as in "12 40"."""
PASS = "pass"
"""Takes the attack, less what the defences so far keep off."""
END = "end"

DRAW = Action(END, option="discarding")
END_TURN = Action(END)
TAKE_IT = Action(PASS)


def attack_action(card: int, target: int, reinforcements: Iterable[int] = ()) -> Action:
    return Action(ATTACK, card, target, " ".join(map(str, reinforcements)))


def reinforcements_of(action: Action) -> tuple[int, ...]:
    try:
        return tuple(map(int, action.option.split()))
    except ValueError:
        raise IllegalAction("Those are not reinforcements.") from None
