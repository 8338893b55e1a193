"""What the words of one ability or standing effect refer to: its cards, its counts and its players."""

from typing import Any, TypeVar

from deckbuilder.language.compile.draft import ACTIVATION, Draft
from deckbuilder.language.compile.labels import PLAYER_FIELDS, with_few_labels
from deckbuilder.language.compile.objects import takings
from deckbuilder.language.compile.pronouns import Binder
from deckbuilder.language.compile.sentence_links import COUNTING, is_procedure, is_uncounted
from deckbuilder.language.english.claims import RIGHT_CALL, WRONG_CALL
from deckbuilder.language.english.qualifiers import ANY_NAMED
from deckbuilder.language.english.statement import BATTLE_MOMENTS
from deckbuilder.script.abilities import Ability, all_parts, parts_of, rewritten
from deckbuilder.script.effects import Boost, CardRule, Lasting
from deckbuilder.script.selectors import AS_BEFORE, ATTACHED, MONSTER, MONSTERS, OTHER, is_name, passing
from deckbuilder.script.steps import As, Chance, ChangeLife, Choose, Declare, Draw, Negate, Send
from deckbuilder.script.summons import MakeTokens, Summon
from deckbuilder.script.terms import (
    ATTACKED,
    ATTACKER,
    DECLARED,
    DECLARED_OR_THAT,
    EACH,
    EQUIPPED,
    IT,
    LINKED,
    OFFERED,
    RESULT,
    SELF,
    THAT,
    Cards,
    Compares,
    Conditions,
    Either,
    FigureOf,
    Formula,
    Has,
    InState,
    Measures,
    Mentions,
    NumberOf,
    Related,
    Result,
    Shares,
    Since,
    Test,
    Total,
    Trigger,
    Unless,
    exists,
    marked,
)
from deckbuilder.script.values import replace
from deckbuilder.script.words import Deed, Ref

V = TypeVar("V")
_GUESSED = exists(Cards("it", (InState("declared"),)))


def with_its_subject(ability: Ability, equip: bool) -> Ability:
    """Fills in a subject that is left out."""
    own: Ref = "equipped" if equip else "self"
    vague = ("bearer", "worn") if equip else ("bearer",)
    return rewritten(ability, Cards, lambda cards: replace(cards, ref=own) if cards.ref in vague else cards)


def _binder(draft: Draft, linked: bool, is_standing: bool, conditions: Conditions = ()) -> Binder:
    is_attached = ATTACHED in all_parts(conditions)
    on_a_monster = draft.attaches and (is_standing or not draft.shape.creature)
    other = LINKED if linked and not draft.shape.equip else EQUIPPED if draft.attaches or is_attached else None
    own = EQUIPPED if on_a_monster else LINKED if linked else SELF if draft.stays else None
    return Binder(own, other, draft.shape.creature, _remembered(draft))


def _remembered(draft: Draft) -> dict[Deed, Cards]:
    """What "the banished monster" and the like mean where the effect itself has done no such thing."""
    found: dict[Deed, Cards] = {}
    entrances = [each for each in draft.abilities if is_procedure(each) or _summons_itself(each)]
    effects = tuple(
        replace(each, setup=()) if each in entrances else each for each in draft.abilities if not is_procedure(each)
    )
    done = {deed for step in all_parts(effects) for taking in takings(step) for deed in taking.deeds}
    if "banished" in done:
        found["banished"] = _brought_to("banished")
    if "sent" in done:
        found["sent"] = _brought_to("graveyard")
    if "summoned" in done or any(parts_of(effects, MakeTokens)):
        found["summoned"] = Cards(tests=(MONSTER, Related("summoned-by", SELF)), places=("field",))
    if draft.shape.creature and any(map(targets_on_the_field, draft.abilities)):
        found["targeted"] = LINKED
    if any(each.field == "name" for each in parts_of(effects, Declare)):
        found[""] = passing(InState("declared"))
    paid = (step for each in entrances for step in parts_of(each.setup, Send))
    given_up: set[Deed] = {deed for step in paid for deed in takings(step)[0].deeds}
    given_up |= {"sacrificed"} if draft.shape.creature else set()
    return found | dict.fromkeys(given_up - done, OFFERED)


