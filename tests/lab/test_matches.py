import multiprocessing
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Decklist
from deckbuilder.errors import Cancelled, InputError
from deckbuilder.games.setup import Seat
from deckbuilder.games.starting import start
from deckbuilder.lab.match import Match, Played, gauntlet, illegality, series, usual_games
from deckbuilder.lab.results import Result, Summary
from deckbuilder.lab.running import run
from deckbuilder.lab.swap import Comparison, aligned, difference_so_far, paired, swapped
from deckbuilder.rules.loading import built_in_ruleset


def fighter(attack, text=""):
    return Card(f"Fighter {attack}", ("monster",), f"f{attack}", level=4, attack=attack, defense=attack, text=text)


PLAIN = Seat("Plain", tuple(fighter(1000 + 10 * number) for number in range(40)))


def run_here(matches):
    with ThreadPoolExecutor(1) as executor:
        return run(matches, executor=executor)


def contents(result):
    games = [(result.winner_names(number), result.lengths[number]) for number in range(result.match.games)]
    return games, Summary([result]).cards(), Summary([result]).places


@pytest.mark.sampled
def test_the_result_is_the_same_for_any_workers_and_any_executor(seat_of, rules, thorough):
    games, pools = (24, (1, 3)) if thorough else (4, (2,))
    match = Match.between([seat_of("King of Games"), seat_of("White Lightning")], rules, games, seed=5)
    here = contents(run_here([match])[0])
    assert all(contents(run([match], workers=workers)[0]) == here for workers in pools)
    assert contents(run_here([replace(match, seed=6)])[0]) != here


def test_a_comparison_gives_an_interval_from_its_first_games_and_ends_with_the_final_one(rules):
    version = replace(PLAIN, main=(*[fighter(3000)] * 10, *PLAIN.main[10:]))
    matches = paired(series([Match.between([PLAIN, replace(PLAIN, name="Rival")], rules, 4)] * 2), version)
    so_far, told = difference_so_far(matches), []

    def noting(results):
        told.append(([result.games for result in results], so_far(results)))
        return told[-1][1]

    stages = []
    with ThreadPoolExecutor(2) as executor:
        results = run(matches, lambda stage, *_: stages.append(stage), executor, so_far=noting)
    assert [games for games, _ in told[:4]] == [[2, 0, 0, 0], [2, 0, 2, 0], [2, 2, 2, 0], [2, 2, 2, 2]]
    assert told[0][1] == "" and told[1][1].startswith("So far ")
    assert stages[-1] == f"So far {Comparison(results).difference}"


def test_a_card_that_is_swapped_leaves_the_guesses_at_the_others_alone(rules):
    version = replace(PLAIN, main=(fighter(3000), *PLAIN.main[1:]))
    games = [start(each.setup(0)) for each in paired([Match.between([PLAIN, PLAIN], rules, 1)], version)]
    for seed in range(10):
        old, new = ({each.card.name for each in game.resampled(1, seed).view(None).seats[0].hand} for game in games)
        assert len(old - new) <= 1


def test_a_callers_executor_does_the_work_and_stays_open(rules):
    with ThreadPoolExecutor(2) as executor:
        submit, submitted, steps = executor.submit, [], []
        executor.submit = lambda *arguments: submitted.append(arguments) or submit(*arguments)
        run(
            [Match.between([PLAIN], rules, 25, levels=["random"])],
            lambda _, done, total: steps.append((done, total)),
            executor,
        )
        assert len(submitted) == 8 and submit(abs, -1).result() == 1
    assert steps == sorted(steps) and (steps[0], steps[-1]) == ((0, 25), (25, 25))


