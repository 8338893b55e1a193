from deckbuilder.games.duel_monsters.model.memo import by_identity


def test_the_work_is_done_once_for_each_object():
    asked = []
    first, equal = [1], [1]
    cached = by_identity(4)(lambda key: asked.append(key) or len(asked))
    assert [cached(first), cached(equal), cached(first)] == [1, 2, 1]


def test_short_lived_objects_never_get_the_answer_of_an_earlier_one():
    cached = by_identity(4)(sum)
    assert [cached([number, 1]) for number in range(100)] == list(range(1, 101))
