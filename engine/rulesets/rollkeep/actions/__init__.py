"""The table of actions, and the prompts that are made from it."""

from itertools import starmap

from engine.protocol.prompt import Action, Prompt
from engine.protocol.slate import Tap
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Actions
from engine.rulesets.rollkeep.actions.defences import AllOut, OneGuard, Split
from engine.rulesets.rollkeep.actions.drafting import Add, AddRaise, Declare
from engine.rulesets.rollkeep.actions.endings import Attack, Charge, Pass, PickUp, Roll
from engine.rulesets.rollkeep.actions.tweaks import Even, Move, Remove, Select, ShiftDie, ShiftRaise
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence, HeroTurn, SquadTurn, usual_guard
from engine.rulesets.rollkeep.defence import FIRST_DEFENCE
from engine.rulesets.rollkeep.fighter import Skill
from engine.rulesets.rollkeep.forecasts import easiest
from engine.rulesets.rollkeep.slates import slate_of
from engine.rulesets.rollkeep.state import State

BUDGET = "dice"
MOST_OPEN_PARTS = 2

_GUARDS = OneGuard("parry", "shield"), OneGuard("footwork", "dodge")
_DEFENCES = *_GUARDS, AllOut("all_out", "bolt"), Split("split", "shield")
_PASS = Pass("pass", "end_turn")
_ENDINGS = PickUp("pick_up"), _PASS, Attack("attack", "sword"), Roll("roll", "dice")
_ICONS: dict[Skill, str] = {
    "attack": "sword",
    "beat": "axe",
    "bind": "spear",
    "disarm": "dagger",
    "trip": "move",
}
_ADDING = *starmap(Add, _ICONS.items()), AddRaise(), *starmap(Declare, _ICONS.items())
_FIGURES = (
    ShiftDie("fewer", "−", "die", -1),
    ShiftDie("more", "+", "die", 1),
    ShiftRaise("lower", "−5", "raise", -1),
    ShiftRaise("raise", "+5", "raise", 1),
)
_EARLIER, _LATER = Move("earlier", "↑", "earlier", -1), Move("later", "↓", "later", 1)
_REMOVE, _SELECT = Remove("remove", "✕", "remove"), Select("select", "✎", "select")
_TWEAKS = *_FIGURES, _EARLIER, _LATER, _REMOVE, _SELECT, Even("even", "dice")
ACTIONS = Actions[State](
    {
        "first_defence": _DEFENCES,
        "hero": (*_DEFENCES, *_ADDING, *_TWEAKS, *_ENDINGS),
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
    taps = [_taps(decision, place) for place in range(len(decision.draft))]
    slates = [slate_of(decision, taps)] if taps else []
    return Prompt(phrase(f"rollkeep-prompt-{stage}"), default, options, BUDGET, slates=slates)


def _taps(turn: HeroTurn, place: int) -> list[Tap]:
    if len(turn.draft) > MOST_OPEN_PARTS and place != turn.selected:
        return [_SELECT.tap(turn, place)]
    return [tweak.tap(turn, place) for tweak in (*_FIGURES, _EARLIER if place else _LATER, _REMOVE)]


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
