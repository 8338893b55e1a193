import json
from collections import Counter

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Decklist, Line, Ref
from deckbuilder.lab.makeup import makeup
from deckbuilder.rules.loading import built_in_ruleset


def test_cards_are_counted_under_each_of_their_values():
    drake = Card("Drake", ("monster",), "a", realm="books", level=3, attack=1499, attributes=("Fire", "Wind"))
    riddle = Card("Riddle", ("monster",), "b", types=("Rock",))
    snare = Card("Snare", ("trap", "spell"), "c", realm="games")
    lines = [*Decklist.of("Test", main=[drake, drake, riddle, snare]).lines(), Line("main", None, (Ref(passcode=1),))]
    assert makeup(lines, built_in_ruleset("roleplay")) == {
        "kind": {"fighter": 3, "magic": 1, "trap": 1, "unknown": 1},
        "level": {"1": 0, "2": 0, "3": 2, "none": 1},
        "attack": {"0": 0, "500": 0, "1000": 2, "?": 1},
        "attribute": {"Fire": 2, "Wind": 2, "none": 1},
        "type": {"Rock": 1, "none": 2},
        "realm": {"books": 2, "games": 1, "none": 1},
    }


def test_giant_figures_share_the_last_column():
    giant = Card("Giant", ("monster",), "a", level=99, attack=999_999)
    charts = makeup(Decklist.of("Test", main=[giant]).lines(), built_in_ruleset("super-expert"))
    assert (list(charts["level"].items())[-1], list(charts["attack"].items())[-1]) == (("13+", 1), ("4000+", 1))


def test_stats_command(cli):
    report = json.loads(cli("stats", "First Duels", "--json").stdout)
    assert sum(report["attack"].values()) == sum(report["level"].values()) == report["kind"]["monster"]
    assert "ATK, in steps of 500" in cli("stats", "First Duels").stdout


def test_hands_come_from_the_deck_and_the_seed(cli, library):
    def hands(*options):
        return json.loads(cli("hand", "First Duels", "--json", *options).stdout)["hands"]

    first, second = hands("--seed", 1, "--hands", 2)
    assert len(first) == 5 and first != second and hands("--seed", 1) == [first]
    deck = library.decklist(library.decks.named("First Duels"))
    assert Counter(hands("--draw", 40)[0]) == Counter(card.name for card in deck.cards("main"))
    assert cli("hand", "First Duels", "--draw", 41).exit_code == 2
