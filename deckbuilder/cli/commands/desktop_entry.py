"""`deckbuilder desktop-entry`."""

import click


@click.command("desktop-entry")
def command() -> None:
    """Add Deckbuilder to the desktop's list of applications, and print the entry's path."""
    from deckbuilder.ui.desktop import install_desktop_entry

    click.echo(install_desktop_entry())
