"""What may be played, and why not."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deckbuilder.games.feste_druff.combat import answers, composed
from deckbuilder.games.feste_druff.table import Attack, Table
from deckbuilder.games.protocol import NOBODY
from deckbuilder.language.feste_druff.effects import Effect
from deckbuilder.language.feste_druff.wording import worded_tests

MOST_COMBINED = 7
"""Beyond this many reinforcements in one hand, not every combination of them is listed."""
_USES = {
    "attack": "{} is an attack: name an opponent for it.",
    "reinforcement": "{} is a reinforcement: add it to an attack.",
    "defence": "{} is a defence: it answers an attack on you.",
    "": "{} is not a card of Feste Druff, and can only be discarded.",
}


def why_not_play(table: Table, seat: int, uid: int) -> str:
    """Of a card in the hand, on one's own turn."""
    script = table.scripts[uid]
    if script.kind in _USES:
        return _USES[script.kind].format(table.cards[uid].name)
    return _unmet(table, seat, uid, None)


def _unmet(table: Table, seat: int, uid: int, attack: Attack | None) -> str:
    only = table.scripts[uid].only
    return (
        ""
        if table.holds(only, seat, attack)
        else f"{table.cards[uid].name} can be played only if {worded_tests(only)}."
    )


def can_counter(table: Table, attack: Attack) -> bool:
    hand, both_standing = table.seats[attack.target].hand, attack.attacker in table.opponents(attack.target)
    return both_standing and any(attacks(table, attack.target, hand, [attack.attacker]))


def why_not_defend(table: Table, uid: int) -> str:
    attack, script, name = table.attacks[-1], table.scripts[uid], table.cards[uid].name
    if script.kind != "defence":
        return f"Only a defence answers an attack, and {name} is none."
    if unmet := _unmet(table, attack.target, uid, attack):
        return unmet
    effects: tuple[Effect, ...] = (*script.guards, *script.ignores, *script.counters)
    guarding = any(table.holds(guard.tests, attack.target, attack) for guard in script.guards)
    if not effects or (guarding and "pierces" not in attack.rules):
        return ""
    if answers(table, script.ignores, "no ignoring", attack):
        return ""
    if answers(table, script.counters, "no counter", attack):
        return "" if can_counter(table, attack) else "A counter-attack needs an attack card or a laid-out weapon."
    if not any(table.holds(effect.tests, attack.target, attack) for effect in effects):
        return f"{name} helps only if {worded_tests(effects[0].tests)}."
    if guarding:
        return "Defence values do not count against this attack."
    return f"This attack cannot be {'ignored' if script.ignores else 'countered'}."


def why_not_attack(table: Table, seat: int, target: int, cards: tuple[int, ...]) -> str:
    player, scripts = table.seats[seat], table.scripts
    first, *added = cards
    if first == NOBODY or any(uid not in player.hand for uid in (added if first == player.weapon else cards)):
        return f"{table.names[seat]} does not have that card."
    if first != player.weapon and scripts[first].kind != "attack":
        name = table.cards[first].name
        return (
            f"Lay {name} out first." if scripts[first].kind == "weapon" else f"{name} is no attack card and no weapon."
        )
    if target not in table.opponents(seat):
        return "An attack needs an opponent who is still standing."
    for place, uid in enumerate(added):
        if scripts[uid].kind != "reinforcement":
            return f"{table.cards[uid].name} is not a reinforcement."
        again = any(scripts[earlier].name == scripts[uid].name for earlier in added[:place])
        if uid in added[:place] or (again and not _repeats(table, seat)):
            return f"An attack takes no two reinforcements of the same name, and it has {table.cards[uid].name}."
    return _why_not_together(table, seat, target, cards)


def _repeats(table: Table, seat: int) -> bool:
    return table.rule(seat, "same names", NOBODY) != NOBODY


def _why_not_together(table: Table, seat: int, target: int, cards: tuple[int, ...]) -> str:
    limited = [uid for uid in cards if table.scripts[uid].only]
    attack = composed(table, seat, target, cards) if limited else None
    return next(filter(None, (_unmet(table, seat, uid, attack) for uid in limited)), "")


def attacks(
    table: Table, seat: int, hand: Sequence[int], targets: Sequence[int]
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each target with each set of cards that can attack it."""
    scripts, weapon, repeats = table.scripts, table.seats[seat].weapon, _repeats(table, seat)
    firsts = [uid for uid in hand if scripts[uid].kind == "attack"]
    extras = [uid for uid in (table.seats[seat].hand if repeats else hand) if scripts[uid].kind == "reinforcement"]
    few = extras[:MOST_COMBINED]
    sets = [each for size in range(len(few) + 1) for each in combinations(few, size)]
    sets += [tuple(extras[:size]) for size in range(MOST_COMBINED + 1, len(extras) + 1)]
    sets = [each for each in sets if repeats or len({scripts[uid].name for uid in each}) == len(each)]
    for first in firsts if weapon == NOBODY else (weapon, *firsts):
        for target in targets:
            for added in sets:
                if not _why_not_together(table, seat, target, (first, *added)):
                    yield target, (first, *added)
