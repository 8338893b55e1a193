"""The changes that everything else is made of, and the events that they cause."""
