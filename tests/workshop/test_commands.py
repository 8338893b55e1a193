"""The commands card, review and pack."""

import json
import shutil
from functools import partial

import pytest

from deckbuilder.cli.commands import pack as pack_command
from tests.workshop.samples import picture

FOX = ("card", "new", "Ember Fox", "--kind", "fighter", "--realm", "books", "--attack", "1,500", "--defense", "1200")


@pytest.fixture
def referee(cli, library_path, tmp_path):
    return partial(cli, library=shutil.copy(library_path, tmp_path / "referee.db"))


def shown(cli, name="Ember Fox"):
    return json.loads(cli("card", "show", name, "--json").stdout)


def test_a_new_card_is_explained_listed_and_found(cli, tmp_path, library):
    (tmp_path / "fox.png").write_bytes(picture())
    made = cli(*FOX, "--type", "Beast", "--type", "Spirit Fox", "--picture", tmp_path / "fox.png", "--text", "Purr.")
    assert "played by hand" in made.stdout
    card = shown(cli)
    assert (card["kinds"], card["attack"], card["types"]) == (["monster"], 1500, ["Beast", "Spirit Fox"])
    assert library.pictures.get(card["id"]) == picture()
    assert cli("card", "list").stdout.split() == ["Ember", "Fox", "monster", "custom", "draft", "by", "hand"]
    cli("card", "edit", "ember fox", "--plays-as", "This fighter can attack twice.", "--realm", "", "--type", "")
    card = shown(cli)
    assert (card["text"], card["automated"], card["realm"], card["types"]) == ("Purr.", True, None, [])
    assert "ATK: 1500" in cli("card", "show", card["id"]).stdout


def test_a_copy_is_a_card_of_its_own(cli):
    cli("card", "new", "Pale Magician", "--copy", "Dark Magician", "--attack", "?")
    card = shown(cli, "Pale Magician")
    assert (card["attack"], card["defense"], card["passcode"], card["review"]) == (None, 2100, None, "draft")


def test_an_edit_names_its_decks_and_can_be_undone(cli):
    assert "King of Games (×2)" in cli("card", "edit", "Kuriboh", "--attack", "1").stdout
    assert cli("card", "edit", "Kuriboh", "--attack", "1").stdout.startswith("Nothing to change")
    assert cli("card", "undo").stdout == "Undone: edit Kuriboh\n"
    assert (shown(cli, "Kuriboh")["attack"], cli("card", "undo").exit_code) == (300, 1)
    cli("card", "redo")
    assert shown(cli, "Kuriboh")["attack"] == 1
    cli("card", "revert", "Kuriboh")
    assert shown(cli, "Kuriboh")["attack"] == 300


def test_deleting_and_undoing(cli):
    cli(*FOX)
    cli("card", "delete", "Ember Fox")
    assert cli("card", "show", "Ember Fox").exit_code == 2
    cli("card", "undo")
    assert shown(cli)["attack"] == 1500


def test_trying_a_card_offers_to_play_it(cli):
    cli(*FOX)
    result = cli("card", "try", "Ember Fox", "--rules", "roleplay", input="quit\n")
    assert result.exit_code == 0
    assert "Ember Fox" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("card", "new", "X", "--kind", "fihgter"), "kinds"),
        (("card", "new", "X", "--kind", "trap", "--attack", "lots"), "attack"),
        (("card", "new", "X", "--kind", "trap", "--picture", "missing.png"), "missing.png"),
        (("card", "edit", "Dark Magican", "--attack", "1"), "did you mean Dark Magician"),
        (("card", "edit", "Kuriboh", "--passcode", "5"), "passcode"),
        (("card", "delete", "Kuriboh"), "cannot be deleted"),
        (("review", "withdraw", "Kuriboh"), "cannot be withdrawn"),
        (("pack", "create", "unwritten.deckpack", "--card", "Kuriboh"), "would be empty"),
        (("pack", "show", __file__), "test_commands.py"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, message):
    result = cli(*arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert message in result.stderr


def test_a_pack_goes_to_the_referee_and_back(cli, referee, tmp_path):
    there, back = tmp_path / "there.deckpack", tmp_path / "back.deckpack"
    cli(*FOX)
    cli("card", "new", "Warm Rain", "--kind", "magic", "--realm", "books", "--text", "You gain 700 life.")
    cli("pack", "create", there, "--all-cards", "--submit", "--by", "Bo", "--note", "Hello \x1b]0;x\x07")
    listing = referee("pack", "show", there, color=True).stdout
    assert "there.deckpack from Bo: 2 cards" in listing
    assert "\x1b" not in listing
    assert json.loads(referee("card", "list", "--json").stdout) == []
    assert json.loads(referee("import", there, "--json").stdout)["added"] == 2
    assert "1500/1200  ATK above" in referee("review", "queue").stdout
    referee("review", "reject", "Ember Fox", "-m", "Too quick", "--by", "Ann")
    assert referee("review", "approve", "--all").stdout == "Warm Rain: approved by Ann\n"
    referee("pack", "create", back, "--reply-to", there)
    received = cli("pack", "receive", back, "--json")
    assert "rejected by Ann: Too quick" in received.stderr
    assert json.loads(received.stdout)["updated"] == 2
    cli("card", "edit", "Ember Fox", "--attack", "1400")
    dossier = json.loads(cli("review", "show", "Ember Fox", "--json").stdout)
    assert dossier["changes"] == [{"field": "attack", "before": "1500", "after": "1400"}]
    assert [step["state"] for step in dossier["history"]] == ["submitted", "rejected"]
    assert "ATK: 1500 → 1400" in cli("review", "show", "Ember Fox").stdout


@pytest.mark.parametrize(
    ("flags", "typed", "attack"),
    [((), None, 2), ((), "n\n", 2), ((), "y\n", 1), (("--yes",), "y\n", 2), (("--take", "ember fox"), None, 1)],
)
def test_own_edits_go_only_on_a_yes(cli, referee, tmp_path, monkeypatch, flags, typed, attack):
    path = tmp_path / "fox.deckpack"
    cli(*FOX)
    cli("pack", "create", path, "--all-cards")
    referee("pack", "receive", path)
    cli("card", "edit", "Ember Fox", "--attack", "1")
    referee("card", "edit", "Ember Fox", "--attack", "2")
    cli("pack", "create", path, "--all-cards")
    monkeypatch.setattr(pack_command, "_at_a_terminal", lambda: typed is not None)
    result = referee("pack", "receive", path, *flags, input=typed)
    assert "ATK: 2 → 1" in result.stderr
    assert shown(referee)["attack"] == attack
