"""The computer player. `normal` takes what anyone is offered, `easy` dawdles, `hard` plays the score."""

from engine.board.grid import distance
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.frames.actions import default_of
from engine.rulesets.frames.actions.dice import NO_DIE
from engine.rulesets.frames.activation import fires_first
from engine.rulesets.frames.advice.aims import KILL, AimPlanner, RatedAim, activating
from engine.rulesets.frames.advice.dice import shared_out
from engine.rulesets.frames.advice.moves import MovePlanner, Weights
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.geometry import DIRECT_REACH, around, within
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.pieces import AT_WILL
from engine.rulesets.frames.scores import ranking
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import SLOTS, count
from engine.rulesets.frames.turns import why_not_pass
from engine.rulesets.frames.wounds import retreats

DAWDLING = 0.5
"""How often `easy` takes no trouble over a frame."""
SHREWD = Weights(capture=7, guard=5, spot=0.25, caution=0.4)
WORTH_A_TURN = 0.5


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    position = known.position
    decision = Decision(position, known.habits)
    match level, decision.kind:
        case _ if decision.has_order:
            return Action("follow")
        case "easy", "pick":
            frame = rng.choice(decision.candidates)
            aims = AimPlanner(position, frame).rated_aims()
            return activating(frame, rng.choice(aims).aim if aims else None)
        case "easy", "dice" | "move" if rng.random() < DAWDLING:
            return Action("stay")
        case "easy", "clock":
            return Action("wait")
        case "hard", "pick" | "aim":
            return _pick(decision)
        case "hard", "guard" | "dice" | "move":
            return _take_turn(position)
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
    ordered = {order.tag for order in habits.orders}
    rockets = position.companies[seat].rockets
    for frame in position.ready(seat):
        if frame.tag not in ordered:
            aims = AimPlanner(position, frame).rated_aims(with_rockets=rockets > 0)
            args = activating(frame, aims[0].aim).args if aims else {"frame": frame.tag, "range": AT_WILL}
            actions.append(Action("order", args))
            rockets -= aims[0].aim.rockets if aims else 0
    return actions


def _pick(decision: Decision) -> Action:
    """Spotters go first, so that others can use their spots; with nothing worth doing, it waits."""
    position = decision.position
    leaders = ranking(position)[:2]
    options = [(frame, rated) for frame, aims in decision.aims for rated in aims]
    worths = [
        _worth(position, rated, leaders) + count(frame.systems, "spotting") / 2 for frame, rated in options
    ]
    may_pass = decision.kind == "pick" and not why_not_pass(position, decision.seat)
    if may_pass and max(worths, default=0) < WORTH_A_TURN:
        return Action("pass")
    if not options:
        return activating(decision.candidates[0], None)
    frame, rated = options[worths.index(max(worths))]
    return activating(frame, rated.aim)


def _worth(position: Position, rated: RatedAim, leaders: list[Seat]) -> float:
    """Harm counts for more against the strongest rival, a frame that is nearly gone, or a base's guard."""
    target = position.frame(str(rated.aim.target))
    guards = any(
        base.owner == target.seat and distance(base.cell, target.cell) <= 1 for base in position.bases
    )
    worth = rated.worth + rated.forecast.hits * (2 if guards else 1) / target.toughness
    if guards:
        worth += KILL * rated.forecast.kill
    return worth * (1.5 if target.seat in leaders else 1)


def _take_turn(position: Position) -> Action:
    """One die at a time. What it wants does not depend on how they lie, so it comes to an end."""
    turn = position.turn
    wanted = turn.slots if turn.step == "move" else shared_out(position, SHREWD)
    for slot in SLOTS[:1] if turn.step == "guard" else SLOTS:
        if turn.slots.get(slot) != wanted.get(slot):
            return Action(f"die_{slot}", {"die": str(wanted.get(slot, NO_DIE))})
    if turn.step == "guard":
        return Action("accept")
    move = MovePlanner(position, SHREWD).best(turn.value("move"), turn.value("attack"))
    if not move.path:
        return Action("stay")
    if move.fires_first and not fires_first(position, move.cell):
        return Action("fire")
    return Action("move", {"path": move.path})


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
