"""The closed sets of words that scripts are written in, so that a misspelt one is a type error."""

from typing import Literal

EventKind = Literal[
    "summon", "summoning", "flip", "switch", "control", "set", "equip", "move", "counter", "draw", "damage", "gain",
    "activate", "resolved", "attack", "damage-step", "battle", "clash", "battled", "damage-step-end", "draw-phase",
    "standby", "main-phase", "battles-begin", "battles-over", "end", "surprise",
]  # fmt: skip
Ref = Literal[
    "", "self", "it", "that", "them", "aimed", "bearer", "listed", "targets", "first", "second", "each", "paid", "rest",
    "cause", "offered", "worn", "equipped", "materials", "attacker", "attacked", "foe",
]  # fmt: skip
State = Literal[
    "face-up", "face-down", "attack", "defense", "attached", "battling", "twin", "doomed", "attacking-directly",
    "second-to-attack", "damp", "seen", "normal-summonable", "summonable", "declared", "named", "yours", "fitting",
]  # fmt: skip
Moment = Literal[
    "your turn", "opponent's turn", "draw", "standby", "main", "main 1", "main 2", "battle phase", "end", "battle",
    "damage step", "damage calculation", "before attacks", "first move", "done", "possible",
]  # fmt: skip
Relation = Literal["is", "namesake", "mentioned", "attached", "wearing"]
Comparison = Literal["<", "<=", "=", ">=", ">"]
Span = Literal["calculation", "battle", "battle phase", "turn", "next turn", "start", "duel"]
Destination = Literal["graveyard", "banished", "hand", "your hand", "deck", "top", "bottom"]
Manner = Literal["", "destroy", "discard", "sacrifice", "detach"]
Negated = Literal["attack", "activation", "effect", "summon", "either", "battle phase", "it"]
