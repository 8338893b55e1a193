"""The sheets, measured in the finished PDF."""

import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from deckbuilder.errors import InputError
from deckbuilder.print.calibration import calibration
from deckbuilder.print.drawing import Size
from deckbuilder.print.pdf import pdf_bytes
from deckbuilder.print.settings import PrintSettings
from deckbuilder.print.sheets import plan
from tests.print.measuring import pages_of, picture, sheets
from tests.print.samples import DRAKE, GALLERY, monster

RED, GREEN, BLUE, YELLOW, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (255, 255, 255)


def overlap(a, b):
    return a.x < b.right - 0.01 and b.x < a.right - 0.01 and a.y < b.bottom - 0.01 and b.y < a.bottom - 0.01


@pytest.mark.parametrize(
    ("paper", "size", "count"),
    [
        ("a4", (210, 297), 9),
        ("letter", (215.9, 279.4), 9),
        ("legal", (215.9, 355.6), 12),
        ("a3", (420, 297), 18),
        ("100x190", (190, 100), 3),
    ],
)
def test_paper_lies_the_way_that_holds_most(paper, size, count):
    first, second = pages_of(sheets([DRAKE] * (count + 1), paper=paper))
    assert (first.width, first.height) == approx(size, abs=0.01)
    assert (len(first.filled(59, 86)), len(second.filled(59, 86))) == (count, 1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [(59, 86), (63, 88), (63.5, 88.9), (44, 67.5), (120, 70)])
def test_a_card_has_its_true_size_in_shape_and_in_ink(paper, size):
    (page,) = pages_of(sheets([DRAKE], paper=paper, card_size="{}x{}".format(*size), cut="none"))
    assert len(page.filled(*size)) == 1
    left, top, right, bottom = page.image(10).convert("L").point(lambda grey: grey < 128).getbbox()
    assert (right - left, bottom - top) == approx([side * 10 for side in size], abs=2)


