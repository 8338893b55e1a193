"""What a seat sees of the table, and what it does not."""

from deckbuilder.games.chance import Chance
from deckbuilder.games.feste_druff import legality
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


def deal_anew(table: Table, seat: int, seed: int) -> None:
    """Shuffles all that a seat cannot see, in a way that does not depend on where it lay."""
    table.chance = Chance(seed)
    others = [player for number, player in enumerate(table.seats) if number != seat]
    table.pile = sorted(table.pile + [uid for player in others for uid in player.hand])
    table.chance.shuffle(table.pile)
    if table.attacks and (attack := table.attacks[-1]).countered and attack.target != seat:
        # Whoever is to counter-attack has shown that they can, so the cards for it go on top and are dealt to them.
        _, cards = next(legality.attacks(table, attack.target, table.pile, [attack.attacker]), (NOBODY, ()))
        table.pile.sort(key=lambda uid: uid in cards)
        others.sort(key=lambda player: player is not table.seats[attack.target])
    for player in others:
        size, player.hand, player.held = len(player.hand), [], 0
        for _ in range(size):
            player.take(table.pile.pop())
