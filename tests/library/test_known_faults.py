"""Faults that users of other deck builders have reported."""

import json
from dataclasses import replace

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.db.library import Library
from tests.library.samples import FOX, FOX_ARTWORK, OGRE, card, listing, paste, write


def main_deck(cli, *arguments, **options):
    result = cli("convert", *arguments, "--to", "json", **options)
    return [(entry["name"], entry["count"]) for entry in json.loads(result.stdout)["main"]], result.stderr


def test_a_line_without_a_count(stocked, cli):
    assert main_deck(cli, "-", input="Ember Fox\n7 Lantern Eel\n") == ([("Ember Fox", 1), ("7 Lantern Eel", 1)], "")


@pytest.mark.parametrize("to", ["ydk", "ydke", "txt", "csv", "json"])
def test_symbols_do_not_change_on_the_way(stocked, cli, to):
    exported = cli("convert", "-", "--to", to, input="2 Salt & Cinder").stdout
    assert main_deck(cli, "-", input=exported)[0] == [("Salt & Cinder", 2)]


def test_a_heading_is_not_a_card(stocked):
    report = paste(stocked, "Main Deck:\n3 Ember Fox\nSide Deck:\n1 Moss Ogre")
    assert listing(stocked, report.decks[0]) == {"main": {"Ember Fox": 3}, "side": {"Moss Ogre": 1}}
    assert (report.unknown, report.skipped) == ([], [])


def test_one_bad_line_does_not_stop_the_rest(stocked, cli, tmp_path):
    path = write(tmp_path / "d.ydk", "#main\n" + f"{OGRE}\n" * 20 + "0\n" + f"{OGRE}\n" * 19)
    assert main_deck(cli, path) == ([("Moss Ogre", 39)], 'warning: d.ydk, line 22: "0" is not a passcode; skipped\n')


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('Ko-Rin, the "Last" Monk', 'Ko-Rin, the "Last" Monk'),
        ("ko rin last monk", 'Ko-Rin, the "Last" Monk'),
        ("eclair", "Éclair Knight"),
        ("text:eclair", "Neon☆Twin Ω"),
        ("neon twin", "Neon☆Twin Ω"),
    ],
)
def test_punctuation_accents_and_stars_do_not_break_search(stocked, cli, typed, name):
    assert json.loads(cli("search", typed, "--json").stdout)[0]["name"] == name


def test_such_names_can_be_added_as_they_are_typed(stocked, cli):
    cli("deck", "new", "Odd names")
    cli("deck", "add", "Odd names", "eclair knight", "neon twin ω")
    assert main_deck(cli, "Odd names")[0] == [("Éclair Knight", 1), ("Neon☆Twin Ω", 1)]


def test_a_ban_reaches_every_artwork(stocked, cli, tmp_path):
    def rules_broken(deck, *more):
        path = write(tmp_path / "d.ydk", "#main\n" + "".join(f"{passcode}\n" for passcode in deck))
        verdict = json.loads(cli("validate", path, "--rules", "tcg", "--json", *more).stdout)
        return {each["rule"]: each["message"] for each in verdict["problems"] if each["cards"] == ["Ember Fox"]}

    banlist = write(tmp_path / "club.conf", f"!Club\n{FOX_ARTWORK} 0\n")
    assert rules_broken([FOX], "--banlist", banlist) == {"banlist": "1 copy of Ember Fox; Club forbids it."}
    assert rules_broken([FOX, FOX, FOX_ARTWORK, FOX_ARTWORK]) == {"copies": "4 copies of Ember Fox; the limit is 3."}


def test_an_unknown_card_does_not_vanish(stocked, cli):
    cli("import", "-", "--name", "Later", input="2 Not Yet Made")
    cli("deck", "move", "Later", "2 Not Yet Made", "--to", "side")
    with Library(stocked.path) as reopened:
        assert listing(reopened, reopened.decks.named("Later")) == {"side": {"Not Yet Made?": 2}}
        reopened.own_cards.create(Card("Not Yet Made", ("spell",)))
        assert listing(reopened, reopened.decks.named("Later")) == {"side": {"Not Yet Made": 2}}


def test_no_edit_waits_to_be_saved(stocked):
    deck = paste(stocked, "1 Moss Ogre").decks[0]
    stocked.decks.save(replace(deck.replacing(deck.main[0], card(stocked, "Ember Fox")), name="Renamed"))
    with Library(stocked.path) as other:
        assert listing(other, other.decks.named("Renamed")) == {"main": {"Ember Fox": 1}}


def test_an_import_overwrites_no_deck(stocked, tmp_path):
    stocked.import_files(
        [write(tmp_path / "old" / "fox.txt", "1 Moss Ogre"), write(tmp_path / "fox.txt", "3 Ember Fox")]
    )
    assert listing(stocked, stocked.decks.named("fox")) == {"main": {"Moss Ogre": 1}}
    assert listing(stocked, stocked.decks.named("fox (2)")) == {"main": {"Ember Fox": 3}}
