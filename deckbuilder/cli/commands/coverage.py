"""`deckbuilder coverage`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckbuilder.cards.names import counted
from deckbuilder.cli.common import json_option, open_library, print_json, print_table, progress_bar, warn
from deckbuilder.cli.encoding import chosen_encoding
from deckbuilder.errors import InputError

if TYPE_CHECKING:
    from deckbuilder.cards.card import Card
    from deckbuilder.language.authoring.coverage import Coverage

_FILE = click.Path(path_type=Path)


@click.command("coverage", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("query", nargs=-1)
@click.option("--cards", "files", type=_FILE, multiple=True, help="Measure this file's cards, not the library's.")
@click.option("--banlist", type=_FILE, help="Only the cards that this file names, in their official versions.")
@click.option("--marked", metavar="WORD", help='Only the cards whose names end in "(WORD)", such as Manga.')
@click.option("--top", type=click.IntRange(min=0), default=15, show_default=True, help="Phrases to rank; 0 for all.")
@json_option
def command(
    query: tuple[str, ...], files: tuple[Path, ...], banlist: Path | None, marked: str | None, top: int, as_json: bool
) -> None:
    """Tell how many cards with effects play from their printed text, and rank the phrases that block the rest.

    Without a QUERY, all cards count. In a phrase, ▸ stands where the reading stops.
    """
    from deckbuilder.language.authoring.coverage import measure

    cards = _cards(" ".join(query), files, banlist)
    if marked:
        cards = [card for card in cards if card.name.lower().endswith(f"({marked.strip('()').lower()})")]
    with progress_bar() as progress:
        coverage = measure(cards, progress)
    _show(coverage, list(coverage.blocked.items())[: top or None], as_json)


def _cards(query: str, files: tuple[Path, ...], banlist: Path | None) -> Sequence["Card"]:
    from deckbuilder.query.tree import matches

    library = open_library()
    if not (files or banlist):
        return library.search(query)
    cards = _from_files(files) if files else list(library.search(""))
    if banlist:
        cards = _listed_in(banlist, cards)
    wanted = library.parse(query).query
    return [card for card in cards if matches(wanted, card)]


def _from_files(files: tuple[Path, ...]) -> list["Card"]:
    from deckbuilder.formats.reading import Options, read_file

    cards: list[Card] = []
    for path in files:
        if not (found := read_file(path, options=Options(encoding=chosen_encoding())).cards):
            raise InputError(f"{path}: holds no cards")
        cards += found
    return list({card.passcode or card.id or card.name: card for card in cards}.values())


def _listed_in(path: Path, cards: Sequence["Card"]) -> list["Card"]:
    from deckbuilder.formats.reading import Options, read_file
    from deckbuilder.language.authoring.coverage import official_versions

    banlists = read_file(path, options=Options(encoding=chosen_encoding())).banlists
    if not banlists:
        raise InputError(f"{path}: is not a ban list")
    known = {passcode: card for card in cards for passcode in card.passcodes}
    pool, unknown = official_versions(banlists[0].limits, known)
    if unknown:
        warn(f"{path.name}: no card for {counted(len(unknown), 'passcode')}, such as {unknown[0]}; those are left out")
    return pool


def _show(coverage: "Coverage", blockers: list[tuple[str, list["Card"]]], as_json: bool) -> None:
    automated = len(coverage.automated)
    if as_json:
        ranked = [{"phrase": phrase, "cards": [card.name for card in cards]} for phrase, cards in blockers]
        figures = {"cards": coverage.cards, "automated": automated, "share": coverage.share}
        print_json(figures | {"reworded": coverage.reworded, "blockers": ranked})
        return
    cards = counted(coverage.cards, "card")
    click.echo(f"{automated:,} of {cards} with effects play from their printed text ({coverage.share:.1%}).")
    if coverage.reworded:
        click.echo(f"Another {coverage.reworded:,} play from a rewording.")
    if blockers:
        click.echo()
        rows = [[f"{len(blocked):>5,}", phrase, blocked[0].name] for phrase, blocked in blockers]
        print_table([["Cards", "Blocked by", "For example"], *rows])
