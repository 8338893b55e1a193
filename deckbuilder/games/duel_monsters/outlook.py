"""A seat's chances, with the next three rounds of attacks played out on a sketch of the table.

The opponent answers with each of a few monsters that stand for all they may hold or draw, weighted by their odds.
"""

from functools import lru_cache
from typing import NamedTuple

from deckbuilder.games.duel_monsters import influence, playing
from deckbuilder.games.duel_monsters.blueprint import MONSTER, Blueprint
from deckbuilder.games.duel_monsters.skirmish import Fighter, Sketch, by_attack
from deckbuilder.games.duel_monsters.standing import decided, side_worth, squashed, with_deck_race
from deckbuilder.games.duel_monsters.state import Table
from deckbuilder.games.duel_monsters.worth import monster_worth, traits

_LUCK = ((0.04, 0.1), (0.2, 0.22), (0.47, 0.3), (0.8, 0.38))
"""How lucky the opponent's next monster is, as the share of cases that are better, and the share it stands for."""
_HELD_BACK = 0.4
"""A card that its holder has not played yet is less likely than a new one to be a monster that they can."""
_USUAL_LUCK = 2
_HIDDEN_BOOST = 0.12
_GUARD_SPENT, _SPELL_FOR_MONSTER = 0.4, 0.4
"""What is still lost when a trap saves a monster, and when the opponent spends a spell on one."""
_REPLY, _COUNTER, _STILL_TO_MAKE = 0.85, 0.5, 0.01
_UPPER_HAND, _OUTSHONE, _LIFE, _ZONE = 1.5, 0.3, 1.25, 0.14
"""In the long run the strongest monster counts for more than its figures, the others for less."""
_CLEAR_LEAD = 7.0
_CARDS_WITHOUT_DIRECT_ATTACKS = 0.35
_TURNS_IN_SIGHT, _TURNS_IN_A_SIEGE = 4, 25
_LOST, _ALL_BUT_WON = -0.85, 0.95


class Newcomer(NamedTuple):
    attack: int
    defense: int
    sacrifices: int


def outlook(table: Table, seat: int, ending: bool) -> float:
    """From -1 to 1. When `ending`, the seat makes no more attacks in this turn."""
    if (final := decided(table, seat)) is not None:
        return final
    sketch = Sketch(table, seat)
    rivals = [other for other in range(len(table.sides)) if table.opposed(seat, other)]
    values = (1.0 if table.sides[rival].out else _Rounds(sketch, seat, rival).value(ending) for rival in rivals)
    return sum(values) / len(rivals)


