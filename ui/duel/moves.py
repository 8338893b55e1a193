"""Which of the legal actions a click or a drag on the table stands for."""

from typing import NamedTuple

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.view import CardView, DuelView
from deckbuilder.games.protocol import NOBODY, Action, IllegalAction
from deckbuilder.ui.duel.motion import find_card
from deckbuilder.ui.duel.spots import CARD, HAND, PLATE, SLOT, ZONE, Arrangement, Key, Spot
from deckbuilder.ui.practice.board import Situation

_AIMED = (verbs.ATTACK, verbs.ATTACK_PLAYER, verbs.MOVE)
_ANSWERS = (verbs.CHOOSE, verbs.BLOCK)
POSTURES = {
    verbs.IN_ATTACK: ("Attack mode", "sword"),
    verbs.IN_DEFENSE: ("Defence mode", "shield-outline"),
    verbs.FACE_DOWN_ATTACK: ("Face-down attack", "eye-off-outline"),
    verbs.FACE_DOWN_DEFENSE: ("Face-down defence", "eye-off-outline"),
    verbs.FACE_UP: ("Play", "creation"),
    verbs.FACE_DOWN: ("Set face down", "eye-off-outline"),
}


class Intent(NamedTuple):
    """An action, and the answer that the same gesture gives to the question which follows it."""

    action: Action
    answer: Action | None = None


