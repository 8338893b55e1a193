"""Plain words for steps and for effects that last."""

from dataclasses import replace
from typing import assert_never

from deckbuilder.cards.names import counted
from deckbuilder.language.render.moments import say_trigger, say_until
from deckbuilder.language.render.things import (
    possessive,
    say_amount,
    say_cards,
    say_conditions,
    say_figure,
    say_player,
)
from deckbuilder.script import effects as fx
from deckbuilder.script.abilities import rewritten
from deckbuilder.script.rule_names import CARD_RULES, PLAYER_RULES
from deckbuilder.script.terms import Amount, Cards, Formula

_DESTINATIONS = {
    "graveyard": "to the graveyard",
    "banished": "into banishment",
    "hand": "to the owner's hand",
    "your hand": "into your hand",
    "deck": "into the owner's deck, which is shuffled",
    "top": "to the top of the owner's deck",
    "bottom": "to the bottom of the owner's deck",
}
_MODES = {"attack": "in attack mode", "defense": "in defence mode", "other": "to the other mode", "": ""}
_MODES["either"] = "in attack mode or face down in defence mode"


def say_steps(steps: fx.Steps) -> str:
    said = ""
    for before, step in zip((None, *steps), steps, strict=False):
        said += ("" if before is None else ", " if isinstance(before, fx.Then) else "; ") + _step(step)
    return said


def say_lasting(lasting: fx.Lasting) -> str:
    until = f", {say_until(lasting.until)}" if lasting.until else ""
    proviso = f", as long as {say_conditions(lasting.conditions)}" if lasting.conditions else ""
    return _effect(lasting.effect) + until + proviso


def _effect(effect: fx.Effect) -> str:
    match effect:
        case fx.Boost():
            return _boost(effect)
        case fx.CardRule(rule, cards, against, amount, cost):
            limit = f" (concerning {say_cards(against, '')})" if against else f" [{say_steps(cost)}]" if cost else ""
            return f"{say_cards(cards)} {CARD_RULES[rule]}{f' ({say_amount(amount)})' if amount else ''}{limit}"
        case fx.PlayerRule(rule, player, about, amount):
            who = "this card's player" if player in ("you", "actor") else say_player(player)
            limit = f" (concerning {say_cards(about, '')})" if about else ""
            return f"{who} {PLAYER_RULES[rule]}{f' ({amount})' if amount else ''}{limit}"
        case fx.Becomes(cards, field, value, besides):
            return f"the {field} of {say_cards(cards)} is {'also ' * besides}{value or 'the declared one'}"
        case fx.Instead(trigger, steps, to):
            outcome = f"it goes {_DESTINATIONS[to]}" if to else f"[{say_steps(steps)}]" if steps else "nothing happens"
            return f"{say_trigger(trigger)}, {outcome} instead"
        case fx.Landscape(terrain, bonus):
            return f"the whole field is {terrain}" + (f", with a flat bonus of {bonus}" if bonus else "")
        case _:
            assert_never(effect)


def _boost(boost: fx.Boost) -> str:
    cards, figure, amount = say_cards(boost.cards), say_figure(boost.figure), boost.amount
    if boost.operator == "%" and amount in (50, 200):
        return f"the {figure} of {cards} is {'halved' if amount == 50 else 'doubled'}"
    if boost.operator != "+":
        return f"the {figure} of {cards} becomes {say_amount(amount)}{'% of itself' * (boost.operator == '%')}"
    if isinstance(amount, int):
        return f"{cards} has {abs(amount)} {'more' if amount >= 0 else 'less'} {figure}"
    if isinstance(amount, Formula) and (amount.left, amount.operator) == (0, "-"):
        return f"{cards} has less {figure} by {say_amount(amount.right)}"
    return f"{cards} has more {figure} by {say_amount(amount)}"


def _arrival(arrival: fx.Arrival) -> str:
    side = f"on {possessive(arrival.side)} side" if arrival.side != "actor" else ""
    return "".join(f" {part}" for part in ("face down" * arrival.face_down, _MODES[arrival.mode], side) if part)


def _life(step: fx.ChangeLife) -> str:
    amount, player = say_amount(step.amount), say_player(step.player)
    if step.how == "set":
        return f"{possessive(step.player)} life becomes {amount}"
    verb, noun = ("take", "damage") if step.how == "damage" else (step.how, "life")
    what = f"{amount} {noun}" if isinstance(step.amount, int) else f"{noun} equal to {amount}"
    return f"{verb} {what}" if player == "you" else f"{player} {verb}s {what}"


def _counters(amount: Amount | None, kind: str) -> str:
    noun = f"{kind} counter".strip()
    if amount is None:
        return f"all {noun}s"
    return counted(amount, noun) if isinstance(amount, int) else f"as many {noun}s as {say_amount(amount)}"


def _option(option: fx.Option) -> str:
    proviso = f"if {say_conditions(option.conditions)}, " if option.conditions else ""
    return f"[{proviso}{say_steps(option.setup + option.steps)}]"


def _send(step: fx.Send) -> str:
    verb = " and ".join(filter(None, (step.how, "banish" * (step.to == "banished"))))
    if not verb:
        return f"move {say_cards(step.cards)} {_DESTINATIONS[step.to]}"
    return f"{verb} {say_cards(step.cards)}{' face down' * step.face_down}"