class _Rounds:
    def __init__(self, sketch: Sketch, seat: int, rival: int) -> None:
        self.sketch, self.table, self.seat, self.rival = sketch, sketch.table, seat, rival
        self.life, self.their_life = self.table.sides[seat].life, self.table.sides[rival].life
        self.own, self.theirs = sketch.forces[seat], sketch.forces[rival]
        self.lead = side_worth(sketch, seat) - side_worth(sketch, rival)
        if self.table.board.shares_zones:
            in_the_way = sum([piece.seat == seat and not piece.monster for piece in self.table.pieces.values()])
            self.lead -= _ZONE * max(0, in_the_way - 1)
        # Where a player can sit out any lead in defence mode, cards decide less than life does.
        self.cards = 1.0 if sketch.direct else _CARDS_WITHOUT_DIRECT_ATTACKS
        # Which of the unseen cards are in the hand is left to the odds, so every guess at them gives the same value.
        side, cards = self.table.sides[rival], self.table.cards
        self.unseen = tuple([cards[uid] for uid in (*side.hand, *side.deck)])
        self.held_back = 1.0 if self.table.turn < len(self.table.sides) else _HELD_BACK

    def value(self, ending: bool) -> float:
        table, sketch = self.table, self.sketch
        if table.turn_seat == self.seat and sketch.ready and not ending:
            self._attack()
            if self.their_life <= 0:
                return _ALL_BUT_WON
        outcomes: dict[Newcomer | None, float] = {}
        reinforcement, value = self._own_newcomer(), 0.0
        newcomers = self._their_newcomers()
        for newcomer, (_, share) in zip(newcomers, _LUCK, strict=True):
            if newcomer not in outcomes:
                outcomes[newcomer] = self._after_reply(self.own, self._joined(self.theirs, newcomer), reinforcement)
            value += share * outcomes[newcomer]
        removal, theft = self._odds_of_removal()
        if removal and self.own:
            *own, lost = self.own
            theirs = self._joined(self.theirs, newcomers[_USUAL_LUCK])
            theirs = sorted([*theirs, lost.turned(True)], key=by_attack) if 2 * theft > removal else theirs
            value += removal * (self._after_reply(own, theirs, reinforcement, _SPELL_FOR_MONSTER * lost.worth) - value)
        return with_deck_race(
            table, self.seat, self.rival, value, _TURNS_IN_SIGHT if sketch.direct else _TURNS_IN_A_SIEGE
        )

    def _attack(self) -> None:
        facing = [fighter for fighter in self.theirs if not fighter.attacks_now]
        destroyed, damage, left, used = self.sketch.fight(self.sketch.ready, facing, now=True)
        # An attack that is made is worth a little more, the weakest monster's most: it is the one to spring a trap.
        self.lead += destroyed - sum([_STILL_TO_MAKE / fighter.worth for fighter in used])
        self.their_life -= damage
        self.theirs = [fighter for fighter in self.theirs if fighter.attacks_now or fighter in left]
        if not self.table.rules.turn.attacks_last:
            self.own = [self._taking_cover(fighter) if fighter in used else fighter for fighter in self.own]

    def _taking_cover(self, fighter: Fighter) -> Fighter:
        """A monster that has attacked may still turn to defence mode, if it would otherwise be beaten."""
        strongest = max((foe.attack for foe in self.theirs if foe.attacks_soon), default=0)
        exposed = strongest > fighter.attack or not self.sketch.direct
        if exposed and fighter.piece and not playing.why_no_switch(self.table, fighter.piece):
            return fighter.turned(False)
        return fighter

    def _after_reply(
        self, own: list[Fighter], theirs: list[Fighter], reinforcement: Newcomer | None, lost: float = 0.0
    ) -> float:
        sketch, table = self.sketch, self.table
        their_turn = table.turn_seat == self.rival
        attackers = [each for each in theirs if each.attacks_soon and (not their_turn or self._has_yet_to_attack(each))]
        destroyed, damage, left, used = sketch.fight(attackers, own, now=their_turn)
        if used and sketch.guards:
            lost += _GUARD_SPENT * destroyed
            stopped = sorted(used, key=by_attack)[-sketch.guards :]
            destroyed, damage, left, _ = sketch.fight(
                [each for each in attackers if each not in stopped], own, their_turn
            )
            destroyed *= 1 - _GUARD_SPENT
        if damage >= self.life:
            return _LOST + 0.02 * squashed(self.lead - (damage - self.life) / sketch.scale)
        lead = self.cards * (self.lead - _REPLY * (destroyed + lost))
        lead += _LIFE * (sketch.life_worth(self.life - damage) - sketch.life_worth(self.their_life))
        # Those that did not attack are taken to stand as best they can.
        theirs = [each.turned(each in used or each.attack > each.defense) for each in theirs]
        outshone = sum([each.attack for each in theirs[:-1]]) - sum([each.attack for each in left[:-1]])
        lead += self.cards * _OUTSHONE * outshone / sketch.scale
        held = left[-1].attack if left else 0
        own = self._joined(left, reinforcement)
        destroyed, damage, _, _ = sketch.fight([each for each in own if each.attacks_soon], theirs)
        harm = sketch.life_worth(self.their_life) - sketch.life_worth(self.their_life - damage)
        lead += _COUNTER * (self.cards * destroyed + harm * self.cards)
        edge = ((held + (own[-1].attack if own else 0)) / 2 - (theirs[-1].attack if theirs else 0)) / sketch.scale
        return squashed(lead + self.cards * _UPPER_HAND * edge / (0.7 + abs(edge)), _CLEAR_LEAD)

    def _has_yet_to_attack(self, fighter: Fighter) -> bool:
        return fighter.piece is None or not fighter.piece.attacked

    def _joined(self, force: list[Fighter], newcomer: Newcomer | None) -> list[Fighter]:
        if newcomer is None or newcomer.sacrifices > len(force):
            return force
        attack, defense, sacrifices = newcomer
        if (sacrifices and force[sacrifices - 1].attack >= attack) or len(force) - sacrifices >= self.table.board.slots:
            return force
        fighter = Fighter(attack, defense, True, monster_worth(attack, defense, self.sketch.scale))
        return sorted([*force[sacrifices:], fighter], key=by_attack)

    def _own_newcomer(self) -> Newcomer | None:
        table = self.table
        hand = tuple([table.cards[uid] for uid in table.sides[self.seat].hand])
        return next(iter(_summonable(hand, _costs(table), len(self.own))), None)

    def _odds_of_removal(self) -> tuple[float, float]:
        """That the opponent has a spell that removes a monster, and one that takes it."""
        table, side = self.table, self.table.sides[self.rival]
        if table.turn_seat == self.rival or not self.unseen:
            return 0.0, 0.0
        tries = table.rules.turn.draw + len(side.hand) * self.held_back
        removing, stealing = _removal_shares(self.unseen)
        return 1 - (1 - removing) ** tries, 1 - (1 - stealing) ** tries

    def _their_newcomers(self) -> list[Newcomer | None]:
        table, side = self.table, self.table.sides[self.rival]
        their_turn = table.turn_seat == self.rival
        spent = their_turn and (
            MONSTER in playing.spent_kinds(table) or (table.has_attacked and table.rules.turn.attacks_last)
        )
        if spent or table.board.walls:
            return [None] * len(_LUCK)
        ranked = _summonable(self.unseen, _costs(table), len(self.theirs))
        fresh = 0 if their_turn else table.rules.turn.draw
        tries = fresh + len(side.hand) * self.held_back
        if not tries:
            return [None] * len(_LUCK)
        ranks = [int(len(self.unseen) * (1 - (1 - better) ** (1 / tries))) for better, _ in _LUCK]
        found = [ranked[rank] if rank < len(ranked) else None for rank in ranks]
        if luckiest := found[0]:
            found[0] = luckiest._replace(attack=int(luckiest.attack + _HIDDEN_BOOST * self.sketch.scale))
        return found


