"""Sends a document to the system's printer at actual size."""

from PySide6.QtCore import QMarginsF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from deckbuilder.errors import Cancelled, InputError
from deckbuilder.print.document import Document
from deckbuilder.print.drawing import Size
from deckbuilder.progress import Progress, silent, tracked
from deckbuilder.ui.faces.painting import paint

_DUPLEX = {"long-edge": QPrinter.DuplexMode.DuplexLongSide, "short-edge": QPrinter.DuplexMode.DuplexShortSide}
# Drivers round their paper sizes.
_TOLERANCE = 1.0
# Qt has no public name for this key. Its value lists the names and values of the options that go to CUPS, in turn.
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)


def printer_for(document: Document) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageSize(QPageSize(QSizeF(*sorted(document.pages[0].size)), QPageSize.Unit.Millimeter))
    printer.setDuplex(_DUPLEX.get(document.flip, QPrinter.DuplexMode.DuplexNone))
    _turn(printer, document.pages[0].size)
    return printer


def send(document: Document, printer: QPrinter, progress: Progress = silent) -> bool:
    """Prints the pages that the printer's dialog asked for, and says whether those were all."""
    ranges = printer.pageRanges()
    pages = [page for at, page in enumerate(document.pages, 1) if ranges.isEmpty() or ranges.contains(at)]
    whole = len(pages) == len(document.pages) and _cups_keeps_all(printer, len(pages))
    if not pages:
        raise InputError(f"none of those pages exists; there are {len(document.pages)}")
    pages *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    printer.setFullPage(True)
    printer.setPageMargins(QMarginsF())
    paper = _turn(printer, pages[0].size)
    if any(wanted > side + _TOLERANCE for wanted, side in zip(pages[0].size, paper, strict=True)):
        raise InputError(
            f"the pages are {pages[0].size} and the printer's paper is {paper}; choose the same paper for both"
        )
    painter = QPainter()
    if not painter.begin(printer):
        raise InputError(f"{printer.outputFileName() or printer.printerName()}: cannot be printed to")
    try:
        for count, page in enumerate(tracked(pages, "Printing", progress, 1)):
            if count:
                paper = _turn(printer, page.size)
                printer.newPage()
            painter.resetTransform()
            painter.scale(printer.logicalDpiX() / 25.4, printer.logicalDpiY() / 25.4)
            # Centred, so that backs meet their fronts on larger paper too.
            painter.translate((paper.width - page.size.width) / 2, (paper.height - page.size.height) / 2)
            paint(painter, page)
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()
    return whole


def send_with_progress(parent: QWidget, document: Document, printer: QPrinter) -> bool:
    """On the window's thread, to which the fonts of the faces belong."""
    waiting = QProgressDialog("Printing…", "Cancel", 0, 1, parent, minimumDuration=400)
    waiting.setWindowModality(Qt.WindowModality.WindowModal)

    def progress(stage: str, done: int, total: int) -> None:
        waiting.setMaximum(total)
        waiting.setValue(done)
        if waiting.wasCanceled():
            raise Cancelled

    try:
        return send(document, printer, progress)
    except Cancelled:
        return False
    finally:
        waiting.reset()
        waiting.deleteLater()


def _cups_keeps_all(printer: QPrinter, count: int) -> bool:
    """Qt's dialog leaves a list of pages, and odd or even ones, to CUPS, and then says that all pages are wanted."""
    words = printer.printEngine().property(_CUPS_OPTIONS) or []
    options = dict(zip(words[::2], words[1::2], strict=False))
    ranges, page_set = QPageRanges.fromString(options.get("page-ranges", "")), options.get("page-set")
    return all(
        (ranges.isEmpty() or ranges.contains(number)) and page_set != ("even" if number % 2 else "odd")
        for number in range(1, count + 1)
    )


def _turn(printer: QPrinter, page: Size) -> Size:
    """Lays the paper the way that the page lies, and returns its size."""
    wide = page.width > page.height
    printer.setPageOrientation(QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait)
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
    return Size(round(paper.width(), 1), round(paper.height(), 1))
