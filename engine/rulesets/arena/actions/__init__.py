"""The table of the mover's actions, and the prompt that is made from it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from engine.protocol.events import GM
from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.text import phrase
from engine.rules.contract import END_ROUND
from engine.rules.toolkit.actions import Actions, Rule
from engine.rulesets.arena.actions.attacks import AimedShot, Burst, Knife, SnapShot
from engine.rulesets.arena.actions.items import HandOver, TakeItem, UseItem
from engine.rulesets.arena.actions.moving import EndRound, EndTurn, Freeze, LookAround, Move, TurnAround
from engine.rulesets.arena.actions.surroundings import Search, SwingDoor, TakeArtefact
from engine.rulesets.arena.actions.weapons import Draw, PickUp, Reload, Switch
from engine.rulesets.arena.conditions import supplies_from
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.state import State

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
_BURST = Burst("burst")
_AT_HAND = [
    SwingDoor("open_door", shuts=False),
    SwingDoor("close_door", shuts=True),
    Search("search", icon="crate"),
    TakeItem("take_item"),
    HandOver("hand_over"),
    TakeArtefact("take_artefact", icon="artefact"),
]
_RANKING = (
    *(
        "take_artefact",
        "draw",
        "knife",
        "aimed_shot",
        "burst",
        "snap_shot",
        "open_door",
        "search",
        "take_item",
    ),
    *("reload", "pick_up", "switch", "freeze", "look_around", "turn"),
)

_END_ROUND = EndRound(END_ROUND, icon="skip")
_BEASTS = ("move", "knife", "turn", "look_around", "end_turn", "open_door")
_MONSTERS = (*_BEASTS, "aimed_shot", "snap_shot", "burst", "reload", "freeze")
"""Those that have a natural weapon which strikes from afar."""

_END_TURN = Action(action="end_turn")
CLOSING = Prompt(
    phrase("arena-prompt-closing"),
    _END_TURN,
    [Option(_END_TURN.action, _END_ROUND.label, "end_turn", primary=True, hint=phrase("arena-hint-closing"))],
)
"""The GM is asked it in every round of a scene, so that the party cannot tell whether anybody has acted."""


@lru_cache(maxsize=256)
def actions_with(supplies: str) -> Actions[State]:
    """The table for a battle with those supplies. Each item that is not worn has an action.

    The options that come and go are last, so that the others keep their places.
    """
    if not supplies:
        return _table(_RULES)
    uses = [UseItem(item_id, item) for item_id, item in supplies_from(supplies).items.items() if item.aim]
    return _table([*_RULES, _BURST, *uses, *_AT_HAND])


def _table(rules: Sequence[Rule[State, Any, Any]]) -> Actions[State]:
    bodies = {
        "turn": rules,
        "monster": [rule for rule in rules if rule.name in _MONSTERS],
        "beast": [rule for rule in rules if rule.name in _BEASTS],
    }
    in_scenes = {f"{body} in a scene": [*listed, _END_ROUND] for body, listed in bodies.items()}
    return Actions(bodies | in_scenes, _RANKING)


def prompt_of(known: Knowledge) -> Prompt:
    if known.viewer == GM:
        return CLOSING
    key = "arena-prompt-wounded" if known.me.is_wounded(known.terms) else "arena-prompt"
    options = actions_with(known.terms.supplies).options(Decision(known))
    return Prompt(phrase(key, ap=known.ap), _END_TURN, options, budget="ap")
