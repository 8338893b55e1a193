"""The effects in force, and what they make of a card: its figures, its properties and the rules that hold for it."""

from functools import lru_cache

from deckbuilder.cards.vocabulary import group_tags, tag
from deckbuilder.games.duel_monsters.evaluate import dispatch, references, selectors
from deckbuilder.games.duel_monsters.model.state import Ongoing, Piece, Scope, Table
from deckbuilder.games.protocol import NOBODY
from deckbuilder.rules.settings import PLAIN
from deckbuilder.script.effects import Becomes, Boost, CardRule, Instead, Landscape, PlayerRule
from deckbuilder.script.rule_names import CardRuleName, PlayerRuleName, RuleName

MAX_FIGURE = 10**12
_EQUIP_TAGS = frozenset({"kind:spell", "kind:equip"})
_SCALE_TAGS = frozenset({"kind:spell", "kind:pendulum"})
_PLAIN_FIGURES = frozenset({"attack", "defense", "level"})
_ORDER = {"=": 0, "+": 1, "%": 2}
_DEEPEST_DEPENDENCE = 2
Notes = list[str] | None


class InForce:
    """The effects in force, sorted by what they change. Whom they reach is asked each time, since that changes more."""

    __slots__ = ("becomes", "boosts", "insteads", "landscape", "rules", "silenced")

    def __init__(self, effects: list[Ongoing], silenced: frozenset[int] = frozenset()) -> None:
        self.boosts: dict[str, list[tuple[Boost, Ongoing]]] = {}
        self.rules: dict[RuleName, list[Ongoing]] = {}
        self.becomes: list[tuple[Becomes, Ongoing]] = []
        self.insteads: list[tuple[Instead, Ongoing]] = []
        self.landscape: Landscape | None = None
        self.silenced = silenced
        for ongoing in effects:
            effect = ongoing.effect
            if isinstance(effect, Boost):
                self.boosts.setdefault(effect.figure.removeprefix("original "), []).append((effect, ongoing))
            elif isinstance(effect, CardRule | PlayerRule):
                self.rules.setdefault(effect.rule, []).append(ongoing)
            elif isinstance(effect, Becomes):
                self.becomes.append((effect, ongoing))
            elif isinstance(effect, Instead):
                self.insteads.append((effect, ongoing))
            else:
                self.landscape = effect
        for boosts in self.boosts.values():
            boosts.sort(key=lambda pair: (not pair[0].figure.startswith("original"), _ORDER[pair[0].operator]))


_NOTHING = InForce([])


def in_force(table: Table) -> InForce:
    if table.in_force is not None:
        return table.in_force
    effects = [ongoing for ongoing in table.lasting if _has_begun(table, ongoing)] if table.lasting else []
    cards = table.cards
    for uid, piece in table.pieces.items():
        if piece.face_up and cards[uid].has_standing and (piece.monster or piece.how) and not piece.pending:
            effects += _standing(table, uid, piece.seat, table.board.bearers(table, piece), piece.scale)
    for seat, side in enumerate(table.sides):
        if side.duelist != NOBODY and not side.out:
            effects += _standing(table, side.duelist, seat, (side.duelist,))
    table.in_force = influence = InForce(effects) if effects else _NOTHING
    if "negated" in influence.rules:
        silenced = frozenset(uid for uid in table.pieces if holds(table, "negated", uid))
        effects = [each for each in effects if not (each.tied and each.scope.source in silenced)]
        table.in_force = influence = InForce(effects, silenced)
    return influence


def _standing(table: Table, uid: int, seat: int, bearers: tuple[int, ...], scale: bool = False) -> list[Ongoing]:
    scope = table.scope_of(uid, seat)
    if bearers != scope.me:
        scope = scope._replace(me=bearers)
    script = table.cards[uid].script
    standing = script.pendulum_standing if scale else script.standing
    return [Ongoing(each.effect, scope, each.conditions, None, None, 0, True) for each in standing]


def _has_begun(table: Table, ongoing: Ongoing) -> bool:
    until = ongoing.until
    if until is None or not until.only_then:
        return True
    theirs = references.is_among(table, ongoing.scope, until.player, table.turn_seat)
    return theirs and table.turn > ongoing.since and until.count == 1


