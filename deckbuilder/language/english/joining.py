"""Joining steps, as the small words between clauses do."""

from collections.abc import Callable
from typing import Any

from deckbuilder.script.abilities import Ability, all_parts, parts_of, rewritten
from deckbuilder.script.effects import Boost, CardRule, Effect, Lasting
from deckbuilder.script.selectors import within
from deckbuilder.script.steps import (
    Arrange,
    As,
    Attach,
    Cases,
    Chance,
    ChangeLife,
    Choose,
    Declare,
    Dig,
    Equip,
    GiveControl,
    If,
    Later,
    Look,
    May,
    OneOf,
    Option,
    RemoveCounters,
    Send,
    Shuffle,
    Step,
    Steps,
    Then,
)
from deckbuilder.script.summons import Summon
from deckbuilder.script.terms import (
    DONE,
    IT,
    NOT_DONE,
    THEM,
    AnyHolds,
    Cards,
    Conditions,
    Now,
    Related,
    Result,
    Unless,
    Until,
)
from deckbuilder.script.values import replace

Join = Callable[[Steps, Steps], Steps]

WHAT_CAME_BEFORE: Steps = (If((), ()),)
"""As the `otherwise` of a step that the text says to do "instead"."""
_NOT_POSSIBLE = (Unless((Now("possible"),)),)
_BY_AND = (AnyHolds(((DONE,),)),)
"""That the step before was done, in a form of its own until it is known how the whole sentence is worded."""


def lasting(effects: tuple[Effect, ...], until: Until | None = None, conditions: Conditions = ()) -> Steps:
    return tuple(Lasting(effect, until, conditions) for effect in effects)


def borrowing(step: Step) -> Step:
    """Control that ends is only borrowed."""
    taken = isinstance(step, GiveControl) and step.player == "you"
    return Lasting(CardRule("borrowed", step.cards)) if isinstance(step, GiveControl) and taken else step


def for_a_while(steps: Steps, until: Until) -> Steps | None:
    """The steps with a duration on everything among them that can last; None if nothing can."""
    changed = tuple(_until(step, until) for step in steps)
    return changed if changed != steps else None


def led_by(duration: Until, actions: Steps) -> Steps | None:
    """The duration of a restriction that comes first does not reach past the summon that it is the price of."""
    summons = [index for index, step in enumerate(actions) if isinstance(step, Summon)]
    if summons and (restriction := for_a_while(actions[: summons[0]], duration)):
        return restriction + actions[summons[0] :]
    return for_a_while(actions, duration)


def _is_watching(step: Later) -> bool:
    """It waits for something that may happen, not for a moment that is sure to come."""
    trigger = step.trigger
    is_open = trigger.cards or trigger.origin_of or trigger.event in ("damage", "draw", "gain", "activate", "resolved")
    return bool(is_open) and not (step.this_turn or step.until)


def _until(step: Step, until: Until) -> Step:
    step = borrowing(step)
    if isinstance(step, If | As | May):
        step = (
            replace(step, otherwise=for_a_while(step.otherwise, until) or step.otherwise)
            if isinstance(step, If)
            else step
        )
        return replace(step, steps=for_a_while(step.steps, until) or step.steps)
    if isinstance(step, OneOf | Cases) and not step.options:
        return replace(step, until=until)
    if isinstance(step, OneOf):
        return replace(
            step,
            options=tuple(replace(each, steps=for_a_while(each.steps, until) or each.steps) for each in step.options),
        )
    if isinstance(step, Later) and _is_watching(step) and until.moment in ("turn", "next turn") and not until.only_then:
        step = replace(step, trigger=replace(step.trigger, each=True))
        is_this_turn = until.moment == "turn" and not until.player
        return replace(step, this_turn=True) if is_this_turn else replace(step, until=until)
    return replace(step, until=until) if isinstance(step, Lasting) and not step.until else step


def provided(steps: Steps, conditions: Conditions) -> Steps:
    """A proviso after a lasting effect is watched as long as that lasts; after anything else it is checked once."""
    if steps[1:] and isinstance(last := steps[-1], Later) and last.trigger.event == "end-over":
        return *provided(steps[:-1], conditions), replace(last, steps=(If(conditions, last.steps),))
    watched = [step for step in map(borrowing, steps) if isinstance(step, Lasting)]
    if steps and len(watched) == len(steps):
        return tuple(replace(step, conditions=step.conditions + conditions) for step in watched)
    return (If(conditions, steps),)


def followed(first: Steps, rest: Steps = ()) -> Steps:
    """One after the other. Some steps reach back into the one before."""
    if not first or not rest:
        return first + rest
    merged = _as_one(first[-1], rest[0])
    return (*first[:-1], *merged, *rest[1:]) if merged else first + rest


