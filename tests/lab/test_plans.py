"""How `strong` plays a duel of two with direct attacks."""

import random
from dataclasses import replace
from itertools import count

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.games import starting
from deckbuilder.games.setup import Placed, Seat, SeatPosition
from deckbuilder.lab.match import Match
from deckbuilder.players import trials
from deckbuilder.players.advice import worst_moves
from deckbuilder.players.judging import judged
from deckbuilder.players.plans import greedy_move
from deckbuilder.players.trials import PlanSearch, play_out
from deckbuilder.rules.loading import built_in_ruleset
from tests.lab.positions import FILLER, IMP, KNIGHT, OGRE, after_a_turn_of, field, find, monster, names, position, spell

LEVELS = ("greedy", "strong")
SWEEP = Card(
    "Pitfall",
    ("trap",),
    "Pitfall",
    text="When an opposing monster attacks, destroy every opposing monster in attack mode.",
)


def start(setup, **options):
    return judged(starting.start(setup, **options))


@pytest.mark.parametrize(
    ("ruleset", "race"),
    [("super-expert", True), ("battle-city", True), ("tcg", True), ("standard", False), ("tag", False)],
)
def test_which_duels_are_races(ruleset, race):
    rules = built_in_ruleset(ruleset)
    assert start(Match.between([Seat("Knights", FILLER)], rules, 1).setup(0)).is_race == race


def test_it_keeps_a_monster_out_of_a_trap_that_must_be_there():
    theirs = SeatPosition(field=(Placed(SWEEP, face="down"),), deck=(IMP,) * 20)
    own = SeatPosition(hand=(OGRE,), field=field(monster("Scout", 900)), deck=(IMP,) * 20)
    lost = {level: names(after_a_turn_of(level, position(own, theirs)).view(0).seats[0].graveyard) for level in LEVELS}
    assert "Ogre" in lost["greedy"] and "Ogre" not in lost["strong"]


def test_it_takes_the_card_that_it_wants_from_the_real_deck():
    """In a guess, the cards of the deck have other numbers."""
    call = spell("Muster", "Add 1 Level 4 or lower monster from your Deck to your hand.")
    own = SeatPosition(hand=(call,), deck=(*[IMP] * 9, OGRE, *[IMP] * 9))
    game = after_a_turn_of("strong", position(own, SeatPosition(life=300, field=field(KNIGHT))))
    assert game.outcome.winners == (0,)


def test_a_plan_is_dropped_when_the_opponent_responds():
    shield = Card("Shield", ("trap",), "Shield", text="When an opposing monster attacks, negate that attack.")
    theirs = SeatPosition(life=1400, field=(Placed(shield, face="down"),))
    assert after_a_turn_of("strong", position(SeatPosition(field=field(KNIGHT, OGRE)), theirs)).outcome.winners == (0,)


def test_the_budget_bounds_the_playouts(seat_of, rules, monkeypatch):
    monkeypatch.setattr(trials._Trial, "may_beat", lambda *_: True)
    game, chance = start(Match.between([seat_of("King of Games")], rules, 1, seed=2).setup(0)), random.Random(0)
    while game.turn < 3:
        game.apply(chance.choice(game.legal_actions()))
    spent = []
    for budget in (1, 24, 48):
        search = PlanSearch(judged(game), 0, budget)
        assert search.appraise()[0].action in game.legal_actions()
        spent.append(search.playouts)
    assert spent[0] == 0 < spent[1] <= 24 < spent[2] <= 48


def test_a_round_that_proves_too_dear_is_cut_short(monkeypatch):
    monkeypatch.setattr(trials, "_EFFORT_A_PLAYOUT", 1)
    tried = []
    monkeypatch.setattr(trials, "play_out", lambda world, plan: tried.append(plan) or play_out(world, plan))
    crowded = SeatPosition(life=20_000, hand=(OGRE, KNIGHT), field=field(IMP, KNIGHT, OGRE))
    found = PlanSearch(start(position(crowded, crowded)), 0, 24).appraise()
    assert len(tried) == 1 < len(found) and found[0].action == tried[0].actions[0]


