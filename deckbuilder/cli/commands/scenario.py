"""`deckbuilder scenario`."""

from pathlib import Path

import click

from deckbuilder.cli.common import ANSWER_IS_NO, json_option, open_library, print_json
from deckbuilder.errors import InputError


@click.command("scenario", short_help="Play given moves from a given position.")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def command(file: Path, as_json: bool) -> None:
    """Play the moves of a scenario FILE, and show the log and the table. A refused move gives exit status 1."""
    from deckbuilder.formats.scenario import read_scenario
    from deckbuilder.games.scenario import play_scenario

    library = open_library()
    scenario = read_scenario(file, library.rules.find, library.cards.named)
    try:
        played = play_scenario(scenario)
    except InputError as error:
        raise InputError(f"{file}: {error}") from error
    table = played.as_json()
    if as_json:
        print_json(table)
    else:
        for line in played.game.log or ():
            click.echo(f"  {line.text}" if line.kind == "detail" else line.text)
        for seat, player in zip(scenario.setup.seats, table["players"], strict=True):
            piles = (f"{pile}: {', '.join(cards)}" for pile, cards in player.items() if pile != "life" and cards)
            click.echo("; ".join((f"{seat.name}: {player['life']} life", *piles)))
        if played.refused:
            click.echo(str(played.refused))
    if played.refused:
        click.get_current_context().exit(ANSWER_IS_NO)
