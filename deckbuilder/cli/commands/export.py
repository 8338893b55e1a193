"""`deckbuilder export`."""

from pathlib import Path

import click

from deckbuilder.cards.card import CUSTOM
from deckbuilder.cards.names import counted
from deckbuilder.cli.common import (
    find_cards,
    force_option,
    load_deck,
    open_library,
    progress_bar,
    read_for,
    warn_of_losses,
)
from deckbuilder.errors import InputError

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.group("export")
def command() -> None:
    """Write a deck, cards or your collection to a file."""


@command.command()
@click.argument("deck")
@_file
@force_option
def deck(deck: str, file: Path, force: bool) -> None:
    """Write DECK to a file such as a .ydk, .txt, .csv, .json or .ydke."""
    from deckbuilder.formats import known, writing

    to, library = known.suffix_among(known.DECK_FORMATS, file), open_library()
    library.check_target(file, to, cards=False, force=force)
    decklist = load_deck(library, deck)
    writing.write_deck(decklist, file, to, library.means)
    warn_of_losses(writing.deck_losses(decklist, to), "--deck DECK")
    click.echo(f"{file}: {counted(len(decklist.deck.refs()), 'card')}")


@command.command()
@_file
@click.option("--query", default="", help="Only the cards that match, as in is:custom. Default: all.")
@force_option
def cards(file: Path, query: str, force: bool) -> None:
    """Write cards to a file such as an .xlsx, .csv, .tsv, .json or .cdb."""
    from deckbuilder.formats import known, writing

    to, library = known.suffix_among(known.CARD_FORMATS, file), open_library()
    library.check_target(file, to, cards=True, force=force)
    read_for(library, query)
    with library.reading():
        found = list(find_cards(library, query))
    if not found:
        raise InputError(f"no card matches {query}")
    with progress_bar() as progress:
        writing.write_cards(found, file, to, progress)
    warn_of_losses(writing.card_losses(sum(card.origin == CUSTOM for card in found), to), "")
    click.echo(f"{file}: {counted(len(found), 'card')}")


@command.command()
@_file
@force_option
def collection(file: Path, force: bool) -> None:
    """Write how many of each card you own to an .xlsx, .csv or .tsv file."""
    from deckbuilder.formats import known, writing
    from deckbuilder.formats.sheets.saving import collection_rows

    to, library = known.suffix_among(known.SHEET_FORMATS, file), open_library()
    library.check_target(file, to, cards=False, force=force)
    counts = library.owned.all()
    writing.write_rows(collection_rows(counts), file, to)
    click.echo(f"{file}: {counted(len(counts), 'card')}")
