"""A scenario's moves, which name cards, as the actions of Feste Druff."""

from collections.abc import Iterator, Sequence
from typing import Any

from deckbuilder.cards.names import fold
from deckbuilder.games.feste_druff import verbs
from deckbuilder.games.feste_druff.game import Brawl
from deckbuilder.games.feste_druff.view import DEFENDING, DISCARDING
from deckbuilder.games.protocol import SURRENDER, Action, IllegalAction
from deckbuilder.games.scenario import RefusedMove
from deckbuilder.games.setup import Move


def run(game: Brawl, moves: Sequence[Move]) -> list[Action]:
    """If the last move allows a counter-attack, the game waits for it."""
    applied = []
    for number, move in enumerate((*moves, None), 1):
        try:
            for action in _actions(game, move):
                game.apply(action)
                applied.append(action)
        except IllegalAction as refusal:
            raise RefusedMove(number, str(refusal)) from refusal
    return applied


def seats(game: Brawl) -> list[dict[str, Any]]:
    table = game.table
    return [
        {
            "life": player.life,
            "hand": [table.cards[uid].name for uid in player.hand],
            "field": [table.cards[uid].name for uid in player.gear],
            "graveyard": [table.cards[uid].name for by, uid in table.discards if by == seat],
        }
        for seat, player in enumerate(table.seats)
    ]


def _actions(game: Brawl, move: Move | None) -> Iterator[Action]:
    """Each is applied before the next is worked out."""
    while game.step in (DEFENDING, DISCARDING) and not (move and _answers(game, move)):
        yield verbs.TAKE_IT if game.step == DEFENDING else verbs.DRAW
    if move is None:
        return
    seat, names = _mover(game, move), game.table.names
    if game.outcome:
        raise IllegalAction("The game is over.")
    if move.do == "surrender":
        yield Action(SURRENDER, target=seat)
    elif seat != game.to_move:
        raise IllegalAction(f"{names[game.to_move]} is to move, not {names[seat]}.")
    elif move.do == "end":
        yield verbs.END_TURN
    elif move.do == "discard":
        yield from (Action(verbs.DISCARD, uid) for uid in _cards(game, move))
    elif move.do == "attack":
        yield _attack(game, move, _cards(game, move))
    elif move.do == "play":
        yield from _plays(game, move)
    else:
        raise IllegalAction(f'Feste Druff has no move "{move.do}".')


def _mover(game: Brawl, move: Move) -> int:
    return game.table.turn_seat if move.by is None else move.by - 1


def _answers(game: Brawl, move: Move) -> bool:
    if _mover(game, move) != game.to_move:
        return False
    if game.step == DISCARDING:
        return move.do == "discard"
    held = _named(game, move.card, game.table.seats[game.to_move].hand)
    return move.do == "play" and any(game.table.scripts[uid].kind == "defence" for uid in held)


def _named(game: Brawl, name: str, uids: Sequence[int]) -> list[int]:
    """Those spelt exactly so come first."""
    cards = game.table.cards
    found = [uid for uid in uids if fold(name) in map(fold, cards[uid].names)]
    return sorted(found, key=lambda uid: cards[uid].name != name)


def _cards(game: Brawl, move: Move) -> list[int]:
    """A weapon is the laid-out one where it can attack, and else one in the hand."""
    player, found = game.table.seats[game.to_move], list[int]()
    for place, name in enumerate((move.card, *move.together_with)):
        attacking = move.do == "attack" or (move.do == "play" and bool(place or move.together_with or move.player))
        own = player.gear + player.hand if attacking else player.hand + player.gear
        uids = [uid for uid in _named(game, name, own) if uid not in found]
        if not uids:
            other = "other " if _named(game, name, found) else ""
            raise IllegalAction(f"{game.table.names[game.to_move]} has no {other}{name}.")
        found.append(uids[0])
    return found


def _plays(game: Brawl, move: Move) -> Iterator[Action]:
    """Whatever goes `with` the card is played too: more defences, or the cards of an attack or a counter-attack."""
    scripts, weapon, cards = game.table.scripts, game.table.seats[game.to_move].weapon, _cards(game, move)
    attack = [uid for uid in cards if uid == weapon or scripts[uid].kind in ("attack", "reinforcement")]
    others = [uid for uid in cards if uid not in attack]
    for uid in sorted(others, key=lambda uid: (bool(scripts[uid].counters), bool(scripts[uid].ignores))):
        yield Action(verbs.PLAY, uid)
    if attack:
        yield _attack(game, move, sorted(attack, key=lambda uid: scripts[uid].kind == "reinforcement"))


def _attack(game: Brawl, move: Move, cards: Sequence[int]) -> Action:
    targets = game.targets() or game.table.opponents(game.to_move)[:1]
    if move.player:
        targets = [move.player - 1]
    elif move.target:
        targets = [seat for seat, name in enumerate(game.table.names) if fold(name) == fold(move.target)]
    if len(targets) != 1:
        raise IllegalAction("An attack has to name one opponent, as in player = 2.")
    return verbs.attack_action(cards[0], targets[0], cards[1:])
