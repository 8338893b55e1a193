"""`deckbuilder import`."""

from pathlib import Path

import click

from deckbuilder.cli.common import json_option, open_library, print_json, progress_bar


@click.command("import")
@click.argument("files", nargs=-1, required=True)
@json_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Add cards, decks, packs or ban lists."""
    library = open_library()
    with progress_bar() as progress:
        report = library.import_files([Path(file) for file in files], progress)
    print_json(report.as_json()) if as_json else click.echo("\n".join(report.notes))