@pytest.mark.parametrize("size", ["59x86", "63x88", "63.5x88.9"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_usual_cards_go_nine_to_a_page(size, paper):
    document = sheets([DRAKE] * 9, paper=paper, card_size=size)
    assert (len(document.pages), document.warnings) == (1, [])


def test_when_nine_do_not_fit_there_are_fewer_and_a_reason():
    document = sheets([DRAKE] * 9, paper="letter", card_size="63x88", bleed=1.5)
    first, _ = pages_of(document)
    assert len(first.filled(63, 88)) == len(first.filled(66, 91)) == 8
    for box in first.filled(66, 91):
        assert min(box.x, box.y, first.width - box.right, first.height - box.bottom) >= 5
    assert "8 to a page, not 9" in document.warnings[0]
    assert "three rows need 283 mm and Letter has 279.4" in document.warnings[0]


def test_a_card_too_large_for_the_paper_is_refused():
    with pytest.raises(InputError, match="does not fit on 60 × 90 mm paper with 5 mm margins"):
        sheets([DRAKE], paper="60x90")


def test_gap_and_bleed_are_as_set():
    (page,) = pages_of(sheets([DRAKE] * 4, gap=2, bleed=1))
    first, second, _, fourth = page.filled(59, 86)
    assert (second.x - first.right, fourth.y - first.bottom) == approx((4, 4), abs=0.02)
    image = page.image(10)
    assert max(image.getpixel(((first.right + 0.5) * 10, 500))) < 50
    assert image.getpixel(((first.right + 2) * 10, 500)) == WHITE


@given(*(st.floats(*limits) for limits in ((30, 90), (30, 120), (0, 20), (0, 10), (0, 5))))
def test_a_grid_keeps_its_margins_and_has_no_room_to_spare(width, height, margin, gap, bleed):
    grid = plan(Size(width, height), PrintSettings(margin=margin, gap=gap, bleed=bleed))
    boxes = [grid.box(place).inset(-bleed) for place in range(grid.capacity)]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert min(boxes[0].x, boxes[0].y) >= margin - 0.001
    assert (grid.page.width - boxes[-1].right, grid.page.height - boxes[-1].bottom) == approx(boxes[0][:2], abs=0.001)
    assert 2 * (boxes[0].x - margin) < boxes[0].width + gap
    assert 2 * (boxes[0].y - margin) < boxes[0].height + gap


@pytest.mark.parametrize("cut", ["marks", "lines"])
@pytest.mark.parametrize(("count", "gap", "bleed"), [(9, 0, 0), (4, 0, 0), (9, 3, 1), (5, 0, 1.5)])
def test_cutting_guides_are_vectors_of_a_set_width_outside_the_faces(cut, count, gap, bleed):
    (page,) = pages_of(sheets([DRAKE] * count, cut=cut, cut_width=0.3, gap=gap, bleed=bleed))
    cards, strokes = page.filled(59, 86), page.strokes()
    for box, width in strokes:
        assert width == approx(0.3, abs=0.005)
        assert not any(overlap(box.inset(-0.1), card.inset(-bleed)) for card in cards)
    upright = [box.x for box, _ in strokes if box.width < 0.01]
    level = [box.y for box, _ in strokes if box.height < 0.01]
    for card in cards:
        for guides, edge in ((upright, card.x), (upright, card.right), (level, card.y), (level, card.bottom)):
            assert sum(abs(guide - edge) < 0.02 for guide in guides) >= 2
    assert (min(box.y for box, _ in strokes) < 0.01) == (cut == "lines")


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_each_back_is_behind_its_front_and_only_the_backs_shift(tmp_path, flip, orientation):
    colours = {"Ant": RED, "Bee": GREEN, "Cat": BLUE, "Doe": YELLOW}
    for name, colour in colours.items():
        (tmp_path / f"{name}-back.png").write_bytes(picture(colour, corner=WHITE))
    cards = [monster(name) for name in colours]
    settings = {"backs": flip, "orientation": orientation}
    front, back = pages_of(sheets(cards, tmp_path, back_offset=(2, -1), **settings))
    assert front.filled(59, 86) == pages_of(sheets(cards, tmp_path, **settings))[0].filled(59, 86)
    # The sheet turns about its upright edge when that is the edge named.
    sideways = (flip == "long-edge") == (orientation == "portrait")
    image = back.image(2)
    for (name, colour), card, behind in zip(colours.items(), front.filled(59, 86), back.filled(59, 86), strict=True):
        assert overlap(front.find(name)[0], card)
        x, y = (front.width - card.right, card.y) if sideways else (card.x, front.height - card.bottom)
        assert behind[:2] == approx((x + 2, y - 1), abs=0.02)
        quarters = [image.getpixel(((x + right) * 2, (y + down) * 2)) for down in (20, 65) for right in (15, 45)]
        # Upright or turned right round, but never a mirror image.
        assert quarters == [WHITE, colour, colour, colour][:: 1 if sideways else -1]


def test_a_part_filled_last_sheet_has_its_back_on_the_other_side():
    *_, front, back = pages_of(sheets([DRAKE] * 10, backs="long-edge"))
    assert [box[:2] for box in front.filled(59, 86) + back.filled(59, 86)] == [
        approx((16.5, 19.5), abs=0.02),
        approx((134.5, 19.5), abs=0.02),
    ]


def test_the_calibration_sheet_has_true_rulers_and_shows_the_offset():
    front, back = pages_of(calibration(PrintSettings(back_offset=(2, -1))))
    lengths = {(round(box.width, 1), round(box.height, 1)) for box, _ in front.strokes()}
    assert {(100, 0), (0, 100)} <= lengths
    cross = next(box for box, _ in front.strokes() if round(box.width) == round(box.height) == 40)
    other = next(box for box, _ in back.strokes() if round(box.width) == round(box.height) == 6)
    assert other.centre == approx((210 - cross.centre[0] + 2, cross.centre[1] - 1), abs=0.02)
    assert "2 mm right and -1 mm down" in " ".join(back.text.split())


def test_the_pdf_asks_for_actual_size_and_holds_only_vectors_and_embedded_fonts():
    data = pdf_bytes(sheets(GALLERY).pages, "Test", "short-edge")
    assert b"/PrintScaling /None" in data
    assert b"/Duplex /DuplexFlipShortEdge" in data
    assert b"/Subtype /Image" not in data
    assert len(re.findall(rb"/BaseFont", data)) == data.count(b"/FontFile2") >= 5


def test_a_repeated_card_is_stored_once():
    one, many = (pdf_bytes(sheets([DRAKE] * count).pages) for count in (1, 90))
    assert one.count(b"/Subtype /Form") == many.count(b"/Subtype /Form")
    assert len(many) < len(one) * 1.3


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_that_several_cards_share_is_stored_once(tmp_path, kind):
    for name in ("Ant", "Bee"):
        (tmp_path / f"{name}.{kind.lower()}").write_bytes(picture(RED, (400, 300), kind))
    data = pdf_bytes(sheets([monster("Ant"), monster("Bee")] * 10, tmp_path).pages)
    assert data.count(b"/Subtype /Image") == 1
