"""Answering for the people at a table what they need not be asked."""

from deckbuilder.games.duel_monsters.routine import Habits, routine_answer
from deckbuilder.games.protocol import Action
from deckbuilder.games.session import Session


def spare_questions(session: Session, habits: Habits, wish: Action | None = None) -> None:
    """Until someone really has to decide. Whoever has just moved may have given one answer in advance."""
    mover = session.step.seat
    while session.game and session.to_move in session.people:
        if wish and session.to_move == mover and wish in session.game.legal_actions():
            session.play(wish, routine=True)
            wish = None
        elif answer := routine_answer(session.game, habits):
            session.play(answer, routine=True)
        else:
            return
