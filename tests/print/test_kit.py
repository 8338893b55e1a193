"""The boards and dice, measured in the PDF against the games that use them."""

from collections import Counter
from itertools import product

import pytest

from deckbuilder.games.duel_monsters.variants import LAYOUTS
from deckbuilder.games.duell.dice import ORIENTATIONS, Die
from tests.print.measuring import pages_of


@pytest.fixture
def kit(cli, tmp_path):
    def run(*arguments):
        result = cli("print", "--kit", *arguments, "-o", tmp_path / "kit.pdf")
        assert result.exit_code == 0, result.output
        return pages_of(tmp_path / "kit.pdf")

    return run


@pytest.mark.parametrize("options", [(), ("--paper", "letter", "--card-size", "63.5x88.9", "--style", "ink-saver")])
def test_six_player_boards_with_a_track_and_two_places(kit, options):
    words = Counter(word for page in kit("feste-druff", *options) for word in page.text.split())
    assert words["Player"] == words["Style"] == words["Weapon"] == 6
    assert all(words[str(points)] >= 6 for points in range(21))
    assert "21" not in words


def test_the_terrain_board_is_the_map_of_the_duel_and_each_zone_is_printed_once(kit, library):
    rules, found = library.rules.find("standard"), []
    terrain = LAYOUTS["grid"](rules, 0).starting_terrain()
    for page in kit("terrain"):
        for zone, name in terrain.items():
            for corner in page.find(zone):
                labels = page.find(name.title())
                assert any(0 < box.x - corner.x < 45 and 0 < corner.y - box.y < 50 for box in labels), zone
                found.append(zone)
    assert sorted(found) == sorted(terrain)
    assert "Sea" in kit("terrain", "--map", "coast")[0].text


@pytest.mark.parametrize("seed", [0, 7])
def test_the_labyrinth_has_the_walls_of_the_duel_with_its_seed(kit, library, seed):
    (page,) = kit("labyrinth", "--seed", seed, "--square", 20)
    image, left, bottom = page.image().convert("L"), (210 - 180) / 2, (297 - 7 + 180) / 2
    board, seen = LAYOUTS["maze"](library.rules.find("labyrinth"), seed), set()
    for (file, rank), (across, up) in product(product(range(9), repeat=2), ((1, 0), (0, 1))):
        pair = tuple(f"{'abcdefghij'[file + across * step]}{rank + up * step + 1}" for step in (0, 1))
        x, y = left + 20 * (file + 0.5 + across / 2), bottom - 20 * (rank + 0.5 + up / 2)
        if set(pair) <= set(board.adjoining) and image.getpixel((x * 4, y * 4)) < 100:
            seen.add(pair)
    assert seen == set(board.walls) != set()


def test_the_nets_fold_into_sixteen_dice_and_two_keys_in_two_colours(kit):
    side, kinds = 22, Counter()
    for page in kit("duell"):
        image = page.image().convert("L")
        for colour, kind in product(("White", "Red"), ("die", "key")):
            for label in page.find(f"{colour} {kind}"):

                def pips(column, row, label=label, image=image, colour=colour):
                    x, y = label.x + (column - 1.7) * side, label.y - 1 + (row + 0.4) * side
                    spots = product((-0.26 * side, 0, 0.26 * side), repeat=2)
                    greys = [image.getpixel(((x + across) * 4, (y + down) * 4)) for across, down in spots]
                    return sum(grey > 200 if colour == "Red" else grey < 60 for grey in greys)

                kinds[colour, kind] += 1
                if kind == "die":
                    die = Die(top=pips(1, 1), south=pips(1, 2), east=pips(2, 1))
                    assert die in ORIENTATIONS
                    assert (pips(1, 0), pips(0, 1), pips(3, 1)) == (die.north, die.west, die.bottom)
    assert kinds == {("White", "die"): 8, ("Red", "die"): 8, ("White", "key"): 1, ("Red", "key"): 1}
