"""How far a duration, a pronoun, a list or a trailing "when" reaches in its sentence, in texts of our own."""

from tests.games.stage import END, KNIGHT, OGRE, Move, down, monster, side, trap
from tests.language.audit.props import cast, hit, refused, tcg, use
from tests.language.test_deeds import charm, fox


def test_the_duration_of_a_restriction_ends_at_the_summon_that_follows():
    imp = fox(
        "If this card is in your hand: You can target 1 monster on the field; for the rest of this turn, you cannot "
        "Special Summon from the Extra Deck, also Special Summon this card, and if you do, halve that monster's ATK, "
        "also this card's Level becomes that monster's."
    )
    assert tcg(side(hand=[imp]), side(KNIGHT), use(imp, None, "Knight"), END)["Knight"].attack == KNIGHT.attack // 2


def test_it_is_the_monster_that_was_excepted():
    banner = charm(
        "Target 1 monster you control; this turn, you cannot declare attacks, except with that monster, also it gains "
        "700 ATK."
    )
    result = tcg(side(KNIGHT, OGRE, hand=[banner]), side(), cast(banner, "Knight"))
    assert (result["Knight"].attack, result["Ogre"].attack) == (KNIGHT.attack + 700, OGRE.attack)


def test_a_when_after_a_ban_on_activations_is_no_trigger_for_the_whole_sentence():
    lull = charm("Draw 1 card, then your opponent cannot activate cards this turn when a monster is Summoned.")
    pit = trap("Pit", "When your opponent Normal Summons a monster: Destroy that monster.")
    sides = side(hand=[lull, KNIGHT]), side(down(pit))
    assert len(tcg(*sides, cast(lull), cast(KNIGHT)).hand(1)) == 1
    assert refused(*sides, cast(lull), cast(KNIGHT), use(pit, 2)) and not refused(*sides, cast(KNIGHT), use(pit, 2))


def test_three_names_are_counted_together():
    tithe = charm('Gain LP equal to the number of "Knight", "Ogre", and "Elf" you control x 100.')
    own = side(KNIGHT, OGRE, monster("Elf"), monster("Gnome"), hand=[tithe])
    assert tcg(own, side(KNIGHT), cast(tithe)).life == [8300, 8000]


def test_the_same_amount_is_what_the_first_figure_changed_by():
    lender = fox(
        "Once per turn: You can target 1 other monster you control; reduce this card's Level by 3, and if you do, "
        "increase the Level of that monster by the same amount."
    )
    result = tcg(side(lender, KNIGHT), side(), use(lender, None, "Knight"))
    assert (result["Fox"].level, result["Knight"].level) == (1, KNIGHT.level + 3)


def test_an_old_flip_bonus_comes_after_the_battle_that_sets_it_off():
    sentry = fox("When this card is flipped face-up, it gains 900 ATK and DEF.", passcode=1234, regions=3)
    assert tcg(side(KNIGHT), side(down(sentry, mode="defense")), hit(KNIGHT, sentry)).graveyard(2) == ["Fox"]


def test_the_hand_limit_holds_again_after_what_a_discard_brought():
    echo = fox("If this card is sent to the GY: Draw 1 card.")
    result = tcg(side(hand=[echo, *[OGRE] * 6]), side(), Move("end", choices=("Fox", "Ogre")))
    assert (len(result.hand(1)), sorted(result.graveyard(1))) == (6, ["Fox", "Ogre"])
