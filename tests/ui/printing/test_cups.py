"""With CUPS, Qt's dialog hands the choice of pages to the print server."""

from types import SimpleNamespace

import pytest

from deckbuilder.ui.printing.printer import printer_for, send
from tests.print.measuring import pages_of, sheets
from tests.print.samples import DRAKE


@pytest.mark.parametrize(
    ("cards", "options", "whole"),
    [
        (19, [], True),
        (19, ["page-set", "all", "number-up", "1"], True),
        (19, ["page-ranges", "1,3", "page-set", "all"], False),
        (19, ["page-ranges", "1,2-7"], True),
        (19, ["page-set", "odd"], False),
        (9, ["page-set", "odd"], True),
        (9, ["page-set", "even"], False),
    ],
)
def test_a_deck_is_printed_only_if_cups_keeps_every_page(tmp_path, cards, options, whole):
    document = sheets([DRAKE] * cards)
    printer = printer_for(document)
    printer.setOutputFileName(str(tmp_path / "spooled.pdf"))
    printer.printEngine = lambda: SimpleNamespace(property=lambda key: options if key.value == 0xFE00 else None)
    assert send(document, printer) is whole
    assert len(pages_of(tmp_path / "spooled.pdf")) == len(document.pages)
