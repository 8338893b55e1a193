"""A line of materials, as the kind of monster that it stands on needs it."""

from deckbuilder.language.shape import Misfit, Shape
from deckbuilder.script.abilities import Script
from deckbuilder.script.materials import Materials
from deckbuilder.script.selectors import merge
from deckbuilder.script.terms import Cards
from deckbuilder.script.values import replace

_MOST_FUSED = 10


def with_materials(script: Script, line: Materials, shape: Shape) -> Script:
    if script.materials or script.procedure:
        raise Misfit("the materials are already listed")
    if shape.fusion:
        return replace(script, materials=_one_by_one(line))
    if not shape.procedure:
        raise Misfit("only a Fusion, Synchro, Xyz or Link monster has materials")
    if any(part.cards.whose or set(part.cards.places) - {"field"} for part in line.parts):
        raise Misfit("its materials have to be monsters that you control")
    return replace(script, procedure=line)


def _one_by_one(line: Materials) -> tuple[Cards, ...]:
    if line.same or line.different or any(part.least != part.most for part in line.parts):
        raise Misfit("a fusion needs a fixed number of materials, each described by itself")
    each = [part.cards for part in line.parts for _ in range(part.least)]
    if not 1 < len(each) <= _MOST_FUSED:
        raise Misfit(f"a fusion takes 2 to {_MOST_FUSED} materials")
    for index, included in enumerate(line.including):
        if (both := merge(each[index], included)) is None:
            raise Misfit("no material can be what it has to include")
        each[index] = both
    return tuple(each)
