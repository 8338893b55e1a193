"""Acts by hand, for cards that the program cannot read and for the referee."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QMenu, QSpinBox, QWidget

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.view import CardView, DuelView
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.rules.settings import PLAIN, UNLIMITED
from deckbuilder.ui.common.dialogs import dialog_buttons, present
from deckbuilder.ui.common.icons import icon
from deckbuilder.ui.common.widgets import Handler, column, label, no_mnemonic
from deckbuilder.ui.duel.moves import POSTURES
from deckbuilder.ui.duel.spots import CHIP, HAND, PILE, PLATE, ZONE, Spot
from deckbuilder.ui.practice.board import Situation

_PILES = {
    "hand": "Hand",
    "graveyard": "Graveyard",
    "top": "Top of the deck",
    "bottom": "Bottom of the deck",
    "deck": "Shuffled into the deck",
    "banished": "Banished",
    "extra": "Extra deck",
}
_POSTURE_WORDS = {posture: words for posture, (words, _) in POSTURES.items()} | {
    verbs.FACE_UP: "Face up, not as a monster",
    verbs.FACE_DOWN: "Face down, not as a monster",
}


class Figures(QDialog):
    """Asks for a few numbers, and perhaps a name."""

    def __init__(self, parent: QWidget, title: str, values: dict[str, int], name: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(300)
        form = QFormLayout()
        self.name = QLineEdit(name, maxLength=60)
        if name:
            form.addRow("Name", self.name)
        self.boxes: dict[str, QSpinBox] = {}
        for figure, value in values.items():
            step = 1 if figure in ("Level", "Counters") else 100
            self.boxes[figure] = QSpinBox(maximum=max(UNLIMITED, value), singleStep=step, value=value)
            self.boxes[figure].setValue(value)
            self.boxes[figure].selectAll()
            form.addRow(figure, self.boxes[figure])
        self.setLayout(column(label(title, "heading", wrap=True), form, dialog_buttons(self, "OK"), margin=16))


def _posture(shown: CardView) -> str:
    """As it lies, or as it would be played."""
    if shown.monster:
        return shown.mode + ("" if shown.face_up else " down")
    if shown.card and shown.card.is_monster:
        return verbs.IN_ATTACK
    return verbs.FACE_UP if shown.face_up else verbs.FACE_DOWN


def dropped_by_hand(source: Spot, target: Spot) -> Action:
    assert source.shown is not None
    if target.kind in (PILE, CHIP, HAND, PLATE) or target.place == "hand":
        pile = "top" if target.place == "deck" else target.place or "hand"
        return Action(verbs.PUT, source.uid, target.seat, pile)
    if target.shown and target.shown.monster and _posture(source.shown) in (verbs.FACE_UP, verbs.FACE_DOWN):
        return Action(verbs.ATTACH, source.uid, target.uid)
    zone = target.place if target.kind == ZONE else target.shown.zone if target.shown else ""
    seat = source.seat if zone else target.seat
    return Action(verbs.PUT, source.uid, seat, _posture(source.shown) + (f"@{zone}" if zone else ""))


class ByHand:
    """Fills menus."""

    def __init__(
        self, owner: QWidget, situation: Situation, act: Callable[[Action], None], look: Callable[[int, str], None]
    ) -> None:
        self._owner, self._situation, self._act, self._look = owner, situation, act, look
        self._view: DuelView = situation.view

    def for_table(self, menu: QMenu) -> None:
        seat = self._situation.seat
        self._offer(menu, "Roll a die", Action(verbs.DIE, target=seat), "dice-5-outline")
        self._offer(menu, "Toss a coin", Action(verbs.COIN, target=seat), "circle-half-full")
        menu.addSeparator()
        for number, side in enumerate(self._view.seats):
            self.for_seat(menu.addMenu(no_mnemonic(side.name)), number)

    def for_seat(self, menu: QMenu, seat: int) -> None:
        _entry(menu, "Change life…", partial(self._life, seat), "heart-outline")
        _entry(menu, "Add a token…", partial(self._token, seat), "plus-circle-outline")
        self._offer(menu, "Draw a card", Action(verbs.DRAW, target=seat), "cards-outline")
        self._offer(menu, "Shuffle the deck", Action(verbs.SHUFFLE, target=seat), "shuffle-variant")
        menu.addSeparator()
        for pile, words in (("deck", "deck"), ("hand", "hand"), ("extra", "extra deck")):
            _entry(menu, f"Search the {words}", partial(self._look, seat, pile), "magnify")

    def for_zone(self, menu: QMenu, zone: str) -> None:
        rules = self._situation.setup.rules
        terrains = menu.addMenu(f"Terrain of {zone}")
        for terrain in dict.fromkeys([PLAIN, *(rules.terrain.favours if rules else ())]):
            self._offer(terrains, terrain.capitalize(), Action(verbs.TERRAIN, option=f"{zone} {terrain}"))

    def for_card(self, menu: QMenu, shown: CardView, seat: int, on_field: bool) -> None:
        uid, piles = shown.uid, menu.addMenu("Move to")
        for pile, words in _PILES.items():
            self._offer(piles, words, Action(verbs.PUT, uid, seat, pile))
        self._postures(menu.addMenu("Turn to" if on_field else "Put on the field"), shown, seat)
        others = menu.addMenu("Give to")
        for number, side in enumerate(self._view.seats):
            if number != seat:
                places = others.addMenu(no_mnemonic(side.name))
                self._offer(places, "Hand", Action(verbs.PUT, uid, number, "hand"))
                self._postures(places, shown, number)
        monsters = [each for side in self._view.seats for each in side.field if each.monster and each.uid != uid]
        if monsters:
            bearers = menu.addMenu("Attach to")
            for each in monsters:
                name = each.card.name if each.card else "Face-down monster"
                self._offer(bearers, name, Action(verbs.ATTACH, uid, each.uid))
        if shown.on != NOBODY:
            self._offer(menu, "Detach", Action(verbs.ATTACH, uid), "link-variant-off")
        if on_field:
            menu.addSeparator()
            self._offer(menu, "Add a counter", Action(verbs.COUNTERS, uid, option="+1"), "plus")
            if shown.counters:
                self._offer(menu, "Remove a counter", Action(verbs.COUNTERS, uid, option="-1"), "minus")
            if shown.monster and shown.card:
                _entry(menu, "Change figures…", partial(self._figures, shown), "pencil-outline")

    def _postures(self, menu: QMenu, shown: CardView, seat: int) -> None:
        zone = f"@{shown.zone}" if shown.zone else ""
        for posture, words in _POSTURE_WORDS.items():
            self._offer(menu, words, Action(verbs.PUT, shown.uid, seat, posture + zone))

    def _offer(self, menu: QMenu, text: str, action: Action, sign: str = "") -> None:
        _entry(menu, text, partial(self._act, action), sign)

    def _life(self, seat: int) -> None:
        side = self._view.seats[seat]
        dialog = Figures(self._owner, f"{side.name}’s life", {"Life": side.life})
        if present(dialog) and (change := dialog.boxes["Life"].value() - side.life):
            self._act(Action(verbs.LIFE, target=seat, option=f"{change:+}"))

    def _token(self, seat: int) -> None:
        dialog = Figures(self._owner, f"A token for {self._view.seats[seat].name}", {"ATK": 0, "DEF": 0}, "Token")
        if present(dialog):
            figures = "/".join(str(each.value()) for each in dialog.boxes.values())
            self._act(Action(verbs.TOKEN, target=seat, option=f"{figures}/{dialog.name.text().strip() or 'Token'}"))

    def _figures(self, shown: CardView) -> None:
        assert shown.card is not None
        now = {"ATK": shown.attack or 0, "DEF": shown.defense or 0, "Level": shown.level or 0}
        dialog = Figures(self._owner, shown.card.name, now)
        if present(dialog):
            wanted = {name: each.value() for name, each in dialog.boxes.items()}
            for name, figure in zip(now, ("attack", "defense", "level"), strict=True):
                if change := wanted[name] - now[name]:
                    self._act(Action(verbs.FIGURE, shown.uid, option=f"{figure} {change:+}"))


def _entry(menu: QMenu, text: str, on_trigger: Handler, sign: str = "") -> None:
    entry = menu.addAction(no_mnemonic(text), lambda: on_trigger())
    if sign:
        entry.setIcon(icon(sign))
