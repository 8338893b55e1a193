"""What has just happened, for a player who is asked to respond."""

from deckbuilder.games.duel_monsters.model.enums import DamageStep, Phase
from deckbuilder.games.duel_monsters.model.state import Battle, Event, Table
from deckbuilder.games.duel_monsters.timing import priority
from deckbuilder.games.protocol import NOBODY

PHASE_NAMES = {
    Phase.DRAW: "Draw Phase",
    Phase.STANDBY: "Standby Phase",
    Phase.MAIN_1: "Main Phase 1",
    Phase.BATTLE: "Battle Phase",
    Phase.MAIN_2: "Main Phase 2",
    Phase.END: "End Phase",
}
_MOMENTS = {
    DamageStep.START: "The Damage Step starts.",
    DamageStep.BEFORE_CALCULATION: "Before damage calculation.",
    DamageStep.CALCULATION: "Damage calculation.",
    DamageStep.AFTER_CALCULATION: "After damage calculation.",
    DamageStep.END: "The Damage Step ends.",
}
_HAPPENINGS = {"summoning": "is being summoned", "summon": "was summoned", "flip": "was turned face up"}


def occasion(table: Table) -> str:
    """It holds only what all players saw."""
    if table.chain:
        link = table.chain[-1]
        return f"{table.sides[link.scope.you].name} activates {table.cards[link.source.uid].name}."
    if told := next(filter(None, (_happening(table, event) for event in reversed(table.window))), ""):
        return table.worded(told)
    if table.battle:
        return _battle(table, table.battle)
    player = table.sides[table.turn_seat].name
    if table.rules.turn.phases == "one":
        return "The turn passes." if any(event.kind == "end" for event in table.window) else ""
    return f"{player}’s {PHASE_NAMES[table.phase]}{' is about to end' * priority.is_last_chance(table)}."


def _happening(table: Table, event: Event) -> str:
    if event.kind in _HAPPENINGS:
        told = f"{table.name(event.card)} {_HAPPENINGS[event.kind]}."
        return told[0].upper() + told[1:] if told.startswith("a ") else told
    if event.kind == "move" and table.where[event.card] == "graveyard":
        return f"{table.name(event.card)} went to the graveyard."
    return ""


def _battle(table: Table, battle: Battle) -> str:
    if battle.step:
        return _MOMENTS[battle.step]
    if battle.fought or battle.negated or battle.attacker not in table.pieces:
        return "The battle is over."
    target = table.sides[battle.seat].name if battle.target == NOBODY else table.name(battle.target)
    return f"{table.name(battle.attacker)} attacks {target}."
