"""The question that a player is asked."""

from engine.protocol.events import Line
from engine.protocol.prompt import Prompt
from engine.protocol.text import Text, phrase
from engine.rulesets.frames.actions import default_of, options_of
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.deployment import places_a_base, undeployed
from engine.rulesets.frames.scores import leads, ranking
from engine.rulesets.frames.slates import slates_of
from engine.rulesets.frames.state import Habits, Position


def prompt_for(position: Position, habits: Habits) -> Prompt:
    decision = Decision(position, habits)
    detail = _detail(decision)
    return Prompt(
        title=_title(decision),
        default=default_of(decision),
        options=options_of(decision),
        detail=[Line(text=detail)] if detail else [],
        slates=slates_of(decision),
    )


def _title(decision: Decision) -> Text:
    position = decision.position
    match decision.kind:
        case "place" if places_a_base(position):
            return phrase("frames-prompt-base")
        case "place":
            return phrase("frames-prompt-frame", frame=undeployed(position, decision.seat)[0].name)
        case "pick":
            return phrase("frames-prompt-pick")
        case "wound":
            wound = position.wounds[0]
            return phrase("frames-prompt-wound", frame=position.frame(wound.tag).name, hits=wound.hits)
        case "clock":
            return phrase("frames-prompt-clock", clock=position.clock)
    return phrase(f"frames-prompt-{decision.kind}", frame=decision.frame.name)


def _detail(decision: Decision) -> Text | None:
    position = decision.position
    match decision.kind:
        case "place":
            _, piece = position.placings[0]
            return phrase(f"frames-rule-{piece}")
        case "aim":
            return phrase("frames-rule-called")
        case "guard" if len(position.turns) > 1:
            attacker = position.turns[0]
            name = position.frame(attacker.tag).name
            return phrase(
                "frames-danger", frame=name, attack=attacker.value("attack"), spot=decision.frame.spot
            )
        case "clock" if leads(position, decision.seat):
            return phrase("frames-clock-ahead")
        case "clock":
            return phrase("frames-clock-behind", name=position.companies[ranking(position)[0]].name)
    return None
