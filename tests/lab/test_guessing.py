"""What `strong` takes the opponent to hold."""

from collections import Counter

from deckbuilder.games import starting
from deckbuilder.games.setup import SeatPosition
from deckbuilder.players.judging import judged
from tests.lab.positions import IMP, KNIGHT, OGRE, find, monster, names, position, spell, trap

DRAGON = monster("Dragon", 3000, level=8)


def guessed_hands(game, seat):
    held = Counter()
    for seed in range(80):
        world = judged(game).guessed(seat, seed)
        assert world.view(seat) == game.view(seat)
        real, guessed = (each.view(None).seats[1 - seat] for each in (game, world))
        assert names(guessed.hand + guessed.deck) == names(real.hand + real.deck)
        held.update(names(guessed.hand))
    return held


def test_a_trap_would_have_been_set():
    pit = trap("Pit", "When an opposing monster attacks, destroy the attacking monster.")
    game = starting.start(position(SeatPosition(), SeatPosition(hand=(IMP,) * 3, deck=(pit, DRAGON) * 10)))
    held = guessed_hands(game, 0)
    assert held["Dragon"] > 2 * held["Pit"] > 0


def test_a_spell_that_could_be_played_would_have_been():
    greed, slayer = spell("Greed", "Draw 2 cards."), spell("Slayer", "Destroy 1 opposing Dragon monster.")
    game = starting.start(position(SeatPosition(), SeatPosition(hand=(IMP,) * 3, deck=(greed, slayer) * 10)))
    held = guessed_hands(game, 0)
    assert held["Slayer"] > 2 * held["Greed"] > 0


def test_a_better_monster_would_have_been_summoned_in_place_of_the_last():
    game = starting.start(position(SeatPosition(hand=(KNIGHT, IMP, OGRE), deck=(IMP, OGRE) * 10), SeatPosition()))
    for words in (("Knight", "attack mode"), ("End",)):
        game.apply(find(game, words))
    held = guessed_hands(game, 1)
    assert held["Imp"] > 2 * held["Ogre"] > 0
