"""`deckbuilder odds`."""

import re
from typing import TYPE_CHECKING, Any

import click

from deckbuilder.cli.commands._lab import rules_option
from deckbuilder.cli.common import deck_and_rules, json_option, open_library, print_json, print_table, warn
from deckbuilder.errors import InputError

if TYPE_CHECKING:
    from deckbuilder.db.library import Library
    from deckbuilder.lab.odds import Want

_WANT = re.compile(r"\s*([0-9]{1,9})\s*:(.*)", re.DOTALL)


@click.command("odds")
@click.argument("deck")
@click.option("--draw", type=click.IntRange(min=0), help="Cards drawn. Default: the opening hand.")
@click.option("--want", "asked", metavar="COUNT:QUERY", multiple=True, required=True, help="At least so many matches.")
@click.option("--turns", type=click.IntRange(min=1), help="Also give the chance by each of your first so many turns.")
@rules_option
@json_option
def command(
    deck: str, draw: int | None, asked: tuple[str, ...], turns: int | None, rules_id: str | None, as_json: bool
) -> None:
    """The exact chance that cards drawn from DECK's main deck meet every want. A card may serve several.

    \b
    deckbuilder odds my.ydk --draw 6 --want '1:kind:monster level<=4' --want '2:kind:spell or kind:trap'
    """
    from deckbuilder.cards.names import counted
    from deckbuilder.lab.odds import by_turn, chances, percent

    library = open_library()
    wants = [_want(library, text) for text in asked]
    decklist, rules = deck_and_rules(library, deck, rules_id)
    lines, size = decklist.lines("main"), len(decklist.deck.main)
    drawn = min(size, rules.players.opening_hand) if draw is None else draw
    try:
        chance = chances(lines, wants, drawn)[drawn]
        course = by_turn(lines, wants, rules, turns) if turns else []
    except InputError as error:
        raise InputError(f"{deck}: {error}") from error
    if unknown := sum(line.copies for line in decklist.unknown("main")):
        warn(f"{deck}: {counted(unknown, 'unknown card')} can be drawn, but will match no want")
    found = [(want, {line.name: line.copies for line in want.matching(lines)}) for want in wants]
    if as_json:
        report: dict[str, Any] = {"probability": float(chance), "draw": drawn, "deck_size": size}
        report["wants"] = [{"count": want.least, "query": want.text, "cards": cards} for want, cards in found]
        if turns:
            report["by_turn"] = [{"turn": t.turn, "draw": t.cards, "probability": float(t.chance)} for t in course]
        print_json(report)
        return
    click.echo(f"{percent(chance)} that {drawn} of {counted(size, 'card')} hold at least")
    for want, cards in found:
        click.echo(f"  {want.least} of the {sum(cards.values())} matching {want.text or 'anything'}")
    if course:
        click.echo()
        rows = [[str(t.turn or "opening"), str(t.cards), percent(t.chance), "█" * round(30 * t.chance)] for t in course]
        print_table([["Turn", "Cards", "Chance", ""], *rows])


def _want(library: "Library", text: str) -> "Want":
    from deckbuilder.lab.odds import Want

    try:
        if not (parts := _WANT.fullmatch(text)):
            raise InputError("should be a count, a colon and a query, as in 2:kind:trap")
        parsed = library.parse(parts[2])
        for doubt in parsed.doubts:
            warn(doubt)
        return Want.of(int(parts[1]), parsed, library.owned.counts())
    except InputError as error:
        raise InputError(f'--want "{text}": {error}') from error
