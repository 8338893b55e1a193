"""Cards of our own that bring a real card into the position its text speaks of."""

from tests.games.stage import Move, activate, attempt, duel, monster, spell, trap

SMASH = spell("Smash", "Target 1 monster on the field; destroy it.")
SWEEP = spell("Sweep", "Destroy all monsters on the field.")
RAISE = spell("Raise", "Target 1 monster in your graveyard; special summon it.")
DUMP = spell("Dump", "Discard 1 card.")
EXILE = spell("Exile", "Target 1 monster on the field; banish it.")
STUDY = spell("Study", "Draw 1 card.")
SHRINE = spell("Shrine", "Dragon monsters gain 100 DEF.", subtypes="continuous")
ZAP = trap("Zap", "Inflict 400 damage to your opponent.")
TITAN, WEAKLING = monster("Titan", 5000, 5000), monster("Weakling", 300, 300)
GUNNER = monster("Gunner", 1000, 1000, "Once per turn: You can inflict 700 damage to your opponent.")
LANCER = monster("Lancer", 1000, 1000, "This card gains 500 ATK.", level=3)


def tcg(mine, theirs, *moves, **options):
    return duel("tcg", [mine, theirs], *moves, **options)


def refused(mine, theirs, *moves):
    """Whether the last move, and none before it, is illegal."""
    return attempt("tcg", [mine, theirs], *moves).refused_move == len(moves)


def use(card, by=None, target="", *choices):
    return activate(card.name, by=by, target=target, choices=choices)


def cast(card, target="", *choices, **more):
    return Move("play", card.name, target, choices=choices, **more)


def hit(card, target=None, *choices):
    return Move("attack", card.name, target.name if target else "", choices=choices)


def switch(card, target=""):
    return Move("switch", card.name, target)


def names(*cards):
    return sorted(card.name for card in cards)
