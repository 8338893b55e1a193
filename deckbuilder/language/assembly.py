"""Joining a card's sentences into its script. What a sentence means depends on the card and on what came before."""

from dataclasses import replace

from deckbuilder.language.effects import (
    Boost,
    CardRule,
    Chance,
    ChangeLife,
    Choose,
    Equip,
    GiveControl,
    If,
    Lasting,
    Later,
    MakeTokens,
    May,
    Negate,
    OneOf,
    Option,
    Ritual,
    Send,
    Steps,
    Summon,
)
from deckbuilder.language.phrases.actions import followed
from deckbuilder.language.phrases.nouns import FACE_UP, MONSTER, MONSTERS, adding
from deckbuilder.language.phrases.sentences import Statement
from deckbuilder.language.script import Ability, Script, parts_of, rewritten
from deckbuilder.language.shape import Misfit, Shape
from deckbuilder.language.terms import (
    DONE,
    IT,
    SELF,
    STILL_HERE,
    THAT,
    THIS_BATTLE,
    Cards,
    InState,
    Now,
    Result,
    Trigger,
)

_PRONOUNS = {"that", "first", "second", "paid", "rest"}


class Assembly:
    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self._script = Script(stays=shape.staying)
        self._abilities: list[Ability] = [] if shape.creature else [Ability()]
        """For a card that is activated, the first is its activation."""
        self._open: int | None = None if shape.creature else 0
        """The ability that a following sentence may continue."""
        self._host: Cards | None = None

    def add(self, meaning: Statement | Script, text: str, starts_line: bool) -> None:
        if isinstance(meaning, Script):
            self._declare(meaning, text)
            return
        ability = replace(meaning.ability, text=text)
        if meaning.role == "option":
            self._add_option(ability)
        elif meaning.role == "host":
            self._host = meaning.cards
        elif meaning.role == "levels" and meaning.levels:
            self._set_levels(*meaning.levels)
        elif meaning.role in ("amends", "continues"):
            self._extend(self._open, ability)
        elif meaning.role in ("activation", "stays"):
            if self._shape.creature:
                raise Misfit("a monster is not activated")
            self._script = replace(self._script, stays=self._script.stays or meaning.role == "stays")
            self._extend(0, _with_moment(ability, meaning.moment))
        else:
            self._place(ability, meaning.moment, starts_line)

    def so_far(self) -> Script:
        abilities = list(self._abilities)
        activation = None if self._shape.creature else _tidied(self._equipping(abilities.pop(0)), is_activation=True)
        script = self._script
        script = replace(script, activation=activation, abilities=script.abilities + tuple(map(_tidied, abilities)))
        if activation and any(step.cards == SELF for step in parts_of(activation.steps, Equip)):
            script = replace(script, stays=True)
        return script

    def finish(self) -> Script:
        script = self.so_far()
        if script.materials and not self._shape.fusion:
            raise Misfit("only a fusion monster has materials")
        if self._host and not self._shape.equip:
            raise Misfit("only an equip card is equipped")
        _check_references(script, self._shape)
        return script

    def _declare(self, piece: Script, text: str) -> None:
        script = self._script
        self._script = replace(
            script,
            abilities=script.abilities + tuple(replace(ability, text=text) for ability in piece.abilities),
            materials=script.materials + piece.materials,
            restrictions=script.restrictions | piece.restrictions,
            summoned_by=script.summoned_by + piece.summoned_by,
            summon_conditions=script.summon_conditions + piece.summon_conditions,
            wins_when=script.wins_when + piece.wins_when,
            treated_as=script.treated_as | piece.treated_as,
        )

    def _place(self, ability: Ability, moment: Trigger | None, starts_line: bool) -> None:
        """Decides whether a sentence stands, goes on from the one before, or is an ability of its own."""
        shape = self._shape
        current = self._abilities[self._open] if self._open is not None else None
        begun = bool(current and (current.steps or current.setup))
        headless = not (ability.triggers or moment or ability.limit or ability.quick)
        if (self._script.stays and not shape.creature and not ability.triggers and not begun) or (
            shape.creature and not ability.triggers and not (begun and _refers_back(ability))
        ):
            ability, moment = _recurring(ability, moment)
        headless = headless and not moment
        attached = not shape.creature and any(parts_of(tuple(self._abilities[:1]), Equip))
        if (
            headless
            and begun
            and _refers_back(ability)
            and not (ability.optional and ability.setup)
            and not ((shape.equip or attached) and _standing(ability))
        ):
            self._extend(self._open, _as_steps(ability))
        elif headless and (standing := _standing(ability)) and (attached or not shape.one_shot or self._script.stays):
            standing = tuple(map(self._with_subject, standing))
            self._script = replace(self._script, standing=self._script.standing + standing, stays=True)
        elif headless and (standing := _standing(ability)) is None and self._is_activation(ability, begun):
            self._extend(0, _as_steps(ability) if begun and self._abilities[0].steps else ability)
        elif headless and not shape.creature and not self._script.stays:
            self._extend(0, _as_steps(ability) if begun else ability)
        elif (
            headless and begun and not (ability.optional or ability.setup or starts_line or _is_payment(ability.steps))
        ):
            self._extend(self._open, _as_steps(ability))
        elif not shape.creature and not self._script.stays and not attached and not _is_about_itself(ability):
            self._place_on_one_shot(ability, moment, begun)
        else:
            if headless and not (ability.optional or ability.setup or _is_payment(ability.steps)):
                raise Misfit("it does not say when this happens")
            self._abilities.append(_with_moment(ability, moment))
            self._open = len(self._abilities) - 1

    def _with_subject(self, lasting: Lasting) -> Lasting:
        """In a standing effect, "it" is the monster, or the one that the equip is on."""
        subject = getattr(lasting.effect, "cards", IT)
        if subject.ref == "it":
            if not (self._shape.creature or self._shape.equip):
                return lasting
            subject = SELF if self._shape.creature else Cards("equipped")
        ref = subject.ref or "each"
        bound: Lasting = rewritten(
            lasting, Cards, lambda cards: replace(cards, ref=ref) if cards.ref == "it" else cards
        )
        return bound

    def _is_activation(self, ability: Ability, begun: bool) -> bool:
        """On a card that stays, a plain order before any other ability is what it does when played."""
        if self._shape.creature or self._open != 0:
            return False
        repeatable = ability.optional or (ability.setup and not any(parts_of(ability.steps, Equip)))
        return not self._script.stays or not repeatable

    def _place_on_one_shot(self, ability: Ability, moment: Trigger | None, begun: bool) -> None:
        if not begun:
            if moment and not self._shape.one_shot and moment.event in ("standby", "end"):
                self._script = replace(self._script, stays=True)
                self._abilities.append(_with_moment(ability, moment))
                self._open = len(self._abilities) - 1
            else:
                self._extend(0, _with_moment(ability, moment))
        elif moment and not ability.triggers:
            self._extend(0, Ability(ability.text, steps=(Later(moment, _as_steps(ability).steps),)))
        else:
            raise Misfit("a card that does not stay on the field cannot wait for this")

    def _extend(self, index: int | None, more: Ability) -> None:
        if index is None:
            raise Misfit("there is no effect before it to go on from")
        old = self._abilities[index]
        if old.triggers and more.triggers:
            raise Misfit("the effect already has a trigger")
        if more.steps and old.steps and not old.setup and _is_payment(old.steps) and not more.setup:
            # The old wording puts a cost in a sentence of its own.
            old = replace(old, setup=old.steps, steps=())
        self._abilities[index] = Ability(
            f"{old.text} {more.text}".strip(),
            old.triggers or more.triggers,
            old.conditions + more.conditions,
            old.setup + more.setup,
            followed(old.steps, more.steps),
            old.optional or more.optional,
            old.quick or more.quick,
            old.quiet or more.quiet,
            more.place if old.place == "field" else old.place,
            more.limit or old.limit,
        )
        self._open = index

    def _add_option(self, option: Ability) -> None:
        ability = self._abilities[self._open] if self._open is not None else Ability()
        last = ability.steps[-1] if ability.steps else None
        if self._open is None or not isinstance(last, OneOf) or len(ability.steps) > 1:
            raise Misfit('an option needs "Activate 1 of these effects" before it')
        options = (*last.options, Option(option.text.lstrip("●• "), option.setup, option.steps))
        self._abilities[self._open] = replace(ability, steps=(OneOf(options),))

    def _set_levels(self, levels: int, exactly: bool) -> None:
        if self._open is None or not any(parts_of(self._abilities[self._open], Ritual)):
            raise Misfit("it names no ritual monster")
        self._abilities[self._open] = rewritten(
            self._abilities[self._open], Ritual, lambda ritual: replace(ritual, levels=levels, exactly=exactly)
        )

    def _equipping(self, activation: Ability) -> Ability:
        """An equip card that does not say how it is attached is put on a face-up monster."""
        if not self._shape.equip or any(parts_of(activation.steps, Equip)):
            return activation
        spoken_of = parts_of((self._script.standing, tuple(self._abilities)), Cards)
        described = next((cards.tests for cards in spoken_of if cards.ref == "equipped" and cards.tests), ())
        host = adding(replace(self._host or MONSTERS, count=1, places=("field",)), MONSTER, FACE_UP, *described)
        steps = tuple(
            Lasting(CardRule("borrowed", step.cards)) if isinstance(step, GiveControl) else step
            for step in activation.steps
        )
        return replace(
            activation, setup=(*activation.setup, Choose(host, targeting=True)), steps=(Equip(SELF, THAT), *steps)
        )