def targets_on_the_field(ability: Ability) -> bool:
    return any(step.targeting and step.cards.places == ("field",) for step in parts_of(ability, Choose))


def _summons_itself(ability: Ability) -> bool:
    return any(isinstance(step, Summon) and step.cards.ref == "self" for step in ability.steps[:1])


def _brought_to(place: str) -> Cards:
    came = Trigger("move", EACH, SELF, marks=marked(f"to:{place}", "effect|cost"))
    return Cards(tests=(Since((came,), None), OTHER), places=(place,))


def _about_the_summoned(test: Related) -> Related:
    """In "summoned using a monster with its same name"."""
    is_inner = test.relation == "made-of"
    return (
        rewritten(test, Shares, lambda each: replace(each, others=EACH) if each.others == IT else each)
        if is_inner
        else test
    )


def _with_mentioned(value: V) -> V:
    """In "a monster that mentions it", "it" is the last name before, or else a card."""
    names: list[str] = []

    def filled(part: object) -> object:
        if isinstance(part, Has) and part.label[0] == '"':
            names.extend(part.label.split('"')[1::2])
        if isinstance(part, Mentions) and part.name == ANY_NAMED and names:
            return Either(tuple((Mentions(name),) for name in dict.fromkeys(names)))
        if isinstance(part, Mentions) and part.name in ("", ANY_NAMED):
            return Mentions(names[-1]) if names else Related("mentioning", IT)
        return part

    return rewritten(value, object, filled)


def _with_such(value: V) -> V:
    """ "1 such monster" is described like the last cards that were picked, and lies where those did unless it says."""
    last: Cards | None = None

    def filled(cards: Cards) -> Cards:
        nonlocal last
        if InState("such") not in cards.tests:
            last = cards if cards.count and cards.places and not cards.ref else last
            return cards
        if last is None:
            return cards
        own = tuple(test for test in cards.tests if test != InState("such") and test not in last.tests)
        where = last if cards.places == AS_BEFORE else cards
        return replace(cards, tests=last.tests + own, places=where.places, whose=where.whose)

    return rewritten(value, Cards, filled)


def _spelt_out(value: V) -> V:
    """Fills in what is left unsaid: "equal to that monster's" is about the figure that is given or compared."""

    def named(part: Any, figure: str) -> Any:
        word = figure.split()[-1]
        return rewritten(part, FigureOf, lambda each: replace(each, figure=each.figure.replace("same", word)))

    def filled(part: Any) -> Any:
        if isinstance(part, Boost | Measures | Total):
            return replace(part, amount=named(part.amount, part.figure))
        is_of_a_figure = isinstance(part, Compares) and isinstance(part.left, FigureOf)
        return replace(part, right=named(part.right, part.left.figure)) if is_of_a_figure else part

    if any(each.relation == "made-of" for each in parts_of(value, Related)):
        value = rewritten(value, Related, _about_the_summoned)
    if InState("such") in all_parts(value):
        value = _with_such(value)
    if any(each.name in ("", ANY_NAMED) for each in parts_of(value, Mentions)):
        value = _with_mentioned(value)
    is_open = any(each.figure.endswith("same") for each in parts_of(value, FigureOf))
    return rewritten(value, object, filled) if is_open else value


