"""The board of a duel: what the player's gestures mean, and what is lit in answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.view import CardView, DuelView
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.games.reasons import forecast_of
from deckbuilder.ui.common.focus import hand_focus_on
from deckbuilder.ui.common.widgets import button, column, no_mnemonic
from deckbuilder.ui.duel import wording
from deckbuilder.ui.duel.by_hand import ByHand, dropped_by_hand
from deckbuilder.ui.duel.canvas import Canvas
from deckbuilder.ui.duel.marks import Marks
from deckbuilder.ui.duel.motion import find_card
from deckbuilder.ui.duel.moves import Intent, Moves
from deckbuilder.ui.duel.prompt import Choices, Option, PromptBar
from deckbuilder.ui.duel.spots import CHIP, PILE, SLOT, ZONE, Key, Spot
from deckbuilder.ui.duel.tray import Tray
from deckbuilder.ui.practice.board import Board, Situation


class DuelBoard(Board):
    situation: Situation
    moves: Moves

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.choices, self.tray = Choices(self.canvas), Tray(self.canvas)
        self.menu = QMenu(self)
        self.tools = button("By hand", icon_name="hand-back-right-outline", tip="Or right-click anything")
        self.tools_menu = QMenu(self)
        self.tools_menu.aboutToShow.connect(self._fill_tools)
        self.tools.setMenu(self.tools_menu)
        self.prompt = PromptBar(self.tools)
        self.setLayout(column((self.canvas, 1), self.prompt, gap=6))
        hand_focus_on(self, lambda: self.canvas)
        self._selected: Spot | None = None
        self._tray_seat = self._inspected = NOBODY
        self.canvas.pointed_at.connect(self._pointed_at)
        self.canvas.clicked.connect(self._clicked)
        self.canvas.double_clicked.connect(self._double_clicked)
        self.canvas.picked_up.connect(self._select)
        self.canvas.dropped.connect(self._dropped)
        self.canvas.menu_requested.connect(self._spot_menu)
        self.tray.chosen.connect(self._chosen_in_tray)
        self.tray.pointed_at.connect(self._inspect)
        self.tray.menu_requested.connect(self._tray_menu)

    @property
    def _view(self) -> DuelView:
        view: DuelView = self.situation.view
        return view

    def present(self, situation: Situation) -> None:
        self.situation = situation
        self.canvas.lay(situation)
        self.moves = Moves(situation, self.canvas.table)
        self.tools.setEnabled(situation.game is not None)
        self.tray.put_away()
        self._select(None)
        self._ask()
        self._offer_cards()
        self.canvas.keep_the_cursor_useful()
        pointed, last = self.canvas.table.find(self.canvas.pointed), situation.last
        if last and not last.verb.startswith("by hand") and (used := find_card(self._view, last.card)) and used[2].card:
            self._inspect(used[2])
        elif pointed and pointed.shown:
            self._inspect(pointed.shown)
        elif (read := self.canvas.table.card(self._inspected)) and read.on_field and read.shown:
            self._inspect(read.shown)

    def busy_for(self) -> int:
        return self.canvas.busy_for()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.canvas.situation:
            self.present(self.situation)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons = self.choices.buttons or self.prompt.buttons
        if event.key() == Qt.Key.Key_Escape:
            self.canvas.let_go()
            self._select(None)
        elif 0 <= (number := event.key() - Qt.Key.Key_1) < min(len(buttons), 9):
            buttons[number].click()
        elif event.key() == Qt.Key.Key_E and not event.modifiers():
            for action in [each for each in self.moves.loose() if each.verb in (verbs.END, verbs.PASS)][:1]:
                self.acted.emit(action)
        else:
            event.ignore()

    def _do(self, intent: Intent) -> None:
        self.acted.emit(intent.action)
        if intent.answer in self.situation.legal:
            self.acted.emit(intent.answer)

    def _describe(self, action: Action) -> str:
        return self.situation.game.describe(action) if self.situation.game else ""

    def _ask(self) -> None:
        moves, question = self.moves, wording.question_words(self.situation)
        actions = sorted([*moves.responses(), *moves.loose()], key=lambda each: each.verb in (verbs.END, verbs.PASS))
        options = []
        for action in actions:
            text = "Keep it as it is" if moves.keeps_the_stage(action) else self._describe(action)
            options.append(Option(text, partial(self.acted.emit, action), primary=action.verb == verbs.END))
        if moves.elsewhere():
            options.insert(0, Option("Show the cards", self._offer_cards, "cards-outline"))
        self.prompt.ask(question or wording.idle_words(self.situation), self._numbered(options), urgent=bool(question))

    def _offer_cards(self) -> None:
        if cards := self.moves.elsewhere():
            self._tray_seat = self.situation.seat
            hinted = {self.situation.hint.card} if self.situation.hint else set()
            self.tray.lay_out(self._view.question, cards, hinted, self.canvas.words)

    def _look(self, seat: int, pile: str, by_hand: bool = False) -> None:
        """A search by hand shows what is hidden, though not the order of a deck."""
        view: DuelView = self.situation.game.view(None) if by_hand and self.situation.game else self._view
        cards = list(getattr(view.seats[seat], pile))
        if by_hand:
            cards.sort(key=lambda shown: shown.card.name if shown.card else "")
        heading = wording.pile_words(view, seat, pile)
        if cards:
            self._tray_seat = seat
            self.tray.lay_out(
                heading, cards, {action.card for action in self.situation.legal} - {NOBODY}, self.canvas.words
            )
        elif pile == "deck" and view.seats[seat].deck_size:
            self.remarked.emit("The deck is face down. To search it by hand, right-click it.")
        else:
            self.remarked.emit(f"There is nothing in {heading}.")

    def _inspect(self, shown: CardView) -> None:
        self._inspected = shown.uid
        self.inspected.emit(shown.card, wording.card_notes(self._view, shown))

    def _select(self, spot: Spot | None, with_choices: bool = False) -> None:
        moves, hint = self.moves, self.situation.hint
        self._selected = spot if spot and moves.of(spot.uid) else None
        marks = Marks(moves.ready(), set(moves.answers()), moves.spots_of(hint) if hint else set())
        self.choices.withdraw()
        if source := self._selected:
            marks.selected, marks.targets = source.key, set(moves.aims(source.uid))
        self.canvas.marks = marks
        if source and with_choices:
            self._offer([Intent(action) for action in moves.unaimed(source.uid)], source)
        self.canvas.update()

    def _offer(self, intents: Sequence[Intent], beside: Spot) -> None:
        options = [
            Option(text, partial(self._do, intent), sign, self._describe(intent.action))
            for intent in intents
            for text, sign in [self.moves.words(intent.action)]
        ]
        lit = [spot.rect.toRect() for spot in self.canvas.table.spots if spot.key in self.canvas.marks.targets]
        cards = [spot.rect.toRect() for spot in self.canvas.table.spots if spot.shown]
        self.choices.offer(self._numbered(options), beside.rect.toRect(), lit, cards)

    def _numbered(self, options: list[Option]) -> list[Option]:
        """Whoever plays by keyboard is shown the keys."""
        if not self.canvas.by_keyboard:
            return options
        return [each._replace(text=f"{key}  {each.text}") if key < 10 else each for key, each in enumerate(options, 1)]

    def _pointed_at(self, spots: list[Spot]) -> None:
        marks, top, game = self.canvas.marks, next(iter(spots), None), self.situation.game
        marks.aim = self.moves.aimed_at(self._selected, spots) if self._selected else None
        marks.note = wording.spot_words(self.situation, top) if top and top.kind in (PILE, CHIP) else ""
        if self._selected and marks.aim and game:
            action = self.moves.aims(self._selected.uid)[marks.aim][0].action
            marks.note = forecast_of(game, action).replace(". ", ".\n")
        if top and top.shown:
            self._inspect(top.shown)
        words = wording.spot_words(self.situation, top) if top else ""
        self.canvas.setAccessibleDescription(f"{words}. {marks.note}" if marks.aim else words)
        if not (self._view.question and self.situation.legal):
            zone = next((wording.spot_words(self.situation, spot) for spot in spots if spot.kind == ZONE), "")
            self.prompt.question.setText(zone or wording.idle_words(self.situation))

    def _clicked(self, spots: list[Spot]) -> None:
        self.tray.put_away()
        answers, source, top = self.moves.answers(), self._selected, next(iter(spots), None)
        aim = self.moves.aimed_at(source, spots) if source else None
        if answer := next((answers[spot.key] for spot in spots if spot.key in answers), None):
            self.acted.emit(answer)
        elif top is None or (source and top.uid == source.uid):
            self._select(None)
        elif source and aim and not self._picks_another(source, aim, top):
            self._take(source, aim)
        elif self.moves.of(top.uid):
            self._select(self.canvas.table.card(top.uid), with_choices=True)
        elif source and top.kind == SLOT and top.seat == source.seat and (plays := self.moves.plays(source, spots)):
            self._decide(plays, top)
        elif top.kind in (PILE, CHIP):
            self._select(None)
            self._look(top.seat, top.place)
        elif source and (top.kind == ZONE or (source.on_field and top.seat != source.seat)):
            self.remarked.emit(self.moves.why_not(source, top))
        else:
            self._select(None)
            if top.uid != NOBODY:
                self.remarked.emit(self.moves.why_not(top))

    def _picks_another(self, source: Spot, aim: Key, clicked: Spot) -> bool:
        """A click on one's own card picks it, even where a drag would attack it or move to its zone."""
        verb = self.moves.aims(source.uid)[aim][0].action.verb
        return verb in (verbs.ATTACK, verbs.MOVE) and bool(self.moves.of(clicked.uid))

    def _double_clicked(self, spots: list[Spot]) -> None:
        """The second click takes the first of the card's choices."""
        if spots and self._selected and spots[0].uid == self._selected.uid and self.choices.buttons:
            self.choices.buttons[0].click()

    def _take(self, source: Spot, aim: Key) -> None:
        self._decide(self.moves.aims(source.uid)[aim], self.canvas.table.find(aim) or source)

    def _decide(self, intents: Sequence[Intent], beside: Spot) -> None:
        if len(intents) == 1:
            self._do(intents[0])
        else:
            self.canvas.marks.targets = {beside.key}
            self._offer(intents, beside)

    def _dropped(self, source: Spot, spots: list[Spot], by_hand: bool) -> None:
        if by_hand:
            if spots and self.situation.game:
                self.acted.emit(dropped_by_hand(source, spots[0]))
        elif aim := self.moves.aimed_at(source, spots):
            self._take(source, aim)
        elif intents := self.moves.plays(source, spots):
            self._decide(intents, next(iter(spots), source))
        else:
            self._select(None)
            if spots and not (source.place == "hand" == spots[0].place and spots[0].seat == source.seat):
                self.remarked.emit(self.moves.why_not(source, spots[0]))

    def _chosen_in_tray(self, shown: CardView, place: QPoint) -> None:
        actions = self.moves.of(shown.uid)
        if [action.verb for action in actions] == [verbs.CHOOSE]:
            self.acted.emit(actions[0])
        else:
            self._tray_menu(shown, place)

    def _by_hand(self) -> ByHand:
        return ByHand(self, self.situation, self.acted.emit, partial(self._look, by_hand=True))

    def _fill_tools(self) -> None:
        self.tools_menu.clear()
        self._by_hand().for_table(self.tools_menu)
        self.tools_menu.addSeparator()
        free = self.tools_menu.addAction("Drag cards anywhere (or hold Shift)")
        free.setCheckable(True)
        free.setChecked(self.canvas.free_hand)
        free.toggled.connect(partial(setattr, self.canvas, "free_hand"))

    def _start_menu(self, uid: int) -> bool:
        """The card's legal moves come first. False where the table can only be watched."""
        self.menu.clear()
        for action in self.moves.of(uid):
            if action.verb != verbs.MOVE:
                self.menu.addAction(no_mnemonic(self._describe(action)), partial(self.acted.emit, action))
        self.menu.addSeparator()
        self.menu.addAction("By hand").setEnabled(False)
        return self.situation.game is not None

    def _tray_menu(self, shown: CardView, place: QPoint) -> None:
        if shown.uid != NOBODY and self._start_menu(shown.uid):
            self._by_hand().for_card(self.menu, shown, self._tray_seat, on_field=False)
            self.menu.popup(place)

    def _spot_menu(self, spots: list[Spot], place: QPoint) -> None:
        top, tools = next(iter(spots), None), self._by_hand()
        self._select(None)
        if not self._start_menu(top.uid if top else NOBODY):
            return
        if top and top.shown and top.uid != NOBODY:
            tools.for_card(self.menu, top.shown, top.seat, top.on_field)
        elif top and top.seat != NOBODY:
            tools.for_seat(self.menu, top.seat)
        else:
            tools.for_table(self.menu)
        for zone in (spot.place for spot in spots if spot.kind == ZONE):
            tools.for_zone(self.menu, zone)
        self.menu.popup(place)