def _recurring(ability: Ability, moment: Trigger | None) -> tuple[Ability, Trigger | None]:
    """On a card that stays, "do this during your Standby Phase" is a trigger and not a single delay."""
    first = ability.steps[0] if len(ability.steps) == 1 and not moment else None
    if isinstance(first, Later) and first.count == 1 and not first.next_turn:
        return replace(ability, steps=first.steps), first.trigger
    return ability, moment


def _with_moment(ability: Ability, moment: Trigger | None) -> Ability:
    return replace(ability, triggers=(moment,)) if moment else ability


def _as_steps(ability: Ability) -> Ability:
    """A sentence in the middle of an ability: its conditions and its "you can" concern it alone."""
    steps = ability.setup + ability.steps
    steps = (May(steps),) if ability.optional else steps
    return Ability(ability.text, steps=(If(ability.conditions, steps),) if ability.conditions else steps)


def _is_payment(steps: Steps) -> bool:
    def pays(step: object) -> bool:
        if isinstance(step, Send):
            return step.how in ("discard", "sacrifice") or (step.to == "graveyard" and not step.how)
        return isinstance(step, ChangeLife) and step.how == "pay"

    return bool(steps) and all(map(pays, steps))


def _is_about_itself(ability: Ability) -> bool:
    """Such as what a spell does when it is destroyed, which is no part of playing it."""
    return any(
        trigger.event == "move" and trigger.cards and trigger.cards.ref == "self" for trigger in ability.triggers
    )


