"""Plain words for triggers and durations."""

from deckbuilder.language.plain.things import PLAYERS, possessive, say_cards
from deckbuilder.language.terms import Trigger, Until

_PHASES = {"standby": "at the start of", "end": "at the end of", "battles-over": "after the battles of"}
_OF_PLAYERS = {"damage": "takes damage", "gain": "gains life", "draw": "draws"}
_OF_CARDS = {
    "summon": "is summoned",
    "flip": "is turned face up",
    "switch": "changes mode",
    "activate": "is activated",
    "equip": "is equipped",
    "move": "leaves its place",
    "control": "changes control",
    "set": "is set",
}
_OF_BATTLES = {"attack": "when", "battle": "before the damage when", "clash": "as damage is worked out when"}
_MARKS = {
    "normal": "normally",
    "flip": "by a Flip Summon",
    "special": "by a Special Summon",
    "tribute": "with sacrifices",
    "fusion": "by fusion",
    "ritual": "by a ritual",
    "battle": "by battle",
    "effect": "by an effect",
    "cost": "as a cost",
    "hostile": "of the opponent's",
    "destroy": "destroyed",
    "discard": "discarded",
    "sacrifice": "sacrificed",
    "for-summon": "sacrificed for a summon",
    "attached": "while equipped",
    "direct": "directly",
    "attack": "to attack",
    "defense": "to defence",
    "card": "as a card",
    "does:damage": "to deal damage",
    "does:destroy": "to destroy a monster",
}


def say_trigger(trigger: Trigger) -> str:
    event, player = trigger.event, trigger.player
    cards = say_cards(trigger.cards, "a") if trigger.cards else ""
    other = say_cards(trigger.other, "a") if trigger.other else ""
    marks = ", ".join(" or ".join(map(_mark, sorted(choices))) for choices in trigger.marks)
    if event in _PHASES:
        return f"{_PHASES[event]} {possessive(player)} turn"
    if event in _OF_PLAYERS:
        does = _OF_PLAYERS[event].replace("s", "", 1) if player == "you" else _OF_PLAYERS[event]
        source = f"{'from ' if event == 'damage' else ''}{cards}" if cards else ""
        words = ["when", PLAYERS.get(player, "a player"), does, source]
    elif event in _OF_CARDS and trigger.role == "other":
        words = ["when, because of", f"{cards},", other or "a card", _OF_CARDS[event]]
    elif event in _OF_CARDS:
        relation = {"activate": "targeting", "equip": "with"}.get(event, "because of")
        side = f"on {possessive(player)} part" if player else ""
        words = ["when", cards or "a card or effect", _OF_CARDS[event], side, f"{relation} {other}" if other else ""]
    else:
        verb = {"card": "attacks", "other": "is attacked by" if other else "is attacked", "either": "battles"}
        words = [_OF_BATTLES.get(event, "after the damage when"), cards or "a monster", verb[trigger.role], other]
    return " ".join(filter(None, (*words, marks and f"({marks})")))


def _mark(mark: str) -> str:
    way, _, place = mark.partition(":")
    if way in ("from", "to"):
        return f"{way} the {place}" if place != "banished" else "banished" if way == "to" else "from banishment"
    return _MARKS[mark]


def say_until(until: Until) -> str:
    whose = possessive(until.player) if until.player else "the"
    if until.moment == "battle":
        return "for this battle"
    if until.moment == "turn":
        return f"until the end of {whose if until.player else 'this'} turn"
    if until.moment == "start":
        return f"until {whose} next turn starts"
    turns = "next turn" if until.count == 1 else f"next {until.count} turns"
    return f"{'during' if until.only_then else 'until the end of'} {whose} {turns}"
