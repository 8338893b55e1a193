"""A card's figures, such as its ATK and level, under the effects in force."""

from deckbuilder.cards.names import number_in
from deckbuilder.games.duel_monsters.evaluate import dispatch
from deckbuilder.games.duel_monsters.evaluate.continuous import (
    in_force,
    is_within_reach,
    reaches,
    source_name,
    start_of,
)
from deckbuilder.games.duel_monsters.evaluate.landscape import is_favoured, terrain_of
from deckbuilder.games.duel_monsters.model.enums import Layer
from deckbuilder.games.duel_monsters.model.memo import by_identity
from deckbuilder.games.duel_monsters.model.state import Ongoing, Piece, Scope, Table
from deckbuilder.script.abilities import all_parts
from deckbuilder.script.effects import Boost
from deckbuilder.script.terms import FigureOf, Measures

MAX_FIGURE = 10**12


_PLAIN_FIGURES = frozenset({"attack", "defense", "level"})


Notes = list[str] | None


@by_identity(4096)
def _layer_of(boost: Boost) -> int:
    read = {each.figure for each in all_parts((boost.cards, boost.amount)) if isinstance(each, FigureOf | Measures)}
    if boost.figure in ("attack", "defense"):
        return Layer.FIGURES if read.isdisjoint(("attack", "defense")) else Layer.FIGURES_FROM_FIGURES
    if boost.figure.endswith(("attack", "defense")):
        return Layer.ORIGINAL_FIGURES
    return Layer.LEVELS_FROM_LEVELS if boost.figure in read else Layer.LEVELS


def figure(table: Table, uid: int, name: str, notes: Notes = None, terrain: bool = True) -> int:
    """A card's figure now. `notes` is given each change to it, with its source."""
    if name not in _PLAIN_FIGURES:
        return _other_figure(table, uid, name)
    card, piece = table.cards[uid], table.pieces.get(uid)
    value: int = getattr(card, name)
    influence = table.in_force or in_force(table)
    if (boosts := influence.boosts.get(name)) and (piece.monster if piece else name == "level"):
        if name != "attack" and (card.link_rating or (name == "level" and card.rank)):
            return 0
        if uid in influence.frozen:
            boosts = _since_it_was_set(table, uid, boosts)
        value = min(max(_with_boosts(table, uid, value, boosts, notes), int(name == "level")), MAX_FIGURE)
    if terrain and piece and piece.monster and (piece.zone or influence.landscape) and name != "level":
        bonus = _power_source(table, piece, value)
        value += bonus
        if notes is not None and bonus:
            notes.append(f"{bonus:+} ({terrain_of(table, piece)})")
    return value


def _since_it_was_set(table: Table, uid: int, boosts: list[tuple[Boost, Ongoing]]) -> list[tuple[Boost, Ongoing]]:
    """In the card game, a figure that an effect sets or scales stays so, though earlier boosts end or change."""
    settings = [pair for pair in boosts if pair[0].derived and uid in (pair[1].bound or ())]
    if not settings:
        return boosts
    last = settings[-1][1]
    later = [pair for pair in boosts if " " not in pair[0].figure and _is_later(table, pair[1], last)]
    return [settings[-1], *later]


def _is_later(table: Table, ongoing: Ongoing, other: Ongoing) -> bool:
    if ongoing.moment == other.moment:
        return table.lasting.index(ongoing) > table.lasting.index(other)
    return start_of(table, ongoing) >= other.moment


def _with_boosts(table: Table, uid: int, value: int, boosts: list[tuple[Boost, Ongoing]], notes: Notes = None) -> int:
    outer = table.layer
    for effect, ongoing in boosts:
        # What was put on a card is a plain number, and looks at nothing.
        layer = Layer.LEVELS if ongoing.bound and not ongoing.conditions else _layer_of(effect)
        if layer < outer and is_within_reach(table, effect.cards, uid):
            table.layer = layer
            if reaches(table, ongoing, effect, uid):
                before, value = value, _boosted(table, ongoing.scope, effect, uid, value)
                if "reversed-boosts" in in_force(table).rules and _is_reversible(effect):
                    value = 2 * before - value
                if notes is not None and value != before:
                    notes.append(f"{value - before:+} ({source_name(table, ongoing)})")
    table.layer = outer
    return value


def _is_reversible(boost: Boost) -> bool:
    return boost.operator == "+" and boost.figure in ("attack", "defense") and not boost.derived


def _other_figure(table: Table, uid: int, name: str) -> int:
    card, piece = table.cards[uid], table.pieces.get(uid) or table.departed.get(uid)
    kind, _, word = name.rpartition(" ")
    if word == "counters":
        if kind.startswith("former"):
            kind, piece = kind.removeprefix("former").strip(), table.departed.get(uid)
        return piece.counters - sum(bool(kind) and each != kind for each in piece.counter_kinds) if piece else 0
    if word == "zone":
        return piece.slot + 1 if piece else 0
    if word == "turns":
        return piece.turns if piece else 0
    if word == "victories":
        return piece.victories if piece else 0
    if word == "stars":
        return sum(figure(table, uid, each) for each in (f"{kind} level".strip(), "rank", "link"))
    if word == "materials":
        return len(piece.under) if piece else 0
    if word == "number":
        return number_in(card.name)
    if kind == "last":
        last = dict(piece.last) if piece and uid not in table.pieces else {}
        return last[word] if word in last else figure(table, uid, word)
    if word == "rank" and not card.rank:
        return 0
    others = {"rank": card.rank, "link": card.link_rating, "scale": (card.card.scales or (0,))[0]}
    value: int = others[word] if word in others else getattr(card, word)
    boosts = [each for each in in_force(table).boosts.get(word, ()) if each[0].figure == name]
    return max(_with_boosts(table, uid, value, boosts), 0) if uid in table.pieces else value


def _boosted(table: Table, scope: Scope, boost: Boost, uid: int, value: int) -> int:
    change = (
        boost.amount
        if isinstance(boost.amount, int)
        else dispatch.amount(table, scope._replace(each=(uid,)), boost.amount)
    )
    return changed(value, boost.operator, change)


def changed(value: int, operator: str, change: int) -> int:
    return value + change if operator == "+" else change if operator == "=" else value * change // 100


def _power_source(table: Table, piece: Piece, value: int) -> int:
    if not is_favoured(table, piece):
        return 0
    landscape = in_force(table).landscape
    if landscape and landscape.flat_bonus:
        return landscape.flat_bonus
    return 0 if table.night else value * table.rules.terrain.bonus // 100
