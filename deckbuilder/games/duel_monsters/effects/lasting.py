"""Steps that start an effect which lasts, and the end of such effects."""

from dataclasses import replace

from deckbuilder.games.duel_monsters.effects.picking import Pick, can_pick, on_the_field, pick_cards, reachable
from deckbuilder.games.duel_monsters.effects.runner import carries_out, succeeded
from deckbuilder.games.duel_monsters.evaluate import continuous, dispatch, references
from deckbuilder.games.duel_monsters.model.card_definition import SPELL
from deckbuilder.games.duel_monsters.model.memo import by_identity
from deckbuilder.games.duel_monsters.model.state import Ongoing, Scope, Table, Uids
from deckbuilder.script.effects import Becomes, Boost, CardRule, Instead, Landscape, Lasting
from deckbuilder.script.rule_names import CARD_RULES
from deckbuilder.script.terms import EQUIPPED, IT, STILL_HERE, Cards, Until

FIGURE_NAMES = {"attack": "ATK", "defense": "DEF", "level": "level"}
_SHORT = ("calculation", "battle", "battle phase")
"""The moments within a turn until which an effect can last, the shortest first."""
_PUT_ON_CARDS = ("borrowed", "negated", "damp", "grounded")
"""Rules that go to the cards which are there now. The others also reach those that come later."""


@by_identity(4096)
def _subject(step: Lasting) -> Cards | None:
    effect = step.effect
    if isinstance(effect, Instead):
        return effect.trigger.cards if effect.trigger.cards == IT else None
    if isinstance(effect, CardRule):
        return effect.cards if effect.cards.ref or effect.cards.count or effect.rule in _PUT_ON_CARDS else None
    return effect.cards if isinstance(effect, Boost | Becomes) and "hand" not in effect.cards.places else None


def _can_be_borrowed(table: Table, scope: Scope, uid: int) -> bool:
    return on_the_field(table, scope, uid) and not continuous.holds(table, "no-control-change", uid)


def _pick(table: Table, scope: Scope, step: Lasting, cards: Cards) -> Pick:
    if isinstance(step.effect, CardRule) and step.effect.rule == "borrowed":
        return Pick(cards, "to take", _can_be_borrowed, table.board.room_for_effect(table, scope, scope.you))
    anywhere = isinstance(step.effect, CardRule) and step.effect.rule in ("no-activation", "no-effect-activation")
    return Pick(cards, "for it", reachable if anywhere else on_the_field)


def _possible(table: Table, scope: Scope, step: Lasting) -> bool:
    cards = _subject(step)
    return cards is None or can_pick(table, scope, _pick(table, scope, step, cards))


@carries_out(Lasting, _possible)
def _start(table: Table, step: Lasting) -> None:
    if cards := _subject(step):
        pick_cards(table, _pick(table, table.scope, step, cards), (_put_on, step, cards.ref))
        return
    _add(table, step, None)
    if isinstance(step.effect, Landscape):
        table.say(f"The whole field becomes {step.effect.terrain}.")
    succeeded(table, True)


def _put_on(table: Table, cards: Uids, step: Lasting, ref: str) -> None:
    effect, scope = step.effect, table.scope
    if len(cards) == 1 and not step.until and cards[0] in table.pieces:
        _attach_magic(table, cards[0])
    if isinstance(effect, Boost):
        for uid, boost in [(uid, _fixed(table, effect, uid)) for uid in cards if table.pieces[uid].monster]:
            _add(table, replace(step, effect=boost), (uid,))
            if table.log is not None and table.pieces[uid].face_up:
                name = boost.figure.removeprefix("original ")
                table.say(f"{table.name(uid)} now has {FIGURE_NAMES[name]} {continuous.figure(table, uid, name)}.")
    elif cards:
        _add(table, step, cards)
        if isinstance(effect, CardRule) and effect.rule != "borrowed":
            for uid in cards:
                table.say(f"{table.name(uid)} {CARD_RULES[effect.rule]}.")
    table.scope = scope._replace(it=cards or scope.it, that=scope.that if ref else cards, done=bool(cards))


def _attach_magic(table: Table, uid: int) -> None:
    scope = table.scope
    piece = table.pieces.get(scope.source)
    if table.rules.turn.magic_attaches and scope.playing and piece and table.cards[piece.uid].kinds & SPELL:
        piece.host = uid if table.pieces[uid].monster else piece.host


def _fixed(table: Table, boost: Boost, uid: int) -> Boost:
    """The boost as a plain number. Figures are read as they were before this effect, so that two can be swapped."""
    scope, lasting = table.scope._replace(each=(uid,)), table.lasting
    if isinstance(boost.amount, int) and boost.operator == "+":
        return boost
    table.lasting, table.in_force = tuple(each for each in lasting if each.scope.serial != scope.serial), None
    change = dispatch.amount(table, scope if scope.it else scope._replace(it=(uid,)), boost.amount)
    table.lasting, table.in_force = lasting, None
    if boost.operator == "+" or boost.figure.startswith("original"):
        return replace(boost, amount=change)
    now = continuous.figure(table, uid, boost.figure, terrain=False)
    return replace(boost, operator="+", amount=continuous.changed(now, boost.operator, change) - now)


def _add(table: Table, step: Lasting, bound: Uids | None) -> None:
    scope = table.scope
    piece = table.pieces.get(scope.source)
    staying = piece and not piece.monster and (piece.host in table.pieces or table.cards[piece.uid].script.stays)
    own = scope.playing or getattr(step.effect, "cards", None) == EQUIPPED
    tied = bool(staying and own and not step.until) or STILL_HERE in step.conditions
    if piece or not tied:
        scope, origin = scope._replace(playing=False), table.cards[scope.source].name
        ongoing = Ongoing(step.effect, scope, step.conditions, bound, step.until, table.turn, tied, origin)
        table.lasting, table.in_force = (*table.lasting, ongoing), None


def adjust(table: Table, uid: int, figure: str, change: int, reason: str) -> None:
    """Changes a figure for as long as the monster stays, for a reason that is no card."""
    ongoing = Ongoing(Boost(IT, figure, "+", change), Scope(table.controller(uid)), bound=(uid,), origin=reason)
    table.lasting, table.in_force = (*table.lasting, ongoing), None


def expire(table: Table, moment: str) -> None:
    """Ends what lasts until this "start" of a turn, the end of this "turn", or one of the short moments."""
    if table.lasting and any(each.until for each in table.lasting):
        after = ((each, _after(table, each, each.until, moment) if each.until else None) for each in table.lasting)
        table.lasting = tuple(
            each if until is each.until else each._replace(until=until)
            for each, until in after
            if until or not each.until
        )
        table.in_force = None


def _after(table: Table, ongoing: Ongoing, until: Until, moment: str) -> Until | None:
    if until.moment in _SHORT and (moment in _SHORT or moment == "turn"):
        return until if moment in _SHORT and _SHORT.index(moment) < _SHORT.index(until.moment) else None
    if not references.is_among(table, ongoing.scope, until.player, table.turn_seat):
        return until
    if until.moment == "next turn" and moment == "turn" and table.turn > ongoing.since:
        return replace(until, count=until.count - 1) if until.count > 1 else None
    return None if until.moment == moment else until
