"""The table of actions, and the prompts that are made from it."""

from engine.protocol.prompt import Action, Prompt
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Actions
from engine.rulesets.rollkeep.actions.defences import AllOut, OneGuard, Split
from engine.rulesets.rollkeep.actions.drafting import AddPart, Even, Remove, ShiftDie, ShiftRaise
from engine.rulesets.rollkeep.actions.endings import Attack, Charge, Pass, PickUp, Roll
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence, SquadTurn, usual_guard
from engine.rulesets.rollkeep.defence import FIRST_DEFENCE
from engine.rulesets.rollkeep.drafts import has_slate, with_plain_attack
from engine.rulesets.rollkeep.forecasts import easiest
from engine.rulesets.rollkeep.slates import slate_of
from engine.rulesets.rollkeep.state import State

BUDGET = "dice"

_GUARDS = OneGuard("parry", "shield"), OneGuard("footwork", "dodge")
_DEFENCES = *_GUARDS, AllOut("all_out", "bolt"), Split("split", "shield")
_ENDINGS = Roll("roll", "dice"), Attack("attack", "sword"), PickUp("pick_up")
_PASS = Pass("pass", "end_turn")
_TRICKS = (
    AddPart("beat", "axe"),
    AddPart("bind", "spear"),
    AddPart("disarm", "dagger"),
    AddPart("trip", "move"),
)
_TWEAKS = (
    ShiftDie("fewer", "−", -1),
    ShiftDie("more", "+", 1),
    ShiftRaise("lower", "↓", -1),
    ShiftRaise("raise", "↑", 1),
    Remove("remove", "✕"),
)
_DRAFTING = AddPart("attack", "sword"), *_TRICKS, *_TWEAKS, Even("even", "dice")
ACTIONS = Actions[State](
    {
        "first_defence": _DEFENCES,
        "hero": (*_DEFENCES, *_ENDINGS, _PASS, *_DRAFTING),
        "squad": (Charge("charge", "fist"), _PASS),
        "anytime": [FIRST_DEFENCE],
    }
)


def prompt_of(decision: Decision) -> Prompt:
    default, options = default_of(decision), ACTIONS.options(decision)
    if isinstance(decision, FirstDefence):
        return Prompt(phrase("rollkeep-prompt-first-defence"), default, options)
    if isinstance(decision, SquadTurn):
        return Prompt(phrase("rollkeep-prompt-charge", name=decision.squad.name), default, options)
    stage = "draft" if decision.draft else "attack" if decision.defended else "defence"
    taps = [(place, tweak.tap(place)) for tweak in _TWEAKS for place in tweak.places(decision)]
    slates = [slate_of(with_plain_attack(decision), taps)] if has_slate(decision) else []
    return Prompt(phrase(f"rollkeep-prompt-{stage}"), default, options, BUDGET, slates=slates)


def default_of(decision: Decision) -> Action:
    if isinstance(decision, SquadTurn):
        return Action("charge", {"target": easiest(decision.foes, decision.spoiled_tn).id})
    if isinstance(decision, FirstDefence):
        return Action(usual_guard(decision.hero))
    if decision.hero.disarmed and not decision.draft:
        return Action("pick_up")
    if decision.spare < 0:
        return Action("even")
    return Action("roll" if decision.foes else "pass")
