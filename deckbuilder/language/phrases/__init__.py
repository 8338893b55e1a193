"""Every phrase of the card language, by what it speaks of. Importing this package fills the grammar."""

from deckbuilder.language.phrases import actions, amounts, conditions, nouns, sentences, standing, summons, triggers

__all__ = ["actions", "amounts", "conditions", "nouns", "sentences", "standing", "summons", "triggers"]
