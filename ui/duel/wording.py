"""What the table says of the things on it."""

from collections import Counter

from deckbuilder.cards.names import counted, listed
from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.view import CardView, DuelView
from deckbuilder.games.protocol import NOBODY
from deckbuilder.ui.duel.motion import find_card
from deckbuilder.ui.duel.spots import CHIP, PILE, PLATE, ZONE, Spot, pile_size
from deckbuilder.ui.practice.board import Situation

_PILES = {"extra": "extra deck", "banished": "banished cards"}


def card_notes(view: DuelView, shown: CardView) -> tuple[str, ...]:
    notes = []
    if shown.card and shown.monster and (shown.attack, shown.defense) != (shown.card.attack, shown.card.defense):
        notes.append(f"Now {shown.attack} ATK and {shown.defense} DEF")
    notes += [note + f", {times} times" * (times > 1) for note, times in Counter(shown.notes).items()]
    if shown.card and not shown.automated:
        notes.append("Its text is not understood: right-click it to play it by hand")
    if shown.under:
        notes.append(f"Made of {listed([card.name for card in shown.under])}")
    if shown.on != NOBODY:
        notes.append(f"Attached to {_name(view, shown.on)}")
    if shown.counters:
        notes.append(counted(shown.counters, "counter"))
    if shown.card is None and shown.mode:
        notes.append(f"In {'defence' if shown.mode == 'defense' else 'attack'} mode")
    return tuple(notes)


def pile_words(view: DuelView, seat: int, pile: str) -> str:
    return f"{view.seats[seat].name}’s {_PILES.get(pile, pile)}"


def spot_words(situation: Situation, spot: Spot) -> str:
    view: DuelView = situation.view
    if spot.shown:
        return spot.shown.card.name if spot.shown.card else "Face-down card"
    if spot.kind in (PILE, CHIP):
        size = pile_size(view.seats[spot.seat], spot.place)
        return f"{pile_words(view, spot.seat, spot.place)}: {counted(size, 'card')}"
    if spot.kind == PLATE:
        return f"{view.seats[spot.seat].name}: {view.seats[spot.seat].life:,} life"
    if spot.kind != ZONE or situation.setup.rules is None:
        return ""
    terrain, board = view.board.terrain[spot.place], view.board
    favoured = situation.setup.rules.terrain.favours.get(terrain, ())
    words = [
        f"{spot.place}: {terrain}",
        "damp" * (spot.place in board.damp),
        "a tunnel" * (spot.place in board.tunnels),
    ]
    if favoured:
        words.append(f"favours {listed(list(favoured))}{' by day' * board.night}")
    return ", ".join(filter(None, words))


def question_words(situation: Situation) -> str:
    """A call for a response first says to what."""
    view: DuelView = situation.view
    if not (situation.legal and view.question):
        return ""
    if not any(action.verb in (verbs.ACTIVATE, verbs.BLOCK) for action in situation.legal):
        return view.question
    moves = [line.text for line in (situation.game and situation.game.log) or () if line.kind == "move"]
    cause = moves[-1] if moves else ""
    if situation.last and situation.last.verb == verbs.END and not cause:
        cause = "The turn passes."
    if view.chain:
        cause = f"{view.chain[-1]} is about to resolve."
    elif view.attacker != NOBODY:
        target = _name(view, view.attacked) if view.attacked != NOBODY else view.seats[view.attacked_seat].name
        cause = f"{_name(view, view.attacker)} attacks {target}."
    return f"{cause} {view.question}".strip()


def _name(view: DuelView, uid: int) -> str:
    found = find_card(view, uid)
    return found[2].card.name if found and found[2].card else "a face-down card"


def idle_words(situation: Situation) -> str:
    """For the bar, while no question is open."""
    view: DuelView = situation.view
    board = view.board
    field = f"The field is {board.landscape}" if board.landscape else ""
    whose = "Your turn" if situation.legal and view.turn_seat == situation.seat else view.seats[view.turn_seat].name
    advice = (
        "Click or drag a card with a green edge, or use the arrow keys and Enter"
        if any(action.card != NOBODY for action in situation.legal)
        else ""
    )
    return " · ".join(filter(None, (f"Turn {view.turn}", whose, field, "Night" * board.night, advice)))
