"""What the commands share. The library is imported on use, so that `--help` and `duell` do not wait for it."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deckbuilder.errors import InputError
from deckbuilder.progress import Progress, silent

if TYPE_CHECKING:
    from deckbuilder.cards.deck import Deck, Decklist
    from deckbuilder.db.library import Library
    from deckbuilder.rules.settings import Ruleset

ANSWER_IS_NO, BAD_INPUT = 1, 2
_SECONDS_BETWEEN_UPDATES = 0.1

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def library_path() -> Path:
    given: Path | None = click.get_current_context().find_root().params.get("library")
    if given:
        return given.expanduser()
    from platformdirs import user_data_path

    return user_data_path("deckbuilder", appauthor=False) / "library.db"


def open_library() -> "Library":
    """The library that the user chose. It is closed when the command ends."""
    from deckbuilder.db.library import Library

    with progress_bar() as progress:
        library = click.get_current_context().with_resource(Library(library_path(), progress))
    for notice in library.notices:
        warn(notice)
    return library


def load_deck(library: "Library", deck: str, rules: "Ruleset | None" = None) -> "Decklist":
    """A deck file, a link, `-` for standard input, or a deck's name; in the versions of `rules`, else of its own."""
    from deckbuilder.formats.reading import read_deck

    stored = None if is_file(deck) else library.decks.named(deck)
    if stored:
        return library.decklist(stored, rules)
    if not (deck == "-" or is_file(deck) or deck.lower().startswith("ydke://")):
        raise InputError(f"{deck}: is neither a file nor a deck in the library{_similar_deck(library, deck)}")
    from deckbuilder.db.adopting import adopt

    contents = read_deck(sys.stdin.buffer.read() if deck == "-" else Path(deck) if is_file(deck) else deck)
    adopted, remarks = adopt(library, contents, contents.decks[0], rules)
    for where, reason in (*contents.skipped, *remarks):
        warn(f"{where}: {reason}")
    return library.decklist(adopted, rules)


def stored_deck(library: "Library", name: str) -> "Deck":
    if deck := library.decks.named(name):
        return deck
    raise InputError(f'there is no deck named "{name}" in the library{_similar_deck(library, name)}')


def _similar_deck(library: "Library", name: str) -> str:
    from deckbuilder.schema import suggestion

    return suggestion(name, (deck.name for deck in library.decks.all()))


def is_file(text: str) -> bool:
    """Also true of a pipe. A deck's name or a link may be too long to be a path at all."""
    try:
        return Path(text).exists() and not Path(text).is_dir()
    except (OSError, ValueError):
        return False


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def warn(message: str, prefix: str = "warning: ") -> None:
    """One line on standard error."""
    click.echo(prefix + " ".join(message.split("\n")), err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A progress callback that keeps one line on standard error up to date, if that is a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    shown_at = time.monotonic()

    def show(stage: str, done: int, total: int) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at >= _SECONDS_BETWEEN_UPDATES:
            shown_at = time.monotonic()
            share = f" {'█' * (20 * done // total):░<20} {done / total:4.0%}" if total else "…"
            click.echo(f"\r\x1b[K{stage[:50]}{share}", err=True, nl=False)

    try:
        yield show
    finally:
        click.echo("\r\x1b[K", err=True, nl=False)