def bound(ability: Ability, draft: Draft, linked: bool, is_activation: bool = False) -> Ability:
    if not draft.shape.creature:
        ability = replace(ability, triggers=tuple(_for_no_monster(each, draft) for each in ability.triggers))
    ability = _spelt_out(ability)
    kinds = set(map(type, all_parts(ability)))
    if MakeTokens in kinds:
        ability = rewritten(ability, MakeTokens, lambda step: _as_described(step, draft))
    if Shares in kinds:
        ability = _as_declared(ability, draft)
    if Result in kinds:
        ability = _with_results(ability, Chance in kinds or Declare not in kinds)
    if any(each.event == "activate" for each in ability.triggers) and Lasting in kinds and Choose not in kinds:
        ability = replace(ability, steps=rewritten(ability.steps, Lasting, _negating_what_is_answered))
    if Negate in kinds:
        ability = rewritten(ability, Negate, lambda step: _negated(step, ability))
    if Choose in kinds and Send in kinds:
        ability = _named_again(ability)
    binder = (
        Binder(
            SELF if draft.stays else None,
            None,
            False,
            {deed: cards for deed, cards in _remembered(draft).items() if not deed},
        )
        if is_activation
        else _binder(draft, linked, False, ability.conditions)
    )
    ability = binder.ability(ability, is_activation and draft.stays)
    ability = with_few_labels(ability, ability.links)
    players = {getattr(part, name, "") for part in all_parts(ability) for name in PLAYER_FIELDS}
    return _as_opponent(ability) if {"they", "opponent"} <= players else ability


def bound_standing(lasting: Lasting, draft: Draft, linked: bool) -> Lasting:
    lasting = _spelt_out(_as_declared(lasting, draft))
    if (
        isinstance(lasting.effect, Boost)
        and draft.shape.equip
        and DECLARED in all_parts(draft.abilities[ACTIVATION].setup)
    ):
        lasting = rewritten(lasting, Result, lambda _: DECLARED)  # "That much" is what was paid for the card.
    subject = getattr(lasting.effect, "cards", IT)
    if draft.host and is_name(draft.host) and subject == draft.host:
        return rewritten(lasting, Cards, lambda cards: EQUIPPED if cards == subject else cards)
    ability = _with_results(Ability(conditions=lasting.conditions, steps=(lasting,)), True)
    lasting = with_few_labels(
        _binder(draft, linked, True, lasting.conditions).standing(next(parts_of(ability.steps, Lasting)))
    )
    return _as_opponent(lasting) if "they" in {cards.whose for cards in parts_of(lasting, Cards)} else lasting


def _fields(test: Shares) -> tuple[str, ...]:
    """A card type is called a type too."""
    word = test.what.split()[-1]
    return (word, "kind") if word == "type" else (word,)


def _as_described(step: MakeTokens, draft: Draft) -> MakeTokens:
    """A token that is named again is the one that the text has described."""
    if step.token.attack is not None:
        return step
    for each in parts_of(tuple(draft.abilities), MakeTokens):
        if each.token.name == step.token.name and each.token.attack is not None:
            return replace(step, token=each.token)
    return step


def _as_declared(value: V, draft: Draft) -> V:
    declared = {each.field for each in parts_of(tuple(draft.abilities), Declare)}

    def settled(test: Shares) -> Test:
        return (
            InState("declared") if test.others == DECLARED_OR_THAT and not declared.isdisjoint(_fields(test)) else test
        )

    return rewritten(value, Shares, settled) if declared else value


def _for_no_monster(trigger: Trigger, draft: Draft) -> Trigger:
    """On an equip card "when attacked" speaks of its monster, and on a trap of any attack on its player."""
    if (trigger.event, trigger.cards, trigger.role) != ("attack", SELF, "other"):
        return trigger
    return (
        replace(trigger, cards=EQUIPPED)
        if draft.attaches
        else Trigger("attack", trigger.other or MONSTERS, player="opponent")
    )


def _gap(compared: Compares) -> Formula | None:
    """What "the difference" is after this comparison."""
    if isinstance(compared.left, Formula) and compared.left.operator == "-":
        return compared.left
    is_of_two = not isinstance(compared.right, int) and not any(parts_of(compared, Result))
    return Formula(compared.left, "~", compared.right) if is_of_two and EACH not in all_parts(compared) else None


