"""A script put back into plain words. These are made from the typed values alone, so they show what will be played."""

import re

from deckbuilder.language.render.moments import say_mark, say_trigger
from deckbuilder.language.render.steps import say_lasting, say_steps
from deckbuilder.language.render.things import one_spelling, say_cards, say_conditions
from deckbuilder.script.abilities import RESTRICTIONS, Ability, Script
from deckbuilder.script.effects import Choose, Lasting, OneOf
from deckbuilder.script.limits import Limit, Per, Period
from deckbuilder.script.materials import Materials, Part
from deckbuilder.script.terms import ANY_NUMBER, Cards, InState

_PERIODS = {
    Period.TURN: "a turn",
    Period.BATTLE: "a battle",
    Period.CHAIN: "a chain",
    Period.DUEL: "a duel",
    Period.FACE_UP: "while it stays face up",
}
_COUNTED_FOR = {
    (Per.CARD, False): "",
    (Per.CARD, True): " among its effects",
    (Per.NAME, False): " for all cards of this name",
    (Per.NAME, True): " among the effects of all cards of this name",
}
_ROLEPLAY_WORDS = {"monster": "fighter", "spell": "magic card", "equip": "equipment", "ATK": "attack", "DEF": "defence"}


def say_script(script: Script, words: str = "manga") -> tuple[str, ...]:
    lines = list(_facts(script))
    activation = script.activation
    if activation and (activation.steps or activation.setup or activation.triggers or activation.conditions):
        lines.append(_ability(activation, words, is_activation=True))
    lines += map(_standing, script.standing)
    lines += [f"While this card is in a Pendulum Zone: {say_lasting(each)}." for each in script.pendulum_standing]
    lines += [_ability(each, words) for each in script.abilities]
    if activation and script.stays and (script.standing or script.abilities or activation.steps):
        lines.append("It stays on the field.")
    return tuple(map(_in_roleplay_words, lines) if words == "roleplay" else lines)


def _facts(script: Script) -> list[str]:
    lines = []
    if script.materials:
        lines.append(f"Fusion of {' + '.join(say_cards(each, 'a') for each in script.materials)}.")
    if script.procedure:
        lines.append(f"Its materials are {_materials(script.procedure)}.")
    lines += [f"This card {RESTRICTIONS[name]}." for name in sorted(script.restrictions)]
    if script.summoned_by:
        lines.append(f"Its own way is to be summoned by {' or '.join(map(_tagged, one_spelling(script.summoned_by)))}.")
    for condition in dict.fromkeys(condition for _, condition in script.summon_conditions):
        ways = [way.title() for way, each in script.summon_conditions if each == condition]
        summoned = "summoned" if len(ways) == 3 else f"{' or '.join(ways)} Summoned"
        lines.append(f"It can be {summoned} only if {say_conditions((condition,))}.")
    if script.wins_when:
        lines.append(f"With this card in your hand, you win as soon as {say_conditions(script.wins_when)}.")
    for tag in one_spelling(script.treated_as):
        verb = "never counts" if tag.startswith("not ") else "also counts"
        lines.append(f"It {verb} as {_tagged(tag)}{' card' if 'in:' in tag else ''}.")
    return lines


def _materials(line: Materials) -> str:
    demands = [f"one of them {say_cards(each, 'a')}" for each in line.including]
    demands += [f"all of the same {each}" for each in line.same]
    demands += [f"each of a different {each}" for each in line.different]
    return ", ".join((" + ".join(map(_part, line.parts)), *demands))


def _part(part: Part) -> str:
    # Materials are face up anyway.
    cards = Cards(tests=tuple(test for test in part.cards.tests if test != InState("seen")))
    if part.most == 1:
        return say_cards(cards, "a")
    more = "" if part.most == part.least else " or more" if part.most == ANY_NUMBER else f" to {part.most}"
    return f"{part.least}{more} {say_cards(cards, '')}"


def _limit(limit: Limit) -> str:
    times = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
    negated = " (a negated activation does not count)" if limit.activations else ""
    return f"{times} {_PERIODS[limit.period]}{_COUNTED_FOR[limit.per, limit.shared]}{negated}"


def _tagged(tag: str) -> str:
    field, _, value = tag.partition(":")
    return f'{"" if field == "name" else "a "}"{value.title()}"'


def _standing(lasting: Lasting) -> str:
    return f"While this card is face up: {say_lasting(lasting)}."


def _ability(ability: Ability, words: str, is_activation: bool = False) -> str:
    when = " or ".join(map(say_trigger, ability.triggers))
    if is_activation:
        head = [f"Can be played only {when}" if when else "When played"]
    elif when:
        head = [when[0].upper() + when[1:]]
    else:
        head = ["At any time" if ability.quick else "On your turn"]
    if ability.misses_timing and not is_activation and words != "roleplay":
        head[0] += " (in the card game, only if that was the last thing to happen)"
    if ability.place == "pendulum":
        head.append("in a Pendulum Zone")
    elif ability.place != "field":
        head.append(say_mark(f"from:{ability.place}"))
    if ability.conditions:
        head.append(f"if {say_conditions(ability.conditions)}")
    if ability.limit:
        head.append(_limit(ability.limit))
    if not is_activation and (ability.optional or not when):
        head.append("if you wish")
    parts = [
        f"{'' if isinstance(step, Choose) else 'as the cost, '}{say_steps((step,))}"
        for step in ability.setup
        if not isinstance(step, OneOf)
    ]
    if ability.steps:
        parts.append(("then " if parts else "") + say_steps(ability.steps))
    return f"{', '.join(head)}: {'; '.join(parts)}." if parts else f"{', '.join(head)}."


def _in_roleplay_words(line: str) -> str:
    pattern = r'"[^"]*"|\b(monster|spell|equip(?= card)|ATK|DEF)(s?)\b'
    return re.sub(pattern, lambda found: _ROLEPLAY_WORDS[found[1]] + found[2] if found[1] else found[0], line)
