"""Texts of our own, played: what holds while a card stays, what cannot be done, and how monsters must come."""

import pytest

from deckbuilder.language import understand
from tests.games.stage import END, KNIGHT, OGRE, SPARK, Move, at, attempt, down, guard, monster, side, spell, trap
from tests.language.audit.props import GUNNER, RAISE, SMASH, SWEEP, TITAN, WEAKLING, cast, hit, refused, tcg, use
from tests.language.helpers import card

FULL = 8000
WYRM = monster("Wyrm", 2400, level=7, types="Dragon", attributes="Dark")
WHELP = monster("Whelp", types="Dragon", attributes="Dark")
SPRITE = monster("Sprite", types="Fairy", attributes="Light")
PAIR = spell("Pair", 'Special Summon 2 "Mote Tokens" (Fairy/LIGHT/Level 1/ATK 0/DEF 0).')
EMPTY = side()


def fox(text, attack=1000, **more):
    return monster("Fox", attack, text=text, **more)


def law(text):
    return spell("Law", text, subtypes="continuous")


def summon(card, *sacrifices, **more):
    return Move("play", card.name, sacrifices=tuple(each.name for each in sacrifices), **more)


def form(card, *choices):
    return Move("special summon", card.name, choices=choices)


def is_legal(mine, theirs, *moves):
    """Of the last move; those before it have to be."""
    number = attempt("tcg", [mine, theirs], *moves).refused_move
    assert number in (None, len(moves))
    return number is None


@pytest.mark.parametrize(
    ("text", "move", "legal"),
    [
        ("You cannot Special Summon or conduct your Battle Phase.", cast(RAISE, "Sprite"), False),
        ("You cannot Special Summon or conduct your Battle Phase.", hit(WHELP), False),
        ("You cannot Special Summon, except Fairy monsters, nor declare attacks.", cast(RAISE, "Sprite"), True),
        ("You cannot declare attacks, except with Dragon monsters.", hit(WHELP), True),
        ("You cannot declare attacks, except with Dragon monsters.", hit(KNIGHT), False),
        ("You cannot Special Summon, except from your GY.", cast(RAISE, "Sprite"), True),
        ("You cannot Special Summon, except from your Deck.", cast(RAISE, "Sprite"), False),
        ("You cannot Special Summon, except by Synchro Summon.", cast(RAISE, "Sprite"), False),
        ("Neither player can Tribute Summon monsters, except Dragon monsters.", summon(WYRM, KNIGHT, WHELP), True),
        ("Neither player can Tribute Summon monsters, except Fairy monsters.", summon(WYRM, KNIGHT, WHELP), False),
        ("Neither player can Special Summon 2 or more monsters at the same time.", cast(PAIR), False),
        ("Neither player can Special Summon 2 or more monsters at the same time.", cast(RAISE, "Sprite"), True),
        ("Each player must Set Spell Cards before activating them.", cast(PAIR), False),
    ],
)
def test_what_a_player_cannot_do(text, move, legal):
    mine = side(law(text), KNIGHT, WHELP, hand=[RAISE, WYRM, PAIR], graveyard=[SPRITE])
    assert is_legal(mine, EMPTY, move) == legal


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Each player can only Special Summon monsters once per turn.", cast(PAIR), cast(RAISE, "Sprite")),
        ("Each player can only activate 1 Spell Card each turn.", cast(SPARK), cast(PAIR)),
    ],
)
def test_what_can_be_done_only_once(text, first, second):
    mine = side(law(text), hand=[RAISE, PAIR, SPARK], graveyard=[SPRITE])
    assert refused(mine, EMPTY, first, second)
    assert is_legal(mine, EMPTY, first, END, END, second)


@pytest.mark.parametrize(
    ("limit", "comes", "legal"),
    [
        ("1 Type of monster", SPRITE, False),
        ("1 Attribute of monster", monster("Bat", types="Fiend", attributes="Dark"), True),
        ("1 monster of each Type", SPRITE, True),
        ("1 monster of each Type", monster("Drake", types="Dragon"), False),
    ],
)
def test_monsters_that_exclude_each_other(limit, comes, legal):
    mine = side(law(f"Each player can only control {limit}."), WHELP, hand=[comes])
    assert is_legal(mine, EMPTY, summon(comes)) == legal


def test_a_player_chooses_which_type_stays():
    decree = law("Each player can only control 1 Type of monster.")
    result = tcg(side(WHELP, WYRM, SPRITE, hand=[decree]), EMPTY, cast(decree, "", "Whelp"))
    assert result.field(1) == ["Law", "Whelp", "Wyrm"]
    assert result.graveyard(1) == ["Sprite"]


