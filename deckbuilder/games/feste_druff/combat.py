"""An attack: its sum, the answers to it, and how it lands."""

from deckbuilder.cards.names import listed
from deckbuilder.games.feste_druff.deeds import carry_out, deeds_of
from deckbuilder.games.feste_druff.table import Attack, Table
from deckbuilder.games.feste_druff.view import Term, total, written_sources, written_sum
from deckbuilder.games.protocol import NOBODY
from deckbuilder.language.feste_druff.effects import AFTER, BEFORE, PLAYED, STRUCK, Bonus, Counter, Ignore


def composed(table: Table, attacker: int, target: int, cards: tuple[int, ...]) -> Attack:
    """The attack that these cards would make now."""
    player, scripts = table.seats[attacker], table.scripts
    allowed_by = table.attacks[-1].defences[-1:] if table.attacks else ()
    attack = Attack(attacker, target, cards, cards[0] == player.weapon, allowed_by)
    terms = _terms(table, attack)
    attack = attack._replace(terms=terms, damage=max(0, total(terms)))
    # A weapon's side effects go with its own attacks only.
    sources = cards if player.style == NOBODY else (*cards, player.style)
    rules = []
    for uid in sources:
        for rule in scripts[uid].rules:
            if table.holds(rule.tests, attacker, attack):
                rules.append(rule.name)
                if rule.name == "doubles":
                    again = Term(attack.damage, table.cards[uid].name)
                    attack = attack._replace(terms=(*attack.terms, again), damage=2 * attack.damage)
    deeds = deeds_of(table, sources)
    return attack._replace(rules=frozenset(rules), deeds=deeds) if rules or deeds else attack


def _terms(table: Table, attack: Attack) -> tuple[Term, ...]:
    """In the rulebook's order: the card, style and weapon, then each reinforcement with what it gives besides."""
    cards, first = attack.cards, attack.cards[0]
    groups: list[list[Term]] = [[] for _ in cards]
    groups[0].append(Term(table.scripts[first].damage, table.cards[first].name))
    gear = [(NOBODY, uid) for uid in table.seats[attack.attacker].gear if uid != first]
    for place, uid in (*enumerate(cards), *gear):
        for bonus in table.scripts[uid].bonuses:
            if table.holds(bonus.tests, attack.attacker, attack):
                group = _named_card(table, bonus, cards) if place == NOBODY else place
                groups[group].append(Term(bonus.amount, table.cards[uid].name))
    return tuple([term for group in groups for term in group])


def _named_card(table: Table, bonus: Bonus, cards: tuple[int, ...]) -> int:
    names = [test.name for test in bonus.tests if test.what == "with"]
    return next((place for name in names for place, uid in enumerate(cards) if table.answers_to((uid,), name)), 0)


def guards(table: Table, attack: Attack) -> tuple[Term, ...]:
    """The defence values that count against an attack as things stand. Piercing leaves a weakness as it is."""
    pierced = "pierces" in attack.rules
    return tuple(
        [
            Term(attack.damage // 2 if guard.halves else guard.amount, table.cards[uid].name)
            for uid in (*attack.defences, *table.seats[attack.target].gear)
            for guard in table.scripts[uid].guards
            if not (pierced and guard.amount >= 0) and table.holds(guard.tests, attack.target, attack)
        ]
    )


def foreseen(table: Table, attack: Attack) -> Attack:
    """With the guards and the damage that it will have if nothing more is played."""
    if any(deed.when == BEFORE for _, deed in attack.deeds):
        table = table.copy()
        carry_out(table, attack.deeds, BEFORE, attack.attacker, attack)
    return _counted(table, attack)


def _counted(table: Table, attack: Attack) -> Attack:
    against = guards(table, attack)
    return attack._replace(guards=against, dealt=max(0, attack.damage - total(against)))


def make(table: Table, attack: Attack) -> None:
    for uid in attack.played:
        table.seats[attack.attacker].hand.remove(uid)
    if attack.counter:
        table.attacks[-1] = table.attacks[-1]._replace(answered=True)
    else:
        table.attacks_made += 1
        table.landed = ()
    table.attacks.append(attack)
    if table.log is not None:
        who, whom = table.names[attack.attacker], table.names[attack.target]
        cards = listed([table.cards[uid].name for uid in attack.cards])
        amount = written_sum([term.amount for term in attack.terms])
        verb = "counter-attacks" if attack.counter else "attacks"
        table.say("move", attack.attacker, f"{who} {verb} {whom} with {cards}: {amount}.")
        if len(attack.terms) > 1:
            table.say("detail", attack.attacker, f"{written_sources(attack.terms)}.")


def answers(table: Table, effects: tuple[Ignore | Counter, ...], unless: str, attack: Attack) -> bool:
    return unless not in attack.rules and any(table.holds(each.tests, attack.target, attack) for each in effects)


def defend(table: Table, uid: int) -> None:
    attack, script = table.attacks[-1], table.scripts[uid]
    ignored = answers(table, script.ignores, "no ignoring", attack)
    countered = answers(table, script.counters, "no counter", attack)
    attack = table.attacks[-1] = attack._replace(
        defences=(*attack.defences, uid), ignored=ignored, countered=countered, answered=ignored and not countered
    )
    carry_out(table, deeds_of(table, (uid,)), PLAYED, attack.target, attack)


def land(table: Table) -> None:
    attack = table.attacks.pop()
    target, name = attack.target, table.names[attack.target]
    if attack.ignored:
        table.say("detail", target, f"{name} ignores the attack, and takes 0.")
    elif table.seats[target].life:
        carry_out(table, attack.deeds, BEFORE, attack.attacker, attack)
        attack = _counted(table, attack)
        retorts = deeds_of(table, (*attack.defences, *table.seats[target].gear))
        table.hurt(target, attack.dealt)
        if table.log is not None:
            amount = written_sum([attack.damage, *(-guard.amount for guard in attack.guards)])
            defence = f" (defence: {written_sources(attack.guards)})" if attack.guards else ""
            table.say("detail", target, f"{name} takes {amount}{defence}, and {table.state_of(target)}.")
        carry_out(table, attack.deeds, AFTER, attack.attacker, attack)
        carry_out(table, retorts, STRUCK, target, attack)
    table.discards += [(target if uid in attack.defences else attack.attacker, uid) for uid in attack.played]
    table.landed = (attack, *table.landed)
