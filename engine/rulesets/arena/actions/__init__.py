"""The table of the mover's actions, from which the prompt is made and an answer is carried out."""

from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.actions.attacks import AimedShot, Knife, SnapShot
from engine.rulesets.arena.actions.base import ArenaAction
from engine.rulesets.arena.actions.moving import EndTurn, Move, TurnAround
from engine.rulesets.arena.actions.situation import situation_of
from engine.rulesets.arena.actions.watching import Freeze, LookAround
from engine.rulesets.arena.actions.weapons import Draw, PickUp, Reload, Switch
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.state import State

ACTIONS: dict[str, ArenaAction] = {
    action.name: action
    for action in (
        *(Move(), Draw(), AimedShot(), SnapShot(), Knife(), Reload()),
        *(Switch(), PickUp(), TurnAround(), LookAround(), Freeze(), EndTurn()),
    )
}
"""In the order of the prompt."""

MOST_PRIMARY = 4
"""Besides those that are always primary."""

_BY_RANK = sorted((action for action in ACTIONS.values() if action.rank), key=lambda action: action.rank)
_END_TURN = Action(action="end_turn")


def prompt_for(known: Knowledge) -> Prompt:
    situation = situation_of(known)
    forms = {action: action.forms(situation) for action in ACTIONS.values()}
    useful = [action for action in _BY_RANK if forms[action].plain.enabled and action.is_useful(situation)]
    primary = useful[:MOST_PRIMARY]
    wounded = known.terms.is_wounded(known.me.hp)
    return Prompt(
        title=phrase("arena-prompt-wounded" if wounded else "arena-prompt", ap=known.ap),
        default=_END_TURN,
        options=[form.primary if action in primary else form.plain for action, form in forms.items()],
        budget="ap",
    )


def options_named(known: Knowledge, name: str) -> list[Option]:
    """The one option of that name, if there is one, for an answer to be checked against."""
    return [ACTIONS[name].forms(situation_of(known)).plain] if name in ACTIONS else []


def carry_out(state: State, context: ActionContext, answer: Action) -> None:
    """Leaves the mover with no action points if the action ends their turn."""
    action = ACTIONS[answer.action]
    if not action.pays_by_step:
        state.turn.pay(action.cost(state.terms, state.turn.ap))
    action.carry_out(state, context, answer.args)
