"""The table of actions, and the prompt that is made from it."""

from engine.protocol.events import Line
from engine.protocol.order import FOLLOW
from engine.protocol.prompt import Action, Prompt
from engine.protocol.text import Text, phrase
from engine.rules.toolkit.actions import Actions
from engine.rulesets.frames.actions.ahead import ANYTIME, Follow
from engine.rulesets.frames.actions.aiming import Activate, Attack, Demolish
from engine.rulesets.frames.actions.dice import Accept, AssignDie, Fire, Move, Spot, Stay
from engine.rulesets.frames.actions.hits import Lose, Step, Suffer
from engine.rulesets.frames.actions.rounds import Deploy, Hasten, Pass, Place, Wait
from engine.rulesets.frames.advice.aims import activating
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.deployment import places_a_base, undeployed
from engine.rulesets.frames.scores import leader, leads
from engine.rulesets.frames.slates import slates_of
from engine.rulesets.frames.state import State
from engine.rulesets.frames.systems import SLOTS

_AIMING = [
    Follow(FOLLOW, "flag", primary=True),
    Attack("attack", "target", primary=True),
    Activate("activate", "move"),
    Demolish("demolish", "barricade"),
]
_ACCEPT = Accept("accept", "dice", primary=True)
_MOVING = [_ACCEPT, Move("move", primary=True), Stay("stay", "end_turn")]
_SPOT = Spot("spot", "eye")
_DICE = [AssignDie(slot) for slot in SLOTS]

ACTIONS = Actions[State](
    {
        "place": [Place("place", "mech", primary=True), Deploy("deploy", "flag", primary=True)],
        "pick": [*_AIMING, Pass("pass", "wait", primary=True)],
        "aim": _AIMING,
        "guard": [_ACCEPT, *_DICE],
        "dice": [*_MOVING, Fire("fire", "target"), _SPOT, *_DICE],
        "move": [*_MOVING, _SPOT],
        "wound": [Suffer("suffer", "shield", primary=True), Lose("lose", "wrench"), Step("step", "move")],
        "clock": [Hasten("hasten", "clock", primary=True), Wait("wait", primary=True)],
        "anytime": ANYTIME,
    }
)


def prompt_of(decision: Decision) -> Prompt:
    title, detail = _words(decision)
    lines = [Line(detail)] if detail else []
    options = ACTIONS.options(decision)
    return Prompt(title, default_of(decision), options, detail=lines, slates=slates_of(decision))


def default_of(decision: Decision) -> Action:
    match decision.kind:
        case "place":
            return Action("deploy")
        case "pick" | "aim" if decision.has_order:
            return Action(FOLLOW)
        case "pick" | "aim":
            frame, aims = max(decision.aims, key=lambda rated: rated[1][0].worth if rated[1] else 0)
            return activating(frame, aims[0].aim if aims else None)
        case "guard" | "dice" | "move":
            return Action("accept")
        case "wound":
            return Action("suffer")
        case "clock":
            return Action("hasten" if leads(decision.position, decision.seat) else "wait")


def _words(decision: Decision) -> tuple[Text, Text | None]:
    """The question, and what has to be read before answering it."""
    position = decision.position
    match decision.kind:
        case "place":
            _, piece = position.placings[0]
            rule = phrase(f"frames-rule-{piece}")
            if places_a_base(position):
                return phrase("frames-prompt-base"), rule
            return phrase("frames-prompt-frame", frame=undeployed(position, decision.seat)[0].name), rule
        case "pick":
            return _with_rockets(decision, phrase("frames-prompt-pick")), None
        case "wound":
            hits = position.wounds[0].hits
            return phrase("frames-prompt-wound", frame=position.wounded.name, hits=hits), None
        case "clock":
            title = phrase("frames-prompt-clock", clock=position.clock)
            if leads(position, decision.seat):
                return title, phrase("frames-clock-ahead")
            return title, phrase("frames-clock-behind", name=leader(position).name)
    title = phrase(f"frames-prompt-{decision.kind}", frame=position.actor.name)
    if decision.kind == "guard" and len(position.turns) > 1:
        attacker = position.frame(position.turns[0].tag).name
        attack = position.turns[0].value("attack")
        return title, phrase("frames-danger", frame=attacker, attack=attack, spot=position.actor.spot)
    if decision.kind == "aim":
        return _with_rockets(decision, title), phrase("frames-rule-called")
    return title, None


def _with_rockets(decision: Decision, title: Text) -> Text:
    return phrase("frames-with-rockets", title=title, rockets=decision.rockets)