def _reaches(table: Table, ongoing: Ongoing, effect: Boost | CardRule | Becomes, uid: int, peek: bool = False) -> bool:
    scope = ongoing.scope
    if ongoing.bound is not None:
        if uid not in ongoing.bound:
            return False
    elif not selectors.fits(table, scope, effect.cards, uid, peek) or is_immune(table, scope, uid):
        return False
    if not ongoing.conditions:
        return True
    if table.measuring.count(NOBODY) >= _DEEPEST_DEPENDENCE:
        return False
    table.measuring += (NOBODY,)
    holding = dispatch.hold(table, _about(scope, uid), ongoing.conditions)
    table.measuring = table.measuring[:-1]
    return holding


def _about(scope: Scope, uid: int) -> Scope:
    return scope._replace(it=(uid,), each=(uid,))


def is_immune(table: Table, scope: Scope, uid: int) -> bool:
    """Whether the effects of the scope's card pass this card by."""
    source = scope.source
    if source in (uid, NOBODY) or uid not in table.pieces:
        return False
    if table.rules.battle.evasion and {"kind:trap", "nature:groundbased"} <= table.cards[source].tags:
        return flies(table, table.pieces[uid])
    for ongoing in in_force(table).rules.get("unaffected", ()):
        # Asking whom an immunity reaches would ask about immunity again.
        if ongoing.scope.source != source and uid not in table.measuring:
            table.measuring += (uid,)
            immune = _applies(table, ongoing, uid, source, False)
            table.measuring = table.measuring[:-1]
            if immune:
                return True
    return False


def _applies(table: Table, ongoing: Ongoing, uid: int, against: int, peek: bool) -> bool:
    effect = ongoing.effect
    if not isinstance(effect, CardRule) or not _reaches(table, ongoing, effect, uid, peek):
        return False
    if effect.against is None:
        return True
    return against != NOBODY and selectors.fits(table, ongoing.scope, effect.against, against, peek=True, past=True)


def rulings(table: Table, rule: CardRuleName, uid: int, against: int = NOBODY, peek: bool = False) -> list[Ongoing]:
    """The effects that put a card under a rule, perhaps towards another card."""
    effects = (table.in_force or in_force(table)).rules.get(rule)
    return [each for each in effects if _applies(table, each, uid, against, peek)] if effects else []


def holds(table: Table, rule: CardRuleName, uid: int, against: int = NOBODY, peek: bool = False) -> bool:
    effects = (table.in_force or in_force(table)).rules.get(rule)
    if effects is None:
        return False
    for each in effects:  # noqa: SIM110 (a generator is slower)
        if _applies(table, each, uid, against, peek):
            return True
    return False


def amounts(table: Table, rule: CardRuleName, uid: int) -> list[int]:
    found = []
    for ongoing in rulings(table, rule, uid):
        if isinstance(ongoing.effect, CardRule):
            found.append(dispatch.amount(table, ongoing.scope, ongoing.effect.amount))
    return found


def player_rule(table: Table, rule: PlayerRuleName, seat: int, about: int = NOBODY) -> PlayerRule | None:
    """The latest effect that puts a player under a rule, perhaps about a card."""
    effects = (table.in_force or in_force(table)).rules.get(rule)
    if effects is None:
        return None
    for ongoing in reversed(effects):
        effect, scope = ongoing.effect, ongoing.scope
        if (
            isinstance(effect, PlayerRule)
            and references.is_among(table, scope, effect.player, seat)
            and (effect.about is None or (about != NOBODY and selectors.fits(table, scope, effect.about, about, True)))
            and dispatch.hold(table, scope, ongoing.conditions)
        ):
            return effect
    return None


def tags(table: Table, piece: Piece) -> frozenset[str]:
    uid = piece.uid
    own = table.cards[uid].tags
    if (piece.host != NOBODY or piece.scale) and "kind:monster" in own:
        return (_SCALE_TAGS if piece.scale else _EQUIP_TAGS) | {
            each for each in own if each.startswith(("name:", "archetype:"))
        }
    changes = (table.in_force or in_force(table)).becomes
    if not changes or uid in table.measuring or uid not in table.pieces:
        return own
    table.measuring += (uid,)
    for effect, ongoing in changes:
        if _reaches(table, ongoing, effect, uid):
            new = tag(effect.field, effect.value) if effect.value else ongoing.scope.declared
            old = (f"{effect.field}:", "family:") if effect.field == "type" else (f"{effect.field}:",)
            own = frozenset({new, *(each for each in own if effect.besides or not each.startswith(old))})
    table.measuring = table.measuring[:-1]
    return own


