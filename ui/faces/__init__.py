"""Card faces on screen, drawn from the same display list as the PDF."""

from deckbuilder.ui.faces.pixmaps import ASPECT, back_pixmap, face_pixmap, face_width, faces_changed, use_pictures
from deckbuilder.ui.faces.widget import CardFace

__all__ = ["ASPECT", "CardFace", "back_pixmap", "face_pixmap", "face_width", "faces_changed", "use_pictures"]
