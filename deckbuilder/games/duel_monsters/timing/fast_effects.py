"""Which fast effects a player can activate at this moment, under rules with spell speeds."""

from collections.abc import Iterator

from deckbuilder.games.duel_monsters.evaluate.triggers import set_off
from deckbuilder.games.duel_monsters.model.card_definition import ACTIVATION, BY_HAND, CardDefinition, Timing
from deckbuilder.games.duel_monsters.model.enums import DamageStep, Speed
from deckbuilder.games.duel_monsters.model.state import Event, Scope, Table
from deckbuilder.games.duel_monsters.timing.activation import activating, own_scope, why_not_turned_up, why_unusable
from deckbuilder.games.duel_monsters.timing.hints import acts_from_the_hand
from deckbuilder.games.protocol import Action

Offers = dict[Action, Scope]


def fast_effects(table: Table, seat: int) -> Offers:
    offers: Offers = {}
    for uid, number in _lying_ready(table, seat):
        if scope := _scope_now(table, uid, seat, number):
            offers[activating(uid, number)] = scope
    return offers


def _lying_ready(table: Table, seat: int) -> Iterator[tuple[int, int]]:
    cards = table.cards
    for uid, piece in table.pieces.items():
        if piece.seat != seat:
            continue
        card = cards[uid]
        if piece.face_up:
            if card.fast and (piece.monster or piece.how) and not piece.pending:
                yield from ((uid, number) for number in card.fast if card.ability(number).place == piece.place)
        elif not piece.monster and card.timings[ACTIVATION].speed > Speed.SLOW and not why_not_turned_up(table, uid):
            yield uid, ACTIVATION
    for uid in table.beside_the_field:
        if cards[uid].fast and table.holder[uid] == seat and (place := table.where[uid]) != "field":
            wanted = "field" if place == "duelist" else place
            yield from ((uid, number) for number in cards[uid].fast if cards[uid].ability(number).place == wanted)
    side = table.sides[seat]
    if seat == table.turn_seat:
        for uid in side.hand:
            if cards[uid].is_quick_play and table.board.has_room_for(table, seat, uid, False):
                yield uid, ACTIVATION
    if side.by_hand:
        yield from ((uid, BY_HAND) for uid in with_effects_by_hand(table, seat))


def with_effects_by_hand(table: Table, seat: int) -> list[int]:
    """Only their player can tell when these may be used, so they always may."""
    side = table.sides[seat]
    in_play = [uid for uid, piece in table.pieces.items() if piece.seat == seat and piece.face_up and piece.how]
    in_hand = [uid for uid in side.hand if _may_act_from_the_hand(table.cards[uid])]
    face_up = [uid for uid in side.extra if uid in table.turned_over]
    face_up += [uid for uid in side.banished if uid not in table.turned_over]
    elsewhere = [uid for uid in (*side.graveyard, *face_up, side.duelist) if uid >= 0]
    return [uid for uid in (*in_play, *in_hand, *elsewhere) if table.cards[uid].by_hand]


def _may_act_from_the_hand(card: CardDefinition) -> bool:
    return card.is_monster or (card.by_hand and acts_from_the_hand(card.card))


def _scope_now(table: Table, uid: int, seat: int, number: int) -> Scope | None:
    card = table.cards[uid]
    ability, timing = card.ability(number), card.timings[number]
    if card.by_hand and table.sides[seat].by_hand:
        timing = card.timings[BY_HAND]._replace(speed=timing.speed)
    if table.chain:
        top = table.chain[-1]
        if timing.speed < table.cards[top.scope.source].timings[top.number].speed:
            return None
        repeatable = ability.setup and not ability.triggers and number != ACTIVATION
        if not repeatable and any(link.scope.source == uid and link.number == number for link in table.chain):
            return None
    elif any(event.kind == "summoning" for event in table.window) and not timing.negates_summons:
        return None
    scope = own_scope(table, uid, seat, number)
    if not ability.triggers:
        return scope if _fits_the_step(table, timing, None) and not why_unusable(table, scope, number) else None
    for event in _answered(table, timing, ability.misses_timing):
        for trigger in ability.triggers:
            pointing = set_off(table, scope, trigger, event)
            if pointing and _fits_the_step(table, timing, event) and not why_unusable(table, pointing, number):
                return pointing
    return None


def _answered(table: Table, timing: Timing, only_the_last: bool) -> Iterator[Event]:
    if table.chain:
        yield table.chain[-1].event
    for event in reversed(table.window):
        if event.kind == "summoning":
            if timing.negates_summons and not table.chain:
                yield event._replace(kind="summon")
        elif not (timing.negates_summons and event.kind == "summon"):
            yield event
    if not only_the_last:
        yield from reversed(table.earlier_window)
    if table.occasion:
        yield table.occasion


def _fits_the_step(table: Table, timing: Timing, event: Event | None) -> bool:
    step = table.battle.step if table.battle else DamageStep.NOT_YET
    if not step or timing.in_damage_step or (event and is_of_the_battle(event)):
        return True
    return timing.changes_figures and step <= DamageStep.BEFORE_CALCULATION


def is_of_the_battle(event: Event) -> bool:
    """Whatever waits for such an event names a moment of the Damage Step."""
    return "battle" in event.marks or event.kind in DAMAGE_STEP_EVENTS or event.kind in ("damage", "flip")


DAMAGE_STEP_EVENTS = ("damage-step", "battle", "clash", "battled", "damage-step-end")
