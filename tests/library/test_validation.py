import re
from dataclasses import replace
from pathlib import Path

import pytest

from deckbuilder.cards.banlist import Banlist
from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Decklist, Ref
from deckbuilder.errors import InputError
from deckbuilder.formats.reading import read_pasted
from deckbuilder.rules import loading
from deckbuilder.rules.loading import BUILT_IN_RULESETS, built_in_ruleset, read_house_rules, ruleset_from
from deckbuilder.rules.validation import KnownBanlist, validate
from tests.library.samples import write


def made(name, *kinds, **fields):
    return Card(name, kinds or ("monster",), **{"id": name, "realm": "books", "review": "approved"} | fields)


def filler(count, *kinds):
    return [made(f"Filler {number}", *kinds) for number in range(count)]


def problems(rules, banlist=None, **sections):
    verdict = validate(Decklist.of("Test", **sections), built_in_ruleset(rules), banlist)
    assert verdict.legal == all(each.severity == "warning" for each in verdict.problems)
    return {each.rule: each.severity for each in verdict.problems if each.rule != "no-banlist"}


SAGE = made("Sage", "duelist")
FUSED = made("Fused", subtypes=("fusion",))
SIZES = {
    **dict.fromkeys(("super-expert", "battle-city", "tag", "battle-royal"), (40, None)),
    **dict.fromkeys(("standard", "expert", "labyrinth", "tag-standard"), (40, 40)),
    **dict.fromkeys(("tcg", "edison", "genesys"), (40, 60)),
    "goat": (40, None),
    "speed": (20, 30),
    "roleplay": (55, 65),
    "feste-druff": (110, 110),
}


def test_every_file_of_a_ruleset_has_a_number_and_an_id_of_its_own():
    names = sorted(path.name for path in (Path(loading.__file__).parent / "rulesets").iterdir())
    assert [re.sub(r"^[0-9]{2}-([a-z0-9-]+)\.toml$", r"\1", name) for name in names] == list(BUILT_IN_RULESETS)


@pytest.mark.parametrize("rules", SIZES)
def test_deck_sizes(rules):
    least, most = SIZES[rules]
    kind, duelist = "attack" if rules == "feste-druff" else "monster", [SAGE] * (rules == "roleplay")
    for size, legal in ((least - 1, False), (least, True), (most or 500, True), ((most or 500) + 1, most is None)):
        assert problems(rules, main=filler(size, kind), duelist=duelist) == ({} if legal else {"deck-size": "error"})


def test_every_built_in_deck_is_legal(library):
    for deck in library.decks.all():
        assert validate(library.decklist(deck), library.rules.find(deck.rules)).legal, deck.name


def test_copies_and_other_sections():
    four = [made("Fox")] * 4
    assert problems("super-expert", main=filler(40) + four, side=filler(30)) == {"copies": "warning"}
    assert problems("tcg", main=filler(40) + four[:2], side=four[:2]) == {"copies": "error"}
    assert problems("tcg", main=filler(40), side=filler(16)) == {"side-size": "error"}
    extra = [replace(each, subtypes=("xyz",)) for each in filler(56)[40:]]
    assert problems("tcg", main=filler(40), extra=extra) == {"extra-size": "error"}


def test_all_problems_come_at_once_with_their_cards():
    main = [FUSED, made("Ticket", "non-game"), made("Sheep", subtypes=("token",)), made("Punch", "attack")]
    decklist = Decklist.of("Test", main=main, extra=[made("Fox")], duelist=[SAGE])
    decklist = Decklist(decklist.deck.adding("main", [Ref(passcode=5)]), {Ref.to(e): e for e in decklist.cards()})
    verdict = validate(decklist, built_in_ruleset("tcg"))
    assert {each.rule: each.cards for each in verdict.problems} == {
        "deck-size": (),
        "unknown-card": ("Unknown card 5",),
        "non-game": ("Ticket",),
        "kind": ("Punch",),
        "token": ("Sheep",),
        "extra-in-main": ("Fused",),
        "main-in-extra": ("Fox",),
        "duelist": ("Sage",),
    }
    assert verdict.problems[0].message == "The main deck has 5 cards and needs 40 to 60: add 35."


def test_the_role_play_needs_a_duelist_realms_and_the_referee():
    def with_card(card, duelist=(SAGE,)):
        return problems("roleplay", main=[*filler(59), card], duelist=duelist)

    assert with_card(made("Fox"), ()) == with_card(made("Fox"), [made("Fox")]) == {"duelist": "error"}
    assert with_card(made("Fox", realm=None)) == {"realm": "error"}
    assert with_card(made("Fox", review="submitted")) == {"unapproved": "warning"}
    assert with_card(made("Fox", review="rejected")) == {"rejected": "error"}


def test_battle_city_bans_by_effect_and_says_what_it_cannot_read():
    def with_spell(text):
        return problems("battle-city", main=[*filler(40), made("Spark", "spell", text=text)])

    assert with_spell("Inflict 500 damage to your opponent.") == {"banned-effect": "error"}
    assert with_spell("Destroy 1 monster on the field.") == {"banned-effect": "error"}
    assert with_spell("Draw 1 card.") == {}
    assert with_spell("Whistle a tune.") == {"not-checked": "warning"}