@pytest.mark.parametrize(
    ("text", "offered", "left"),
    [
        ("You can Normal Summon Dragon monsters without Tributing.", (), ["Knight", "Law", "Wyrm"]),
        ("Both players can Normal Summon Dragon monsters for 1 less Tribute.", (KNIGHT,), ["Law", "Wyrm"]),
    ],
)
def test_fewer_sacrifices(text, offered, left):
    assert tcg(side(law(text), KNIGHT, hand=[WYRM]), EMPTY, summon(WYRM, *offered)).field(1) == left


@pytest.mark.parametrize(
    ("text", "offered", "legal"),
    [
        ("If you Tribute Summon this card, the Tribute must be DARK.", WHELP, True),
        ("If you Tribute Summon this card, the Tribute must be DARK.", SPRITE, False),
        ("Cannot be Normal Summoned if you control a Fairy monster.", SPRITE, False),
        (
            "To Tribute Summon this card face-up, you can Tribute Continuous Spells you control, as well as monsters.",
            law("Dragon monsters gain 100 DEF."),
            True,
        ),
    ],
)
def test_what_a_monster_asks_of_its_tribute(text, offered, legal):
    big = fox(text, level=6)
    assert is_legal(side(offered, hand=[big]), EMPTY, summon(big, offered)) == legal


def test_a_summon_without_tributes_can_be_told_from_one_with():
    text = "You can Normal Summon this card without Tributing. If this card is Normal Summoned without Tributing, "
    big = fox(text + "its original ATK becomes 300.", level=6)
    assert tcg(side(hand=[big]), EMPTY, summon(big))["Fox"].attack == 300


def test_a_monster_of_the_same_name_is_the_whole_material_once():
    ring = monster("Ring", text="2 Effect Monsters", level=2, subtypes="link", link_arrows=("left", "right"))
    shrine = law(
        "If you Link Summon a Link Monster, you can use 1 Link Monster you control with its same name as the entire "
        'material. You can only use this effect of "Law" once per turn.'
    )
    assert not is_legal(side(ring, extra=(ring,)), EMPTY, form(ring))
    assert refused(side(shrine, ring, extra=(ring, ring)), EMPTY, form(ring), form(ring))


@pytest.mark.parametrize(
    ("line", "text", "legal"),
    [
        ('"Bell Chime"', 'For a Synchro Summon, you can substitute this card for any 1 "Chime" Tuner.', True),
        ('"Bell Gong"', 'For a Synchro Summon, you can substitute this card for any 1 "Chime" Tuner.', False),
        ("1 Tuner", "The other Synchro Materials cannot be Level 4.", False),
        ("1 Tuner", "The other Synchro Materials must be Dragon monsters.", True),
        ("1 Tuner", "Cannot be used as Synchro Material the turn it is Normal Summoned.", False),
        ("1 Tuner", "Cannot be used as Synchro Material the turn it is Special Summoned.", True),
    ],
)
def test_what_a_tuner_can_be_material_for(line, text, legal):
    tuner = fox(text, level=2, subtypes="tuner")
    peal = monster("Peal", text=f"{line} + 1+ non-Tuner monsters", level=6, subtypes="synchro")
    assert is_legal(side(WHELP, hand=[tuner], extra=(peal,)), EMPTY, summon(tuner), form(peal)) == legal


def test_a_link_monster_can_be_treated_as_a_tuner_with_a_level():
    knot = monster("Knot", text="1 Normal Monster", level=1, subtypes="link", link_arrows=("left",))
    text = "1 Tuner + 1 non-Tuner monster\nFor this card's Synchro Summon, you can treat 1 Link-1 monster you control "
    peal = monster("Peal", text=text + "as a Level 1 Tuner.", level=5, subtypes="synchro")
    assert tcg(side(knot, WHELP, extra=(peal,)), EMPTY, form(peal)).field(1) == ["Peal"]


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Any battle damage you take from battles involving this card is halved.", [6000, FULL]),
        ("Both players take any battle damage from battles involving this card.", [4000, 4000]),
        ("Your opponent takes any battle damage you would have taken from battles involving this card.", [FULL, 4000]),
        ("Cannot be destroyed by battle, and you take no damage from battles involving this card.", [FULL, FULL]),
        ("Once per turn, if you would take battle or effect damage, you take no damage.", [FULL, FULL]),
    ],
)
def test_who_takes_the_damage_of_a_battle(text, life):
    assert tcg(side(fox(text)), side(TITAN), hit(fox(text), TITAN)).life == life


