"""What an act by hand has to name, and what it must leave alone. Each check raises `IllegalAction`."""

import re
from collections.abc import Iterator

from deckbuilder.games.duel_monsters.model.state import Link, Piece, Scope, Table
from deckbuilder.games.duel_monsters.summon.placement import Coming
from deckbuilder.games.protocol import Action, IllegalAction

_ABOUT_A_PLACE = ("zone", "mode", "material", "sacrifice", "stage")


def seat(table: Table, action: Action) -> int:
    if not 0 <= action.target < len(table.sides):
        raise IllegalAction("There is no such player.")
    return action.target


def piece(table: Table, uid: int) -> Piece:
    if uid not in table.pieces:
        raise IllegalAction("That card is not on the field.")
    return table.pieces[uid]


def read(pattern: str, action: Action, example: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, action.option.strip()):
        return match
    raise IllegalAction(f'"{action.option[:40]}" is not understood; write it as in "{example}".')


def is_at_rest(table: Table) -> bool:
    """Nothing that the engine does is half done."""
    return table.question is None or table.question.purpose in ("response", "by hand")


def effect_by_hand(table: Table) -> Link | None:
    """The link that its player is now carrying out."""
    return table.resolving if table.question and table.question.purpose == "by hand" else None


def no_zone_is_promised(table: Table) -> None:
    if table.question and table.question.purpose in _ABOUT_A_PLACE:
        raise IllegalAction("A card is on its way to the field. Answer the question first, or take the move back.")


def movable(table: Table, uid: int) -> int:
    if not 0 <= uid < len(table.cards) or table.where[uid] == "gone":
        raise IllegalAction("There is no such card.")
    if (question := table.question) and not is_at_rest(table):
        needed = {table.scope.source, *_cards_in((question.actions, question.then, table.scope, *table.agenda))}
        if uid in needed or not needed.isdisjoint(_hanging_on(table, uid)):
            raise IllegalAction("The open question is about that card. Answer it first, or take the move back.")
    return uid


def _hanging_on(table: Table, uid: int) -> list[int]:
    """The cards that may leave the field with it."""
    own = table.pieces.get(uid)
    others = [each.uid for each in table.pieces.values() if uid in (each.host, each.maker)]
    return [*others, *own.under, *[own.maker] * (own.maker >= 0)] if own else []


def _cards_in(value: object) -> Iterator[int]:
    """A task's arguments are not labelled, so each plain number counts as a card."""
    if isinstance(value, Scope):
        yield from (*(uid for cards in value.bound for uid in cards), *value.each, *value.targets, *value.rest)
    elif isinstance(value, Coming):
        yield from (value.uid, *value.under)
    elif isinstance(value, Action):
        yield from (value.card, value.target)
    elif type(value) is tuple:
        for part in value:
            yield from _cards_in(part)
    elif type(value) is int:
        yield value