def test_the_review_does_not_blame_another_order_of_the_same_moves():
    setup = position(SeatPosition(hand=(OGRE,), field=field(KNIGHT)), SeatPosition())
    for order in ((("Ogre", "attack mode"), ("Knight", "directly")), (("Knight", "directly"), ("Ogre", "attack mode"))):
        game, actions = start(setup), []
        for words in order:
            actions.append(find(game, words))
            game.apply(actions[-1])
        assert worst_moves(setup, actions, [0]) == []


ALL_IN = spell("All In", "Toss a coin. If heads, deal 4000 damage to your opponent. If tails, you lose 4000 life.")


@pytest.mark.parametrize("seed", range(8))
def test_a_gamble_is_judged_by_its_odds_and_not_by_one_toss(seed):
    weak = SeatPosition(life=500, hand=(ALL_IN,), deck=(IMP,) * 20)
    strong = SeatPosition(field=field(OGRE, OGRE), deck=(OGRE,) * 20)
    behind = start(position(weak, strong))
    best = PlanSearch(judged(behind), seed, 48).appraise()[0]
    assert behind.describe(best.action) == "Play All In" and abs(best.standing) < 0.9
    ahead = start(position(replace(strong, hand=(ALL_IN,)), replace(weak, life=4000, hand=())))
    best = PlanSearch(judged(ahead), seed, 48).appraise()[0]
    assert not any(action.verb == "play" and action.option == "up" for action in (best.action, *best.then))


def test_greedy_in_a_playout_does_not_foresee_the_coin():
    winners = set()
    for seed in range(30):
        game = start(position(SeatPosition(hand=(ALL_IN,)), SeatPosition())).guessed(0, seed)
        game.apply(greedy_move(game))
        winners |= set(game.outcome.winners if game.outcome else ())
    assert winners == {0, 1}


def test_a_crowded_table_gets_fewer_playouts_for_the_same_budget(monkeypatch):
    def playouts_made(setup):
        values = count()
        monkeypatch.setattr(trials, "play_out", lambda *given: (play_out(*given), next(values))[0])
        monkeypatch.setattr(trials._Trial, "may_beat", lambda *_: True)
        PlanSearch(start(setup), 0, 48).appraise()
        return next(values)

    bare = SeatPosition(hand=(IMP,), deck=(IMP,) * 20)
    crowded = SeatPosition(life=20_000, hand=(OGRE, KNIGHT), field=field(IMP, KNIGHT, OGRE, monster("Elf", 1100)))
    assert playouts_made(position(bare, bare)) > 1.5 * playouts_made(position(crowded, crowded)) > 0


@pytest.mark.parametrize("answered", [False, True], ids=["while it is paid for", "while it is on the chain"])
def test_a_card_that_went_into_the_deck_as_a_cost_still_acts_in_every_guess(answered):
    text = "You can shuffle this card from your GY into the Deck, then target 1 monster on the field; destroy it."
    ghost = replace(IMP, id="Ghost", name="Ghost", text=text)
    watch = Card("Watch", ("trap",), "Watch", text="When your opponent activates a monster effect, draw 1 card.")
    theirs = SeatPosition(field=(*field(OGRE, KNIGHT), Placed(watch, face="down")))
    game = start(position(SeatPosition(graveyard=(ghost,)), theirs))
    game.apply(find(game, ["Ghost"]))
    if answered:
        game.apply(find(game, ["Ogre"]))
    assert not game.settled and game.to_move == answered
    for seed in range(10):
        for world in (game.resampled(game.to_move, seed), judged(game).guessed(game.to_move, seed)):
            if not answered:
                world.apply(find(world, ["Ogre"]))
            while not world.settled:
                world.apply(world.legal_actions()[-1])
            assert "Ogre" in names(world.view(0).seats[1].graveyard)
