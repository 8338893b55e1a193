"""The step by which an effect makes a Normal Summon. It needs `playing`, which the other steps come before."""

from deckbuilder.games.duel_monsters import verbs
from deckbuilder.games.duel_monsters.actions import playing
from deckbuilder.games.duel_monsters.effects.picking import candidates, reachable
from deckbuilder.games.duel_monsters.effects.runner import carries_out, report, succeeded
from deckbuilder.games.duel_monsters.model.card_definition import MONSTER
from deckbuilder.games.duel_monsters.model.state import Scope, Table
from deckbuilder.games.duel_monsters.summon.placement import MODE_NAMES
from deckbuilder.games.protocol import NOBODY, Action
from deckbuilder.script.effects import NormalSummon


def _ways(table: Table, scope: Scope, step: NormalSummon) -> list[Action]:
    if table.board.why_no_play() or (not step.extra and MONSTER in playing.spent_kinds(table)):
        return []
    postures = playing.POSTURES[table.rules.summon.face_down] if step.may_set else tuple(MODE_NAMES)
    postures = tuple(each for each in postures if each != verbs.IN_DEFENSE or table.rules.summon.face_up_defence)
    return [
        Action(verbs.PLAY, uid, NOBODY, posture)
        for uid in candidates(table, scope, step.cards, reachable)
        for posture in postures
        if table.where[uid] == "hand" and not playing.why_no_summon(table, uid, posture in MODE_NAMES, step.sacrifices)
    ]


@carries_out(NormalSummon, lambda table, scope, step: bool(_ways(table, scope, step)))
def _normal_summon(table: Table, step: NormalSummon) -> None:
    if ways := _ways(table, table.scope, step):
        table.ask(table.scope.actor, "Choose the monster and how it comes.", ways, (_summon, step))
    else:
        succeeded(table, False)


def _summon(table: Table, action: Action, step: NormalSummon) -> None:
    table.played += () if step.extra else (MONSTER,)
    report(table, (action.card,))
    needed = playing.sacrifices_now(table, action.card) if step.sacrifices is None else step.sacrifices
    playing.summon_normally(table, action.card, action.option, needed)
