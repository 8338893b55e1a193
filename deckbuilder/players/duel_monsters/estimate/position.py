"""A duel of two as a row of numbers, from one seat's side and on its own turn. No card is known by name.

The weights in `weights.json` belong to exactly this row, so after any change they have to be trained again.
"""

from math import exp, sqrt, tanh

from deckbuilder.games.duel_monsters.actions import normal_summons
from deckbuilder.games.duel_monsters.model.card_definition import CardDefinition
from deckbuilder.players.duel_monsters.evaluation import deck_lead
from deckbuilder.players.duel_monsters.outlook import outlook
from deckbuilder.players.duel_monsters.skirmish import Fighter, Sketch, by_attack
from deckbuilder.players.duel_monsters.unseen import Newcomer, Unseen
from deckbuilder.players.duel_monsters.worth import monster_worth, traits, winning_pieces

_TOP_MONSTERS = 3
_MOST_POWER, _MOST_LIFE = 3.0, 6.0
"""In ordinary monsters. The training has seen next to nothing beyond, so more counts as so much."""
_SLOW_DUEL = 12
"""In turns."""
_LUCK = (0.02, 0.08, 0.18, 0.32, 0.5, 0.7, 0.9)
_WEIGHTS = (0.04, 0.08, 0.12, 0.16, 0.2, 0.2, 0.2)
"""The next monster is so good that it is better only in that share of cases, and this is how often it is such a one."""


def features(sketch: Sketch, seat: int, ending: bool) -> list[float]:
    """At the start of the seat's turn or, when `ending`, just before it ends it."""
    table, rival = sketch.table, 1 - seat
    ours, theirs = _strongest(sketch, seat), _strongest(sketch, rival)
    unseen = [Unseen(table, each) for each in (0, 1)]
    turns_left, ahead = deck_lead(table, seat, rival)
    return [
        *(outlook(table, seat, ending), float(ending), float(table.turn == 1), float(sketch.guards)),
        *(float(ours > theirs), float(ours < theirs), tanh((ours - theirs) / sketch.scale)),
        *(tanh(3 * ahead), exp(-turns_left / _SLOW_DUEL), tanh(3 * ahead) * exp(-turns_left / _SLOW_DUEL)),
        *_monsters(sketch, seat),
        *_monsters(sketch, rival),
        *_means(sketch, seat),
        *_means(sketch, rival),
        *_threats(sketch, seat, unseen[seat]),
        *_threats(sketch, rival, unseen[rival]),
        *_monsters_in_hand(sketch, seat, ours, theirs),
        *_next_round(sketch, seat, unseen[rival], ending),
    ]


def _strongest(sketch: Sketch, seat: int) -> int:
    force = sketch.forces[seat]
    return force[-1].attack if force else 0


def _power(sketch: Sketch, figure: int) -> float:
    return min(figure / sketch.scale, _MOST_POWER)


def _monsters(sketch: Sketch, seat: int) -> list[float]:
    force, row = sketch.forces[seat], list[float]()
    for each in force[: -_TOP_MONSTERS - 1 : -1]:
        guard = each.attack if each.in_attack else each.defense
        row += (1.0, _power(sketch, each.attack), _power(sketch, guard), float(each.in_attack))
    row += [0.0] * (4 * _TOP_MONSTERS - len(row))
    pinned, sheltered = sum([not each.attacks_soon for each in force]), sum([each.sheltered for each in force])
    return [*row, len(force) / 2, _power(sketch, max([each.defense for each in force], default=0)), pinned, sheltered]


def _means(sketch: Sketch, seat: int) -> list[float]:
    """Life, and cards other than the monsters in play."""
    table, side = sketch.table, sketch.table.sides[seat]
    face_down, just_set, face_up, drip = 0, 0, 0, 0
    for uid, piece in table.pieces.items():
        if piece.face_up:
            drip += traits(table.cards[uid]).drip[piece.seat != seat]
        if piece.seat == seat and not piece.monster:
            face_down, face_up = face_down + (not piece.face_up), face_up + piece.face_up
            just_set += not piece.face_up and piece.arrived >= table.turn - 1
    buried = [table.cards[uid].attack for uid in side.graveyard if table.cards[uid].is_monster]
    life, room = min(max(side.life, 0) / sketch.scale, _MOST_LIFE), table.board.room(table, seat, True)
    return [
        *(life / 2, sqrt(life), min(life, 1.0), max(-1.0, min(1.0, drip / sketch.scale))),
        *(face_down / 2, float(just_set), face_up / 2, min(3, room) / 2, float(room <= 0), float(room <= 1)),
        *(min(len(side.hand), 7) / 4, min(len(buried), 6) / 3, _power(sketch, max(buried, default=0))),
    ]


