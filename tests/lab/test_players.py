import random

import pytest

from deckbuilder.cards import builtin
from deckbuilder.games.duel_monsters.observe.hidden import knows
from deckbuilder.games.protocol import Action
from deckbuilder.games.setup import Seat, SeatPosition, Setup
from deckbuilder.games.starting import start
from deckbuilder.lab.match import Match
from deckbuilder.players import levels_for, make_player
from deckbuilder.players.advice import hint, worst_moves
from deckbuilder.players.judging import judged
from deckbuilder.players.tree import TreeSearch
from deckbuilder.rules.loading import built_in_ruleset
from tests.lab.positions import FILLER, IMP, KNIGHT, OGRE, after_a_turn_of, field, find, monster, names, position, spell

DECKS = {
    "super-expert": "King of Games", "roleplay": "Double Feature", "standard": "Kingdom Champion",
    "expert": "First Duels", "tcg": "Card Shop Starter", "labyrinth": "Keepers of the Maze",
    "tag": "Masks of Light and Dark", "battle-royal": "Hunting Party", "feste-druff": "Feste Druff",
}  # fmt: skip
THINKERS = ("greedy", "strong")


@pytest.mark.parametrize("level", THINKERS)
class TestSensiblePlay:
    def test_clears_the_way_and_wins(self, level):
        own = SeatPosition(hand=(KNIGHT,), field=field(OGRE, mode="defense"))
        game = after_a_turn_of(level, position(own, SeatPosition(life=1800, field=field(IMP, mode="defense"))))
        assert game.outcome.winners == (0,)

    def test_takes_cover_from_a_stronger_monster(self, level):
        game = after_a_turn_of(level, position(SeatPosition(field=field(IMP)), SeatPosition(field=field(OGRE))))
        assert [each.mode for each in game.view(0).seats[0].field] == ["defense"]

    def test_sacrifices_its_weakest(self, level):
        own = SeatPosition(hand=(monster("Giant", 2600, level=6),), field=field(OGRE, IMP))
        game = after_a_turn_of(level, position(own, SeatPosition(field=field(monster("Troll", 2200)))))
        assert [names(seat.graveyard) for seat in game.view(0).seats] == [["Imp"], ["Troll"]]

    def test_aims_a_card_that_it_has_never_seen(self, level):
        own = SeatPosition(hand=(spell("Trapdoor", "Destroy 1 monster on the field."),), field=field(KNIGHT))
        theirs = SeatPosition(field=field(IMP, monster("Troll", 2200)))
        assert names(after_a_turn_of(level, position(own, theirs)).view(0).seats[1].graveyard) == ["Imp", "Troll"]

    def test_plays_its_cards_before_an_attack_forbids_it(self, level):
        own = SeatPosition(hand=(OGRE,), field=field(KNIGHT))
        theirs = SeatPosition(field=field(IMP, monster("Troll", 1700)))
        game = after_a_turn_of(level, position(own, theirs, "roleplay"))
        assert names(game.view(0).seats[1].graveyard) == ["Imp", "Troll"]

    def test_breaks_a_stalemate_by_sacrificing_on_a_full_field(self, level):
        own = SeatPosition(hand=(monster("Giant", 2500, 1200, level=6),), field=field(*[KNIGHT] * 5))
        theirs = SeatPosition(field=field(monster("Wall", 0, 2400), mode="defense"))
        assert "Giant" in names(after_a_turn_of(level, position(own, theirs)).view(0).seats[0].field)

    def test_keeps_the_pieces_that_win_together(self, level):
        pieces = tuple(card for card in builtin.cards() if card.name.endswith("the Forbidden One"))
        own = SeatPosition(hand=(*pieces[:4], *[KNIGHT] * 5), deck=(*FILLER, pieces[4]), field=field(OGRE))
        hand = names(after_a_turn_of(level, position(own, SeatPosition(field=field(OGRE)))).view(0).seats[0].hand)
        assert len(hand) == 7 and {card.name for card in pieces[:4]} <= set(hand)

    def test_does_not_draw_its_deck_empty(self, level):
        own = SeatPosition(hand=(spell("Windfall", "Draw 2 cards."),), deck=(OGRE,) * 2, field=field(KNIGHT))
        theirs = SeatPosition(deck=(IMP,) * 2, field=field(monster("Wall", 0, 3000), mode="defense"))
        assert after_a_turn_of(level, position(own, theirs)).view(0).seats[0].deck_size == 2


