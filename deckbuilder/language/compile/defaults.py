"""What only a whole ability shows: where it is used from, what is chosen first, and what it takes for granted."""

from functools import partial
from itertools import starmap

from deckbuilder.language.compile.draft import ACTIVATION, Draft
from deckbuilder.language.compile.eras import Era, is_punctuated
from deckbuilder.language.compile.needs import needs
from deckbuilder.language.compile.sentence_links import speaks_of_a_battle
from deckbuilder.language.english.history import EARLIER_EFFECT
from deckbuilder.language.english.joining import borrowing
from deckbuilder.language.english.statement import AFTER_BATTLE, BATTLE_MOMENTS, NOT_DIRECTLY
from deckbuilder.language.shape import Misfit
from deckbuilder.script.abilities import Ability, Script, all_parts, parts_of, rewritten
from deckbuilder.script.effects import (
    Boost,
    CardRule,
    Choose,
    Equip,
    Lasting,
    Later,
    May,
    Negate,
    NormalSummon,
    OneOf,
    Option,
    PlayerRule,
    Send,
    Step,
    Steps,
    Summon,
)
from deckbuilder.script.selectors import (
    ATTACHED,
    BACK_ROW,
    FACE_UP,
    MONSTER,
    MONSTERS,
    OTHER,
    POSTURES,
    TRAP,
    adding,
    one_of_each,
    united,
)
from deckbuilder.script.terms import (
    ANY_NUMBER,
    IN_BATTLE_PHASE,
    IN_DAMAGE_STEP,
    RESULT,
    SELF,
    THAT,
    THIS_BATTLE,
    THIS_CALCULATION,
    Cards,
    Compares,
    Did,
    Happened,
    Has,
    Including,
    InState,
    Now,
    NumberOf,
    Since,
    Trigger,
    Triggers,
    Unless,
    exists,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import EventKind

_ATTACHED = exists(adding(SELF, ATTACHED))
_UNATTACHED = Unless((_ATTACHED,))
_FIRST_MOVE = Now("first move")
_IN_BATTLES = (IN_BATTLE_PHASE, IN_DAMAGE_STEP, Now("battle step"))
_FIGHTING = ("attack", "battle")
_IN_ONE_BATTLE = ("no-battle-damage", "battle-proof", "harmless-battles", "damage-percent")
_NO_ATTACK = ("no-attack", "no-attack-declaration")
_SWORN_OFF = {"no-normal-summon": "normal", "no-flip-summon": "flip", "no-special-summon": "special"}


def settled(ability: Ability, script: Script, era: Era, group: int = 0, is_activation: bool = False) -> list[Ability]:
    """One ability for each place from which it can be used."""
    ability = _looking_back(_choosing_first(replace(ability, steps=tuple(map(_sweeping, ability.steps)))))
    if script.materials:
        ability = rewritten(ability, Cards, partial(_as_listed, script))
    if era is not Era.PLAIN and NOT_DIRECTLY[0] in all_parts(ability):
        ability = rewritten(ability, Trigger, lambda each: replace(each, but=()) if each.but == NOT_DIRECTLY else each)
    found = all_parts((ability.conditions, ability.setup, ability.steps))
    if _FIRST_MOVE in ability.conditions and not (is_activation or ability.triggers or ability.optional):
        conditions = tuple(each for each in ability.conditions if each != _FIRST_MOVE)
        ability = replace(ability, triggers=(Trigger("main-phase"),), conditions=conditions)
    if not ability.triggers and _needs_an_attack(found):
        ability = replace(ability, triggers=(Trigger("attack"),), optional=not is_activation)
    ability = _in_the_battle_phase(ability, is_activation)
    if not is_activation and any(_changes_the_battle(step) for step in ability.steps):
        triggers = (replace(each, event="battle") if each.event == "attack" else each for each in ability.triggers)
        ability = replace(ability, triggers=tuple(triggers))
    ability = _after_its_own_summon(ability)
    ability = _for_that_battle(_after_the_battle(ability))
    automatic = bool(ability.triggers) and not (is_activation or ability.optional or ability.setup)
    only_lasts = all(isinstance(step, Lasting | Later) for step in ability.steps)
    quiet = automatic and (not is_punctuated(ability.text) if era is Era.NEWER else only_lasts)
    quiet = quiet or ability.quiet or any(isinstance(step, NormalSummon) and not step.extra for step in ability.steps)
    sworn_off = tuple(dict.fromkeys(each for step in found if isinstance(step, Lasting) for each in _sworn_off(step)))
    oaths = (Compares(Happened(sworn_off), "=", 0),) if sworn_off else ()
    ability = replace(ability, quiet=quiet, conditions=ability.conditions + oaths)
    if ability.triggers and _is_collective(ability, found):
        ability = replace(ability, collective=True)
    if ability.misses_timing and not (ability.triggers and (ability.optional or ability.quick or is_activation)):
        ability = replace(ability, misses_timing=False)
    if is_activation:
        is_free = (
            script.stays
            and ability.optional
            and ability.steps
            and not (ability.triggers or any(parts_of(ability.setup, OneOf)))
        )
        return [_with_needs(_optional_on_activation(ability) if is_free else ability)]
    places = _places(ability)
    if ability.limit and places[1:] and not ability.limit.shared:
        ability = replace(ability, limit=replace(ability.limit, shared=True, group=group))
    ability = _with_needs(ability)
    return [replace(ability, place=place) for place in places]


def _as_listed(script: Script, cards: Cards) -> Cards:
    if cards.ref != "listed":
        return cards
    where = {"places": cards.places or ("field",), "whose": cards.whose or ("" if cards.places else "you")}
    listed = [replace(each, count=1) for each in script.materials]
    if script.procedure and (last := script.procedure.parts[-1]).most > last.least:
        listed[-1] = replace(listed[-1], count=ANY_NUMBER, up_to=True)
    return united(tuple(replace(each, **where) for each in listed))  # type: ignore[arg-type]


def _with_needs(ability: Ability) -> Ability:
    ability = rewritten(ability, Option, lambda option: replace(option, needs=needs(option.setup, option.steps)))
    is_chosen_first = any(isinstance(step, OneOf) and not step.late for step in ability.setup)
    return replace(ability, needs=() if is_chosen_first else needs(ability.setup, ability.steps))


def _optional_on_activation(ability: Ability) -> Ability:
    """A card that stays can be activated without its "you can"."""
    if not ability.setup:
        return replace(ability, optional=False, steps=(May(ability.steps),))
    choice = OneOf((Option("Use its effect", ability.setup, ability.steps), Option("Only activate the card", (), ())))
    return replace(ability, optional=False, setup=(choice,), steps=(choice,))


def _in_the_battle_phase(ability: Ability, is_activation: bool) -> Ability:
    """Only fast effects can be used at will there. In the Damage Step, that is until damage is calculated."""
    if not ability.triggers:
        asked = all_parts(tuple(each for each in ability.conditions if not isinstance(each, Unless)))
        fast = not is_activation and any(each in asked for each in _IN_BATTLES)
        return replace(ability, quick=True) if fast and ability.optional else ability
    if Now("battle step") in ability.conditions:
        triggers = tuple(replace(each, event="attack") if each.event == "battle" else each for each in ability.triggers)
        return replace(ability, triggers=triggers)
    if IN_DAMAGE_STEP not in ability.conditions or any(each.event not in _FIGHTING for each in ability.triggers):
        return ability
    moments: tuple[EventKind, ...] = ("damage-step", "battle") if is_activation or ability.quick else ("battle",)
    triggers = tuple(replace(each, event=moment) for moment in moments for each in ability.triggers)
    return replace(ability, triggers=triggers)


def _is_collective(ability: Ability, found: list[object]) -> bool:
    """Not if it counts the cards, or does something with each."""
    if RESULT in found or any(isinstance(part, Cards) and part.ref == "cause" for part in found):
        return False
    of_many = all(
        each.event in ("move", "summon") and not each.each and each.cards != SELF for each in ability.triggers
    )
    return of_many and not any(each.cards and each.cards.label for each in ability.triggers)


def _choosing_first(ability: Ability) -> Ability:
    setup, steps = ability.setup, ability.steps
    if steps and isinstance(first := steps[0], Choose) and first.targeting:
        setup, steps = (*setup, first), steps[1:]
    setup = tuple(replace(step, cards=one_of_each(step.cards)) if isinstance(step, Send) else step for step in setup)
    if steps and isinstance(first := steps[0], OneOf) and not first.late:
        setup = (*setup, first)
    return ability if (setup, steps) == (ability.setup, ability.steps) else replace(ability, setup=setup, steps=steps)


def _looking_back(ability: Ability) -> Ability:
    """A card that has left the field is not attached any more."""
    ability = replace(ability, conditions=rewritten(ability.conditions, Cards, _as_it_left))
    if not ability.triggers or any(each.event != "move" for each in ability.triggers):
        return ability
    if ability.quick and all(map(_is_own_move, ability.triggers)):
        ability = replace(ability, quick=False)  # "During your opponent's turn" only says when it is set off.
    for condition in ability.conditions if all(map(_is_own_move, ability.triggers)) else ():
        cards = next(parts_of(condition, Cards), SELF)
        if cards.ref == "self" and cards.tests and POSTURES.issuperset(cards.tests) and condition == exists(cards):
            triggers = tuple(replace(each, cards=adding(each.cards or SELF, *cards.tests)) for each in ability.triggers)
            conditions = tuple(each for each in ability.conditions if each != condition)
            ability = replace(ability, triggers=triggers, conditions=conditions)
    if _ATTACHED in ability.conditions and all(map(_is_own_move, ability.triggers)):
        triggers = tuple(replace(each, marks=each.marks + marked("attached")) for each in ability.triggers)
        return replace(ability, triggers=triggers, conditions=tuple(c for c in ability.conditions if c != _ATTACHED))
    return ability


def _as_it_left(cards: Cards) -> Cards:
    """In "if this face-up card you controlled was destroyed this turn", it is no longer any of that."""
    did = next((test for test in cards.tests if isinstance(test, Did)), None)
    if did is None or cards.ref != "self" or not (cards.places == ("field",) or FACE_UP in cards.tests):
        return cards
    if any(each.event != "move" or each.role != "card" for each in did.triggers):
        return cards
    then = replace(cards, ref="each", places=(), tests=tuple(test for test in cards.tests if test is not did))
    moves = tuple(replace(each, cards=then, marks=each.marks + marked("from:field")) for each in did.triggers)
    return Cards("self", (Since(moves),))


def _after_its_own_summon(ability: Ability) -> Ability:
    """A monster that has to be on the field when another is summoned was not there for its own summon."""
    asked = (
        each.left.cards for each in ability.conditions if isinstance(each, Compares) and isinstance(each.left, NumberOf)
    )
    if not any(cards.ref == "self" and cards.places == ("field",) for cards in asked):
        return ability
    triggers = (
        replace(each, cards=adding(each.cards, OTHER))
        if each.event == "summon" and each.cards and not each.cards.ref
        else each
        for each in ability.triggers
    )
    return replace(ability, triggers=tuple(triggers))


def with_effects_numbered(script: Script) -> Script:
    """ "The previous effect" is the last one before that has another text, from wherever it is used."""

    def numbered(index: int, ability: Ability) -> Ability:
        if not any(EARLIER_EFFECT in each.marks for each in parts_of(ability.conditions, Trigger)):
            return ability
        before = [(n, each.text) for n, each in enumerate(script.abilities[:index]) if each.text != ability.text]
        marks = frozenset(f"effect:{n}" for n, text in before if text == before[-1][1])
        if not marks:
            raise Misfit("there is no effect before it", ability.text)
        return rewritten(
            ability,
            Trigger,
            lambda trigger: replace(trigger, marks=(marks,)) if EARLIER_EFFECT in trigger.marks else trigger,
        )

    return replace(script, abilities=tuple(starmap(numbered, enumerate(script.abilities))))


def _sweeping(step: Step) -> Step:
    """What removes all traps finds those that lie face down too."""
    if not isinstance(step, Send) or step.cards.count is not None or step.cards.ref or step.cards.tests != (TRAP,):
        return step
    return replace(step, cards=replace(step.cards, tests=(replace(TRAP, visible_face_down=True),)))


def _needs_an_attack(found: list[object]) -> bool:
    watched = [part for part in found if isinstance(part, Later)]
    return not watched and (Negate("attack") in found or speaks_of_a_battle(tuple(found)))


def _after_the_battle(ability: Ability) -> Ability:
    """An effect that only waits for the end of the battle is set off then, when both monsters are face up."""
    only = ability.steps[0] if len(ability.steps) == 1 and not ability.setup else None
    in_battle = ability.triggers and all(each.event in BATTLE_MOMENTS for each in ability.triggers)
    if not (in_battle and isinstance(only, Later) and only.trigger.event in AFTER_BATTLE):
        return ability
    triggers = tuple(replace(each, event=only.trigger.event) for each in ability.triggers)
    return replace(ability, triggers=triggers, steps=only.steps)


def _for_that_battle(ability: Ability) -> Ability:
    """In "if this card attacks, you take no battle damage", the protection ends with the battle."""
    if not ability.triggers or any(each.event not in BATTLE_MOMENTS for each in ability.triggers):
        return ability

    def brief(step: Lasting) -> Lasting:
        protects = isinstance(step.effect, CardRule | PlayerRule) and step.effect.rule in _IN_ONE_BATTLE
        return replace(step, until=THIS_BATTLE) if protects and not step.until else step

    return replace(ability, steps=rewritten(ability.steps, Lasting, brief))


def _changes_the_battle(step: object) -> bool:
    brief = (THIS_BATTLE, THIS_CALCULATION)
    return isinstance(step, Lasting) and step.until in brief and isinstance(step.effect, Boost)


def _sworn_off(step: Lasting) -> Triggers:
    """What cannot be done "the turn you activate this" must not have been done before it either."""
    effect = step.effect
    if not (step.until and step.until.sworn):
        return ()
    if isinstance(effect, PlayerRule) and effect.rule in _SWORN_OFF and effect.player == "you":
        origins = (
            ["|".join(f"from:{place}" for place in effect.about.places)] if effect.about and effect.about.places else []
        )
        marks = marked(effect.method or _SWORN_OFF[effect.rule], *origins)
        done = Trigger("summon", effect.about and replace(effect.about, places=(), whose=""), player="you", marks=marks)
    elif isinstance(effect, PlayerRule) and effect.rule == "no-battle-phase" and effect.player == "you":
        return Trigger("battles-begin", player="you"), Trigger("attack", player="you")
    elif isinstance(effect, CardRule) and effect.rule in _NO_ATTACK and effect.cards.ref in ("", "self"):
        done = Trigger("attack", replace(effect.cards, places=()), player="you")
    else:
        return ()
    return (done,)


def _places(ability: Ability) -> tuple[str, ...]:
    if ability.place != "field" or any(_is_own_move(each) for each in ability.triggers):
        return (ability.place,)
    if any(each.event == "draw" and each.cards == SELF for each in ability.triggers):
        return ("hand",)
    opening = (
        tuple(each for each in ability.conditions if not (isinstance(each, Unless) or any(parts_of(each, Happened)))),
        ability.setup,
        ability.steps[:1],
    )
    own = [cards for cards in parts_of(opening, Cards) if cards.ref == "self"]
    among = [each.places for each in parts_of(ability.setup, Cards) if Including(SELF) in each.demands]
    if among and among[0] and not any(cards.places for cards in own):
        return among[0]
    if any(InState("scale") in cards.tests or _is_a_spell_or_trap(cards) for cards in own):
        return ("field",)
    if placed := next((cards.places for cards in own if cards.places), ()):
        return placed
    moves = (
        each
        for cards in own
        for did in cards.tests
        if isinstance(did, Did | Since)
        for each in did.triggers
        if each.role == "card"
    )
    if gone := [mark[3:] for each in moves for marks in each.marks for mark in marks if mark.startswith("to:")]:
        return (gone[0],)
    if any(step.cards.ref == "self" and step.how == "discard" for step in parts_of(opening, Send)):
        return ("hand",)
    spoken_of = next((cards for cards in parts_of(ability.steps, Cards) if cards.ref == "self"), SELF)
    if spoken_of.places and not own:
        return spoken_of.places
    first = ability.steps[0] if ability.steps else None
    arrives = isinstance(first, Summon | NormalSummon) and first.cards.ref == "self"
    in_play = any(cards.ref == "self" for cards in parts_of((ability.triggers, ability.setup), Cards))
    return ("hand",) if arrives and not in_play and not any(ATTACHED in each.tests for each in own) else ("field",)


def _is_a_spell_or_trap(cards: Cards) -> bool:
    return not cards.places and any(isinstance(test, Has) and test.tags <= BACK_ROW.tags for test in cards.tests)


def _is_own_move(trigger: Trigger) -> bool:
    return trigger.event == "move" and trigger.role == "card" and bool(trigger.cards and trigger.cards.ref == "self")


def equipping(draft: Draft) -> Ability:
    """The activation. An equip card that does not say how it is attached is put on a face-up monster."""
    activation = draft.abilities[ACTIVATION]
    steps: Steps = tuple(map(borrowing, activation.steps)) if draft.shape.staying else activation.steps
    if not draft.shape.equip or any(parts_of(steps, Equip)):
        return replace(activation, steps=steps)
    spoken_of = parts_of((draft.script.standing, tuple(draft.abilities)), Cards)
    described = next((cards.tests for cards in spoken_of if cards.ref == "equipped" and cards.tests), ())
    described = () if draft.host else described
    host = adding(replace(draft.host or MONSTERS, count=1, places=("field",)), MONSTER, FACE_UP, *described)
    return replace(
        activation, setup=(*activation.setup, Choose(host, targeting=True)), steps=(Equip(SELF, THAT), *steps)
    )


def _another(step: Step) -> Step:
    return replace(step, cards=adding(step.cards, OTHER)) if isinstance(step, Choose) else step


def _speaks_as_equipment(value: object) -> bool:
    own = (cards for cards in parts_of(value, Cards) if cards.ref in ("self", "equipped"))
    as_equip = any(
        cards.ref == "equipped" or not _IN_THE_BACK_ROW.isdisjoint(cards.tests) or _is_a_spell_or_trap(cards)
        for cards in own
    )
    return as_equip and not any(step.cards.ref == "self" for step in parts_of(value, Equip))


_IN_THE_BACK_ROW = frozenset({ATTACHED, InState("back-row")})


def for_the_back_row(script: Script) -> Script:
    """While a monster is an equip card or the like, it has the effects that speak of that, and only those."""

    def guarded(option: Option) -> Option:
        if _speaks_as_equipment(option):
            return option
        setup = tuple(map(_another, option.setup)) if any(parts_of(option, Equip)) else option.setup
        return replace(option, setup=setup, conditions=(*option.conditions, _UNATTACHED))

    joins = [
        index
        for index, each in enumerate(script.abilities)
        if any(step.cards.ref == "self" for step in parts_of(each, Equip))
    ]

    def placed(index: int, ability: Ability) -> Ability:
        if any(map(_speaks_as_equipment, parts_of(ability, Option))):
            return replace(rewritten(ability, Option, guarded), in_back_row=True)
        is_impersonal = not (
            is_punctuated(ability.text) or any(cards.ref == "self" for cards in parts_of(ability, Cards))
        )
        if joins and index > joins[0] and is_impersonal:
            return replace(ability, conditions=(*ability.conditions, _ATTACHED), in_back_row=True)
        return replace(ability, in_back_row=_speaks_as_equipment(ability))

    return replace(
        script,
        abilities=tuple(placed(index, each) for index, each in enumerate(script.abilities)),
        standing=tuple(
            replace(each, place="back-row") if each.place == "field" and _speaks_as_equipment(each) else each
            for each in script.standing
        ),
    )
