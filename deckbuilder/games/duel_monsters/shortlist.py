"""The actions that are worth a computer's thought."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckbuilder.games.protocol import Action

if TYPE_CHECKING:
    from deckbuilder.games.duel_monsters.duel import Duel


def shortlist(duel: "Duel") -> Sequence[Action]:
    return duel.legal_actions()