def _gap_in_battle(ability: Ability) -> Formula | None:
    """After "battles a monster with a higher ATK"."""
    battles = tuple(each for each in ability.triggers if each.event in BATTLE_MOMENTS)
    figure = next((each.figure for each in parts_of(battles, Measures) if not isinstance(each.amount, int)), "")
    return Formula(FigureOf(figure, ATTACKER), "~", FigureOf(figure, ATTACKED)) if figure else None


def _with_results(ability: Ability, tossed: bool) -> Ability:
    """ "For each" and "the difference" may point at what a condition compared, and a call may be a guess at a card."""
    compared = [each for each in parts_of(ability.conditions, Compares) if not any(parts_of(each, Result))]
    counted = next((each.left for each in compared if isinstance(each.left, NumberOf)), None)
    gaps = (_gap(each) for each in parts_of((ability.conditions, ability.setup, ability.steps), Compares))
    gap = next(filter(None, gaps), None) or _gap_in_battle(ability)
    produced = not is_uncounted(ability)
    doing = [part for part in all_parts((ability.setup, ability.steps)) if isinstance(part, (*COUNTING, ChangeLife))]
    before = [each for each in doing if RESULT not in parts_of(each, Result)]
    is_after_life = bool(before) and isinstance(before[-1], ChangeLife) and isinstance(doing[0], ChangeLife | Send)
    is_after_life = is_after_life and not any(
        RESULT in parts_of(each.amount, Result) for each in parts_of(ability, Draw)
    )
    boosts = list(parts_of(ability.steps, Boost))
    is_after_a_boost = not any(isinstance(part, COUNTING) for part in all_parts(ability.steps))
    is_after_a_boost &= bool(boosts[1:]) and RESULT not in parts_of(boosts[0], Result)

    def resolve(result: Result) -> object:
        if result.what == "difference":
            return gap or result
        if result.what == "tails":
            return Formula(next(parts_of(ability, Chance), Chance("coin")).times, "-", RESULT)
        if result == RESULT and is_after_life:
            return Result("damage")
        if result == RESULT and is_after_a_boost:
            return Result("change")
        return result if produced or counted is None else counted

    calls = {RIGHT_CALL: _GUESSED, WRONG_CALL: Unless((_GUESSED,))}
    called = ability if tossed else rewritten(ability, Compares, lambda each: calls.get(each, each))
    return rewritten(called, Result, resolve)


def _negating_what_is_answered(step: Lasting) -> object:
    effect = step.effect
    answered = isinstance(effect, CardRule) and effect.rule == "negated" and effect.cards.ref in ("it", "that")
    return Negate("effect") if answered and not step.until else step


def _negated(step: Negate, ability: Ability) -> Negate:
    if step.what != "it":
        return step
    events = {each.event for each in ability.triggers}
    return Negate("attack" if "attack" in events else "summon" if events == {"summon"} else "activation")


def _named_again(ability: Ability) -> Ability:
    """A bare name after a card of that name was chosen is that card."""

    def resolve(step: Send) -> Send:
        bare = is_name(step.cards) and step.cards.count is None and not (step.cards.whose or step.cards.ref)
        return replace(step, cards=THAT) if bare and step.to in ("top", "bottom") else step

    return rewritten(ability, Send, resolve)


def _as_opponent(value: V) -> V:
    """Where the text has spoken of the opponent, "they" are the opponent, except while another player acts."""
    inner = [step.steps for step in parts_of(value, As)]
    hidden = rewritten(value, As, lambda step: replace(step, steps=()))
    if any(isinstance(part, As) for part in all_parts(tuple(inner))):
        return value

    def plainly(part: Any) -> Any:
        changes: dict[str, Any] = {name: "opponent" for name in PLAYER_FIELDS if getattr(part, name, "") == "they"}
        changes |= {"steps": inner.pop(0)} if isinstance(part, As) else {}
        return replace(part, **changes) if changes else part

    return rewritten(hidden, object, plainly)
