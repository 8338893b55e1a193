"""A series of games between computer players. Each game follows from the match and its number alone."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Decklist
from deckbuilder.errors import InputError
from deckbuilder.games.chance import Chance
from deckbuilder.games.protocol import Action, InRounds
from deckbuilder.games.seating import formable_under, is_duel, seat_counts
from deckbuilder.games.session import Session
from deckbuilder.games.setup import Seat, Setup
from deckbuilder.games.starting import start
from deckbuilder.language import understand
from deckbuilder.players import check_level, make_player
from deckbuilder.progress import Progress, silent
from deckbuilder.rules.settings import Ruleset
from deckbuilder.rules.validation import validate

MOST_ACTIONS = 20_000
"""A game that is still going after so many decisions counts as drawn."""


class Side(NamedTuple):
    """A deck and who plays it. It may take several seats."""

    seat: Seat
    level: str = "greedy"

    @property
    def name(self) -> str:
        return self.seat.name


class Played(NamedTuple):
    """How one game went. Sides and games are counted from 0."""

    number: int
    winners: frozenset[int]
    places: frozenset[int]
    """Where the winners sat in the order of play; 0 started."""
    length: int
    """In rounds if the game counts them, else in turns."""
    drawn: tuple[frozenset[str], ...]
    """The names of the cards that each side held."""


def shares_pile(rules: Ruleset) -> bool:
    return not is_duel(rules)


def can_play(decklist: Decklist, rules: Ruleset) -> bool:
    """Whether a deck is fit for a gauntlet: legal or not, it is of the right game and more than a sketch."""
    playable = sum(not set(card.kinds).isdisjoint(rules.deck.kinds) for card in decklist.cards("main"))
    return playable > rules.deck.min // 2


def gauntlet(decklists: Iterable[Decklist], rules: Ruleset) -> list[Decklist]:
    """The decks that were made for these rules; if there are none, all that can be played under them."""
    playable = [decklist for decklist in decklists if can_play(decklist, rules)]
    return [decklist for decklist in playable if decklist.deck.rules == rules.id] or playable


def illegality(decklist: Decklist, rules: Ruleset) -> str:
    """The warning with which an illegal deck plays; empty for a legal one."""
    errors = validate(decklist, rules).errors
    return f"{decklist.deck.name} is not legal in {rules.name}, and plays anyway. {' '.join(errors)}" if errors else ""


@dataclass(frozen=True)
class Match:
    rules: Ruleset
    sides: tuple[Side, ...]
    seat_count: int
    games: int
    seed: int = 0
    playouts: int | None = None
    formable: tuple[Card, ...] = ()

    @classmethod
    def between(
        cls,
        decks: Sequence[Seat],
        rules: Ruleset,
        games: int,
        seed: int = 0,
        levels: Sequence[str] = ("greedy",),
        playouts: int | None = None,
        players: int | None = None,
    ) -> Self:
        """Each deck is a side, and the levels repeat as needed. One deck alone, or a shared pile, plays itself."""
        for level in levels:
            check_level(level)
        for deck in decks:
            if not deck.main:
                raise InputError(f'"{deck.name}" has no known card in its main deck')
            if all(set(card.kinds).isdisjoint(rules.deck.kinds) for card in deck.main):
                raise InputError(f'"{deck.name}" has no card that is played in {rules.name}')
        alone = len(decks) == 1 or shares_pile(rules)
        seat_count = _seat_count(rules, max(len(decks), len(levels)) if alone else len(decks), players)
        if shares_pile(rules):
            decks = [replace(decks[0], name=f"Player {number + 1}") for number in range(seat_count)]
        elif alone:
            decks = list(decks) * (2 if rules.players.teams and len(levels) <= 2 else seat_count)
        if len(levels) > len(decks):
            raise InputError(f"{len(levels)} levels of play are given for {len(decks)} decks")
        sides = [Side(deck, levels[number % len(levels)]) for number, deck in enumerate(decks)]
        match = cls(rules, _told_apart(sides), seat_count, games, seed, playouts, formable_under(rules))
        # What the game would refuse is refused here, not in a worker.
        start(match.setup(0), logged=False)
        return match

    def seating(self, number: int) -> list[int]:
        """The side in each seat. Sides move round the table, because a map may favour one end."""
        count = len(self.sides)
        return [(seat + number // count) % count for seat in range(self.seat_count)]

    def starter(self, number: int) -> int:
        """The side that starts."""
        return number % len(self.sides)

    def setup(self, number: int) -> Setup:
        seating, seats = self.seating(number), []
        for place, side in enumerate(seating):
            seat = self.sides[side].seat
            if seating.count(side) > 1:
                seat = replace(seat, name=f"{seat.name} {'ABCDEF'[seating[:place].count(side)]}")
            seats.append(seat)
        seed = Chance(Chance(self.seed).below(2**62) + number).below(2**48)
        return Setup(self.rules, tuple(seats), seed, seating.index(self.starter(number)), formable=self.formable)

    def levels(self, number: int) -> list[str]:
        return [self.sides[side].level for side in self.seating(number)]

    def play(self, number: int, watch: Callable[[Action], None] | None = None) -> Played:
        """`watch` sees each action, and may raise `Cancelled`."""
        setup, seating = self.setup(number), self.seating(number)
        game, chance = start(setup, logged=False), Chance(~setup.seed)
        players = [make_player(level, chance.below(2**62), self.playouts) for level in self.levels(number)]
        for _ in range(MOST_ACTIONS):
            if game.outcome is not None:
                break
            action = players[game.to_move].choose(game)
            game.apply(action)
            if watch:
                watch(action)
        winners = game.outcome.winners if game.outcome else ()
        drawn: list[frozenset[str]] = [frozenset()] * len(self.sides)
        for seat, side in enumerate(seating):
            drawn[side] |= game.drawn(seat)
        sides = frozenset(seating[seat] for seat in winners)
        places = frozenset((seat - setup.first) % self.seat_count for seat in winners)
        return Played(number, sides, places, game.round if isinstance(game, InRounds) else game.turn, tuple(drawn))

    def replay(self, number: int, progress: Progress = silent) -> Session:
        """Plays a game again, this time with its log, and winds it back to the deal."""
        session = Session.begin(self.setup(number), self.levels(number))

        def record(action: Action) -> None:
            progress("Playing the game again", 0, 0)
            session.play(action)

        self.play(number, record)
        session.go_to(0)
        return session

    def unautomated(self) -> list[str]:
        """The cards that do not do what their texts say."""
        seats = [side.seat for side in self.sides]
        cards = {card for seat in seats for card in (*seat.main, *seat.extra, seat.duelist) if card}
        return sorted({card.name for card in cards if not understand(card).automated})


def series(matches: Iterable[Match]) -> list[Match]:
    """Each match gets the next seed, or else the first deck would draw the same cards against every opponent."""
    return [replace(match, seed=match.seed + number) for number, match in enumerate(matches)]


def _seat_count(rules: Ruleset, sides: int, wanted: int | None) -> int:
    """Unless told, the fewest seats that the sides can share evenly."""
    allowed = seat_counts(rules)
    counts = " or ".join(map(str, allowed)) if len(allowed) < 3 else f"{allowed[0]} to {allowed[-1]}"
    fitting = [count for count in allowed if count >= sides and wanted in (None, count)]
    if rules.players.teams:
        fitting = [count for count in fitting if sides in (1, 2, count)]
    if not fitting:
        if wanted in allowed:
            raise InputError(f"{wanted} players cannot share {sides} decks or levels")
        raise InputError(f"{rules.name} is for {counts} players, not {wanted or sides}")
    return next((count for count in fitting if count % sides == 0), fitting[0])


def _told_apart(sides: list[Side]) -> tuple[Side, ...]:
    """Sides of one name get their level added to it, or else their number."""
    names = [side.name for side in sides]
    renamed = []
    for number, side in enumerate(sides, 1):
        if names.count(side.name) > 1:
            twins = sum((other.name, other.level) == (side.name, side.level) for other in sides) > 1
            side = side._replace(seat=replace(side.seat, name=f"{side.name} ({number if twins else side.level})"))
        renamed.append(side)
    return tuple(renamed)