def then(first: Steps, rest: Steps) -> Steps:
    """ "A, then B": B comes after A, and only if A was done."""
    return _in_sequence(first, rest, dependent=True)


def after_that(first: Steps, rest: Steps) -> Steps:
    """ "A, also, after that, B": B comes after A, whatever became of A."""
    return _in_sequence(first, rest, dependent=False)


def _in_sequence(first: Steps, rest: Steps, dependent: bool) -> Steps:
    if not first or not rest or _only_prepares(first[-1]) or _stands_by_itself(rest[0]):
        return followed(first, rest)
    last, following = first[-1], rest[0]
    if isinstance(last, As) and isinstance(following, As) and following.player in (last.player, "they"):
        return (*first[:-1], As(last.player, _in_sequence(last.steps, following.steps, dependent)), *rest[1:])
    if isinstance(last, As | Later) and _goes_on_with(last, following):
        return (*first[:-1], replace(last, steps=_in_sequence(last.steps, (following,), dependent)), *rest[1:])
    if isinstance(last, Lasting) and isinstance(following, Lasting):
        return followed(first, rest)
    if dependent and _can_fail(last):
        return (*first, If((DONE,), (Then(), *rest)))
    return (*first, Then(), *rest)


def together(first: Steps, rest: Steps) -> Steps:
    """ "A and B": B is not done without A. That matters where A needs a certain card, which may be gone."""
    last = first[-1] if first else None
    needs_its_card = isinstance(last, Send | Summon | GiveControl) and (last.cards.ref or last.cards.count)
    if not (rest and needs_its_card) or _stands_by_itself(rest[0]) or is_payment(first + rest):
        return followed(first, rest)
    return (*first, If(_BY_AND, rest))


def with_its_ands(ability: Ability, exact: bool) -> Ability:
    """Only the `exact` wording, with its colons and semicolons, means by "and" that both are done or neither."""

    def settle(steps: tuple[Any, ...]) -> tuple[Any, ...]:
        for index, step in enumerate(steps):
            if isinstance(step, If) and step.conditions == _BY_AND:
                rest = (replace(step, conditions=(DONE,)),) if exact else step.steps
                return settle(followed(steps[:index], rest) + steps[index + 1 :])
        return steps

    return rewritten(ability, tuple, settle) if _BY_AND[0] in all_parts(ability) else ability


def _only_prepares(step: Step) -> bool:
    """Nothing happens by it that a card could be waiting for."""
    if isinstance(step, As):
        return all(map(_only_prepares, step.steps))
    return isinstance(step, Choose | Declare | Chance | Shuffle | Look | Dig | Arrange)


def _stands_by_itself(step: Step) -> bool:
    """It says itself how it depends on the step before, only tidies up, or still waits for its options."""
    if isinstance(step, Shuffle) or (isinstance(step, OneOf | Cases) and not step.options):
        return True
    return isinstance(step, If) and (step.conditions in ((), (DONE,), (NOT_DONE,)) or bool(step.otherwise))


def _can_fail(step: Step) -> bool:
    """Whoever is to give up as many cards as possible, or their whole hand, has done so even with none."""
    if isinstance(step, As):
        return step.player != "each" and any(map(_can_fail, step.steps[-1:]))
    if isinstance(step, Send):
        whole_hand = step.cards == Cards(places=("hand",), whose=step.cards.whose)
        return not (whole_hand or (step.how == "discard" and step.cards.pick == "most"))
    return not isinstance(step, Later | OneOf)


