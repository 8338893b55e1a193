"""How a game stands at a glance. Everything is reckoned in hit points, and read from the cards' effects alone."""

from collections import Counter
from functools import lru_cache

from deckbuilder.games.feste_druff.table import Table
from deckbuilder.language.feste_druff.effects import OTHERS, TURN, YOU, BrawlScript, Deed, Effect, name_key

_LAST_LEGS = 6.0
"""The strength of a player who is all but out."""
_IN_THE_GAME = 200.0
"""Comes on top of a squared strength, and makes a knock-out worth more than a blow at the leader."""
_TURNS_OF_GEAR = 2.0
_USUAL_ATTACK = 2.6
_USUAL_CARD = 1.9
_CARD_IN_HAND = 0.35
"""A card is soon replaced, so keeping it is worth only part of its lead over the usual one."""
_LIKELY = {"by weapon": 0.4, "hit": 0.8, "armed": 0.6, "styled": 0.7, "damage": 0.5, "reinforced": 0.5, "life": 0.3}
_RARE = 0.2
_DEEDS = {"heal": 1.0, "overheal": 1.1, "hurt": -1.0, "draw": 0.6, "drop": -0.6, "again": 1.8, "skip": -3.0}
_LOSSES = {"disarm": -1.0, "unstyle": -1.3, "steal": -1.8}
_RULES = {
    "pierces": 1.0,
    "no counter": 0.3,
    "no ignoring": 0.5,
    "attacks": 2.0,
    "hand": 0.5,
    "same names": 0.2,
    "doubles": 3.5,
}
_SPARES = {"attack": (1.3, 0.9, 0.5), "defence": (1.2, 1.0, 0.8, 0.5), "style": (1.0, 0.0), "weapon": (1.0, 0.0)}
"""What the best card of a kind in a hand counts for, the second best, and so on."""

Gear = tuple[BrawlScript, ...]


def _likelihood(effect: Effect, gear: Gear | None = None) -> float:
    chance = 1.0
    for test in effect.tests:
        so = _LIKELY.get(test.what, _RARE)
        if gear is not None and test.what == "armed" and test.who == YOU:
            so = any(script.kind == "weapon" for script in gear)
        elif gear and test.name and test.who in ("", YOU):
            so = 1.0 if any(name_key(test.name) in script.answers_to for script in gear) else so / 2
        chance *= so if test.wanted else 1 - so
    return chance


def _deed_worth(deed: Deed, gear: Gear | None) -> float:
    for_its_subject = _LOSSES.get(deed.what) or _DEEDS[deed.what] * deed.amount
    return for_its_subject * _likelihood(deed, gear) * (1 if deed.who == YOU else -1.5 if deed.who == OTHERS else -1)


@lru_cache(maxsize=4096)
def _worth(script: BrawlScript, gear: Gear | None = None) -> float:
    """Of one use, or of one round for a card that is laid out."""
    worth = script.damage + sum(_deed_worth(deed, gear) for deed in script.deeds)
    worth += sum(bonus.amount * _likelihood(bonus, gear) for bonus in script.bonuses)
    worth += sum(
        (2 if guard.halves else min(guard.amount, 5)) * _likelihood(guard, gear) ** 0.7 for guard in script.guards
    )
    worth += sum(5.5 * _likelihood(ignore) ** 0.7 for ignore in script.ignores) + 3.5 * bool(script.counters)
    return float(worth + sum(_RULES[rule.name] * _likelihood(rule, gear) for rule in script.rules))


@lru_cache(maxsize=4096)
def _gear_worth(gear: Gear) -> float:
    worth = 0.0
    for script in gear:
        worth += _worth(script, gear) + 0.2
        if script.kind == "weapon":
            # Most of a weapon's attack only takes the place of an attack card's.
            own = script.damage + sum(_deed_worth(deed, gear) for deed in script.deeds if deed.when != TURN)
            worth -= 0.75 * min(own, _USUAL_ATTACK)
    return worth * _TURNS_OF_GEAR


@lru_cache(maxsize=16384)
def _card_worth(script: BrawlScript, gear: Gear) -> float:
    if script.kind in ("style", "weapon"):
        others = tuple(each for each in gear if each.kind != script.kind)
        changed = (script, *others) if script.kind == "style" else (*others, script)
        return max(0.0, _gear_worth(changed) - _gear_worth(gear)) * 1.5
    boosts = (bonus for each in gear for bonus in each.bonuses for test in bonus.tests if test.what == "with")
    boost = sum(
        bonus.amount for bonus in boosts if any(name_key(test.name) in script.answers_to for test in bonus.tests)
    )
    # A reinforcement comes on top of the turn's one attack.
    return _worth(script) + boost + (script.kind == "reinforcement")


@lru_cache(maxsize=1024)
def _hand_worth(hand: tuple[BrawlScript, ...], gear: Gear, unhurt: bool, discarding: bool) -> float:
    worth, seen = 0.0, Counter[str]()
    for value, script in sorted([(_card_worth(each, gear), each) for each in hand], key=lambda pair: -pair[0]):
        group = script.name if script.kind == "reinforcement" else script.kind
        shares = _SPARES.get(group, (1.0, 0.5) if script.kind == "reinforcement" else (1.0,))
        value *= shares[min(seen[group], len(shares) - 1)]
        if script.kind == "healing" and unhurt:
            value *= 0.6 ** (seen[group] + 1)
        seen[group] += 1
        worth += value - _USUAL_CARD if discarding else max(0.0, value - _USUAL_CARD)
    return worth * _CARD_IN_HAND


def chance_of_winning(table: Table, seat: int, discarding: bool) -> float:
    """A seat's share of the table's squared strengths, which makes the leader the one to hit."""
    squares = []
    for number, player in enumerate(table.seats):
        gear = tuple([table.scripts[uid] for uid in player.gear])
        strength = _LAST_LEGS + player.life + _gear_worth(gear)
        strength += _DEEDS["skip"] * (number in table.skipping)
        if number == seat and player.life:
            hand = tuple([table.scripts[uid] for uid in player.hand])
            reserve = _hand_worth(hand, gear, player.life >= table.full_life, discarding)
            if seat == table.turn_seat and table.extra_attacks and table.attacks_left:
                reserve += _DEEDS["again"] / 2
            # Damage weakens only one of several opponents, so the means to deal it count for as much less.
            strength += reserve / max(1, len(table.opponents(seat)))
        squares.append(max(strength, 0) ** 2 + _IN_THE_GAME if player.life else 0)
    return squares[seat] / (sum(squares) or 1)
