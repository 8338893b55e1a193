from tests.games.stage import FILLER, KNIGHT, OGRE, PIT, Result, down, duel, monster, play, side, spell


def test_no_guessed_hand_has_already_won():
    head = monster("Head", text='If you have "Arm" in addition to this card in your hand, you win the Duel.')
    game = duel("super-expert", [side(), side(hand=[FILLER, FILLER], deck=[head, monster("Arm")])]).game
    hands = {tuple(Result(_logged(game.resampled(0, seed))).hand(2)) for seed in range(60)}
    assert hands == {("Arm", "Filler"), ("Filler", "Filler"), ("Filler", "Head")}


def test_a_guess_keeps_monsters_in_the_front_row_and_others_in_the_back():
    game = duel("roleplay", [side(), side(down(KNIGHT), down(PIT), hand=[OGRE], deck=[PIT, FILLER])]).game
    fields = {tuple(Result(_logged(game.resampled(0, seed))).field(2)) for seed in range(60)}
    assert fields == {("Filler", "Pit"), ("Knight", "Pit"), ("Ogre", "Pit")}


def _logged(game):
    game.log = []
    return game


def test_a_modifier_keeps_the_name_of_a_source_that_was_shuffled_away():
    blessing = spell("Blessing", "Target 1 monster; it gains 500 ATK. Shuffle this card into the deck.")
    table = duel("super-expert", [side(KNIGHT, hand=[blessing]), side()], play("Blessing"))
    assert (table["Knight"].notes, table.graveyard(1)) == (("ATK +500 (Blessing)",), [])
    assert all(table.game.resampled(1, seed).view(1) == table.game.view(1) for seed in range(10))
