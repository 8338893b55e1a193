"""A script while its sentences are still coming in."""

from deckbuilder.language.compile.materials import with_materials
from deckbuilder.language.english.joining import Join, followed, is_payment
from deckbuilder.language.english.statement import NOTHING, both
from deckbuilder.language.shape import Misfit, Shape
from deckbuilder.script.abilities import Ability, Script, parts_of
from deckbuilder.script.effects import Equip, If, Lasting, OneOf
from deckbuilder.script.limits import Limit
from deckbuilder.script.terms import Cards
from deckbuilder.script.values import replace

ACTIVATION = 0
"""For a card that is activated, its place among the abilities."""


class Draft:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.script = Script(stays=shape.staying)
        self.abilities = [] if shape.creature else [NOTHING]
        self.open: int | None = None if shape.creature else ACTIVATION
        """The ability that a following sentence may continue."""
        self.pending = NOTHING
        """What has been said of an ability that is still to come."""
        self.host: Cards | None = None
        self.attaches = shape.equip
        """The card is equipped to a monster, or can be."""
        self.limit: Limit | None = None
        self.limited_from = 0
        """The first of the abilities to which that limit applies."""
        self.by_attribute = False
        self.starts_line = True
        self.after_standing = False

    @property
    def current(self) -> Ability:
        return NOTHING if self.open is None else self.abilities[self.open]

    @property
    def begun(self) -> bool:
        return bool(self.current.steps or self.current.setup)

    @property
    def stays(self) -> bool:
        return self.script.stays or self.attaches

    def stay(self) -> None:
        self.script = replace(self.script, stays=True)

    def declare(self, piece: Script, text: str) -> None:
        if piece.procedure:
            self.script = with_materials(self.script, piece.procedure, self.shape)
        script = self.script
        self.script = replace(
            script,
            restrictions=script.restrictions | piece.restrictions,
            summoned_by=script.summoned_by + piece.summoned_by,
            summon_conditions=script.summon_conditions + piece.summon_conditions,
            wins_when=script.wins_when + piece.wins_when,
            treated_as=script.treated_as | piece.treated_as,
        )
        if piece.abilities:
            self.abilities += [replace(ability, text=text) for ability in piece.abilities]
            self.open = None

    def stand(self, effects: tuple[Lasting, ...]) -> None:
        self.script = replace(self.script, standing=self.script.standing + effects, stays=True)
        self.after_standing = True

    def begin(self, ability: Ability) -> None:
        self.abilities.append(NOTHING)
        self.put(len(self.abilities) - 1, both(self.pending, ability))
        self.pending = NOTHING

    def put(self, index: int, ability: Ability) -> None:
        self.abilities[index], self.open, self.after_standing = ability, index, False
        self.attaches = self.attaches or any(step.cards.ref == "self" for step in parts_of(ability.steps, Equip))

    def change(self, ability: Ability) -> None:
        """Replaces the open ability."""
        if self.open is None:
            raise Misfit("there is no effect before it to go on from")
        self.put(self.open, ability)

    def extend(self, more: Ability, index: int | None = None, join: Join = followed) -> None:
        self.open = self.open if index is None else index
        old = self.current
        if old.triggers and more.triggers:
            raise Misfit("the effect already has a trigger")
        last = old.steps[-1] if old.steps else None
        if more.steps and isinstance(last, OneOf) and last.options and not self.starts_line:
            option = replace(last.options[-1], steps=join(last.options[-1].steps, more.steps))
            self.change(replace(old, steps=(*old.steps[:-1], replace(last, options=(*last.options[:-1], option)))))
            return
        reaches_back = bool(more.steps) and isinstance(more.steps[0], If)
        if more.steps and not old.setup and is_payment(old.steps) and not more.setup and not reaches_back:
            # The old wording puts a cost in a sentence of its own.
            old = replace(old, setup=old.steps, steps=())
        self.change(replace(both(old, more), steps=join(old.steps, more.steps)))
