"""Texts that show what the language can say, each with the kind of card that it is for."""

EXAMPLES: dict[str, tuple[tuple[str, str], ...]] = {
    "Life and cards": (
        ("spell", "Gain 700 life points."),
        ("spell", "Inflict 400 damage to your opponent for each Dragon monster you control."),
        ("spell", "Draw 3 cards, then discard 1 random card."),
        ("spell", "Add 1 Level 3 or lower Beast monster from your Deck to your hand."),
    ),
    "Removing": (
        ("spell", "Destroy 1 fighter your opponent controls with 1200 or less attack."),
        ("spell", "Pay 600 LP, then target 1 face-up monster on the field; banish that target."),
        ("spell", "Return all anime fighters on the field to the hand."),
    ),
    "Figures": (
        ("equip", "The equipped fighter gains 650 attack and defence."),
        ("spell", "All books fighters you control gain 300 attack until the end of this turn."),
        ("monster", "This card gains 150 ATK for each card in your Graveyard."),
    ),
    "Triggers": (
        ("trap", "When an opponent's monster attacks, negate the attack and gain 300 life points."),
        ("monster", "When this card is destroyed by battle, draw 2 cards."),
        ("monster", "At the start of your turn, inflict 250 damage to your opponent."),
    ),
    "Summoning": (
        ("spell", "Special Summon 1 Plant monster from your Graveyard in Defense Position."),
        ("spell", 'Create 2 "Moth Tokens" with 300 attack and 100 defence.'),
    ),
    "Protection": (
        ("monster", "This card cannot be destroyed by battle."),
        ("monster", "This card is unaffected by your opponent's Trap effects."),
    ),
}