@pytest.mark.parametrize("level", THINKERS)
def test_an_outclassed_player_plays_a_monster_before_three_turns_without_one_lose(level):
    own, theirs = (
        SeatPosition(hand=(IMP,), deck=(spell("Sip", "Gain 1 life point."),) * 20),
        SeatPosition(field=field(OGRE)),
    )
    game, player = start(position(own, theirs, "roleplay")), make_player(level, 1)
    game.table.sides[0].turns_without_monsters = 2
    while game.outcome is None and game.to_move == 0:
        game.apply(player.choose(game))
    assert game.outcome is None


def test_strong_keeps_monsters_in_reserve_where_it_must_never_run_out():
    own, theirs = (
        SeatPosition(hand=(IMP,) * 3, deck=(IMP, *[spell("Sip", "Gain 1 life point.")] * 2) * 10),
        SeatPosition(field=field(*[OGRE] * 3)),
    )
    assert names(after_a_turn_of("strong", position(own, theirs, "roleplay")).view(0).seats[0].hand).count("Imp") >= 2


def test_greedy_makes_room_for_a_better_monster_that_cannot_attack_yet():
    own = SeatPosition(hand=(monster("Giant", 2500, 1200, level=6),), field=field(*[KNIGHT] * 5))
    theirs = SeatPosition(field=field(monster("Wall", 0, 2600), mode="defense"))
    assert "Giant" in names(after_a_turn_of("greedy", position(own, theirs)).view(0).seats[0].field)


def test_strong_expects_what_the_opponents_deck_holds():
    """The knight can win a battle, but then has to stay in attack mode."""

    def mode_against(card):
        theirs = SeatPosition(
            deck=(card,) * 20, hand=(card,) * 3, field=field(monster("Wall", 0, 1400), mode="defense")
        )
        game = after_a_turn_of("strong", position(SeatPosition(life=900, field=field(KNIGHT)), theirs))
        return game.view(0).seats[0].field[0].mode

    assert (mode_against(monster("Brute", 2500)), mode_against(IMP)) == ("defense", "attack")


def test_strong_finds_two_moves_of_which_neither_helps_alone():
    boost = spell("War Cry", "1 monster you control gains 1000 ATK until the end of this turn.")
    own = SeatPosition(hand=(boost,), field=field(monster("Guard", 1500, 2400), mode="defense"))
    setup = position(own, SeatPosition(life=400, field=field(monster("Troll", 2000))))
    assert after_a_turn_of("strong", setup).outcome.winners == (0,)
    assert after_a_turn_of("greedy", setup).outcome is None


def test_the_budget_bounds_the_playouts(seat_of, rules):
    game = start(Match.between([seat_of("King of Games")], rules, 1, seed=2).setup(0))
    spent = []
    for budget in (1, 30, 60):
        search = TreeSearch(judged(game), 0, budget)
        search.appraise()
        spent.append(search.playouts)
    assert spent[0] < spent[1] <= 30 + spent[0] and spent[1] < spent[2] <= 60 + spent[0]


def with_other_hidden_cards(game, seat, chance):
    """Swaps the unseen cards about by hand, without the help of `resampled`."""
    twin = game.copy()
    table = twin.table
    table.chance.state = chance.getrandbits(64)
    if hasattr(table, "pile"):
        others = [player for number, player in enumerate(table.seats) if number != seat]
        hidden = [*table.pile, *(uid for player in others for uid in player.hand)]
        chance.shuffle(hidden)
        for player in others:
            player.hand = [hidden.pop() for _ in player.hand]
        table.pile = hidden
        return twin
    cards = list(table.cards)
    for owner, side in enumerate(table.sides):
        unseen = [uid for uid in range(len(cards)) if table.owner[uid] == owner and table.where[uid] != "extra"]
        unseen = [uid for uid in unseen if not knows(table, seat, uid)]
        for is_monster in (True, False):
            # A card that lies face down shows whether it is a monster.
            alike = [uid for uid in unseen if cards[uid].card.is_monster == is_monster]
            for uid, card in zip(alike, chance.sample([cards[uid] for uid in alike], len(alike)), strict=True):
                cards[uid] = card
        if not table.known.keys() & set(side.deck):
            chance.shuffle(side.deck)
    table.cards, table.in_force = tuple(cards), None
    return twin