def _threats(sketch: Sketch, seat: int, unseen: Unseen) -> list[float]:
    """What the seat's monsters could do, and how many of those to come would beat the other side's."""
    force, foes = sketch.forces[seat], sketch.forces[1 - seat]
    destroyed, damage, left, _ = sketch.fight([each for each in force if each.attacks_soon], foes)
    row = [destroyed / 2, min(1.0, damage / max(1, sketch.table.sides[1 - seat].life)), float(not left)]
    guards = [foe.attack if foe.in_attack else foe.defense for foe in foes]
    for bar in (_strongest(sketch, 1 - seat), max(guards, default=0), min(guards, default=0)):
        row.append(2 * unseen.share_above(bar, len(force)))
    return row


def _monsters_in_hand(sketch: Sketch, seat: int, ours: int, theirs: int) -> list[float]:
    table = sketch.table
    hand = [table.cards[uid] for uid in table.sides[seat].hand]
    by_sacrifices: list[list[CardDefinition]] = [[], [], []]
    for card in hand:
        if card.normal_summonable:
            by_sacrifices[min(2, normal_summons.sacrifices_needed(table.rules, card))].append(card)
    free = by_sacrifices[0]
    attacks = [*sorted([card.attack for card in free], reverse=True), 0, 0]
    wall = max([card.defense for card in free], default=0)
    row = [min(len(free), 4) / 2, float(bool(free)), float(attacks[0] > theirs), float(wall >= theirs)]
    row += (_power(sketch, attacks[0]), _power(sketch, attacks[1]), _power(sketch, wall))
    for sacrifices in (1, 2):
        best = max([card.attack for card in by_sacrifices[sacrifices]], default=0)
        payable = len(sketch.forces[seat]) >= sacrifices
        row += (_power(sketch, best), float(payable and best > ours), float(payable and best > theirs))
    return [*row, len(winning_pieces(table).intersection(hand)) / 2]


def _joined(sketch: Sketch, force: list[Fighter], attack: int, defense: int) -> list[Fighter]:
    """Those that attack. A monster can do so before it is sacrificed."""
    newcomer = Fighter(attack, defense, True, monster_worth(attack, defense, sketch.scale))
    return sorted([*[each for each in force if each.attacks_soon], newcomer], key=by_attack)


def _own_attacks(sketch: Sketch, seat: int, own: list[Fighter], theirs: list[Fighter]) -> tuple[float, ...]:
    """With the strongest monster that the hand can add to `own`."""
    table = sketch.table
    hand = [table.cards[uid] for uid in table.sides[seat].hand]
    able = [c for c in hand if c.normal_summonable and normal_summons.sacrifices_needed(table.rules, c) <= len(own)]
    best = max(able, key=by_attack, default=None)
    force = _joined(sketch, own, best.attack, best.defense) if best else [each for each in own if each.attacks_soon]
    destroyed, damage, left, _ = sketch.fight(force, theirs)
    life, top = max(1, table.sides[1 - seat].life), force[-1].attack if force else 0
    prevails = top > max([each.attack for each in left], default=0)
    return destroyed / 2, min(1.0, damage / life), float(damage >= life), float(prevails), float(not left)


def _next_round(sketch: Sketch, seat: int, unseen: Unseen, ending: bool) -> list[float]:
    """The mean of the opponent's next attacks over the monsters that may join them, and of the seat's own."""
    own, theirs = sketch.forces[seat], sketch.forces[1 - seat]
    if not ending:
        return [0.0] * 11 + [*_own_attacks(sketch, seat, own, theirs)]
    replies: dict[Newcomer | None, float] = {}
    life, row = max(1, sketch.table.sides[seat].life), [0.0] * 11
    for luck, weight in zip(_LUCK, _WEIGHTS, strict=True):
        newcomer = unseen.best_monster(luck, len(theirs), 0)
        replies[newcomer] = replies.get(newcomer, 0.0) + weight
    for newcomer, weight in replies.items():
        force = _joined(sketch, theirs, newcomer.attack, newcomer.defense) if newcomer else theirs
        destroyed, damage, left, used = sketch.fight([each for each in force if each.attacks_soon], own)
        if damage >= life:
            row[0] += weight
            continue
        # Those that have attacked cannot take cover.
        standing = [each.turned(each in used or each.attack > each.defense) for each in force]
        top_fell = bool(own) and own[-1] not in left
        figures = destroyed / 2, damage / life, float(not left), len(left) / 2, float(top_fell)
        for place, figure in enumerate((*figures, *_own_attacks(sketch, seat, left, standing)), 1):
            row[place] += weight * figure
    return row + [0.0] * 5
