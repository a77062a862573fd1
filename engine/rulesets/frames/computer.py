"""The computer player. `normal` takes what anyone is offered, `easy` dawdles, `hard` bides its time."""

from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.frames.actions import default_of
from engine.rulesets.frames.advice.aims import AimPlanner, activating
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.geometry import DIRECT_REACH, around, within
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import AT_WILL
from engine.rulesets.frames.turns import why_not_pass
from engine.rulesets.frames.wounds import retreats

DAWDLING = 0.5
"""How often `easy` takes no trouble over a frame."""


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    position = known.position
    decision = Decision(position, known.habits)
    match level, decision.kind:
        case _ if decision.has_order:
            return default_of(decision)
        case "easy", "pick":
            frame = rng.choice(decision.candidates)
            aims = AimPlanner(position, frame).rated_aims()
            return activating(frame, rng.choice(aims).aim if aims else None)
        case "easy", "dice" | "move" if rng.random() < DAWDLING:
            return Action("stay")
        case "easy", "clock":
            return Action("wait")
        case "hard", "pick" if not why_not_pass(position, decision.seat):
            # Whoever acts later knows the defences that they face, and takes bases that cannot be retaken.
            return Action("pass")
        case "hard", "wound":
            return _give_ground(position) or default_of(decision)
    return default_of(decision)


def decide_ahead(known: Knowledge, level: Level, rng: RandomSource) -> list[Action]:
    """Standing answers, and when asked for a target, an order for each frame that has none this round."""
    position, seat, habits = known
    wanted = {"attacked": "best", "afterwards": "advance", "losses": "weapons", "doomsday": "leading"}
    actions = [Action(name, {"answer": answer}) for name, answer in wanted.items() if habits.losses == "ask"]
    question = position.question
    if actions or question is None or question.seat != seat or question.kind not in ("pick", "aim"):
        return actions
    ordered = {order.tag for order in habits.orders if not order.dropped}
    rockets = position.companies[seat].rockets
    for frame in position.ready(seat):
        if frame.tag not in ordered:
            aims = AimPlanner(position, frame).rated_aims(with_rockets=rockets > 0)
            args = activating(frame, aims[0].aim).args if aims else {"frame": frame.tag, "range": AT_WILL}
            actions.append(Action("order", args))
            rockets -= aims[0].aim.rockets if aims else 0
    return actions


def _give_ground(position: Position) -> Action | None:
    """Whenever that leaves no base of its own open to an enemy."""
    field = position.field
    frame = position.wounded
    others = [other.cell for other in position.fielded if other.seat == frame.seat and other is not frame]
    enemies = [enemy.cell for enemy in position.enemies(frame.seat)]
    held = [base.cell for base in position.bases if base.owner == frame.seat]
    at_risk = field.area(held) & within(field, frame.cell, 1) & around(field, enemies, DIRECT_REACH + 2)
    safe = retreats(position)
    for base in field.cells(at_risk & ~around(field, others, 1)):
        safe &= within(field, base, 1)
    return next((Action("step", {"cell": cell}) for cell in field.cells(safe)), None)
