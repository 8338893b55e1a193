"""Steps that concern a player: life, chance, declarations and victory."""

from deckbuilder.cards import vocabulary
from deckbuilder.cards.names import fold, listed
from deckbuilder.games.duel_monsters import moving, selection, upkeep, verbs
from deckbuilder.games.duel_monsters.effects.runner import carries_out
from deckbuilder.games.duel_monsters.events import emit
from deckbuilder.games.duel_monsters.state import Event, Scope, Table
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.language.effects import Chance, ChangeLife, Declare, Win

_BY_EFFECT = frozenset({"effect"})


def _affordable(table: Table, scope: Scope, step: ChangeLife) -> bool:
    if step.how != "pay":
        return True
    price = selection.amount(table, scope, step.amount)
    return all(table.sides[seat].life > price for seat in selection.players(table, scope, step.player))


@carries_out(ChangeLife, _affordable)
def _change_life(table: Table, step: ChangeLife) -> None:
    scope = table.scope
    points = max(0, selection.amount(table, scope, step.amount))
    done = _affordable(table, scope, step)
    for seat in selection.players(table, scope, step.player) if done else ():
        if step.how == "damage":
            done = moving.damage(table, seat, points, scope.source, _BY_EFFECT) > 0
        elif step.how == "set":
            moving.change_life(table, seat, points - table.sides[seat].life)
        elif points:
            moving.change_life(table, seat, points if step.how == "gain" else -points, f"{step.how}s")
            if step.how == "gain":
                emit(table, Event("gain", scope.source, NOBODY, seat, amount=points))
    table.scope = scope._replace(done=done)


def roll(table: Table) -> int:
    return table.chance.below(6) + 1


def toss(table: Table) -> str:
    return ("tails", "heads")[table.chance.below(2)]


@carries_out(Chance)
def _chance(table: Table, step: Chance) -> None:
    name = table.sides[table.scope.actor].name
    if step.what == "die":
        pips = [roll(table) for _ in range(step.times)]
        result = sum(pips)
        table.say(f"{name} rolls {listed(list(map(str, pips)))}.")
    else:
        faces = [toss(table) for _ in range(step.times)]
        result = faces.count("heads")
        table.say(f"{name} calls heads and tosses {listed(faces)}.")
    table.scope = table.scope._replace(result=result, done=True)


@carries_out(Declare)
def _declare(table: Table, step: Declare) -> None:
    """Only what occurs in this duel's decks is offered, since nothing else could matter."""
    cards = {each.card for each in table.cards if not each.card.is_token}
    words = {
        "name": {card.name for card in cards},
        "kind": {"monster", "spell", "trap"},
        "type": {word for card in cards for word in card.types} or set(vocabulary.TYPES[:1]),
        "attribute": {word for card in cards for word in card.attributes} | set(vocabulary.ATTRIBUTES[:6]),
    }[step.field]
    actions = [Action(verbs.ANSWER, option=word) for word in sorted(words)]
    text = f"{table.cards[table.scope.source].name}: declare one {step.field}."
    table.ask(table.scope.actor, text, actions, (_declared, step.field))


def _declared(table: Table, action: Action, field: str) -> None:
    table.say(f"{table.sides[table.scope.actor].name} declares {action.option}.")
    declared = f"name:{fold(action.option)}" if field == "name" else vocabulary.tag(field, action.option)
    table.scope = table.scope._replace(declared=declared)


@carries_out(Win)
def _win(table: Table, step: Win) -> None:
    upkeep.win(table, table.scope.actor, table.scope.source)
