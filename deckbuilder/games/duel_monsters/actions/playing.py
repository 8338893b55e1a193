"""Playing cards from the hand, and what a player can do with their monsters short of attacking."""

from functools import lru_cache

from deckbuilder.cards.names import counted
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.changes import move_card, seating
from deckbuilder.games.duel_monsters.effects.field import OTHER_MODE, flip, switch
from deckbuilder.games.duel_monsters.evaluate import continuous, hiding
from deckbuilder.games.duel_monsters.model.card_definition import (
    ACTIVATION,
    BY_HAND,
    MONSTER,
    SPELL,
    TRAP,
    CardDefinition,
)
from deckbuilder.games.duel_monsters.model.enums import MAIN_PHASES, Phase, Speed
from deckbuilder.games.duel_monsters.model.state import Event, Piece, Scope, Table
from deckbuilder.games.duel_monsters.summon.placement import MODE_NAMES, Coming, announce, arrive, why_barred
from deckbuilder.games.duel_monsters.timing import activation, windows
from deckbuilder.games.duel_monsters.timing.fast_effects import with_effects_by_hand
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.rules.settings import Ruleset

POSTURES = {
    "never": (verbs.IN_ATTACK, verbs.IN_DEFENSE),
    "defence": (verbs.IN_ATTACK, verbs.IN_DEFENSE, verbs.FACE_DOWN_DEFENSE),
    "any": (verbs.IN_ATTACK, verbs.IN_DEFENSE, verbs.FACE_DOWN_ATTACK, verbs.FACE_DOWN_DEFENSE),
}
"""Those of a monster, by `summon.face_down`."""
ONLY_IN_A_MAIN_PHASE = "That is only done in a Main Phase."
AFTER_ATTACKING = "Once a monster has attacked, nothing more is played and no mode changes."
_KIND_NAMES = {MONSTER: "monster", SPELL: "spell", TRAP: "trap"}
_NORMAL, _TRIBUTE, _FLIP = frozenset({"normal"}), frozenset({"normal", "tribute"}), frozenset({"flip"})
_FOR_A_SUMMON = frozenset({"sacrifice", "for-summon"})


@lru_cache(maxsize=4096)
def _spent_kinds(played: tuple[int, ...], limits: tuple[int, int, int]) -> frozenset[int]:
    """The sets of kinds of which no more can be played. A card of two kinds counts as whichever leaves more open."""

    def fit(cards: tuple[int, ...]) -> bool:
        room = {
            kinds: sum(limit for kind, limit in zip(_KIND_NAMES, limits, strict=True) if kind & kinds)
            for kinds in range(1, 8)
        }
        return all(sum(card | kinds == kinds for card in cards) <= most for kinds, most in room.items())

    return frozenset(kinds for kinds in range(1, 8) if not fit((*played, kinds)))


def spent_kinds(table: Table) -> frozenset[int]:
    turn = table.rules.turn
    return _spent_kinds(table.played, (turn.monsters, turn.spells, turn.traps))


def sacrifices_needed(rules: Ruleset, card: CardDefinition, level: int | None = None) -> int:
    if card.god:
        return rules.summon.god_sacrifices
    needed = 0
    for least in rules.summon.sacrifice_levels:
        needed += (level or card.level) >= least
    return needed


def sacrifices_now(table: Table, uid: int) -> int:
    """An effect may have changed the level of a card in the hand."""
    changeable = "level" in (table.in_force or continuous.in_force(table)).boosts
    return sacrifices_needed(
        table.rules, table.cards[uid], continuous.figure(table, uid, "level") if changeable else None
    )


def _offerings(table: Table, seat: int, monster: int) -> dict[int, int]:
    """What can be sacrificed for a monster, and for how many each counts."""
    worth: dict[int, int] = {}
    for piece in table.monsters(seat):
        uid = piece.uid
        if not (
            continuous.holds(table, "no-sacrifice", uid, peek=True)
            or continuous.holds(table, "no-summon-sacrifice", uid)
        ):
            worth[uid] = 2 if continuous.holds(table, "double-sacrifice", uid, monster) else 1
            if piece.maker in table.pieces and table.pieces[piece.maker].seat == seat:
                worth[piece.maker] = worth.get(piece.maker, 0) + 1
    return worth


