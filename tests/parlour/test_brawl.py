"""The rules of Feste Druff."""

from collections import Counter

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.errors import InputError
from deckbuilder.games.feste_druff import verbs
from deckbuilder.games.protocol import NOBODY, SURRENDER, Action, IllegalAction
from deckbuilder.games.setup import Seat, Setup
from deckbuilder.games.starting import start
from deckbuilder.language import understand
from deckbuilder.players import make_player
from tests.parlour.brawls import RULES, attack, brawl, dealt, laid_out, lives, own, pile, play, player, uids


def test_the_rulebooks_first_example_and_its_sums():
    game = brawl(
        player(["Quick-Strike", "Forceful"], ["Barbarian", "Axe"]),
        player(["Counter-Attack", "Disarming Blow"], ["Monk"]),
    )
    attack(game, 1, "Axe", "Quick-Strike", "Forceful")
    play(game, "Counter-Attack")
    attack(game, 0, "Disarming Blow")
    assert (lives(game), laid_out(game, 0)) == ([15, 12], ["Barbarian"])
    assert [line.text for line in game.log[1:]] == [
        "Ann attacks Bob with Axe, Quick-Strike and Forceful: 2 + 2 + 1 + 1 + 3 = 9.",
        "Axe 2, Barbarian 2, Quick-Strike 1, Forceful 1, Barbarian 3.",
        "Bob plays Counter-Attack.",
        "Bob counter-attacks Ann with Disarming Blow: 2 + 2 + 1 = 5.",
        "Disarming Blow 2, Monk 2, Monk 1.",
        "Ann takes 5, and has 15 hit points left.",
        "Disarming Blow: Ann loses Axe.",
        "Bob takes 9 − 1 = 8 (defence: Monk 1), and has 12 hit points left.",
    ]


@pytest.mark.parametrize(("inspired", "life", "field"), [(True, 20, ["Monk"]), (False, 18, [])])
def test_the_rulebooks_second_example(inspired, life, field):
    game = brawl(player(["Blow", "Divine Inspiration"], ["Monk"]), player(["Counter-Attack", "Balance Breaker"]))
    attack(game, 1, "Blow")
    play(game, "Counter-Attack")
    attack(game, 0, "Balance Breaker")
    assert game.describe(verbs.TAKE_IT) == "Take 2 damage"
    play(game, "Divine Inspiration") if inspired else game.apply(verbs.TAKE_IT)
    assert (lives(game), laid_out(game, 0)) == ([life, 16], field)


def test_defence_values_add_up_and_never_heal():
    game = brawl(player(["Haymaker"]), player(["Thick Skull", "Thick Skull"], ["Monk", "Shield"], life=9))
    attack(game, 1, "Haymaker")
    play(game, "Thick Skull")
    assert game.to_move == 1
    play(game, "Thick Skull")
    assert lives(game) == [19, 9]
    assert "Bob takes 5 − 2 − 2 − 1 − 2, so 0" in game.log[-2].text


@pytest.mark.parametrize(("others", "winners"), [((), ()), ((player(),), (2,))])
def test_the_first_attack_lands_though_its_maker_is_out(others, winners):
    game = brawl(player(["Blow"], life=3), player(["Counter-Attack", "Blow"], life=3), *others)
    attack(game, 1, "Blow")
    play(game, "Counter-Attack")
    attack(game, 0, "Blow")
    assert game.outcome.winners == winners


def test_a_counter_attack_can_be_countered_and_the_turn_of_one_who_is_out_passes_on():
    game = brawl(player(["Counter-Attack"], ["Axe"], life=3), player(["Counter-Attack", "Blow"]), player())
    attack(game, 1, "Axe")
    play(game, "Counter-Attack")
    with pytest.raises(IllegalAction, match="made on the attacker"):
        attack(game, 2, "Blow")
    attack(game, 0, "Blow")
    play(game, "Counter-Attack")
    attack(game, 1, "Axe")
    assert (lives(game), game.to_move, game.step) == ([0, 16, 20], 1, "discarding")
    assert len(game.table.discards) == 4


