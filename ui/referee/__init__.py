"""The review queue, and packs on their way in and out."""