def _refers_back(ability: Ability) -> bool:
    """Whether the sentence leans on the one before, through a pronoun, a result or an "otherwise"."""
    if ability.setup:
        return False
    if ability.steps and isinstance(first := ability.steps[0], If) and not first.conditions:
        return True
    if any(now == DONE for now in parts_of(ability.conditions, Now)) or any(parts_of(ability.conditions, Result)):
        return True
    first_cards = next(parts_of((ability.conditions, ability.steps), Cards), None)
    if first_cards and first_cards.ref in (*_PRONOUNS, "it"):
        return True
    return any(parts_of(ability.steps[:1], Result)) and not any(parts_of(ability.steps[:1], Chance))


def _standing(ability: Ability) -> tuple[Lasting, ...] | None:
    """The sentence as effects that hold while the card is face up, if that is what it is."""
    steps, conditions = ability.steps, tuple(each for each in ability.conditions if each != STILL_HERE)
    if ability.setup or ability.optional:
        return None
    if len(steps) == 1 and isinstance(only := steps[0], If) and not only.otherwise:
        steps, conditions = only.steps, conditions + only.conditions
    if conditions and len(steps) == 1 and isinstance(only := steps[0], Send) and only.how == "destroy":
        return (Lasting(CardRule("perishes", SELF), None, conditions),) if only.cards.ref == "self" else None
    effects: list[Lasting] = []
    for step in steps:
        if not isinstance(step, Lasting) or step.until:
            return None
        cards = getattr(step.effect, "cards", None)
        if cards and cards.count is not None:
            return None
        if cards == IT and effects:
            step = replace(step, effect=replace(step.effect, cards=getattr(effects[-1].effect, "cards", IT)))  # type: ignore[call-arg]
        effects.append(replace(step, conditions=conditions + step.conditions))
    return tuple(effects) or None