@lru_cache(maxsize=16)
def _lack_of_sacrifices(needed: int) -> str:
    return f"It needs {counted(needed, 'sacrifice')}."


def why_no_summon(table: Table, uid: int, face_up: bool, sacrifices: int | None = None) -> str:
    card, seat = table.cards[uid], table.holder[uid]
    if not card.normal_summonable:
        return "It can only come by a fusion, a ritual or an effect."
    if needed := sacrifices_now(table, uid) if sacrifices is None else sacrifices:
        offered = 0
        for each, count in _offerings(table, seat, uid).items():
            offered += count * table.pieces[each].monster
        if offered < needed:
            return _lack_of_sacrifices(needed)
    elif table.board.room(table, seat, True) <= 0:
        return "There is no free zone for it."
    if face_up:
        return why_barred(table, seat, uid, "normal")
    return "An effect forbids setting monsters." if continuous.player_rule(table, "no-set", seat, uid) else ""


def why_not_cast(table: Table, uid: int) -> str:
    card = table.cards[uid]
    if card.is_pendulum:
        return "" if table.board.scale_slots(table, table.turn_seat) else "You have no free Pendulum Zone."
    if not card.kinds & SPELL:
        return "A trap has to be set face down first."
    if card.activation.triggers:
        return "It answers something, so it has to be set face down first."
    return activation.why_unusable(table, activation.own_scope(table, uid, table.turn_seat, ACTIVATION), ACTIVATION)


def why_not_played(table: Table, uid: int, posture: str) -> str:
    card, rules = table.cards[uid], table.rules
    if reason := table.board.why_no_play():
        return reason
    if table.has_attacked and rules.turn.attacks_last:
        return AFTER_ATTACKING
    as_monster = posture in POSTURES["any"]
    if table.phase not in MAIN_PHASES and not (posture == verbs.FACE_UP and card.is_quick_play):
        return ONLY_IN_A_MAIN_PHASE
    if card.is_pendulum and posture == verbs.FACE_UP:
        return why_not_cast(table, uid)
    if posture == verbs.IN_DEFENSE and not rules.summon.face_up_defence:
        return "A monster is Normal Summoned in Attack Position, or Set."
    if not card.kinds or (not card.kinds & MONSTER if as_monster else card.script.activation is None):
        return "It cannot be played in that way."
    if card.kinds in spent_kinds(table):
        kinds = " or ".join(name for kind, name in _KIND_NAMES.items() if kind & card.kinds)
        return f"You have played as many {kinds} cards this turn as you may."
    if as_monster and posture not in POSTURES[rules.summon.face_down]:
        where = "in attack mode" if rules.summon.face_down == "defence" else "under these rules"
        return f"A monster cannot lie face down {where}."
    if as_monster:
        return why_no_summon(table, uid, posture in MODE_NAMES)
    if not table.board.has_room_for(table, table.turn_seat, uid, False):
        return "There is no free zone for it."
    if posture == verbs.FACE_DOWN and continuous.player_rule(table, "no-set-back", table.turn_seat):
        return "An effect forbids setting cards."
    if posture == verbs.FACE_UP:
        return why_not_cast(table, uid)
    return "" if posture == verbs.FACE_DOWN else "It cannot lie so."


