"""An attack that a player is putting together."""

from dataclasses import dataclass, replace

from deckbuilder.games.feste_druff import verbs
from deckbuilder.games.feste_druff.game import Brawl
from deckbuilder.games.feste_druff.view import AttackView, CardView
from deckbuilder.games.protocol import NOBODY, Action


@dataclass(frozen=True)
class Draft:
    card: int = NOBODY
    target: int = NOBODY
    reinforcements: tuple[int, ...] = ()

    @classmethod
    def of(cls, action: Action) -> "Draft":
        return cls(action.card, action.target, verbs.reinforcements_of(action))

    @property
    def cards(self) -> tuple[int, ...]:
        return () if self.card == NOBODY else (self.card, *self.reinforcements)

    def on(self, target: int) -> Action:
        return verbs.attack_action(self.card, target, self.reinforcements)

    def toggled(self, card: CardView) -> "Draft":
        if card.uid == self.card:
            return Draft(target=self.target)
        if card.kind != "reinforcement":
            return replace(self, card=card.uid)
        kept = tuple(uid for uid in self.reinforcements if uid != card.uid)
        return replace(self, reinforcements=kept if card.uid in self.reinforcements else (*kept, card.uid))

    def refusal(self, game: Brawl) -> str:
        """Why it could not be made on anyone."""
        if self.card == NOBODY:
            return "First pick an attack card, or your weapon." if self.reinforcements else ""
        reasons = [game.refusal(self.on(target)) for target in game.targets() or [NOBODY]]
        return reasons[0] if all(reasons) else ""

    def previews(self, game: Brawl) -> dict[int, AttackView]:
        """What it would do to each player on whom it can be made."""
        actions = [self.on(target) for target in game.targets()]
        return {action.target: game.preview(action) for action in actions if not game.refusal(action)}