@pytest.mark.parametrize(
    ("cards", "defence", "reason"),
    [
        (["Blow"], "Serving Tray", "helps only if the attack is made with a weapon"),
        (["Axe"], "Beer Belly", "helps only if the attack is made with an attack card"),
        (["Blow", "Look Behind You"], "Divine Inspiration", "cannot be ignored"),
        (["Flying Tankard"], "Counter-Attack", "cannot be countered"),
        (["Blow"], "Counter-Attack", "needs an attack card or a laid-out weapon"),
        (["Blow", "Below the Belt"], "Thick Skull", "Defence values do not count"),
        (["Blow"], "Small Beer", "Only a defence answers"),
    ],
)
def test_a_defence_that_does_not_match_says_why(cards, defence, reason):
    game = brawl(player([name for name in cards if name != "Axe"], ["Axe"]), player([defence]))
    attack(game, 1, *cards)
    assert game.legal_actions() == [verbs.TAKE_IT]
    with pytest.raises(IllegalAction, match=reason):
        play(game, defence)


@pytest.mark.parametrize(
    ("cards", "defence", "life"),
    [
        (["Axe"], "Serving Tray", 20),
        (["Flying Tankard"], "Duck!", 20),
        (["Blow"], "Duck!", 18),
        (["Haymaker"], "Beer Belly", 19),
    ],
)
def test_a_defence_that_matches(cards, defence, life):
    game = brawl(player([name for name in cards if name != "Axe"], ["Axe"]), player([defence]))
    attack(game, 1, *cards)
    play(game, defence)
    assert lives(game)[1] == life


def test_one_attack_a_turn_unless_a_card_allows_more():
    game = brawl(player(["One-Two", "Blow", "Blow", "Forceful", "Forceful"]), player())
    with pytest.raises(IllegalAction, match="no two reinforcements of the same name"):
        attack(game, 1, "Blow", "Forceful", "Forceful")
    attack(game, 1, "One-Two")
    attack(game, 1, "Blow", "Forceful")
    with pytest.raises(IllegalAction, match="already attacked"):
        attack(game, 1, "Blow")
    assert lives(game) == [20, 14]


@pytest.mark.parametrize(("life", "attacks"), [(9, 1), (8, 2)])
def test_a_style_can_break_a_rule(life, attacks):
    assert brawl(player(field=["Drunkard"], life=life), player()).view(0).attacks_left == attacks


def test_laying_out_replaces_and_healing_stops_at_twenty():
    game = brawl(player(["Monk", "Shield", "Hearty Stew", "Small Beer"], ["Barbarian", "Axe"], life=15), player())
    for name in ("Monk", "Shield", "Hearty Stew", "Small Beer"):
        play(game, name)
    assert (laid_out(game, 0), lives(game)[0], game.view(0).discard_size) == (["Monk", "Shield"], 20, 4)


def test_weapons_have_side_effects_in_their_own_attacks_only():
    game = brawl(player(["One-Two"], ["Bottle"]), player())
    attack(game, 1, "One-Two")
    assert laid_out(game, 0) == ["Bottle"]
    attack(game, 1, "Bottle")
    assert (laid_out(game, 0), lives(game)) == ([], [20, 13])
    game = brawl(player(["Light Fingers"], ["Axe"]), player(field=["Shield"]))
    attack(game, 1, "Light Fingers")
    assert (laid_out(game, 0), laid_out(game, 1)) == (["Shield"], [])


def test_each_style_has_the_better_of_the_next():
    ring = ["Monk", "Barbarian", "Fencer", "Cutpurse", "Landlady", "Drunkard"]

    def damage(attacker, target):
        game = brawl(player(["Blow"], [attacker]), player(field=[target]))
        attack(game, 1, "Blow")
        return 20 - lives(game)[1]

    for style, prey in zip(ring, ring[1:] + ring[:1], strict=True):
        assert damage(style, prey) >= damage(prey, style) + 2


def test_a_turn_starts_with_discarding_and_an_empty_pile_is_remade():
    game = brawl(player(deck=["Axe"], graveyard=["Blow"] * 9), player(["Monk", "Shield"], ["Landlady"], life=10))
    game.apply(verbs.END_TURN)
    with pytest.raises(IllegalAction, match="First discard"):
        play(game, "Monk")
    game.apply(Action(verbs.DISCARD, *uids(game, "Monk")))
    game.apply(verbs.DRAW)
    view = game.view(1)
    assert [each.card.name for each in view.seats[1].hand][:2] == ["Shield", "Axe"]
    assert (view.seats[1].hand_size, view.pile_size, view.discard_size, view.seats[1].life) == (7, 5, 0, 11)


def test_rounds_count_from_whoever_started_even_once_they_are_out():
    game = dealt(3, first=2)
    game.apply(Action(SURRENDER, target=2))
    seen = []
    for _ in range(4):
        seen.append((game.round, game.to_move))
        game.apply(verbs.DRAW)
        game.apply(verbs.END_TURN)
    assert seen == [(1, 0), (1, 1), (2, 0), (2, 1)]


