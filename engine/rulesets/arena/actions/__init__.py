"""The table of the mover's actions, and the prompt that is made from it."""

from engine.protocol.prompt import Action, Prompt
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Actions
from engine.rulesets.arena.actions.attacks import AimedShot, Knife, SnapShot
from engine.rulesets.arena.actions.moving import EndTurn, Freeze, LookAround, Move, TurnAround
from engine.rulesets.arena.actions.weapons import Draw, PickUp, Reload, Switch
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.knowledge import Knowledge

_RULES = [
    Move("move", primary=True),
    Draw("draw"),
    AimedShot("aimed_shot"),
    SnapShot("snap_shot"),
    Knife("knife"),
    Reload("reload"),
    Switch("switch"),
    PickUp("pick_up"),
    TurnAround("turn"),
    LookAround("look_around"),
    Freeze("freeze"),
    EndTurn("end_turn", primary=True),
]
_URGENT = ("draw", "knife", "aimed_shot", "snap_shot", "reload", "pick_up", "switch")
ACTIONS = Actions({"turn": _RULES}, ranking=(*_URGENT, "freeze", "look_around", "turn"))

_END_TURN = Action(action="end_turn")


def prompt_of(known: Knowledge) -> Prompt:
    key = "arena-prompt-wounded" if known.terms.is_wounded(known.me.hp) else "arena-prompt"
    return Prompt(phrase(key, ap=known.ap), _END_TURN, ACTIONS.options(Decision(known)), budget="ap")
