"""What the network of a race is shown, and what it makes of that."""

from dataclasses import replace

import pytest

from deckbuilder.games import starting
from deckbuilder.games.setup import Placed, SeatPosition
from deckbuilder.players.duel_monsters.estimate.groups import Group, groups
from deckbuilder.players.duel_monsters.estimate.network import weights
from deckbuilder.players.duel_monsters.estimate.position import features
from deckbuilder.players.duel_monsters.estimate.words import readers
from deckbuilder.players.duel_monsters.skirmish import Sketch
from deckbuilder.players.judging import judged
from tests.lab.positions import IMP, KNIGHT, OGRE, field, monster, position, spell, trap

DECK = (KNIGHT, OGRE, IMP) * 8
TRAPDOOR = spell("Trapdoor", "Destroy 1 opposing monster.")
PITFALL = trap("Pitfall", "When an opposing monster attacks, destroy the attacking monster.")


def game_of(own, theirs):
    return judged(starting.start(position(own, theirs)))


def estimate(**own):
    theirs = SeatPosition(field=field(OGRE), hand=(KNIGHT,) * 2, deck=DECK)
    return game_of(SeatPosition(deck=DECK, **own), theirs).estimate(0, True)


def words_of(card, their_deck=DECK):
    table = game_of(SeatPosition(hand=(card,)), SeatPosition(deck=their_deck)).table
    words = readers(table)[0].words(table.cards[table.sides[0].hand[0]])
    return {word: size for word, size in words.items() if size}


def test_the_weights_fit_what_is_shown():
    sketch, own = Sketch(game_of(SeatPosition(), SeatPosition()).table, 0), weights()
    assert {len(unit) for unit in own.first} == {len(features(sketch, 0, False)) + 1}
    assert len(own.groups) == len(Group) == len(groups(sketch, 0))
    assert {len(unit) for layer in own.groups for unit in layer} == {len(each) for each in own.words.values()}


@pytest.mark.parametrize("card", [KNIGHT, TRAPDOOR, PITFALL], ids=lambda card: card.name)
def test_the_words_of_everyday_cards_were_trained(card):
    assert len(words_of(card)) > 4 and not set(words_of(card)) - set(weights().words)


def test_a_cards_name_is_nothing_to_it():
    assert words_of(TRAPDOOR) == words_of(replace(TRAPDOOR, id="Raigeki", name="Raigeki"))


@pytest.mark.parametrize("times", [1, 10])
def test_the_estimate_rises_with_monsters_cards_and_life_at_any_scale_of_figures(times):
    knight, ogre = monster("Knight", 1500 * times, 1200 * times), monster("Ogre", 1900 * times, 1000 * times)

    def scaled(life=4000, **own):
        theirs = SeatPosition(life=4000 * times, field=field(knight), hand=(knight,) * 2, deck=(knight, ogre) * 10)
        return game_of(SeatPosition(life=life * times, deck=theirs.deck, **own), theirs).estimate(0, True)

    rising = [scaled(life=500), scaled(), scaled(field=field(ogre)), scaled(field=field(ogre), hand=(ogre, TRAPDOOR))]
    assert rising == sorted(set(rising)) and rising[0] < -0.7 and rising[-1] > 0.3


def test_a_trap_counts_only_if_the_other_deck_can_set_it_off():
    picky = replace(PITFALL, text="When an opposing Dragon monster attacks, destroy the attacking monster.")
    dragons = tuple(replace(card, types=("Dragon",)) for card in DECK)
    assert words_of(picky, dragons)["played: guards"] > 0.5 and "played: guards" not in words_of(picky)
    live, dead = (estimate(field=(*field(KNIGHT), Placed(card, face="down"))) for card in (PITFALL, picky))
    assert live > dead + 0.1


def test_a_monster_is_judged_by_its_text_too():
    wall = replace(IMP, id="Wall", name="Wall", text="This card cannot be destroyed by battle.")
    proof, plain = (estimate(field=(Placed(card, mode="defense"),)) for card in (wall, IMP))
    assert proof > plain + 0.1


def test_it_cannot_tell_which_of_the_opponents_unseen_cards_is_where():
    snare = trap("Snare", "When an opposing Dragon monster attacks, negate that attack.")
    estimates = [
        game_of(
            SeatPosition(field=field(KNIGHT), deck=DECK),
            SeatPosition(field=(Placed(lying, face="down"),), hand=(held,), deck=(*DECK, *buried)),
        ).estimate(0, True)
        for lying, held, *buried in ((PITFALL, OGRE, snare, IMP), (snare, IMP, PITFALL, OGRE))
    ]
    assert estimates[0] == pytest.approx(estimates[1], abs=1e-9)
