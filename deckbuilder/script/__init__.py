"""A card's text as typed values. The language makes them, and the duel engine plays them."""
