"""An Xyz monster has a rank, and a Link monster a rating and no DEF."""

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.query.tree import matches
from deckbuilder.ui.catalogue.table import COLUMNS


def teapot(name, level, defense, *subtypes):
    return Card(name, ("monster",), level=level, attack=1000, defense=defense, types=("Teapot",), subtypes=subtypes)


TEAPOTS = (
    teapot("Plain", 4, 500),
    teapot("Fused", 6, None, "fusion"),
    teapot("Stacked", 4, 900, "xyz", "effect"),
    teapot("Wired", 4, 0, "link"),
    teapot("Vague", None, 700),
)


@pytest.fixture
def teapots(library):
    for card in TEAPOTS:
        library.own_cards.create(card)
    return library


def test_each_figure_belongs_to_its_own_monsters(teapots):
    for query, expected in {
        "level:4": {"Plain"},
        "level>0 is:extra": {"Fused"},
        "level!=6": {"Plain"},
        "level:?": {"Vague"},
        "rank:4": {"Stacked"},
        "RANK>=1": {"Stacked"},
        "rank:?": set(),
        "link:3..4": {"Wired"},
        "rating:4": {"Wired"},
        "rank=level": set(),
        "def<600": {"Plain"},
        "def:?": {"Fused"},
        "atk>def": {"Plain", "Stacked", "Vague"},
    }.items():
        parsed = teapots.parse(f"type:teapot {query}")
        assert {card.name for card in teapots.cards.search(parsed)} == expected, query
        assert {card.name for card in TEAPOTS if matches(parsed.query, card)} == expected, query


@pytest.mark.parametrize(
    ("column", "descending", "expected"),
    [
        ("level", False, "Plain Fused Stacked Wired Vague"),
        ("level", True, "Fused Plain Stacked Wired Vague"),
        ("defense", False, "Plain Vague Stacked Fused Wired"),
    ],
)
def test_sorting(teapots, column, descending, expected):
    found = teapots.cards.search_so_far(teapots.parse("type:teapot"), sort=column, descending=descending)
    assert [card.name for card in found] == expected.split()


def test_the_table_and_the_command_say_which_it_is(teapots, cli):
    cells = {column.heading: [column.text(card, None) for card in TEAPOTS] for column in COLUMNS[-3:]}
    assert cells["Level"] == ["4", "6", "Rank 4", "Link 4", ""]
    assert cells["DEF"] == ["500", "?", "900", "", "700"]
    assert "rank 4" in cli("search", "type:teapot rank:4").stdout