def test_cancelling_stops_the_workers_in_the_middle_of_a_game(rules):
    matches = [Match.between([PLAIN], rules, 1, levels=["random"])]
    matches.append(Match.between([PLAIN], rules, 100_000, levels=["strong"]))

    def cancel_soon(_, done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        run(matches, cancel_soon, workers=1)
    assert not multiprocessing.active_children()


def test_decks_take_turns_to_start_and_to_sit_at_either_end(rules):
    match = Match.between([PLAIN, replace(PLAIN, name="Other")], rules, 4)
    setups = [match.setup(number) for number in range(4)]
    assert [(each.seats[each.first].name, each.first) for each in setups] == [
        ("Plain", 0), ("Other", 1), ("Plain", 1), ("Other", 0),
    ]  # fmt: skip
    assert len({each.seed for each in setups}) == 4


@pytest.mark.parametrize(("opponents", "games"), [(1, 200), (5, 200), (9, 110), (343, 2), (5000, 2)])
def test_many_opponents_share_the_usual_games(opponents, games):
    assert usual_games(200, opponents) == games


def test_without_decks_for_the_rules_a_gauntlet_is_the_legal_ones(library):
    rules = built_in_ruleset("tcg")
    others = [library.decklist(deck, rules) for deck in library.decks.all() if deck.rules != "tcg"]
    legal = gauntlet(others, rules)
    assert legal and not any(illegality(each, rules) for each in legal)
    assert gauntlet([each for each in others if each not in legal], rules)


def test_a_replay_is_the_game_that_was_counted(seat_of, rules):
    match = Match.between([seat_of("Roll of the Dice"), PLAIN], rules, 4, levels=["greedy", "random"])
    [result] = run_here([match])
    for number in range(4):
        session = match.replay(number)
        end = session.steps[-1]
        assert session.at == 0 and end.game.turn == result.lengths[number]
        assert [session.name(seat) for seat in end.outcome.winners] == result.winner_names(number)


def test_the_figures_add_up(rules):
    result = Result(Match.between([PLAIN], rules, 4))
    some, none = frozenset({"Fighter 1000"}), frozenset()
    for number, (winners, places, length, drawn) in enumerate(
        [({0}, {0}, 5, some), ({0}, {1}, 7, some), ({1}, {0}, 9, some), ((), (), 19, none)]
    ):
        result.add(Played(number, frozenset(winners), frozenset(places), length, (drawn, some)))
    summary = Summary([result])
    assert (summary.rate(0), summary.rate(1), summary.draws) == ((2, 4), (1, 4), 1)
    assert summary.places == [(2, 3), (1, 3)]
    assert (summary.mean_length, summary.length_at(50), summary.length_at(95)) == (10, 7, 19)
    assert summary.cards()[0] == ("Fighter 1000", (2, 3), (0, 1))


def test_the_card_that_wins_games_stands_out(rules):
    deck = Seat("Giants", (fighter(4000),) * 3 + PLAIN.main[3:])
    best = Summary(run_here([Match.between([deck, PLAIN], rules, 60)])).cards()[0]
    assert best.name == "Fighter 4000" and best.is_clear


def test_unautomated_cards_are_named(rules):
    deck = Seat("Odd", (fighter(1, "Whistle a tune whenever it rains."), *PLAIN.main))
    assert Match.between([PLAIN, deck], rules, 1).unautomated() == ["Fighter 1"]


@pytest.mark.parametrize(
    ("ruleset", "decks", "players", "seats", "winners"),
    [("tag", 2, None, 4, 1), ("tag", 4, None, 4, 2), ("battle-royal", 2, None, 4, 1), ("battle-royal", 3, None, 3, 1),
     ("battle-royal", 1, 5, 5, 1), ("labyrinth", 2, 4, 4, 1)],
)  # fmt: skip
def test_larger_tables(ruleset, decks, players, seats, winners):
    match = Match.between([PLAIN] * decks, built_in_ruleset(ruleset), 2, levels=["random"], players=players)
    assert len({seat.name for seat in match.setup(1).seats}) == seats
    assert len(match.play(1).winners) == winners


@pytest.mark.parametrize(
    ("ruleset", "decks", "options", "cause"),
    [
        ("super-expert", 3, {}, "is for 2 players, not 3"),
        ("battle-royal", 2, {"players": 7}, "is for 3 to 6 players, not 7"),
        ("tag", 3, {}, "is for 4 players, not 3"),
        ("super-expert", 2, {"levels": ["greedy"] * 3}, "3 levels"),
        ("super-expert", 2, {"levels": ["wise"]}, '"wise" is not a level'),
    ],
)
def test_tables_that_cannot_be_set(ruleset, decks, options, cause):
    with pytest.raises(InputError, match=cause):
        Match.between([PLAIN] * decks, built_in_ruleset(ruleset), 1, **options)


def test_versions_are_dealt_alike_but_for_the_swap(rules):
    version = Seat("Plain", tuple(reversed((*PLAIN.main[1:], fighter(5)))))
    old, new = (start(match.setup(0)).view(None).seats for match in paired([Match.between([PLAIN], rules, 1)], version))
    for seat, differences in ((0, [("Fighter 1000", "Fighter 5")]), (1, [])):
        before, after = ([each.card.name for each in seats[seat].hand + seats[seat].deck] for seats in (old, new))
        assert [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]] == differences


def test_aligning_keeps_every_card_of_a_version_of_another_size():
    a, b, c, d = map(fighter, range(4))
    assert aligned([a, b, b, c], [c, d, b, a, d]) == (a, b, d, c, d)
    assert aligned([a, b, c], [c]) == (c,)


def test_swapping_takes_out_single_copies():
    a, b, c = map(fighter, range(3))
    deck = Decklist.of("Test", main=[a, a, b])
    assert Counter(swapped(deck, [a], [c]).cards()) == {a: 1, b: 1, c: 1}
    with pytest.raises(InputError, match="too few copies of Fighter 1"):
        swapped(deck, [b, b], [])


def test_a_large_swap_is_told_and_none_is_too_close(rules):
    def compared(cards, games):
        return Comparison(run_here(paired([Match.between([PLAIN], rules, games)], Seat("New", cards))))

    better, same = compared((fighter(3000),) * 10 + PLAIN.main[10:], 20), compared(PLAIN.main, 4)
    assert better.headline == "The new version is better." and better.put_in == {"Fighter 3000": 10}
    assert same.headline == "Too close to tell." and same.difference == (0, 0, 4)