def figure(table: Table, uid: int, name: str, notes: Notes = None, terrain: bool = True) -> int:
    """A card's figure now. `notes` is given each change to it, with its source."""
    piece = table.pieces.get(uid)
    if name not in _PLAIN_FIGURES:
        return _other_figure(table, uid, name)
    value: int = getattr(table.cards[uid], name)
    if piece is None or not piece.monster:
        return _level_in_hand(table, uid, value) if name == "level" and table.where[uid] == "hand" else value
    influence = table.in_force or in_force(table)
    boosts = influence.boosts.get(name)
    if boosts and name != "attack" and (table.cards[uid].link_rating or (name == "level" and table.cards[uid].rank)):
        return 0
    # Where figures depend on each other in a circle, the printed ones break it.
    if boosts and uid not in table.measuring and len(table.measuring) <= _DEEPEST_DEPENDENCE:
        table.measuring += (uid,)
        for effect, ongoing in boosts:
            if _reaches(table, ongoing, effect, uid):
                before, value = value, _boosted(table, ongoing.scope, effect, uid, value)
                if notes is not None and value != before:
                    notes.append(f"{value - before:+} ({source_name(table, ongoing)})")
        table.measuring = table.measuring[:-1]
        value = min(max(value, 1 if name == "level" else 0), MAX_FIGURE)
    if terrain and (piece.zone or influence.landscape) and name in ("attack", "defense"):
        bonus = _power_source(table, piece, value)
        value += bonus
        if notes is not None and bonus:
            notes.append(f"{bonus:+} ({terrain_of(table, piece)})")
    return value


def _other_figure(table: Table, uid: int, name: str) -> int:
    piece = table.pieces.get(uid) or table.departed.get(uid)
    kind, _, word = name.rpartition(" ")
    if word == "counters":
        return piece.counters - sum(bool(kind) and each != kind for each in piece.counter_kinds) if piece else 0
    if word in ("rank", "link"):
        return table.cards[uid].rank if word == "rank" else table.cards[uid].link_rating
    if word == "turns":
        return piece.turns if piece else 0
    if kind == "last":
        last = dict(piece.last) if piece and uid not in table.pieces else {}
        return last[word] if last else figure(table, uid, word)
    value: int = getattr(table.cards[uid], word)
    if uid in table.pieces and uid not in table.measuring:
        table.measuring += (uid,)
        for effect, ongoing in in_force(table).boosts.get(word, ()):
            if effect.figure == name and _reaches(table, ongoing, effect, uid):
                value = _boosted(table, ongoing.scope, effect, uid, value)
        table.measuring = table.measuring[:-1]
    return max(value, 0)


def _level_in_hand(table: Table, uid: int, level: int) -> int:
    boosts = (table.in_force or in_force(table)).boosts.get("level")
    if not boosts or uid in table.measuring:
        return level
    table.measuring += (uid,)
    for effect, ongoing in boosts:
        if "hand" in effect.cards.places and _reaches(table, ongoing, effect, uid):
            level = max(1, _boosted(table, ongoing.scope, effect, uid, level))
    table.measuring = table.measuring[:-1]
    return level


def source_name(table: Table, ongoing: Ongoing) -> str:
    return ongoing.origin or table.cards[ongoing.scope.source].name


def _boosted(table: Table, scope: Scope, boost: Boost, uid: int, value: int) -> int:
    change = boost.amount if isinstance(boost.amount, int) else dispatch.amount(table, _about(scope, uid), boost.amount)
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


def terrain_at(table: Table, zone: str) -> str:
    landscape = (table.in_force or in_force(table)).landscape
    return landscape.terrain if landscape else table.terrain.get(zone, PLAIN)


def terrain_of(table: Table, piece: Piece) -> str:
    return terrain_at(table, piece.zone)


def is_favoured(table: Table, piece: Piece) -> bool:
    groups = table.rules.terrain.favours.get(terrain_of(table, piece))
    return groups is not None and belongs_to(tags(table, piece), groups)


@lru_cache(maxsize=8192)
def belongs_to(own: frozenset[str], groups: tuple[str, ...]) -> bool:
    return any(not group_tags(group).isdisjoint(own) for group in groups)


def flies(table: Table, piece: Piece) -> bool:
    return "movement:flying" in table.cards[piece.uid].tags and not holds(table, "grounded", piece.uid)


def is_damp(table: Table, piece: Piece) -> bool:
    return piece.zone in table.damp or holds(table, "damp", piece.uid)
