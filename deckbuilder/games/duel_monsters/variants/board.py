"""What a board decides, with the answers for the two plain ones. A board never changes, so copies share it."""

from collections.abc import Collection, Sequence

from deckbuilder.games.duel_monsters.evaluate import continuous, landscape
from deckbuilder.games.duel_monsters.model.state import Piece, Scope, Table
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.rules.settings import Ruleset
from deckbuilder.script.terms import ANY_NUMBER

LIMITS = frozenset({"card-limit", "no-outnumbering"})


def allowance(table: Table, seat: int, monster: bool, leaving: Collection[int] = ()) -> int:
    """How many more cards the effects in force let a player have, whatever zones are free."""
    if LIMITS.isdisjoint((table.in_force or continuous.in_force(table)).rules):
        return ANY_NUMBER
    own = [each for each in table.pieces.values() if each.seat == seat and each.uid not in leaving]
    limits = [each.amount - len(own) for each in continuous.player_rules(table, "card-limit", seat)]
    if monster and continuous.player_rule(table, "no-outnumbering", seat):
        theirs = max(len(table.monsters(other)) for other in table.opponents(seat))
        limits.append(theirs - sum(each.monster for each in own))
    return min(limits, default=ANY_NUMBER)


class Board:
    """A few zones for each player, which all their cards share."""

    shares_zones = True
    names_slots = False
    """Its zones have names, and players are asked for them."""
    veils = False
    """A face-down card does not show whether it is a monster."""
    zones: Sequence[str] = ()
    walls: Sequence[tuple[str, str]] = ()

    def __init__(self, rules: Ruleset, seed: int) -> None:
        self.rules, self.slots = rules, rules.board.zones

    def beside(self, table: Table, seat: int, monster: bool) -> list[Piece]:
        """The pieces that compete for a place with a new monster, or a new card that is none."""
        shared = self.shares_zones
        return [each for each in table.pieces.values() if each.seat == seat and (shared or each.monster == monster)]

    def in_row(self, table: Table, seat: int, monster: bool) -> int:
        """The number of the pieces `beside`."""
        count = 0
        for piece in table.pieces.values():
            if piece.seat == seat and (self.shares_zones or piece.monster == monster):
                count += 1
        return count

    def room(self, table: Table, seat: int, monster: bool, ignoring: int = NOBODY) -> int:
        free = self.slots - self.in_row(table, seat, monster)
        if piece := table.pieces.get(ignoring):
            free += piece.seat == seat and (self.shares_zones or piece.monster == monster)
        is_limited = not LIMITS.isdisjoint((table.in_force or continuous.in_force(table)).rules)
        return min(free, allowance(table, seat, monster, (ignoring,))) if is_limited else free

    def has_room_for(self, table: Table, seat: int, uid: int, monster: bool, leaving: Collection[int] = ()) -> bool:
        """Once the `leaving` cards have gone."""
        for other in leaving:
            piece = table.pieces.get(other)
            if piece and piece.seat == seat and (self.shares_zones or piece.monster == monster):
                return True
        return self.room(table, seat, monster) > 0

    def free_slots(self, table: Table, seat: int, uid: int, monster: bool, leaving: Collection[int] = ()) -> list[int]:
        taken = [each.slot for each in self.beside(table, seat, monster) if each.uid not in leaving]
        return [slot for slot in range(self.slots) if slot not in taken]

    def scale_slots(self, table: Table, seat: int) -> list[int]:
        """The free Pendulum Zones."""
        return []

    def vacating(self, table: Table, scope: Scope) -> int:
        """The card being played, if it is about to give up its place to whatever it brings."""
        return scope.source if scope.playing and not table.cards[scope.source].script.stays else NOBODY

    def room_for_effect(self, table: Table, scope: Scope, seat: int, monster: bool = True) -> int:
        vacating = self.vacating(table, scope)
        arriving = scope.playing and vacating == NOBODY and table.where[scope.source] == "hand" and seat == scope.you
        return self.room(table, seat, monster, vacating) - (arriving and (self.shares_zones or not monster))

    def seat_piece(self, table: Table, piece: Piece) -> None:
        others = [each for each in self.beside(table, piece.seat, piece.monster) if each is not piece]
        taken, piece.slot = [each.slot for each in others], 0
        while piece.slot in taken:
            piece.slot += 1
        if piece.slot >= self.slots:
            piece.slot = next((each.slot for each in others if each.uid == table.scope.source), piece.slot)

    def held(self, table: Table, seat: int) -> Sequence[int]:
        return table.sides[seat].hand

    def to_draw(self, table: Table, seat: int) -> int:
        return self.rules.turn.draw

    def tidy(self, table: Table) -> None:
        """Called between effects."""

    def arrange(self, table: Table, seat: int) -> None:
        """Called before the duel and after each draw. It may ask."""

    def actions(self, table: Table) -> list[Action]:
        """What else the player whose turn it is can do here."""
        return []

    def act(self, table: Table, action: Action) -> None:
        """Carries out one of `actions`."""

    def why_no_play(self) -> str:
        return ""

    def why_no_switch(self, piece: Piece) -> str:
        return ""

    def why_no_attack(self, piece: Piece) -> str:
        return ""

    def why_no_move(self, table: Table, piece: Piece, zone: str) -> str:
        return "Monsters do not move on this field."

    def why_out_of_reach(self, table: Table, attacker: Piece, target: Piece) -> str:
        return ""

    def in_the_way(self, table: Table, attacker: Piece, target: Piece) -> Piece:
        """The monster that an attack really meets."""
        return target

    def can_bear_equipment(self, piece: Piece) -> bool:
        return True

    def bearers(self, table: Table, piece: Piece) -> tuple[int, ...]:
        """The cards that "this card" means in a piece's standing effects."""
        return (piece.uid,)

    def zones_for(self, table: Table, seat: int, uid: int) -> Sequence[str]:
        """Where a monster can be put, if there is a choice to make."""
        return ()

    def steps_from(self, zone: str) -> Sequence[str]:
        return ()

    def as_maze(self, seed: int) -> "Board":
        """With walls, if this board can have them."""
        return self

    def starting_terrain(self) -> dict[str, str]:
        return {}

    def can_stand(self, table: Table, uid: int, zone: str) -> bool:
        tags = table.cards[uid].tags
        flies = continuous.flies(table, table.pieces[uid]) if uid in table.pieces else "movement:flying" in tags
        return flies or "movement:swimming" in tags or landscape.terrain_at(table, zone) != "sea"


class Rows(Board):
    """A front row for monsters and a back row for everything else."""

    shares_zones = False