def test_passing_by_monsters_halves_the_damage_only_then():
    text = "This card can attack directly, but when it does so using this effect, the battle damage inflicted to your "
    sly = fox(text + "opponent is halved.")
    assert tcg(side(sly), side(TITAN), hit(sly)).life[1] == FULL - 500
    assert tcg(side(sly), EMPTY, hit(sly)).life[1] == FULL - 1000


def test_the_defender_can_be_the_one_who_aims():
    theirs = side(law("You choose the attack targets for your opponent's attacks."), WEAKLING, TITAN)
    assert tcg(side(KNIGHT), theirs, hit(KNIGHT, WEAKLING, "Titan")).graveyard(1) == ["Knight"]


@pytest.mark.parametrize(
    ("text", "removal", "stays"),
    [
        ("Cannot be destroyed by Spell effects that do not target it.", cast(SWEEP), True),
        ("Cannot be destroyed by Spell effects that do not target it.", cast(SMASH, "Fox"), False),
        ("Unaffected by your opponent's activated effects, unless they target this card.", cast(SWEEP), True),
        ("Unaffected by your opponent's activated effects, unless they target this card.", cast(SMASH, "Fox"), False),
        ("Negate any Spell effects that target this card.", cast(SMASH, "Fox"), True),
        ("Negate any Spell effects that target this card.", cast(SWEEP), False),
        ("When a Spell effect activated by your opponent resolves, negate that effect.", cast(SWEEP), True),
        ("When a Trap effect activated by your opponent resolves, negate that effect.", cast(SWEEP), False),
    ],
)
def test_which_effects_get_through(text, removal, stays):
    assert tcg(side(hand=[SMASH, SWEEP]), side(fox(text)), removal).field(2) == ["Fox"] * stays


def test_only_a_monster_with_the_counter_is_negated():
    judge = law(
        "When a monster effect activated by your opponent resolves, negate the effect "
        "if that monster has a Rust Counter."
    )
    assert tcg(side(GUNNER), side(judge), use(GUNNER)).life[1] == FULL - 700
    assert tcg(side(at(GUNNER, counters=1)), side(judge), use(GUNNER)).life[1] == FULL


def test_effects_do_not_reach_a_sealed_graveyard():
    seal = law("Negate any card effect that would move a card in the GY to a different place.")
    heedless = spell("Raise", f'{RAISE.text} This effect is unaffected by "Law".')
    for card_played, field in ((RAISE, []), (heedless, ["Ogre"])):
        assert tcg(side(hand=[card_played], graveyard=[OGRE]), side(seal), cast(RAISE, "Ogre")).field(1) == field


def test_what_is_needed_to_resolve_is_asked_again():
    lone = fox(
        "Once per turn: You can Tribute 1 Dragon monster; gain 100 LP. "
        "You must control a Dragon monster to activate and to resolve this effect."
    )
    assert tcg(side(lone, WHELP), EMPTY, use(lone)).life[0] == FULL
    assert tcg(side(lone, WHELP, WYRM), EMPTY, use(lone, None, "", "Whelp")).life[0] == FULL + 100


def test_a_second_limit_holds_besides_the_first():
    text = 'You can gain 100 LP. You can only use each effect of "Fox" once per turn. '
    once = fox(text + 'You can only use each effect of "Fox" once per Duel.')
    assert refused(side(once), EMPTY, use(once), END, END, use(once))


def test_another_card_pays_in_place_of_a_discard():
    seer = fox("You can discard 1 card; gain 100 LP.")
    patron = law("If a monster you control would discard to activate an effect, you can pay 500 LP instead.")
    assert refused(side(seer), EMPTY, use(seer))
    assert tcg(side(seer, patron), EMPTY, use(seer)).life[0] == FULL - 400


def test_one_of_several_is_saved():
    ward = law("If a monster you control would be destroyed, you can pay 500 LP instead of destroying 1 of them.")
    result = tcg(side(ward, KNIGHT, OGRE, hand=[SWEEP]), EMPTY, cast(SWEEP, "", "yes", "Ogre"))
    assert (result.field(1), result.life[0]) == (["Law", "Ogre"], FULL - 500)