FOX, CUB = made("Fox", passcode=1), made("Cub", passcode=20, alias=1)
OLD_FOX = made("Fox (Old)", passcode=300, alias=1)


def listed(cards, limits, whitelist=False):
    known = {each.passcode: each for each in (FOX, CUB, OLD_FOX) if each.passcode in limits}
    found = problems(
        "tcg", KnownBanlist(Banlist("Club", limits, whitelist, dict.fromkeys(limits, "")), known), main=cards
    )
    return set(found) - {"deck-size"}


def test_a_ban_list():
    assert listed([FOX] * 2, {1: 2}) == set()
    assert listed([FOX] * 3, {1: 2}) == listed([FOX, CUB], {1: 1}) == listed([CUB], {1: 0}) == {"banlist"}
    assert listed([FOX, FOX, CUB, CUB], {1: 3}) == {"copies"}
    assert listed([FOX], {300: 0}) == set()
    assert listed([FOX], {77: 0}) == {"banlist-unknown"}


def test_a_whitelist():
    assert listed([FOX], {1: 3}, whitelist=True) == listed([FOX], {300: 1}, whitelist=True) == set()
    assert listed([FOX] * 2, {300: 1}, whitelist=True) == {"banlist"}
    assert listed([CUB], {1: 3}, whitelist=True) == listed([FOX], {20: 3}, whitelist=True) == {"whitelist"}


def test_reading_ban_lists():
    text = "#[A][B]\n!A\n1 0 --first\n01 2\t#last wins\n-- note\nfox 1\n\n!B list\n$whitelist\n2 -1\n3 3"
    contents = read_pasted(text, "x")
    assert contents.banlists == [
        Banlist("A", {1: 2}, names={1: "last wins"}),
        Banlist("B list", {2: 0, 3: 3}, True, {2: "", 3: ""}),
    ]
    assert [each.where for each in contents.skipped] == ["x, line 6"]


def house(tmp_path, text, encoding="utf-8"):
    return ruleset_from(read_house_rules(write(tmp_path / "Club Night.toml", text, encoding)), "")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('extends = "expert"\n[players]\nlife = 8000\n[deck]\nunapproved = "error"\nduelist = true', "utf-8"),
        (
            'Extends = "Expert" # é\r\n[Players]\r\nLife = "8,000"\r\n[DECK]\r\nunapproved = "Error"\r\nduelist = true',
            "cp1252",
        ),
        (
            '```toml\nextends = "expert"\nplayers.life = 8000.0\ndeck = {unapproved="error", duelist="yes"}\n```',
            "utf-16",
        ),
    ],
)
def test_house_rules_as_people_save_them(tmp_path, text, encoding):
    rules, expert = house(tmp_path, text, encoding), built_in_ruleset("expert")
    assert (rules.id, rules.name, rules.board) == ("club-night", "Club Night", expert.board)
    assert rules.players == expert.players.model_copy(update={"life": 8000})
    assert rules.deck == expert.deck.model_copy(update={"unapproved": "error", "duelist": True})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[deck]\ncopys = 2", "deck.copys: unknown key (did you mean copies?)"),
        ("[dek]\ncopies = 2", "dek: unknown key (did you mean deck?)"),
        ("life = 2", "life: unknown key (it belongs under [players])"),
        ('[players]\nlife = "lots"', "players.life: should be a whole number, not 'lots'"),
        ("[players]\nlife = 0", "players.life: should be greater than or equal to 1, not 0"),
        ("[battle]\ndirect = 2", "battle.direct: should be true or false, not 2"),
        ("[deck]\nmin = 50", "deck: min (50) is above max (40)"),
        ('[deck]\nkinds = ["poem"]', 'deck.kinds: "poem" is not one of'),
        ('[deck]\nbanned = "Fox"', "deck.banned: should be a list, not 'Fox'"),
        ("[deck]\nmin = 1\nMin = 2", "min: is given twice"),
        ("deck = 3", "deck: should be a table, not 3"),
        (
            "[players]\nlife = 8,000",
            "is not valid TOML: Expected newline or end of document after a statement (at line 3",
        ),
    ],
)
def test_a_mistake_in_house_rules_is_named_by_key(tmp_path, text, message):
    with pytest.raises(InputError) as raised:
        house(tmp_path, f'extends = "expert"\n{text}')
    assert f"Club Night.toml: {message}" in str(raised.value)


def test_house_rules_that_extend_other_files(tmp_path):
    write(tmp_path / "base.toml", 'extends = "tcg"\nname = "Base"\n[deck]\nmin = 20\ncopies = 1')
    rules = house(tmp_path, 'extends = "base.toml"\n[deck]\ncopies = "any"')
    assert (rules.name, rules.deck.min, rules.deck.max, rules.deck.copies > 999) == ("Club Night", 20, 60, True)
    for text, message in (
        ('extends = "Club Night.toml"', "in a circle"),
        ('extends = "super-export"', "did you mean super-expert"),
        ("[deck]\nmin = 1", "extends: should name the ruleset"),
    ):
        with pytest.raises(InputError, match=message):
            house(tmp_path, text)
