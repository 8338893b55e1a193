"""Joining a card's sentences into its script. What a sentence means depends on the card and on what came before."""

from deckbuilder.language.compile.amending import AMENDMENTS
from deckbuilder.language.compile.classify import PLACEMENTS
from deckbuilder.language.compile.defaults import equipping, for_self_equipping, settled
from deckbuilder.language.compile.draft import Draft
from deckbuilder.language.compile.eras import Era, is_punctuated, targeting
from deckbuilder.language.compile.pendulum import check_scale
from deckbuilder.language.compile.pronouns import bound, bound_standing, within_its_sentence
from deckbuilder.language.compile.sentence_links import is_procedure
from deckbuilder.language.compile.validate import check
from deckbuilder.language.english.joining import with_its_ands
from deckbuilder.language.english.statement import NOTHING, Statement
from deckbuilder.language.shape import Shape
from deckbuilder.script.abilities import Ability, Script, parts_of
from deckbuilder.script.effects import Choose, Summon
from deckbuilder.script.values import replace

_ROLES = PLACEMENTS | AMENDMENTS


def _limited(ability: Ability, index: int, draft: Draft) -> Ability:
    """With the limit that the text puts on several effects at once."""
    exempt = index < draft.limited_from or is_procedure(ability)
    return ability if exempt else replace(ability, limit=draft.limit)


class Assembly:
    def __init__(self, shape: Shape) -> None:
        self._draft = Draft(shape)
        self._era = Era.OLDER if shape.printed else Era.PLAIN

    def add(self, meaning: Statement | Script, text: str, starts_line: bool) -> None:
        draft = self._draft
        draft.starts_line = starts_line
        self._era = self._era.after(text)
        if isinstance(meaning, Script):
            draft.declare(meaning, text)
        else:
            ability = with_its_ands(meaning.ability, exact=is_punctuated(text))
            ability = within_its_sentence(replace(ability, text=text), draft.shape.equip)
            _ROLES[meaning.role](draft, replace(meaning, ability=ability))

    def so_far(self) -> Script:
        draft, era = self._draft, self._era
        script, abilities, activation = draft.script, draft.abilities, None
        if not draft.shape.creature:
            activation, abilities = equipping(draft), abilities[1:]
        linked = bool(activation and (any(parts_of(activation, Choose)) or any(parts_of(activation, Summon))))
        if draft.limit:
            limited = [_limited(each, index, draft) for index, each in enumerate(draft.abilities)]
            abilities = limited if draft.shape.creature else limited[1:]
            if activation and not (draft.stays or draft.limited_from):
                activation = replace(activation, limit=draft.limit)
        if era is Era.OLDER:
            activation, abilities = activation and targeting(activation), list(map(targeting, abilities))
        script = replace(
            script,
            stays=script.stays or (draft.attaches and not draft.shape.creature),
            activation=activation
            and settled(bound(activation, draft, False, True), script, era, is_activation=True)[0],
            abilities=tuple(each for one in abilities for each in settled(bound(one, draft, linked), script, era)),
            standing=tuple(bound_standing(each, draft, linked) for each in script.standing),
        )
        if "not-played" in script.restrictions and script.activation == NOTHING:
            return replace(script, activation=None)
        return for_self_equipping(script) if draft.shape.creature and draft.attaches else script

    def finish(self) -> Script:
        script = self.so_far()
        check(script, self._draft)
        if self._draft.shape.scale:
            check_scale(script)
        return script
