"""`--encoding`, which may stand before or after a command's name."""

import click

from deckbuilder.charsets import checked_encoding
from deckbuilder.errors import InputError

_KEY = f"{__name__}.chosen"


def _remember(ctx: click.Context, _: click.Parameter, name: str | None) -> None:
    if name is not None:
        try:
            # All the contexts of one run share `meta`.
            ctx.meta[_KEY] = checked_encoding(name)
        except InputError as error:
            raise click.BadParameter(f"{error}.") from error


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    expose_value=False,
    callback=_remember,
    help="The encoding of text files that are not Unicode, such as windows-1251 or gbk.",
)


def accept_encoding(command: click.Command) -> None:
    """Gives the option to a command, or to each command of a group."""
    if isinstance(command, click.Group):
        for inner in command.commands.values():
            accept_encoding(inner)
    elif all(parameter.name != "encoding" for parameter in command.params):
        encoding_option(command)


def chosen_encoding() -> str:
    """Empty if the user chose none."""
    return str(click.get_current_context().meta.get(_KEY, ""))