def _tidied(ability: Ability, is_activation: bool = False) -> Ability:
    """Settles what only the whole ability shows."""
    setup, steps = ability.setup, ability.steps
    if steps and isinstance(first := steps[0], Choose) and first.targeting and len(steps) > 1:
        setup, steps = (*setup, first), steps[1:]
    if steps and isinstance(steps[0], OneOf):
        setup = (*setup, steps[0])
    if any(step.cards.ref in ("it", "that") for step in parts_of(steps, Summon) if not step.returning):
        setup = tuple(
            replace(step, cards=adding(step.cards, InState("summonable")))
            if isinstance(step, Choose)
            and not step.cards.also
            and "field" not in step.cards.places
            and not step.cards.ref
            else step
            for step in setup
        )
    if not setup and any(each.event == "move" and each.role == "other" for each in ability.triggers):
        # After "destroys a monster", only the victor can still gain anything.
        steps = rewritten(steps, Boost, lambda boost: replace(boost, cards=SELF) if boost.cards == IT else boost)
    if any(
        isinstance(step, Lasting) and step.until == THIS_BATTLE and isinstance(step.effect, Boost) for step in steps
    ):
        later = {"attack": "battle"} if not is_activation else {}
        ability = replace(
            ability, triggers=tuple(replace(t, event=later.get(t.event, t.event)) for t in ability.triggers)
        )
    place = ability.place
    if any(step.cards.ref == "self" and step.how == "discard" for step in parts_of(setup, Send)):
        place = "hand"
    quiet = ability.quiet or (
        bool(ability.triggers) and not is_activation and not ability.optional and not setup
        and all(isinstance(step, Lasting | Later) for step in steps)
    )  # fmt: skip
    return replace(ability, setup=setup, steps=steps, place=place, quiet=quiet)


def _check_references(script: Script, shape: Shape) -> None:
    """Refuses a text that speaks of something that it never introduced, or leaves something unfinished."""
    everything = (script.activation, script.abilities, script.standing)
    attaches = shape.equip or any(step.cards == SELF for step in parts_of(everything, Equip))
    if not attaches and any(cards.ref == "equipped" for cards in parts_of(everything, Cards)):
        raise Misfit("nothing is equipped with this card")
    if any(not step.options for step in parts_of(everything, OneOf)):
        raise Misfit("no options follow; start each with ●")
    if any(not step.conditions for step in parts_of(everything, If)):
        raise Misfit('"otherwise" follows no "if"')
    linked = bool(script.activation and any(parts_of(script.activation, Choose))) or attaches
    for ability in filter(None, (script.activation, *script.abilities)):
        if not (ability.steps or ability is script.activation):
            raise Misfit("the effect does nothing")
        answers = {trigger.event for trigger in ability.triggers}
        for negate in parts_of(ability.steps, Negate):
            if negate.what != "attack" and not answers & {"activate", "summon"}:
                raise Misfit("it does not say what is negated")
        introduced = linked or any(
            trigger.cards or trigger.event in ("draw", "activate") for trigger in ability.triggers
        )
        for cards in parts_of((ability.setup, ability.steps), Cards):
            if cards.ref in (*_PRONOUNS, "it") and not introduced and not (shape.creature and cards.ref == "it"):
                introduced = any(parts_of(ability.steps, MakeTokens))
                if not introduced:
                    raise Misfit("it is not clear which card is meant")
            introduced = introduced or cards.ref not in (*_PRONOUNS, "it")
    if not linked and any(cards.ref in _PRONOUNS for cards in parts_of(script.standing, Cards)):
        raise Misfit("it is not clear which card is meant")
    if not shape.creature and not (
        script.abilities or script.standing or (script.activation and script.activation.steps)
    ):
        if not shape.staying:
            raise Misfit("the card does nothing")