def _step(step: fx.Step) -> str:
    match step:
        case fx.Lasting():
            return say_lasting(step)
        case fx.Choose(cards, targeting):
            return f"{'target' if targeting else 'choose'} {say_cards(cards)}"
        case fx.Send():
            return _send(step)
        case fx.Draw(amount):
            many = counted(amount, "card") if isinstance(amount, int) else f"as many cards as {say_amount(amount)}"
            return f"draw {many}"
        case fx.ChangeLife():
            return _life(step)
        case fx.Summon(cards, arrival, proper, returning):
            how = ", whatever its summoning conditions" if proper and cards.ref != "self" and not returning else ""
            return f"{'bring back' if returning else 'Special Summon'} {say_cards(cards)}{_arrival(arrival)}{how}"
        case fx.MakeTokens(token, amount, arrival):
            traits = ", ".join((*token.attributes, *token.types, f"level {token.level}"))
            figures = f"ATK {token.attack}, DEF {token.defense}"
            return f'create {say_amount(amount)} × "{token.name}" ({traits}, {figures}){_arrival(arrival)}'
        case fx.NormalSummon(cards, sacrifices, extra, may_set):
            how = "" if sacrifices is None else f" with {counted(sacrifices, 'sacrifice')}"
            return f"Normal Summon {'or Set ' * may_set}{say_cards(cards)}{how}{', besides the usual one' * extra}"
        case fx.Fuse(monster, materials, to):
            fate = ", which are banished" if to == "banished" else ""
            return f"Fusion Summon {say_cards(monster, 'a')} out of {say_cards(materials, '')}{fate}"
        case fx.Ritual(monster, sacrifices, levels, exactly):
            total = f"{'exactly' if exactly else 'at least'} {levels or 'its level'}"
            offered = f"{say_cards(sacrifices, '')} whose levels add up to {total}"
            return f"Ritual Summon {say_cards(monster, 'a')} by sacrificing {offered}"
        case fx.Turn(cards, mode, face, quietly):
            words = ("put", say_cards(cards), face and f"face {face}", _MODES[mode], "without flip effects" * quietly)
            return " ".join(filter(None, words))
        case fx.GiveControl(cards, player):
            return f"hand control of {say_cards(cards)} to {say_player(player)}"
        case fx.SwapControl(first, second):
            return f"swap the control of {say_cards(first)} and {say_cards(second)}"
        case fx.Equip(cards, host):
            return f"attach {say_cards(cards)} to {say_cards(host)}"
        case fx.SetCard(cards):
            return f"set {say_cards(cards)} face down"
        case fx.Negate("battle phase"):
            return "end the Battle Phase"
        case fx.Negate(what):
            return f"cancel the {'summon or activation' if what == 'either' else what}"
        case fx.Redirect(cards):
            return f"the attack goes to {say_cards(cards) if cards else 'the player'} instead"
        case fx.AddCounters(cards, amount, kind, most):
            return f"put {_counters(amount, kind)} on {say_cards(cards)}" + (f", up to {most} in all" if most else "")
        case fx.RemoveCounters(cards, amount, kind):
            return f"take {_counters(amount, kind)} off {say_cards(cards, '')}"
        case fx.Look(cards, public):
            return f"{'show everyone' if public else 'look at'} {say_cards(cards)}"
        case fx.Arrange(cards):
            return f"put {say_cards(cards)} back on the deck in any order"
        case fx.Dig(cards):
            return f"turn up cards from the deck until one is {say_cards(cards, 'a')}"
        case fx.Shuffle(player):
            return f"shuffle {possessive(player)} deck"
        case fx.Chance(what, times):
            act = "roll a die, counting the pips" if what == "die" else "toss a coin, counting heads or right calls"
            return act + (f", {times} times" if times > 1 else "")
        case fx.Declare(field, most, unit):
            if field == "number":
                return f"choose a {f'multiple of {unit}' if unit > 1 else 'number'} up to {say_amount(most)}"
            return f"declare one {field}"
        case fx.Reshape(old, new, count, beside):
            zones = f"{count or 'all'} {old} zone{'s' * (count != 1)}".replace("  ", " ")
            return f"turn {zones}{f' beside the {new}' * beside} into {new}"
        case fx.Dampen(terrain):
            return f"dampen all {terrain} zones"
        case fx.RaiseMaze():
            return "raise the maze"
        case fx.Win():
            return "win the duel"
        case fx.If(conditions, steps, otherwise):
            rest = f", otherwise [{say_steps(otherwise)}]" if otherwise else ""
            return f"if {say_conditions(conditions)}, [{say_steps(steps)}]{rest}"
        case fx.May(steps):
            return f"optionally [{say_steps(steps)}]"
        case fx.As(player, steps):
            theirs = rewritten(steps, Cards, lambda each: replace(each, whose="own") if each.whose == "actor" else each)
            return f"have {say_player(player)} [{say_steps(steps if player == 'you' else theirs)}]"
        case fx.Later(trigger, steps, count, next_turn, this_turn):
            which = f" (time no. {count})" if count > 1 else " (not this turn)" if next_turn else ""
            if trigger.each:
                which = f" (each time{f', {count} times' * (count > 1)}{' this turn' * this_turn})"
            return f"later, {say_trigger(trigger)}{which}, [{say_steps(steps)}]"
        case fx.OneOf(options):
            return "pick one of " + " or ".join(map(_option, options))
        case fx.Then():
            return "after that"
        case fx.Attach(cards, host):
            return f"attach {say_cards(cards)} to {say_cards(host)} as material"
        case _:
            assert_never(step)
