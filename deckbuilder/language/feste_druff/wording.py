"""Effects in plain words again, so that an author sees what was understood."""

from deckbuilder.cards.names import counted
from deckbuilder.language.feste_druff import effects
from deckbuilder.language.feste_druff.effects import (
    YOU,
    Bonus,
    Counter,
    Damage,
    Deed,
    Effect,
    Guard,
    Ignore,
    Rule,
    Test,
)

_PLAYERS = {
    YOU: "you",
    effects.FOE: "the opponent",
    effects.ATTACKER: "the attacker",
    effects.TARGET: "the target",
    effects.OTHERS: "each other player",
}
_TIMES = {
    effects.PLAYED: "When it is played",
    effects.BEFORE: "Before defence is counted",
    effects.AFTER: "After the damage of your attack",
    effects.STRUCK: "After an attack on you",
    effects.TURN: "At the start of your turn",
}
_RULES = {
    "pierces": "Defence values do not count against the attack",
    "no counter": "The attack cannot be countered",
    "no ignoring": "The attack cannot be ignored",
    "doubles": "The attack's damage is doubled",
    "attacks": "You may attack {} times each turn",
    "hand": "You draw up to {} cards",
    "same names": "You may add reinforcements of the same name",
}
# Each as it holds, and as it does not.
_TESTS = {
    "with": ("the attack is made with “{name}”", "the attack is not made with “{name}”"),
    "by weapon": ("the attack is made with a weapon", "the attack is made with an attack card"),
    "counter": ("the attack is a counter-attack", "the attack is no counter-attack"),
    "reinforced": ("the attack is reinforced", "the attack is not reinforced"),
    "damage": ("the attack is for {number} or less", "the attack is for more than {number}"),
    "hit": ("the attack did damage", "the attack did no damage"),
    "shows": ("{has} “{name}” laid out", "{has} no “{name}” laid out"),
    "armed": ("{has} a weapon", "{has} no weapon"),
    "styled": ("{has} a style", "{has} no style"),
    "life": ("{has} {number} hit points or fewer", "{has} more than {number} hit points"),
}


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def worded_tests(tests: tuple[Test, ...]) -> str:
    return " and ".join(
        _TESTS[test.what][not test.wanted].format(
            name=test.name, number=test.number, has="you have" if test.who == YOU else f"{_PLAYERS.get(test.who)} has"
        )
        for test in tests
    )


def worded(effect: Effect, kind: str) -> str:
    if isinstance(effect, Damage):
        said = f"Attacks for {effect.amount}"
    elif isinstance(effect, Bonus):
        said = f"{signed(effect.amount)} damage to {'your attacks' if kind in ('weapon', 'style') else 'the attack'}"
    elif isinstance(effect, Guard):
        value = "of half the damage, rounded down" if effect.halves else signed(effect.amount).removeprefix("+")
        said = f"Defence {value}"
    elif isinstance(effect, Ignore):
        said = "The attack is ignored, with all its effects"
    elif isinstance(effect, Counter):
        said = "You attack the attacker before taking the damage"
    elif isinstance(effect, Rule):
        said = _RULES[effect.name].format(effect.amount)
    elif isinstance(effect, Deed):
        with_it = kind == "weapon" and effect.when in (effects.BEFORE, effects.AFTER)
        said = f"{_TIMES[effect.when]}{' with this weapon' if with_it else ''}, {_deed(effect)}"
    else:
        return f"Can be played only if {worded_tests(effect.tests)}."
    return f"{said}, if {worded_tests(effect.tests)}." if effect.tests else f"{said}."


def _deed(deed: Deed) -> str:
    who, s = _PLAYERS[deed.who], "" if deed.who == YOU else "s"
    whose = "your" if deed.who == YOU else f"{who}'s"
    points, cards = counted(deed.amount, "hit point"), counted(deed.amount, "card")
    return {
        "heal": f"{who} regain{s} {points}",
        "overheal": f"{who} regain{s} {points}, even above the limit",
        "hurt": f"{who} lose{s} {points}",
        "draw": f"{who} draw{s} {cards}",
        "drop": f"{who} discard{s} {cards} at random",
        "disarm": f"{whose} weapon is discarded",
        "unstyle": f"{whose} style is discarded",
        "steal": f"you take {whose} weapon in place of your own",
        "skip": f"{who} skip{s} the next turn",
        "again": "you get one more attack, if it is your turn",
    }[deed.what]