def test_a_card_that_goes_elsewhere_is_destroyed_all_the_same():
    gem = fox(
        "If this face-up card is destroyed in a Monster Zone, you can place it face-up in your Spell & Trap Zone as a "
        "Continuous Spell, instead of sending it to the GY."
    )
    mourner = law("If a monster is destroyed: Gain 100 LP.")
    result = tcg(side(gem, mourner, hand=[SWEEP]), EMPTY, cast(SWEEP, "", "yes"))
    assert (result.field(1), result.life[0]) == (["Fox", "Law"], FULL + 100)


def test_a_trap_can_be_allowed_on_the_turn_it_was_set():
    zap, haste = trap("Zap", "Gain 100 LP."), law("You can activate 1 Trap Card the turn it was Set.")
    setting = Move("play", "Zap", face="down")
    assert refused(side(haste, hand=[zap, zap]), EMPTY, setting, setting, use(zap), use(zap))


def test_a_coin_decides_which_effect_a_monster_gains():
    text = "When this card is Summoned, toss a coin:\n● Heads: This card gains 500 ATK.\n● Tails: It loses 500 ATK."
    attacks = {tcg(side(hand=[fox(text)]), EMPTY, summon(fox(text)), seed=seed)["Fox"].attack for seed in range(8)}
    assert attacks == {500, 1500}


@pytest.mark.parametrize(("placed", "attack"), [(at, 1500), (guard, 1000)])
def test_a_bullet_without_a_heading_says_when_it_holds(placed, attack):
    turning = fox("● While in Attack Position: This card gains 500 ATK.\n● While in Defense Position: It gains 1 DEF.")
    assert tcg(side(placed(turning)), EMPTY)["Fox"].attack == attack


def test_the_bullets_of_a_list_last_as_long_as_it_says():
    rally = spell("Rally", "Apply these effects until the end of this turn.\n● Monsters you control cannot attack.")
    assert refused(side(KNIGHT, hand=[rally]), EMPTY, cast(rally), hit(KNIGHT))
    assert is_legal(side(KNIGHT, hand=[rally]), EMPTY, cast(rally), END, END, hit(KNIGHT))


def test_a_sentence_can_wait_for_the_fate_of_tokens():
    swarm = spell("Swarm", f"{PAIR.text} Each time 1 is destroyed, its controller takes 300 damage.")
    assert tcg(side(hand=[swarm, SWEEP]), EMPTY, cast(swarm), cast(SWEEP)).life[0] == FULL - 600


def test_a_monster_comes_into_a_crowded_column():
    rider = fox(
        "If 2 or more cards are in the same column, you can Special Summon this card (from your hand) in that column."
    )
    assert not is_legal(side(hand=[rider]), side(OGRE), use(rider))
    assert is_legal(side(hand=[rider]), side(OGRE, down(SPARK)), use(rider))


@pytest.mark.parametrize(
    "text",
    [
        "Send all other face-up monsters they control to the GY.",
        "Negate any card effect that changes Types or Attributes in the GY.",
        "This ATK gain remains even if this card leaves the field.",
        "Apply these effects until the end of this turn.\n● Draw 1 card.",
    ],
)
def test_a_sentence_that_leans_on_nothing_is_refused(text):
    assert not understand(card(text, "continuous spell")).automated


@pytest.mark.parametrize(("others", "attack"), [((), 1000), (("Gemini monsters you control",), 1500)])
def test_a_gemini_monster_can_be_given_its_effects(others, attack):
    twin = fox(
        "This card is treated as a Normal Monster while face-up on the field or in the GY. While this card is a Normal "
        "Monster on the field, you can Normal Summon it to have it become an Effect Monster with this effect.\n"
        "● This card gains 500 ATK.",
        subtypes="gemini",
    )
    laws = [law(f"{each} are treated as Effect Monsters, and gain their effects.") for each in others]
    assert tcg(side(twin, *laws), EMPTY)["Fox"].attack == attack


def test_only_effect_damage_is_halved():
    calm = law("Halve all effect damage you take.")
    assert tcg(side(KNIGHT, hand=[SPARK]), side(calm), cast(SPARK), hit(KNIGHT)).life[1] == FULL - 250 - 1800


def test_a_cost_cannot_be_paid_twice_with_one_attribute():
    hacker = fox(
        "You can banish 1 monster from your GY; gain 100 LP, also for the rest of this turn, you cannot banish "
        'monsters with that same Attribute to activate this effect of "Fox".'
    )
    assert refused(side(hacker, graveyard=[WHELP, WYRM]), EMPTY, use(hacker), use(hacker))
    assert is_legal(side(hacker, graveyard=[WHELP, SPRITE]), EMPTY, use(hacker), use(hacker))
