"""`deckbuilder review`: the referee."""

from typing import TYPE_CHECKING, Any

import click

from deckbuilder.cards.figures import attack_and_defense
from deckbuilder.cards.vocabulary import REVIEW_STATES
from deckbuilder.cli.commands._cards import find_card, printable, say, version_option
from deckbuilder.cli.common import json_option, open_library, print_json, print_table, stored_deck, warn

if TYPE_CHECKING:
    from deckbuilder.cards.card import Card
    from deckbuilder.db.editions import Edition
    from deckbuilder.db.reviews import Reviews


@click.group("review")
def command() -> None:
    """Submit cards to the referee, and approve or reject them.

    A card goes draft → submitted → approved or rejected. Editing it makes it a draft again.
    """


@command.command()
@click.option(
    "--state",
    "states",
    multiple=True,
    type=click.Choice([*REVIEW_STATES, "all"]),
    help="List cards in this state.  [default: submitted]",
)
@json_option
def queue(states: tuple[str, ...], as_json: bool) -> None:
    """List the cards that wait for a verdict, and how their figures compare with approved ones."""
    from deckbuilder.db.reviews import Reviews

    reviews = Reviews(open_library())
    cards = reviews.queue(REVIEW_STATES if "all" in states else states or ("submitted",))
    if as_json:
        print_json([_json(reviews, card) for card in cards])
    elif cards:
        print_table([["Card", "Kind", "State", "Figures", "Compared", "Last step"], *(_row(reviews, c) for c in cards)])
    else:
        warn("no such card" if states else "no card waits for a verdict", "")


@command.command()
@click.argument("name", metavar="CARD")
@version_option
@json_option
def show(name: str, edition: "Edition | None", as_json: bool) -> None:
    """Print a card's changes since its last approval, how it compares, and its comments."""
    from deckbuilder.db.reviews import Reviews

    library = open_library()
    reviews, card = Reviews(library), find_card(library, name, edition)
    if as_json:
        print_json(_json(reviews, card))
        return
    say(f"{card.name} ({' '.join(card.kinds)}): {card.review}")
    if card.script:
        say(card.script)
    changes, comparison = reviews.changes(card), reviews.comparison(card)
    _section(changes.heading, [str(difference) for difference in changes.differences])
    if comparison:
        _section(comparison.heading, [*map(str, comparison.spreads), f"Nearest: {comparison.nearest_words}"])
    if precedents := reviews.precedents(card):
        _section("Approved cards with a similar text", [f"{other.name}: {other.script}" for other in precedents])
    if history := reviews.history(card):
        _section("History", [f"{step.time.astimezone():%Y-%m-%d %H:%M}  {step}" for step in history])


def _add_step_command(verb: str, state: str, about: str, from_state: str) -> None:
    @command.command(verb, help=about)
    @click.argument("names", metavar="[CARD]...", nargs=-1)
    @click.option("--deck", help=f"Also every {from_state} card of this deck in the library.")
    @click.option("--all", "everything", is_flag=True, help=f"Every {from_state} card.")
    @click.option("-m", "--comment", default="", help="A comment for the other side.")
    @click.option("--by", metavar="NAME", help="Your name, which is remembered.")
    @version_option
    @json_option
    def run(
        names: tuple[str, ...],
        deck: str | None,
        everything: bool,
        comment: str,
        by: str | None,
        edition: "Edition | None",
        as_json: bool,
    ) -> None:
        from deckbuilder.db.reviews import Reviews

        if not (names or deck or everything):
            raise click.UsageError("Give a CARD, --deck or --all.")
        library = open_library()
        reviews = Reviews(library)
        others = reviews.queue([from_state]) if everything else []
        others += library.decklist(stored_deck(library, deck)).cards() if deck else []
        cards = [find_card(library, name, edition) for name in names]
        cards += [card for card in others if card.review == from_state]
        with library.transaction():
            if by is not None:
                reviews.sign_as(by)
            steps = reviews.move(list(dict.fromkeys(cards)), state, comment)
        if as_json:
            print_json([{"id": step.card.id, "name": step.card.name, "review": step.state} for step in steps])
            return
        for step in steps:
            say(f"{step.card.name}: {step}")
        if not steps:
            warn(f"there was nothing to {verb}", "")


_add_step_command("submit", "submitted", "Hand cards in for a verdict.", "draft")
_add_step_command("withdraw", "draft", "Make submitted cards drafts again.", "submitted")
_add_step_command("approve", "approved", "Approve submitted cards, as they are now.", "submitted")
_add_step_command("reject", "rejected", "Reject cards, which makes them an error in a role-play deck.", "submitted")


def _section(heading: str, lines: list[str]) -> None:
    say(f"\n{heading}")
    for line in lines:
        say(f"  {line}")


def _row(reviews: "Reviews", card: "Card") -> list[str]:
    comparison, history = reviews.comparison(card), reviews.history(card)
    figures = attack_and_defense(card) if card.is_monster else ""
    ranks = (
        ", ".join(f"{spread.label} above {spread.above}%" for spread in comparison.spreads[:2]) if comparison else ""
    )
    last = " ".join(str(history[-1]).split())[:60] if history else ""
    cells = (card.name, " ".join(card.kinds), card.review, figures, ranks, last)
    return [printable(cell) for cell in cells]


def _json(reviews: "Reviews", card: "Card") -> dict[str, Any]:
    from deckbuilder.formats.json_files import card_json

    changes, comparison = reviews.changes(card), reviews.comparison(card)
    return {
        "card": card_json(card),
        "since": changes.since or None,
        "changes": [difference._asdict() for difference in changes.differences],
        "comparison": comparison
        and {
            "group": comparison.group,
            "size": comparison.size,
            "figures": [
                {"figure": spread.label, "value": spread.value, "median": spread.median, "above": spread.above}
                for spread in comparison.spreads
            ],
            "nearest": [peer._asdict() for peer in comparison.nearest],
        },
        "history": [
            {"state": step.state, "by": step.by, "comment": step.comment, "time": step.time.isoformat()}
            for step in reviews.history(card)
        ],
    }
