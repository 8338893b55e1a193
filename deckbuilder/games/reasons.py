"""What a game can say of a move before it is made."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.protocol import Action, Forecasting, Game


def forecast_of(game: Game, action: Action) -> str:
    """How an attack would end, in a game that can tell."""
    attacking = action.verb in (verbs.ATTACK, verbs.ATTACK_PLAYER)
    return game.forecast(action) if attacking and isinstance(game, Forecasting) else ""
