"""Which effects make sense on which kind of card, and when they then happen."""

from dataclasses import replace

from deckbuilder.language.feste_druff.effects import (
    AFTER,
    ATTACK_RULES,
    BEFORE,
    OTHERS,
    PLAYED,
    STRUCK,
    TURN,
    USED_UP,
    YOU,
    Bonus,
    Counter,
    Damage,
    Deed,
    Effect,
    Guard,
    Ignore,
    Only,
    Rule,
)

_LAID_OUT = ("weapon", "style")
_ATTACKING = ("attack", "reinforcement", *_LAID_OUT)
_KINDS: dict[type[Effect], tuple[str, tuple[str, ...]]] = {
    Damage: ("have damage of its own", ("attack", "weapon")),
    Bonus: ("add damage", _ATTACKING),
    Guard: ("have a defence value", ("defence", *_LAID_OUT)),
    Ignore: ("ignore an attack", ("defence",)),
    Counter: ("counter-attack", ("defence",)),
    Only: ("limit when it is played", ("attack", "reinforcement", "defence", "healing")),
}
# The first is meant where the text does not say.
_TIMES = {
    "attack": (AFTER, BEFORE),
    "reinforcement": (AFTER, BEFORE),
    "defence": (PLAYED, STRUCK),
    "healing": (PLAYED,),
    "weapon": (AFTER, BEFORE, STRUCK, TURN, PLAYED),
    "style": ("", AFTER, BEFORE, STRUCK, TURN, PLAYED),
}


class Misfit(Exception):
    """The words are understood, but not on this card."""


def a_card(kind: str) -> str:
    return f"{'an' if kind == 'attack' else 'a'} {kind}"


def fitted(effect: Effect, kind: str) -> Effect | None:
    if isinstance(effect, Deed) and effect.what == USED_UP:
        if kind == "style":
            raise Misfit("a style is not used up")
        return fitted(replace(effect, what="disarm"), kind) if kind == "weapon" else None
    if isinstance(effect, Damage) and kind == "reinforcement":
        effect = Bonus(effect.tests, effect.amount)
    if isinstance(effect, Deed):
        effect = _timed(effect, kind)
    elif isinstance(effect, Rule):
        if kind not in (_ATTACKING if effect.name in ATTACK_RULES else _LAID_OUT):
            raise Misfit(f"{a_card(kind)} cannot change this rule")
    elif kind not in _KINDS[type(effect)][1]:
        raise Misfit(f"{a_card(kind)} cannot {_KINDS[type(effect)][0]}")
    if isinstance(effect, Damage) and effect.tests:
        raise Misfit("its own damage has no condition; add to it, as in “+2 damage against a Monk”")
    _check_what_is_known(effect, kind)
    return effect


def _timed(deed: Deed, kind: str) -> Deed:
    when = deed.when or _TIMES[kind][0]
    if kind == "defence" and (when == AFTER or any(test.what == "hit" for test in deed.tests)):
        when = STRUCK
    if not when:
        raise Misfit("a style has to say when, as in “At the start of your turn, …” or “When your attack hits, …”")
    if when not in _TIMES[kind]:
        raise Misfit(f"{a_card(kind)} cannot act at that time")
    if deed.what == "again" and kind == "defence":
        raise Misfit("a defence cannot give another attack, but it can counter-attack")
    return replace(deed, when=when)


def _check_what_is_known(effect: Effect, kind: str) -> None:
    when = effect.when if isinstance(effect, Deed) else ""
    of_a_player = isinstance(effect, Rule) and effect.name not in ATTACK_RULES
    if kind == "healing" or of_a_player or (kind in _LAID_OUT and when in (TURN, PLAYED)):
        players = [test.who for test in effect.tests] + ([effect.who] if isinstance(effect, Deed) else [])
        if set(players) - {YOU, OTHERS}:
            raise Misfit("there is no attack at that time, and so no target or attacker")
    asked = {test.what for test in effect.tests}
    if "hit" in asked and when not in (AFTER, STRUCK):
        raise Misfit("whether the attack hits is not known until after the damage")
    if "damage" in asked and isinstance(effect, Bonus):
        raise Misfit("a bonus cannot depend on the damage that it is part of")