@pytest.mark.parametrize("ruleset", DECKS)
def test_hidden_cards_do_not_change_the_choice(ruleset, seat_of):
    game = start(Match.between([seat_of(DECKS[ruleset])], built_in_ruleset(ruleset), 1, seed=4).setup(0))
    chance, compared = random.Random(0), 0
    while game.outcome is None and compared < 5:
        seat = game.to_move
        if game.turn > 1 and len(game.legal_actions()) > 1:
            twin = with_other_hidden_cards(game, seat, chance)
            assert twin.view(seat) == game.view(seat)
            assert twin.view(None) != game.view(None)
            for level in THINKERS:
                assert make_player(level, 7, 12).choose(twin) == make_player(level, 7, 12).choose(game)
            compared += 1
        game.apply(make_player("greedy", 0).choose(game))
    assert compared == 5


def test_a_face_down_monster_is_met_alike_whether_it_is_the_giant_or_the_imp():
    giant = monster("Giant", 3000, 3000)
    choices = set()
    for hidden, other in ((giant, IMP), (IMP, giant)):
        theirs = SeatPosition(field=field(hidden, face="down"), deck=(other, *FILLER))
        game = start(position(SeatPosition(field=field(OGRE)), theirs, "roleplay"))
        choices.add(
            tuple(
                (make_player(level, seed).choose(game), hint(game, seed, 30)) for level in THINKERS for seed in range(4)
            )
        )
    assert len(choices) == 1


@pytest.mark.parametrize("ruleset", ["super-expert", "roleplay", "expert", "tcg", "tag", "feste-druff"])
def test_greedy_beats_random(ruleset, seat_of):
    match = Match.between([seat_of(DECKS[ruleset])], built_in_ruleset(ruleset), 8, levels=["greedy", "random"])
    assert sum(match.play(number).winners == {0} for number in range(8)) >= 6


def test_a_seed_fixes_strongs_game_and_choosing_changes_nothing(seat_of, rules):
    match = Match.between([seat_of("White Lightning")], rules, 1, levels=["strong", "random"], playouts=16)
    games = [start(match.setup(0)) for _ in range(2)]
    for game in games:
        players = [make_player(level, 3, match.playouts) for level in match.levels(0)]
        while game.outcome is None and game.turn < 4:
            game.apply(players[game.to_move].choose(game))
    assert games[0].log == games[1].log
    game = start(match.setup(0))
    before = game.view(None), list(game.log)
    make_player("strong", 0).choose(game)
    assert (game.view(None), game.log) == before


def test_a_hint_names_the_move_and_says_why():
    game = start(position(SeatPosition(field=field(OGRE)), SeatPosition(life=300, field=field(KNIGHT))))
    advice = hint(game)
    assert advice.action.verb == "attack" and advice.chance == pytest.approx(1)
    assert "1900" in advice.reason and "End" in advice.reason


def test_the_review_finds_the_blunder_and_not_the_good_move():
    own = SeatPosition(field=field(OGRE, KNIGHT), deck=(OGRE, monster("Giant", 2600, level=6)) * 10)
    setup = position(own, SeatPosition(field=field(IMP, monster("Troll", 2400))))
    game, actions = start(setup), []
    for words in (("Knight", "Imp"), ("Ogre", "Troll")):
        actions.append(find(game, words))
        game.apply(actions[-1])
    worst = worst_moves(setup, actions, [0])[0]
    assert worst.step == 1 and "Troll" in worst.played and worst.before > worst.after + 0.1
    assert worst_moves(setup, [*actions, Action("surrender", target=0)], [1]) == []


def test_duell_has_its_own_players():
    game = start(Setup(None, (Seat("Ann"), Seat("Bob"))))
    assert "master" in levels_for("duell") and "master" not in levels_for("duel-monsters")
    assert make_player("easy", 0).choose(game) in game.legal_actions()
