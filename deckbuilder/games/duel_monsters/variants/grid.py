"""The terrain grid. Monsters stand and move on it; all other cards lie beside it."""

from collections.abc import Sequence
from string import ascii_lowercase

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.evaluate import continuous, hiding
from deckbuilder.games.duel_monsters.model.state import Piece, Table
from deckbuilder.games.duel_monsters.variants.board import Rows
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.rules.settings import PLAIN, Ruleset

Square = tuple[int, int]
"""A file and a rank, from 0."""
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def zone_name(square: Square) -> str:
    return f"{ascii_lowercase[square[0]]}{square[1] + 1}"


def terrain_map(rules: Ruleset) -> dict[str, str]:
    """The ruleset's map, stretched to the size of its board."""
    width, depth, terrain = rules.board.width, rules.board.depth, rules.terrain
    rows = terrain.maps.get(terrain.map)
    zones = {}
    for rank in range(depth):
        for file in range(width):
            row = rows[(2 * (depth - rank) - 1) * len(rows) // (2 * depth)] if rows else ""
            letter = row[(2 * file + 1) * len(row) // (2 * width)] if rows else ""
            zones[zone_name((file, rank))] = terrain.letters.get(letter, PLAIN)
    return zones


class Grid(Rows):
    def __init__(self, rules: Ruleset, seed: int) -> None:
        super().__init__(rules, seed)
        self.squares = {zone_name(square): square for square in self.lay_out()}
        self.zones = tuple(self.squares)
        self.adjoining = {
            zone: tuple(
                name for x, y in STEPS if file + x >= 0 and (name := zone_name((file + x, rank + y))) in self.squares
            )
            for zone, (file, rank) in self.squares.items()
        }
        self.open_ways = self.adjoining
        depth = rules.board.depth
        rows = min(rules.board.home_rows, depth // 2)
        near = [zone for zone, (_, rank) in self.squares.items() if rank < rows]
        far = [zone for zone, (_, rank) in reversed(self.squares.items()) if rank >= depth - rows]
        self.homes = (near, far)
        self.slots = len(near)

    def lay_out(self) -> list[Square]:
        return [(file, rank) for rank in range(self.rules.board.depth) for file in range(self.rules.board.width)]

    def starting_terrain(self) -> dict[str, str]:
        return {zone: terrain for zone, terrain in terrain_map(self.rules).items() if zone in self.squares}

    def steps_from(self, zone: str) -> Sequence[str]:
        return self.open_ways.get(zone, ())

    def held_against(self, table: Table, seat: int) -> set[str]:
        return {each.zone for each in table.pieces.values() if each.monster and table.opposed(each.seat, seat)}

    def zones_for(self, table: Table, seat: int, uid: int) -> Sequence[str]:
        home, blocked = self.homes[seat % 2], self.held_against(table, seat)
        free = [zone for zone in home if zone not in blocked] or home
        return [zone for zone in free if self.can_stand(table, uid, zone)] or free

    def why_stuck(self, table: Table, piece: Piece) -> str:
        if piece.moves >= self.rules.board.moves:
            return "It has already moved this turn."
        return "An effect pins it." if continuous.holds(table, "no-move", piece.uid) else ""

    def reach(self, table: Table, piece: Piece) -> int:
        return len(self.zones)

    def ways(self, table: Table, piece: Piece) -> dict[str, tuple[str, ...]]:
        return self.open_ways

    def paths(self, table: Table, piece: Piece) -> dict[str, str]:
        """Every zone that the monster can get to, with the zone before it on a shortest way."""
        blocked, ways = self.held_against(table, piece.seat), self.ways(table, piece)
        tags = table.cards[piece.uid].tags
        if "movement:swimming" not in tags and not continuous.flies(table, piece):
            landscape = continuous.in_force(table).landscape
            terrain = dict.fromkeys(self.zones, landscape.terrain) if landscape else table.terrain
            blocked.update(zone for zone, kind in terrain.items() if kind == hiding.SEA)
        blocked.add(piece.zone)
        before: dict[str, str] = {}
        edge = [piece.zone]
        for _ in range(self.reach(table, piece)):
            reached = []
            for zone in edge:
                for step in ways[zone]:
                    if step not in blocked:
                        blocked.add(step)
                        before[step] = zone
                        reached.append(step)
            if not (edge := reached):
                break
        return before

    def actions(self, table: Table) -> list[Action]:
        movers = (piece for piece in table.monsters(table.turn_seat) if not self.why_stuck(table, piece))
        return [Action(verbs.MOVE, piece.uid, NOBODY, zone) for piece in movers for zone in self.paths(table, piece)]

    def why_no_move(self, table: Table, piece: Piece, zone: str) -> str:
        if reason := self.why_stuck(table, piece):
            return reason
        if zone not in self.squares or zone == piece.zone:
            return "That is no zone to move to."
        if zone in self.held_against(table, piece.seat):
            return "An opposing monster blocks that zone."
        if not self.can_stand(table, piece.uid, zone):
            return "A ground monster cannot enter the sea."
        return "No free path within its reach leads there."

    def act(self, table: Table, action: Action) -> None:
        piece, zone = table.pieces[action.card], action.option
        if hiding.is_underground(table, piece):
            before, dug = self.paths(table, piece), [zone]
            while dug[-1] in before:
                dug.append(before[dug[-1]])
            table.tunnels |= set(dug)
        table.say(
            f"{table.sides[piece.seat].name} moves {table.name(piece.uid)} from {piece.zone} to {zone}.",
            "move",
            piece.seat,
        )
        piece.zone = zone
        piece.moves += 1

    def in_the_way(self, table: Table, attacker: Piece, target: Piece) -> Piece:
        (file, rank), (to_file, to_rank) = self.squares[attacker.zone], self.squares[target.zone]
        across, along = to_file - file, to_rank - rank
        distance = max(abs(across), abs(along))
        if not self.rules.board.obstruction or (across and along and abs(across) != abs(along)):
            return target
        in_the_air = continuous.flies(table, attacker) and continuous.flies(table, target)
        guards = [
            piece
            for piece in table.monsters(target.seat)
            if not piece.hiding
            and not hiding.why_sheltered(table, attacker, piece)
            and not continuous.holds(table, "unattackable", piece.uid, attacker.uid)
            and (not in_the_air or continuous.flies(table, piece))
        ]
        for step in range(1, distance):
            zone = zone_name((file + across // distance * step, rank + along // distance * step))
            if guard := next((piece for piece in guards if piece.zone == zone), None):
                return guard
        return target