class Moves:
    def __init__(self, situation: Situation, table: Arrangement) -> None:
        self._situation, self._table = situation, table
        self._view: DuelView = situation.view
        self._legal = situation.legal
        self._aims: dict[int, dict[Key, list[Intent]]] = {}

    def loose(self) -> list[Action]:
        """Those that belong to nothing in sight."""
        return [action for action in self._legal if action.verb != verbs.CHOOSE and not self.spots_of(action)]

    def responses(self) -> list[Action]:
        """While a question is open, these have a button besides their card."""
        asked = self._legal if self._view.question else ()
        replies = (verbs.ACTIVATE, verbs.BLOCK, verbs.ATTACK)
        return [each for each in asked if (each.verb in replies and self.spots_of(each)) or self.keeps_the_stage(each)]

    def keeps_the_stage(self, action: Action) -> bool:
        """Whether it leaves the main monster as it is."""
        shown = self.card(action.card) if action.verb == verbs.PLAY else None
        return shown is not None and shown.monster and (shown.slot, shown.mode) == (0, action.option)

    def answers(self) -> dict[Key, Action]:
        """The spots that answer the open question when clicked."""
        found = {}
        for action in self._legal:
            spot = self._table.card(action.card) if action.verb in _ANSWERS else None
            if spot := spot or (self._target(action) if action.verb == verbs.ZONE else None):
                found[spot.key] = action
        return found

    def elsewhere(self) -> list[CardView]:
        """The cards to choose from that do not lie open on the table."""
        uids = dict.fromkeys(action.card for action in self._legal if action.verb == verbs.CHOOSE)
        return [self.card(uid) for uid in uids if not self._table.card(uid)]

    def card(self, uid: int) -> CardView:
        found = find_card(self._view, uid)
        offered = (shown for shown in self._view.offered if shown.uid == uid)
        return next(offered, found[2] if found else CardView(uid, None))

    def ready(self) -> set[Key]:
        """The cards that can do something, or the piles in which they lie."""
        uids = {action.card for action in self._legal if action.verb not in _ANSWERS} - {NOBODY}
        return {spot.key for uid in uids if (spot := self._spot(uid))}

    def spots_of(self, action: Action) -> set[Key]:
        return {spot.key for spot in (self._spot(action.card), self._target(action)) if spot}

    def of(self, uid: int) -> list[Action]:
        return [action for action in self._legal if action.card == uid != NOBODY]

    def unaimed(self, uid: int) -> list[Action]:
        """What a card can do without being pointed anywhere."""
        return [action for action in self.of(uid) if action.verb not in _AIMED or not self._target(action)]

    def aims(self, uid: int) -> dict[Key, list[Intent]]:
        """Where a card can be taken, and what it then does."""
        if uid not in self._aims:
            aims: dict[Key, list[Intent]] = {}
            for action in self.of(uid):
                for spot, answer in self._destinations(action):
                    aims.setdefault(spot.key, []).append(Intent(action, answer))
            self._aims[uid] = aims
        return self._aims[uid]

    def aimed_at(self, source: Spot, spots: list[Spot]) -> Key | None:
        """The target among the spots under the pointer. A player's empty field and hand stand for the player."""
        aims = self.aims(source.uid)
        for spot in spots:
            if spot.key in aims:
                return spot.key
            if spot.on_field and source.on_field and spot.seat != source.seat:
                return None
            if spot.kind in (SLOT, HAND) and (plate := self._table.plate(spot.seat)) and plate.key in aims:
                return plate.key
        return None

    def plays(self, source: Spot, spots: list[Spot]) -> list[Intent]:
        """A card from the hand that needs no zone may be let go anywhere on the field."""
        if source.place != "hand" or any(spot.kind == HAND and spot.seat == source.seat for spot in spots):
            return []
        intents = [intent for each in self.aims(source.uid).values() for intent in each]
        placed = {intent.action for intent in intents if intent.answer and intent.answer.verb == verbs.ZONE}
        if any(action.option in (verbs.IN_ATTACK, verbs.IN_DEFENSE) for action in placed):
            return []
        return [Intent(action) for action in self.unaimed(source.uid) if action not in placed]

    def why_not(self, source: Spot, target: Spot | None = None) -> str:
        """The rules' reason against what the gesture seems to mean."""
        game, shown = self._situation.game, source.shown
        if game is None or shown is None or game.outcome:
            return ""
        if not self._legal:
            mover = self._view.seats[game.to_move].name
            return f"It is {mover}’s move." if game.to_move != self._situation.seat else "Play on from here first."
        if source.seat != self._situation.seat and not self._view.question:
            return "That is not your card. To attack it, pick one of your own first."
        attempt = self._attempt(source, shown, target)
        if attempt in self._legal:
            return "It cannot go there. The places where it can are lit."
        return game.refusal(attempt)

    def _attempt(self, source: Spot, shown: CardView, target: Spot | None) -> Action:
        if any(action.verb == verbs.CHOOSE for action in self._legal):
            return Action(verbs.CHOOSE, shown.uid)
        if source.place == "hand" and shown.card:
            posture = verbs.FACE_DOWN if "trap" in shown.card.kinds else verbs.FACE_UP
            usual = Action(verbs.PLAY, shown.uid, option=verbs.IN_ATTACK if shown.card.is_monster else posture)
            return next(iter(self.of(shown.uid)), usual)
        if not shown.monster:
            return Action(verbs.ACTIVATE, shown.uid)
        if target and target.kind == ZONE:
            return Action(verbs.MOVE, shown.uid, option=target.place)
        team = self._view.seats[source.seat].team
        foes = [spot for spot in self._table.spots if spot.seat != NOBODY and self._view.seats[spot.seat].team != team]
        foes.sort(key=lambda spot: not (spot.on_field and spot.shown and spot.shown.monster))
        target = target or next(iter(foes), source)
        if target.on_field:
            return Action(verbs.ATTACK, shown.uid, target.uid)
        return Action(verbs.ATTACK_PLAYER, shown.uid, target.seat)

    def words(self, action: Action) -> tuple[str, str]:
        """A short label and a sign for one of a card's own actions."""
        assert self._situation.game is not None
        shown, described = self.card(action.card), self._situation.game.describe(action)
        if action.verb == verbs.PLAY and action.option in POSTURES:
            text, sign = POSTURES[action.option]
            return f"Main stage: {text.lower()}" if self._on_field(action.card) else text, sign
        if action.verb == verbs.SWITCH:
            return ("To defence", "shield-outline") if shown.mode == "attack" else ("To attack", "sword")
        if action.verb == verbs.ACTIVATE:
            alone = sum(other.verb == verbs.ACTIVATE for other in self.of(action.card)) == 1
            return ("Use its effect" if action.option else "Activate") if alone else described, "flash-outline"
        return {
            verbs.FLIP: ("Turn face up", "eye-outline"),
            verbs.HIDE: ("Come out", "eye-outline") if shown.hiding else ("Hide", "eye-off-outline"),
            verbs.ILLUMINATE: ("Light the dark", "fire"),
        }.get(action.verb, (described, ""))

    def _on_field(self, uid: int) -> bool:
        spot = self._table.card(uid)
        return spot is not None and spot.on_field

    def _spot(self, uid: int) -> Spot | None:
        if spot := self._table.card(uid):
            return spot
        found = find_card(self._view, uid)
        return self._table.pile(*found[:2]) if found else None

    def _target(self, action: Action) -> Spot | None:
        if action.verb in (verbs.MOVE, verbs.ZONE):
            return self._table.find((ZONE, NOBODY, action.option, 0))
        if action.verb == verbs.ATTACK_PLAYER:
            return self._table.find((PLATE, action.target, "", 0))
        return self._table.find((CARD, action.target)) if action.verb == verbs.ATTACK else None

    def _destinations(self, action: Action) -> list[tuple[Spot, Action | None]]:
        if action.verb in _AIMED:
            return [(spot, None)] if (spot := self._target(action)) else []
        if action.verb not in (verbs.PLAY, verbs.ACTIVATE):
            return []
        found: list[tuple[Spot, Action | None]] = []
        for answer in self._next_question(action):
            spot = self._table.card(answer.card) if answer.verb == verbs.CHOOSE else self._target(answer)
            if spot and (spot.kind == ZONE or spot.on_field) and spot.uid != action.card:
                found.append((spot, answer))
        if action.verb == verbs.PLAY and self._on_field(action.card):
            main = self._table.find((SLOT, self._situation.seat, "main", 0))
            return [(main, None)] if main else []
        if action.verb == verbs.PLAY and not found:
            other_row = "monsters" if action.option in (verbs.FACE_UP, verbs.FACE_DOWN) else "others"
            slots = (spot for spot in self._table.spots if spot.kind == SLOT and spot.seat == self._situation.seat)
            free = (spot for spot in slots if not self._table.at(spot.rect.center())[0].shown)
            # Slots are all alike and fill from the left, so only the next one is lit.
            found += [(spot, None) for spot in free if spot.place != other_row][:1]
        return found

    def _next_question(self, action: Action) -> list[Action]:
        """Tried in a world that only looks like this one, so that the lights give nothing hidden away."""
        assert self._situation.game is not None
        seat = self._situation.seat
        world = self._situation.game.resampled(seat, 0)
        try:
            world.apply(action)
        except IllegalAction:
            return []
        answers = world.legal_actions() if world.to_move == seat and not world.outcome else ()
        return [answer for answer in answers if answer.verb in (verbs.CHOOSE, verbs.ZONE)]
