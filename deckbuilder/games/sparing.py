"""Answering for the players at a table what they need not be asked."""

from deckbuilder.games.duel_monsters.routine import Habits, routine_answer, routine_zone
from deckbuilder.games.protocol import Action
from deckbuilder.games.session import Session


def spare_questions(session: Session, habits: Habits, wish: Action | None = None) -> None:
    """Until someone really has to decide. Whoever has just moved may have given one answer in advance."""
    mover = session.step.seat
    while session.game and not session.outcome:
        if wish and session.to_move == mover and wish in session.game.legal_actions():
            session.play(wish, routine=True)
            wish = None
        elif answer := routine_zone(session.game) if session.computer_level else routine_answer(session.game, habits):
            session.play(answer, routine=True)
        else:
            return
