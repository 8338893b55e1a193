"""Searching the cards: the query, its filters, and the results as a table or a grid."""
