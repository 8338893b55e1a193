"""Steps that choose, show and move cards."""

from collections.abc import Sequence

from deckbuilder.cards.names import counted, listed
from deckbuilder.games.duel_monsters.changes import move_card, replacements
from deckbuilder.games.duel_monsters.effects.picking import (
    Pick,
    can_pick,
    choices,
    pick_cards,
    reachable,
    shuffle_after_search,
)
from deckbuilder.games.duel_monsters.effects.runner import carries_out, is_possible, report, succeeded
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch, references, selectors
from deckbuilder.games.duel_monsters.model.memo import by_identity
from deckbuilder.games.duel_monsters.model.state import EVERYONE, Event, Scope, Table, Uids
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.effects import Arrange, Attach, Choose, Dig, Draw, Look, Send, Shuffle

_BY_EFFECT = frozenset({"effect"})
_GOES = {
    "graveyard": "goes to the graveyard", "banished": "is banished", "hand": "goes to the hand",
    "your hand": "goes to the hand", "deck": "is shuffled into the deck", "top": "goes on top of the deck",
    "bottom": "goes under the deck", "destroy": "is destroyed", "discard": "is discarded", "sacrifice": "is sacrificed",
    "detach": "is detached",
}  # fmt: skip
_WHAT_FOR = {
    "graveyard": "to send to the graveyard", "banished": "to banish", "hand": "for the hand",
    "your hand": "for your hand",
}  # fmt: skip


def _targetable(table: Table, scope: Scope, uid: int) -> bool:
    piece = table.pieces.get(scope.source)
    if scope.playing and piece and piece.host in table.pieces and uid != piece.host:
        return False
    return not continuous.holds(table, "untargetable", uid, scope.source)


def _anything(table: Table, scope: Scope, uid: int) -> bool:
    return True


@by_identity(4096)
def _choice(step: Choose) -> Pick:
    return Pick(step.cards, "as its target", _targetable) if step.targeting else Pick(step.cards, "for it", _anything)


@carries_out(Choose, lambda table, scope, step: can_pick(table, scope, _choice(step)))
def _choose(table: Table, step: Choose) -> None:
    pick_cards(table, _choice(step), (_chosen, step))


def _chosen(table: Table, cards: Uids, step: Choose) -> None:
    rest = tuple(uid for uid in table.scope.rest if uid not in cards) if step.cards.ref else cards
    scope = table.scope._replace(rest=rest)
    shuffle_after_search(table, step.cards)
    if cards:
        table.say(f"{table.sides[scope.actor].name} chooses {listed([table.name(uid) for uid in cards])}.")
    table.scope = scope._replace(it=cards, that=cards, targets=scope.targets + cards, done=bool(cards))


def can_sacrifice(table: Table, scope: Scope, uid: int) -> bool:
    return not continuous.holds(table, "no-sacrifice", uid, peek=True) and reachable(table, scope, uid)


def _can_go(table: Table, scope: Scope, uid: int) -> bool:
    return table.where[uid] not in ("gone", "under", "duelist") and reachable(table, scope, uid)


def _can_be_destroyed(table: Table, scope: Scope, uid: int) -> bool:
    return table.where[uid] in ("field", "hand", "deck") and reachable(table, scope, uid)


def _can_be_banished(table: Table, scope: Scope, uid: int) -> bool:
    return _can_go(table, scope, uid) and not continuous.holds(table, "no-banishing", uid, scope.source)


@by_identity(4096)
def _sending(step: Send) -> Pick:
    plainly = _can_be_banished if step.to == "banished" else _can_go
    allowed = {"sacrifice": can_sacrifice, "destroy": _can_be_destroyed, "detach": _anything}.get(step.how, plainly)
    return Pick(step.cards, f"to {step.how}" if step.how else _WHAT_FOR.get(step.to, "for the deck"), allowed)


@carries_out(Send, lambda table, scope, step: can_pick(table, scope, _sending(step)))
def _send(table: Table, step: Send) -> None:
    pick_cards(table, _sending(step), (_send_picked, step))


def _send_picked(table: Table, cards: Uids, step: Send) -> None:
    scope = table.scope
    to, seat = ("hand", scope.actor) if step.to == "your hand" else (step.to, NOBODY)
    if step.how == "destroy":
        cards = tuple(uid for uid in cards if not _withstands(table, uid, scope.source))
    places = [table.where[uid] for uid in cards]
    remember_figures(table, cards)
    searched = to == "hand" and step.cards.pick != "top" and not step.cards.ref
    if searched or to in ("top", "bottom"):
        shuffle_after_search(table, step.cards)
    for uid, place in zip(cards, places, strict=True):
        # Equipment may already have gone with its monster.
        if table.where[uid] != place or (place == to and place != "deck" and seat in (NOBODY, table.holder[uid])):
            continue
        shown = (to in ("graveyard", "banished") and not step.face_down) or (searched and place == "deck")
        table.say(f"{table.cards[uid].name if shown else table.name(uid)} {_GOES[step.how or step.to]}.")
        marks = marks_of(table, step.how, uid)
        move_card.send(table, uid, to, marks | {"face-down"} if step.face_down else marks, scope.source, seat)
        if shown and to == "hand":
            table.known[uid] = EVERYONE
    if not searched and to not in ("top", "bottom"):
        shuffle_after_search(table, step.cards)
    report(table, cards, step.cards.ref)


