"""`deckbuilder search`."""

from typing import TYPE_CHECKING

import click

from deckbuilder.cli.common import json_option, open_library, print_json, print_table, warn

if TYPE_CHECKING:
    from deckbuilder.cards.card import Card


# A query may start with a minus, which is then no option.
@click.command("search", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("query", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(min=0), default=50, show_default=True, help="Most cards; 0 lists all.")
@json_option
def command(query: tuple[str, ...], limit: int, as_json: bool) -> None:
    """List the cards that match QUERY, best first.

    \b
    dragon                         words in the name or text
    kind:trap text:"draw 2"        fields: name, text, kind, realm, family, attribute, type, archetype, passcode
    atk>=2500 level:5..6           figures
    legal:battle-city is:owned     states
    -kind:trap (a or b)            logic
    """
    from deckbuilder.formats.json_files import card_json

    library = open_library()
    text = " ".join(query)
    found = library.search(text)
    shown = found[:limit] if limit else found
    if as_json:
        print_json([card_json(card) for card in shown])
    else:
        print_table([_row(card) for card in shown])
    if len(shown) < len(found):
        warn(f"{len(shown):,} of {len(found):,} cards; --limit 0 lists all.", prefix="")
    if not found:
        similar = library.cards.similar_names(text)
        warn("No card matches." + (f" Did you mean {' or '.join(similar)}?" if similar else ""), prefix="")


def _row(card: "Card") -> list[str]:
    figures = ""
    if card.is_monster:
        figures = "/".join("?" if figure is None else str(figure) for figure in (card.attack, card.defense))
    level = "" if card.level is None else f"level {card.level}"
    return [card.name, " ".join((*card.attributes, *card.types, *card.kinds)), level, figures, str(card.passcode or "")]
