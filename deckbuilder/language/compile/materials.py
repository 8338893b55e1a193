"""A line of materials, as the kind of monster that it stands on needs it."""

from deckbuilder.language.shape import Misfit, Shape
from deckbuilder.script.abilities import Script
from deckbuilder.script.materials import Materials
from deckbuilder.script.values import replace

_MOST_FUSED = 10


def with_materials(script: Script, line: Materials, shape: Shape) -> Script:
    if script.procedure:
        raise Misfit("the materials are already listed")
    if shape.fusion:
        return replace(script, procedure=_fused(line))
    if not shape.procedure:
        raise Misfit("only a Fusion, Synchro, Xyz or Link monster has materials")
    if any(part.cards.whose or set(part.cards.places) - {"field"} for part in line.parts):
        raise Misfit("its materials have to be monsters that you control")
    return replace(script, procedure=line)


def _fused(line: Materials) -> Materials:
    if not 1 < sum(part.least for part in line.parts) <= _MOST_FUSED:
        raise Misfit(f"a fusion takes 2 to {_MOST_FUSED} materials")
    return replace(line, fused=True)
