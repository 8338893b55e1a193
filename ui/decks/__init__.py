"""The Build page: the open deck beside the catalogue."""
