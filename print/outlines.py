"""Plain geometry for display lists. Outlines are tuples, so `+` joins them into one shape."""

import math
from collections.abc import Iterable

from deckbuilder.print.drawing import Box, Outline

Point = tuple[float, float]
# How far from a corner a cubic's handle lies, as a share of the radius, for a quarter circle.
HANDLE = 1 - 0.5523


def polygon(points: Iterable[Point]) -> Outline:
    return (tuple(points),)


def line(x1: float, y1: float, x2: float, y2: float) -> Outline:
    return (((x1, y1), (x2, y2)),)


def dashes(start: Point, end: Point, length: float = 1.5) -> Outline:
    steps = max(1, round(math.dist(start, end) / length)) | 1
    dx, dy = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
    return tuple(
        ((start[0] + dx * step, start[1] + dy * step), (start[0] + dx * (step + 1), start[1] + dy * (step + 1)))
        for step in range(0, steps, 2)
    )


def rectangle(box: Box, radius: float = 0, lower_radius: float | None = None) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    upper, lower = radius, radius if lower_radius is None else lower_radius
    if not upper and not lower:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    high, low = upper * HANDLE, lower * HANDLE
    return (
        (
            (left + upper, top),
            (right - upper, top),
            (right - high, top, right, top + high, right, top + upper),
            (right, bottom - lower),
            (right, bottom - low, right - low, bottom, right - lower, bottom),
            (left + lower, bottom),
            (left + low, bottom, left, bottom - low, left, bottom - lower),
            (left, top + upper),
            (left, top + high, left + high, top, left + upper, top),
        ),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    (contour,) = rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)
    return (contour[::2],)


def chamfered(box: Box, cut: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return polygon([*upper, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)])


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a distance and a bearing, clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45, turn: float = 0) -> Outline:
    return polygon(
        polar(x, y, radius * (waist if step % 2 else 1), turn + step * 180 / points) for step in range(2 * points)
    )


def regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> Outline:
    return polygon(polar(x, y, radius, turn + side * 360 / sides) for side in range(sides))


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(contour for outline in outlines for contour in outline)
