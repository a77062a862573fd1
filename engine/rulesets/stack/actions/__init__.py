"""The table of actions, and the prompts that are made from it."""

from engine.protocol.prompt import Action, Prompt
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Actions
from engine.rulesets.stack.actions import declarations, spending
from engine.rulesets.stack.actions.standing import STANDING
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.lines import clash_line, declaration_line
from engine.rulesets.stack.state import State

_ATTACK = declarations.Attack("attack")
_DODGE = declarations.Defend("dodge")
_BLOCK = declarations.Defend("block", "shield")
_USUAL = (
    declarations.Wait("wait"),
    declarations.LetPass("let_pass", "wait", primary=True),
    declarations.Move("move"),
    declarations.PickUp("pick_up", primary=True),
    declarations.Stand("stand", "end_turn", primary=True),
)
_RARE = declarations.Distract("distract", "dice"), declarations.Flee("flee", "flag")
_SPENDINGS = (
    spending.Damage("damage", primary=True),
    spending.Carry("carry", "wait", primary=True),
    spending.Knockdown("knockdown"),
    spending.Grapple("grapple", "fist"),
    spending.Disarm("disarm"),
    spending.Withdraw("withdraw", "move"),
)
ACTIONS = Actions[State](
    {
        "dodge": (_ATTACK, _DODGE, *_USUAL, _BLOCK, *_RARE),
        "block": (_ATTACK, _BLOCK, *_USUAL, _DODGE, *_RARE),
        "spend": _SPENDINGS,
        "anytime": [*STANDING.values()],
    }
)


def prompt_of(decision: Decision) -> Prompt:
    known, position, about = decision.known, decision.position, decision.question.about
    name = "" if about is None else decision.other.name
    if decision.kind == "spend":
        title = phrase("stack-prompt-spend", margin=decision.margin, name=name)
        detail = [clash_line(position, *known.clashes[-1], known.rolls)]
    else:
        title = phrase(f"stack-prompt-{decision.question.kind}", name=name)
        detail = [] if about is None else [declaration_line(position, about, known.rolls.get(about, []))]
    budget = "margin" if decision.kind == "spend" else None
    return Prompt(title, default_of(decision), ACTIONS.options(decision), budget, detail)


def default_of(decision: Decision) -> Action:
    if decision.kind == "spend":
        return Action("damage" if decision.damage() else "carry")
    if decision.question.kind == "interrupt":
        return Action("let_pass")
    if decision.round.may_defend:
        return Action(decision.me.better_defence)
    target = decision.likeliest_target
    return Action("attack", {"target": target.id}) if target else Action("stand")
