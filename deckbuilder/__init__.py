"""A card catalogue, deck builder, practice table and proxy printer in which a card's text is its script."""

from pathlib import Path

__version__ = "0.1.0"

# A checkout keeps db/, ui/ and print/ beside this package, and may lack the links to them.
_checkout = Path(__file__).resolve().parent.parent
if (_checkout / "pyproject.toml").exists():
    __path__.append(str(_checkout))
