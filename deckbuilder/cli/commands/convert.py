"""`deckbuilder convert`."""

import click

from deckbuilder.cli.common import load_deck, open_library, warn_of_losses
from deckbuilder.formats.suffixes import DECK_FORMATS


@click.command("convert", short_help="Write a deck to standard output in another format.")
@click.argument("deck")
@click.option("--to", required=True, type=click.Choice(list(DECK_FORMATS), case_sensitive=False))
def command(deck: str, to: str) -> None:
    """Write DECK, a file, a link or the name of a deck in the library, to standard output."""
    from deckbuilder.formats.writing import deck_as_text, deck_losses

    library = open_library()
    decklist = load_deck(library, deck)
    warn_of_losses(deck_losses(decklist, to), "--deck DECK")
    click.echo(deck_as_text(decklist, to, library.means), nl=False)