def test_a_brawl_in_which_nobody_fights_is_drawn():
    game = dealt(2)
    while not game.outcome:
        game.apply(game.legal_actions()[-1])
    assert (game.outcome.winners, game.round) == ((), 100)


@pytest.mark.parametrize("leaver", [0, 1])
def test_giving_up_in_the_middle_of_a_counter_attack(leaver):
    game = brawl(player(["Blow"]), player(["Counter-Attack", "Blow"]), player())
    attack(game, 1, "Blow")
    play(game, "Counter-Attack")
    game.apply(Action(SURRENDER, target=leaver))
    assert game.settled
    assert lives(game) == [[0, 17, 20], [20, 0, 20]][leaver]


def test_cards_that_are_not_understood_keep_their_bare_figures():
    odd, stray = own("attack", "Sing until dawn.", attack=4), Card("Ogre", ("monster",))
    game = brawl(player([odd, stray]), player())
    assert [each.automated for each in game.view(0).seats[0].hand] == [False, False]
    with pytest.raises(IllegalAction, match="not a card of Feste Druff"):
        play(game, "Ogre")
    attack(game, 1, "Own")
    assert lives(game) == [20, 16]


@pytest.mark.parametrize(
    "action",
    [
        Action("attack"),
        Action("attack", 0, 9),
        Action("attack", 0, 1, "x"),
        Action("attack", 0, 1, "999"),
        Action("attack", 0, 0),
        Action("play", 999),
        Action("play", -1),
        Action("pass"),
        Action("end", 3),
        Action("surrender", target=7),
        Action("dance"),
    ],
)
def test_nonsense_is_refused_and_changes_nothing(action):
    game = brawl(player(["Blow"]), player())
    before = game.view(None)
    with pytest.raises(IllegalAction):
        game.apply(action)
    assert game.view(None) == before


@pytest.mark.parametrize(
    ("begin", "cause"),
    [
        (lambda: dealt(1), "for 2 to 6 players, not 1"),
        (
            lambda: start(Setup(RULES, (Seat("A", pile()[:13]), Seat("B")))),
            "13 cards, and dealing to 2 players takes 14",
        ),
        (lambda: brawl(player(field=["Blow"]), player()), "no style or weapon"),
        (lambda: brawl(player(), player(field=["Axe", "Shield"])), 'player 2: "Shield" is a second weapon'),
    ],
)
def test_a_game_that_cannot_start_says_why(begin, cause):
    with pytest.raises(InputError, match=cause):
        begin()


def test_the_built_in_pile(cli):
    assert len(pile()) == 110
    assert all(understand(card).automated for card in pile())
    assert len(Counter(card.kinds for card in pile())) == 6
    assert cli("validate", "Feste Druff", "--rules", "feste-druff").exit_code == 0


@pytest.mark.parametrize("count", range(2, 7))
def test_cards_are_kept_and_hands_are_hidden_through_a_game(count):
    game, mover = dealt(count, seed=count), make_player("random", count)
    while not game.outcome:
        table, seat = game.table, game.turn % count
        places = [table.pile, [uid for _, uid in table.discards], *(each.hand + each.gear for each in table.seats)]
        assert sorted(uid for place in (*places, *(each.played for each in table.attacks)) for uid in place) == [
            *range(110)
        ]
        assert not any(each.hand for each in game.view(NOBODY).seats)
        world = game.resampled(seat, 1)
        assert world.view(seat) == game.view(seat)
        assert world.legal_actions()
        assert world.resampled(seat, 2).view(None) == game.resampled(seat, 2).view(None)
        game.apply(mover.choose(game))


def test_greedy_finishes_off_whom_it_can_and_saves_itself():
    game = brawl(player(["Blow", "Running Start"]), player(), player(["Divine Inspiration"], life=5))
    game.apply(make_player("greedy", 0).choose(game))
    assert game.describe(make_player("greedy", 0).choose(game)) == "Play Divine Inspiration"
    assert game.view(0).attacks[0].damage == 5


@pytest.mark.parametrize("count", [2, 4, 6])
def test_greedy_does_not_hoard_its_best_attack(count):
    game = brawl(player(["Blow", "Yesterday's Dumpling", "Running Start"]), *[player()] * (count - 1))
    assert "Dumpling and Running Start for 6" in game.describe(make_player("greedy", 0).choose(game))
