"""The words that the rules know. Only kinds and realms are closed; a card may use any other type or family."""

from functools import lru_cache

from deckbuilder.cards.names import words

DUEL_KINDS = ("monster", "spell", "trap", "equip", "illusion", "virus")
BRAWL_KINDS = ("attack", "reinforcement", "defence", "healing", "weapon", "style")
KINDS = (*DUEL_KINDS, "duelist", "non-game", *BRAWL_KINDS)
REALMS = ("movies", "anime", "tokusatsu", "games", "ccg", "books")
REVIEW_STATES = ("draft", "submitted", "approved", "rejected")

ATTRIBUTES = ("Earth", "Water", "Fire", "Wind", "Light", "Dark", "Divine", "Lightning")
SCHOOLS = ("Black Magic", "White Magic", "Demon Magic", "Illusion Magic")
# In the order of a card database's bits.
TYPES = (
    "Warrior", "Spellcaster", "Fairy", "Fiend", "Zombie", "Machine", "Aqua", "Pyro", "Rock", "Winged Beast", "Plant",
    "Insect", "Thunder", "Dragon", "Beast", "Beast-Warrior", "Dinosaur", "Fish", "Sea Serpent", "Reptile", "Psychic",
    "Divine-Beast", "Creator God", "Wyrm", "Cyberse", "Illusion", "Cyborg", "Magical Knight", "High Dragon",
    "Omega Psychic", "Celestial Warrior", "Galaxy",
)  # fmt: skip
CLASSIFICATIONS = (
    "Magician", "Ghost", "Toon", "Bomb", "Psychic", "Parasite", "Fusion", "Special Fusion", "Special Summon",
    "Special Ability", "God",
)  # fmt: skip
MOVEMENTS = ("ground", "flying", "swimming", "tunnelling")
ATTACK_NATURES = ("ground-based", "magical", "electric", "fire")
SUBTYPES = (
    "normal", "effect", "fusion", "ritual", "trap-monster", "spirit", "union", "gemini", "tuner", "synchro", "token",
    "maximum", "quick-play", "continuous", "field", "counter", "flip", "toon", "xyz", "pendulum", "special-summon",
    "link", "skill", "action",
)  # fmt: skip
EXTRA_DECK_SUBTYPES = frozenset({"fusion", "synchro", "xyz", "link"})
LINK_ARROWS = ("bottom-left", "bottom", "bottom-right", "left", "right", "top-left", "top", "top-right")

_GROUPS = {"undead": "zombie", "demonmagic": "fiend", "demon": "fiend", "devil": "fiend", "blackmagic": "spellcaster"}
_SYNONYMS = {
    "kind": {"fighter": "monster", "magic": "spell", "equipment": "equip", "defense": "defence"},
    "realm": {"movie": "movies", "game": "games", "book": "books"},
    "type": _GROUPS,
    "family": _GROUPS,
    "movement": {"tunneling": "tunnelling"},
    "nature": {"ground": "groundbased"},
}


@lru_cache(maxsize=8192)
def tag(field: str, value: str) -> str:
    """One spelling for a property and all its synonyms: `tag("type", "Undead") == "type:zombie"`."""
    key = "".join(words(value)) or value.strip()
    return f"{field}:{_SYNONYMS.get(field, {}).get(key, key)}"


def heading(value: str) -> str:
    """A kind, realm or other value as a list or a chart shows it."""
    return "CCG" if value == "ccg" else value[:1].upper() + value[1:]


@lru_cache(maxsize=1024)
def group_tags(word: str) -> frozenset[str]:
    """The tags by which a monster belongs to a group such as Fire, Undead or Black Magic."""
    return frozenset(tag(field, word) for field in ("type", "family", "attribute", "classification"))


@lru_cache(maxsize=1024)
def known_spelling(field: str, value: str, known: tuple[str, ...]) -> str | None:
    return next((word for word in known if tag(field, word) == tag(field, value)), None)
