"""Steps that Special Summon monsters and make tokens."""

from deckbuilder.games.duel_monsters.effects.picking import Pick, can_pick, pick_cards, shuffle_after_search
from deckbuilder.games.duel_monsters.effects.runner import carries_out, report
from deckbuilder.games.duel_monsters.evaluate import dispatch, filters, references
from deckbuilder.games.duel_monsters.evaluate.continuous import player_rule
from deckbuilder.games.duel_monsters.model.card_definition import definition_of
from deckbuilder.games.duel_monsters.model.state import Scope, Table, Uids
from deckbuilder.games.duel_monsters.summon.placement import Coming, arrive, why_barred
from deckbuilder.games.protocol import NOBODY
from deckbuilder.script.effects import Arrival, MakeTokens, Send, Summon

SPECIAL = frozenset({"special"})


def _at_hand(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(uid)
    free = piece.host != NOBODY if piece else table.where[uid] not in ("gone", "under")
    return free and table.cards[uid].is_monster


def can_come_its_own_way(table: Table, scope: Scope, uid: int) -> bool:
    return _at_hand(table, scope, uid) and not why_barred(table, scope.actor, uid, "special")


def _can_come(table: Table, scope: Scope, uid: int) -> bool:
    return can_come_its_own_way(table, scope, uid) and filters.can_be_special_summoned(table, scope, uid)


def _side(table: Table, scope: Scope, arrival: Arrival) -> int:
    seats = references.players(table, scope, arrival.side)
    return seats[0] if seats else scope.actor


def _summoning(table: Table, scope: Scope, step: Summon) -> Pick:
    allowed = _at_hand if step.returning else can_come_its_own_way if step.proper else _can_come
    room = table.board.room_for_effect(table, scope, _side(table, scope, step.arrival))
    return Pick(step.cards, "to summon", allowed, room)


def _can_summon(table: Table, scope: Scope, step: Summon) -> bool:
    pick = _summoning(table, scope, step)
    if pick.most > 0:
        return can_pick(table, scope, pick)
    # A cost that is still to be paid may make the room.
    setups = (ability.setup for ability in table.cards[scope.source].script.abilities if step in ability.steps)
    costs = (cost.cards for setup in setups for cost in setup if isinstance(cost, Send))
    frees = any("field" in cards.places or (cards.ref == "self" and scope.source in table.pieces) for cards in costs)
    return frees and can_pick(table, scope, pick._replace(most=1))


@carries_out(Summon, _can_summon)
def _summon(table: Table, step: Summon) -> None:
    pick_cards(table, _summoning(table, table.scope, step), (_summon_picked, step))


def _summon_picked(table: Table, cards: Uids, step: Summon) -> None:
    scope, arrival = table.scope, step.arrival
    face_up = not arrival.face_down or table.rules.summon.face_down == "never"
    if step.proper or any(table.cards[uid].script.summoned_by for uid in cards):
        table.properly_summoned |= set(cards)
    table.then((shuffle_after_search, step.cards))
    how = SPECIAL | {f"by:{tag}" for tag in table.cards[scope.source].tags if tag.startswith("name:")}
    own_way = cards == (scope.source,) and step.proper
    how, offered = (how | {"own-way"}, scope.paid) if own_way else (how, ())
    how |= {"procedure"} if scope.procedure else set()
    for uid in reversed(cards):
        coming = Coming(uid, _side(table, scope, arrival), how, arrival.mode or ("" if face_up else "defense"), face_up)
        if step.returning:
            last = table.departed.get(uid)
            coming = Coming(
                uid, last.keeper if last else table.owner[uid], frozenset(), (last and last.mode) or "attack"
            )
        table.then((arrive, coming._replace(offered=offered), scope.actor))
    report(table, cards, step.cards.ref)


def _token_room(table: Table, scope: Scope, step: MakeTokens) -> int:
    if player_rule(table, "no-special-summon", scope.actor):
        return 0
    seat = _side(table, scope, step.arrival)
    if _maker(table, scope) == NOBODY:
        return table.board.room_for_effect(table, scope, seat)
    return table.board.room(table, seat, True) - (scope.source not in table.pieces and table.board.shares_zones)


def _maker(table: Table, scope: Scope) -> int:
    stays = table.rules.summon.token_spell_stays and scope.playing
    return scope.source if stays else NOBODY


@carries_out(MakeTokens, lambda table, scope, step: _token_room(table, scope, step) > 0)
def _make_tokens(table: Table, step: MakeTokens) -> None:
    scope = table.scope
    seat, count = _side(table, scope, step.arrival), dispatch.amount(table, scope, step.amount)
    tokens = tuple(
        table.add_card(definition_of(step.token), seat) for _ in range(min(count, _token_room(table, scope, step)))
    )
    coming = Coming(NOBODY, seat, SPECIAL, step.arrival.mode, maker=_maker(table, scope))
    table.then(*((arrive, coming._replace(uid=uid), scope.actor) for uid in tokens))
    report(table, tokens)
