"""Taking a seat's view of the table."""

from deckbuilder.games.feste_druff.table import Attack, Table
from deckbuilder.games.feste_druff.view import AttackView, BrawlerView, CardView
from deckbuilder.games.protocol import NOBODY


def card_view(table: Table, uid: int) -> CardView:
    return CardView(uid, table.cards[uid], table.scripts[uid].kind, table.scripts[uid].automated)


def brawler_view(table: Table, seat: int, hand_shown: bool) -> BrawlerView:
    player = table.seats[seat]
    hand = tuple(card_view(table, uid) for uid in player.hand) if hand_shown else ()
    style, weapon = (None if uid == NOBODY else card_view(table, uid) for uid in (player.style, player.weapon))
    return BrawlerView(table.names[seat], player.life, not player.life, len(player.hand), hand, style, weapon)


def attack_view(table: Table, attack: Attack) -> AttackView:
    return AttackView(
        attack.attacker,
        attack.target,
        cards=tuple(card_view(table, uid) for uid in attack.cards),
        terms=attack.terms,
        defences=tuple(card_view(table, uid) for uid in attack.defences),
        guards=() if attack.ignored else attack.guards,
        damage=0 if attack.ignored else attack.dealt,
        counter=attack.counter,
        ignored=attack.ignored,
    )