def remember_figures(table: Table, leaving: Sequence[int]) -> None:
    for piece in [table.pieces[uid] for uid in leaving if uid in table.pieces and table.pieces[uid].monster]:
        piece.last = tuple((name, continuous.figure(table, piece.uid, name)) for name in ("attack", "defense", "level"))


def _withstands(table: Table, uid: int, source: int) -> bool:
    if uid in table.pieces and continuous.holds(table, "effect-proof", uid, source):
        table.say(f"{table.name(uid)} cannot be destroyed by that effect.")
        return True
    return is_saved(table, uid, marks_of(table, "destroy", uid), source)


def is_saved(table: Table, uid: int, marks: frozenset[str], cause: int) -> bool:
    """Whether something else happens instead of the card's destruction."""
    if uid in table.pieces and continuous.in_force(table).insteads:
        event = Event("move", uid, cause, table.pieces[uid].seat, marks | {"from:field"})
        for instead, scope in replacements.replacements(table, event):
            if not instead.to and all(is_possible(table, scope, step) for step in instead.steps):
                table.say(f"{table.name(uid)} is about to be destroyed.")
                replacements.take_its_place(table, instead, scope)
                return True
    return False


def marks_of(table: Table, how: str, uid: int) -> frozenset[str]:
    """How the effect being carried out moves a card."""
    scope = table.scope
    hostile = ("hostile",) if table.opposed(scope.you, table.controller(uid)) else ()
    return frozenset((how, "cost" if scope.paying else "effect", *hostile))


@carries_out(Attach, lambda table, scope, step: can_pick(table, scope, Pick(step.cards, "", _can_be_attached)))
def _attach(table: Table, step: Attach) -> None:
    hosts = [uid for uid in selectors.matching(table, table.scope, step.host) if uid in table.pieces]
    if hosts and table.pieces[hosts[0]].face_up:
        pick_cards(table, Pick(step.cards, "to attach", _can_be_attached), (_attach_picked, hosts[0], step))
    else:
        succeeded(table, False)


def _can_be_attached(table: Table, scope: Scope, uid: int) -> bool:
    return _can_go(table, scope, uid) and not table.cards[uid].card.is_token


def _attach_picked(table: Table, cards: Uids, host: int, step: Attach) -> None:
    cards = tuple(uid for uid in cards if uid != host)
    for uid in cards:
        table.say(f"{table.cards[uid].name} is attached to {table.name(host)} as material.")
        table.pieces[host].under += move_card.put_under(table, uid)
    shuffle_after_search(table, step.cards)
    report(table, cards, step.cards.ref)


def _can_draw(table: Table, scope: Scope, step: Draw) -> bool:
    """In the manga, one may draw oneself to death."""
    if not table.rules.timing.spell_speeds:
        return True
    wanted = step.amount if isinstance(step.amount, int) else 1
    return len(table.sides[scope.actor].deck) >= wanted and not continuous.player_rule(table, "no-draw", scope.actor)


@carries_out(Draw, _can_draw)
def _draw(table: Table, step: Draw) -> None:
    scope = table.scope
    drawn = move_card.draw(table, scope.actor, max(0, dispatch.amount(table, scope, step.amount)), _BY_EFFECT)
    table.scope = scope._replace(it=drawn, result=len(drawn), done=bool(drawn))


@carries_out(Look, lambda table, scope, step: can_pick(table, scope, Pick(step.cards, "")))
def _look(table: Table, step: Look) -> None:
    pick_cards(
        table, Pick(step.cards, "to show" if step.public else "to look at"), (_show, step.public, step.cards.ref)
    )


def _show(table: Table, cards: Uids, public: bool, ref: str = "") -> None:
    actor = table.scope.actor
    if cards:
        names = listed([table.cards[uid].name for uid in cards]) if public else counted(len(cards), "card")
        table.say(f"{table.sides[actor].name} {'reveals' if public else 'looks at'} {names}.")
    for uid in cards:
        table.known[uid] = EVERYONE if public else table.known.get(uid, 0) | 1 << actor
    report(table, cards, ref)
    table.scope = table.scope._replace(rest=cards)


@carries_out(Dig, lambda table, scope, step: bool(table.sides[scope.actor].deck))
def _dig(table: Table, step: Dig) -> None:
    scope, turned = table.scope, []
    found: Uids = ()
    for uid in reversed(table.sides[scope.actor].deck):
        turned.append(uid)
        if selectors.fits(table, scope, step.cards, uid):
            found = (uid,)
            break
    _show(table, tuple(turned), True)
    report(table, found)
    table.scope = table.scope._replace(rest=tuple(uid for uid in turned if uid not in found))


@carries_out(Arrange)
def _arrange(table: Table, step: Arrange) -> None:
    cards = tuple(uid for uid in selectors.matching(table, table.scope, step.cards) if table.where[uid] == "deck")
    _stack(table, cards)


def _stack(table: Table, cards: Uids) -> None:
    if cards:
        text = "Choose the card to put back next; the last one will be on top."
        table.ask(table.scope.actor, text, choices(table, cards), (_stacked, cards), "target")


def _stacked(table: Table, action: Action, cards: Uids) -> None:
    deck = table.sides[table.holder[action.card]].deck
    if action.card in deck:
        deck.remove(action.card)
        deck.append(action.card)
    _stack(table, tuple(uid for uid in cards if uid != action.card))


@carries_out(Shuffle)
def _shuffle(table: Table, step: Shuffle) -> None:
    for seat in references.players(table, table.scope, step.player) or (table.scope.actor,):
        move_card.shuffle(table, seat)