@lru_cache(maxsize=4096)
def _playing(uid: int, postures: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(Action(verbs.PLAY, uid, NOBODY, posture) for posture in postures)


def plays(table: Table) -> list[Action]:
    """All that `why_not_played` has nothing against."""
    seat, rules = table.turn_seat, table.rules
    actions: list[Action] = []
    if table.board.why_no_play() or (table.has_attacked and rules.turn.attacks_last):
        return actions
    spent, postures = spent_kinds(table), POSTURES[rules.summon.face_down]
    room = None
    for uid in table.sides[seat].hand:
        card = table.cards[uid]
        if card.is_pendulum and not why_not_cast(table, uid):
            actions += _playing(uid, (verbs.FACE_UP,))
        if not card.kinds or card.kinds in spent:
            continue
        if card.kinds & MONSTER:
            if not why_no_summon(table, uid, True):
                actions += _playing(uid, postures[: 1 + rules.summon.face_up_defence])
            if len(postures) > 2 and not why_no_summon(table, uid, False):
                actions += _playing(uid, postures[2:])
        if card.script.activation is not None:
            room = table.board.room(table, seat, False) if room is None else room
            if room > 0 or (card.is_field_spell and table.board.names_slots):
                if not why_not_cast(table, uid):
                    actions += _playing(uid, (verbs.FACE_UP,))
                if not continuous.player_rule(table, "no-set-back", seat):
                    actions += _playing(uid, (verbs.FACE_DOWN,))
    return actions


def quick_plays(table: Table) -> list[Action]:
    """All that can be played from the hand in the Battle Phase."""
    quick = (uid for uid in table.sides[table.turn_seat].hand if table.cards[uid].is_quick_play)
    return [
        Action(verbs.PLAY, uid, NOBODY, verbs.FACE_UP) for uid in quick if not why_not_played(table, uid, verbs.FACE_UP)
    ]


def play(table: Table, action: Action) -> None:
    uid, seat, posture = action.card, table.turn_seat, action.option
    card = table.cards[uid]
    table.played += (SPELL if card.is_pendulum and posture == verbs.FACE_UP else card.kinds,)
    table.scope, table.wanted_slot = Scope(), action.target
    if posture == verbs.FACE_UP:
        windows.use(table, uid, seat, ACTIVATION)
        return
    table.then((windows.settle,))
    if posture == verbs.FACE_DOWN:
        if table.board.names_slots:
            seating.ask_for_slot(table, seat, uid, table.board.free_slots(table, seat, uid, False), False, (_set, uid))
        else:
            _set(table, NOBODY, uid)
        return
    summon_normally(table, uid, posture, sacrifices_now(table, uid))


def _set(table: Table, slot: int, uid: int) -> None:
    seat = table.turn_seat
    move_card.enter(table, uid, seat, "", False, slot=slot)
    table.say(f"{table.sides[seat].name} sets a card face down.", "move", seat)


def summon_normally(table: Table, uid: int, posture: str, needed: int) -> None:
    mode, _, down = posture.partition(" ")
    _collect_sacrifices(table, Coming(uid, table.holder[uid], _TRIBUTE if needed else _NORMAL, mode, not down), needed)


def _collect_sacrifices(table: Table, coming: Coming, needed: int) -> None:
    if needed <= 0:
        arrive(table, coming, coming.seat)
    elif worth := _offerings(table, coming.seat, coming.uid):
        text = f"Choose a sacrifice for {table.cards[coming.uid].name}; it needs {needed} more."
        table.ask(
            coming.seat, text, [Action(verbs.CHOOSE, uid) for uid in worth], (_sacrifice, coming, needed), "sacrifice"
        )


def _sacrifice(table: Table, action: Action, coming: Coming, needed: int) -> None:
    worth = _offerings(table, coming.seat, coming.uid)[action.card]
    table.say(f"{table.sides[coming.seat].name} sacrifices {table.cards[action.card].name}.", "move", coming.seat)
    move_card.send(table, action.card, "graveyard", _FOR_A_SUMMON, coming.uid)
    _collect_sacrifices(table, coming._replace(offered=(*coming.offered, action.card)), needed - worth)


def why_no_switch(table: Table, piece: Piece) -> str:
    turn = table.rules.turn
    if table.has_attacked and turn.attacks_last:
        return AFTER_ATTACKING
    if table.phase is Phase.BATTLE:
        return ONLY_IN_A_MAIN_PHASE
    if piece.attacked and not turn.attackers_change_mode:
        return "A monster that has attacked keeps its mode for the turn."
    if table.cards[piece.uid].link_rating:
        return "A Link monster is always in Attack Position."
    if piece.switches >= turn.mode_changes:
        return "It has already changed its mode this turn."
    if piece.arrived == table.turn and not turn.new_monsters_change_mode:
        return "A monster does not change its mode on the turn in which it came."
    if continuous.holds(table, "no-mode-change", piece.uid):
        return "An effect keeps it in its mode."
    if not piece.face_up and table.rules.summon.face_down == "defence":
        return why_barred(table, piece.seat, piece.uid, "flip")
    return table.board.why_no_switch(piece)


def switch_mode(table: Table, action: Action) -> None:
    piece = table.pieces[action.card]
    piece.switches += 1
    text = f"{table.sides[piece.seat].name} changes {table.name(piece.uid)} to {MODE_NAMES[OTHER_MODE[piece.mode]]}."
    table.say(text, "move", piece.seat)
    switch(table, piece)
    if not piece.face_up and table.rules.summon.face_down == "defence":
        _flip_summon(table, piece)
    windows.settle(table)


def why_no_flip(table: Table, piece: Piece) -> str:
    if piece.face_up or not table.cards[piece.uid].is_monster:
        return "It is no face-down monster."
    if table.rules.summon.face_down == "defence":
        return "It is turned up by changing it to attack mode."
    if table.has_attacked and table.rules.turn.attacks_last:
        return AFTER_ATTACKING
    if piece.arrived == table.turn and piece.monster:
        return "A monster is not turned up on the turn in which it was set."
    return why_barred(table, piece.seat, piece.uid, "flip")


def turn_up(table: Table, action: Action) -> None:
    piece = table.pieces[action.card]
    table.say(f"{table.sides[piece.seat].name} turns a card up.", "move", piece.seat)
    _flip_summon(table, piece)
    windows.settle(table)


def _flip_summon(table: Table, piece: Piece) -> None:
    piece.how |= _FLIP
    # Where a summon can be negated, flip effects wait for it to succeed.
    flip(table, piece, quietly=table.rules.timing.spell_speeds)
    announce(table, Event("summon", piece.uid, NOBODY, piece.seat, _FLIP))


def why_no_hiding(table: Table, piece: Piece) -> str:
    if piece.hid:
        return "It has already hidden or come out this turn."
    return "" if hiding.cover(table, piece) else "It has nothing to hide in."


def hide(table: Table, action: Action) -> None:
    piece = table.pieces[action.card]
    piece.hid, piece.hiding = True, not piece.hiding
    piece.entrance = piece.zone if hiding.is_underground(table, piece) else ""
    if piece.entrance:
        table.tunnels |= {piece.entrance}
    deed = "hides" if piece.hiding else "brings out"
    table.say(f"{table.sides[piece.seat].name} {deed} {table.name(piece.uid)}.", "move", piece.seat)


def why_not_used(table: Table, uid: int, number: int) -> str:
    """What keeps the player whose turn it is from activating a card or an ability of their own accord."""
    card, piece = table.cards[uid], table.pieces.get(uid)
    if number == BY_HAND:
        is_theirs = table.sides[table.turn_seat].by_hand and uid in with_effects_by_hand(table, table.turn_seat)
        return "" if is_theirs else "It has no effect to carry out by hand."
    if number == ACTIVATION:
        if reason := activation.why_not_turned_up(table, uid) if piece else "It is not on the field.":
            return reason
    elif not 0 <= number < len(card.script.abilities):
        return "It has no such ability."
    elif card.ability(number).place != (piece.place if piece else table.where[uid].replace("duelist", "field")) or (
        piece and not piece.face_up
    ):
        return "That ability cannot be used from there."
    elif not piece and table.has_attacked and table.rules.turn.attacks_last and table.where[uid] == "hand":
        return AFTER_ATTACKING
    if table.phase is Phase.BATTLE and card.timings[number].speed is Speed.SLOW:
        return ONLY_IN_A_MAIN_PHASE
    if card.ability(number).triggers:
        return "It can only be activated in answer to what its text names."
    return activation.why_unusable(table, activation.own_scope(table, uid, table.turn_seat, number), number)


def use(table: Table, action: Action) -> None:
    windows.use(table, action.card, table.turn_seat, activation.number_of(action))