def _as_one(last: Step, following: Step) -> Steps:
    # What each player does twice in a row is done in one go, so that counts carry over.
    if isinstance(last, As) and isinstance(following, As) and following.player in (last.player, "they"):
        return (As(last.player, followed(last.steps, following.steps)),)
    if isinstance(last, As | Later) and _goes_on_with(last, following):
        return (replace(last, steps=followed(last.steps, (following,))),)
    if isinstance(last, Lasting) and isinstance(following, Lasting) and isinstance(last.effect, CardRule):
        # A rule reaches cards that come later too, so there are none yet to point at.
        group, effect = last.effect.cards, following.effect
        # After "except with that monster", "it" is that one.
        pronouns = (THEM,) if any(parts_of(group.tests, Related)) else (IT, THEM)
        if isinstance(effect, Boost | CardRule) and effect.cards in pronouns and not (group.ref or group.count):
            return last, replace(following, effect=replace(effect, cards=group))
    if isinstance(last, Look) and isinstance(following, Choose) and _is_from_that_hand(last.cards, following.cards):
        return last, Choose(replace(following.cards, places=("hand",), whose=last.cards.whose))
    if not isinstance(following, If):
        return ()
    if (
        following.otherwise == WHAT_CAME_BEFORE
        and _only_sets_figures(following.steps)
        and not any(parts_of(last, Boost))
    ):
        return last, replace(following, otherwise=())  # In place of the printed figures.
    offer = following.steps[0] if len(following.steps) == 1 else None
    if following.otherwise == WHAT_CAME_BEFORE and isinstance(offer, May) and isinstance(last, Send | Summon):
        return (OneOf((Option("", (), (last,)), Option("", (), offer.steps, following.conditions)), late=True),)
    if following.otherwise == WHAT_CAME_BEFORE:
        declined = (If((NOT_DONE,), (last,)),) if any(map(_is_optional, following.steps[-1:])) else ()
        return (If(following.conditions, following.steps + declined, (last,)),)
    if not following.conditions and isinstance(last, If) and last.conditions == (DONE,):
        inner = last.steps[-1:]
        if inner and isinstance(inner[0], If):
            return (replace(last, steps=followed(last.steps, (following,))),)
    if isinstance(last, If) and _excludes(last, following):
        alternative = following.steps if following.conditions in ((), (Unless(last.conditions),)) else (following,)
        return (replace(last, otherwise=followed(last.otherwise, (following,)) if last.otherwise else alternative),)
    if not following.conditions and _is_optional(last):
        return last, replace(following, conditions=(NOT_DONE,))
    if following.conditions == (NOT_DONE,) and is_payment((last,)):
        return May((last,)), following
    if following.conditions in ((DONE,), _NOT_POSSIBLE) and isinstance(last, Later):
        return (replace(last, steps=(*last.steps, following)),)
    return ()


def _is_from_that_hand(seen: Cards, chosen: Cards) -> bool:
    """ "Look at their hand and choose 1 monster" names no place, so the field was assumed."""
    return seen.places == ("hand",) and (chosen.places, chosen.whose) == (("field",), "")


def _only_sets_figures(steps: Steps) -> bool:
    return all(
        isinstance(each, Lasting) and isinstance(each.effect, Boost) and each.effect.operator == "=" for each in steps
    )


def _goes_on_with(last: As | Later, following: Step) -> bool:
    """Whether the step is about cards which each player picks, or which are only picked later."""
    if isinstance(last, As) and last.player == "each" and next(parts_of(following, Cards), IT).ref == "rest":
        return any(parts_of(last.steps, Look))
    if isinstance(following, Lasting | Later) or next(parts_of(following, Cards), Cards()).ref not in (
        "it",
        "that",
        "them",
        "aimed",
    ):
        return False
    if isinstance(last, As):
        return last.player == "each" and any(isinstance(step, Choose) for step in last.steps[-1:])
    return not next(parts_of(last.steps, Cards), IT).ref


def _excludes(last: If, following: If) -> bool:
    """A second "if" about the same throw is an alternative, since the first one's steps change what was counted."""
    if following.conditions in ((), (Unless(last.conditions),)):
        return True
    return all(Result() in parts_of(step.conditions, Result) for step in (last, following))


def _is_optional(step: Step) -> bool:
    return isinstance(step, May) or (isinstance(step, As) and any(map(_is_optional, step.steps[-1:])))


def is_payment(steps: Steps) -> bool:
    """Whether the steps read as a cost, perhaps with the choices that go with it."""

    def pays(step: Step) -> bool:
        if isinstance(step, Send):
            return step.how in ("discard", "sacrifice", "detach") or (step.to == "graveyard" and not step.how)
        return isinstance(step, RemoveCounters) or (isinstance(step, ChangeLife) and step.how == "pay")

    return bool(steps) and pays(steps[0]) and all(pays(step) or isinstance(step, Declare | Choose) for step in steps)


def one_of(*choices: Steps) -> Steps:
    return (OneOf(tuple(Option("", (), steps) for steps in choices), late=True),)


def optional(steps: Steps) -> Steps | None:
    """In "you can summon it if it is a monster", nobody is asked unless it is."""
    first = steps[0] if len(steps) == 1 else None
    if isinstance(first, If) and first.conditions and not first.otherwise:
        return (replace(first, steps=(May(first.steps),)),)
    return (May(steps),) if steps else None


def if_so(steps: Steps | None, rest: Steps) -> Steps | None:
    return steps and (*steps, If((DONE,), rest))


def with_its_attachments(ability: Ability, is_printed: bool) -> Ability:
    def settled(step: Equip) -> Step:
        if step.loosely and is_printed:
            return Attach(within(step.cards, "field"), step.host)
        return replace(step, loosely=False)

    return rewritten(ability, Equip, settled) if any(each.loosely for each in parts_of(ability, Equip)) else ability