class _Costs(NamedTuple):
    sacrifice_levels: tuple[int, ...]
    god_sacrifices: int
    favoured: tuple[str, ...]
    bonus: int


def _costs(table: Table) -> _Costs:
    summon, terrain = table.rules.summon, table.rules.terrain
    favoured = sum(terrain.favours.values(), ()) if table.terrain and terrain.map and not table.night else ()
    return _Costs(summon.sacrifice_levels, summon.god_sacrifices, favoured, terrain.bonus)


@lru_cache(maxsize=256)
def _removal_shares(cards: tuple[Blueprint, ...]) -> tuple[float, float]:
    return sum(traits(card).removes for card in cards) / len(cards), sum(traits(card).steals for card in cards) / len(
        cards
    )


@lru_cache(maxsize=256)
def _summonable(cards: tuple[Blueprint, ...], costs: _Costs, monsters: int) -> list[Newcomer]:
    """The strongest first, each in a zone that favours it."""
    found, favoured = [], influence.tags_of_groups(costs.favoured)
    for card in cards:
        if card.normal_summonable:
            needed = costs.god_sacrifices if card.god else sum(card.level >= level for level in costs.sacrifice_levels)
            percent = 100 if favoured.isdisjoint(card.tags) else 100 + costs.bonus
            if needed <= monsters:
                found.append(Newcomer(card.attack * percent // 100, card.defense * percent // 100, needed))
    return sorted(found, reverse=True)
