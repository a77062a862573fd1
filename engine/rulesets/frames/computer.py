"""The computer player. `normal` takes what anyone is offered, `easy` dawdles, `hard` plays the score."""

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.frames.actions import default_of
from engine.rulesets.frames.actions.aiming import activating
from engine.rulesets.frames.actions.dice import NO_DIE
from engine.rulesets.frames.activation import fires_first
from engine.rulesets.frames.advice.aims import KILL, AimPlanner, RatedAim
from engine.rulesets.frames.advice.dice import shared_out
from engine.rulesets.frames.advice.moves import MovePlanner, Weights
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.frame_turn import AT_WILL
from engine.rulesets.frames.geometry import DIRECT_REACH, cells_in, distance
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.orders import next_order
from engine.rulesets.frames.rounds import why_not_pass
from engine.rulesets.frames.scores import ranking
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import SLOTS, count
from engine.rulesets.frames.wounds import retreats

DAWDLING = 0.5
"""How often `easy` takes no trouble over a frame."""
SHREWD = Weights(capture=7, guard=5, spot=0.25, caution=0.4)
WORTH_A_TURN = 0.5


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    position = known.position
    decision = Decision(position, known.habits)
    match level, decision.kind:
        case _, "pick" | "aim" if next_order(position, known.habits):
            return Action(action="follow")
        case "easy", "pick":
            frame = rng.choice(decision.candidates)
            aims = AimPlanner(position, frame).rated_aims()
            return activating(frame, rng.choice(aims).aim if aims else None)
        case "easy", "dice" | "move" if rng.random() < DAWDLING:
            return Action(action="stay")
        case "easy", "clock":
            return Action(action="wait")
        case "hard", "pick" | "aim":
            return _pick(decision)
        case "hard", "guard" | "dice" | "move":
            return _take_turn(position)
        case "hard", "wound":
            return _give_ground(position) or default_of(decision)
    return default_of(decision)


def decide_ahead(known: Knowledge) -> list[Action]:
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
    if max(worths, default=0) < WORTH_A_TURN and not (
        position.turns or why_not_pass(position, decision.seat)
    ):
        return Action(action="pass")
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
    wanted = turn.slots if turn.step == "move" else shared_out(position, turn, SHREWD)
    for slot in SLOTS[:1] if turn.step == "guard" else SLOTS:
        if turn.slots.get(slot) != wanted.get(slot):
            return Action(action=f"die_{slot}", args={"die": str(wanted.get(slot, NO_DIE))})
    if turn.step == "guard":
        return Action(action="accept")
    plan = MovePlanner(position, turn, SHREWD).best(turn.value("move"), turn.value("attack"))
    if plan.cell == position.frame(turn.tag).cell:
        return Action(action="stay")
    if plan.fires_first and not fires_first(position, plan.cell):
        return Action(action="fire")
    return Action(action="move", args={"path": [plan.cell]})


def _give_ground(position: Position) -> Action | None:
    """Whenever that leaves no base of its own open to an enemy."""
    wound = position.wounds[0]
    frame = position.frame(wound.tag)
    cells = cells_in(position.field, retreats(position, wound))
    others = [other.cell for other in position.fielded if other.seat == frame.seat and other is not frame]
    enemies = [enemy.cell for enemy in position.enemies(frame.seat)]
    held = [
        base.cell
        for base in position.bases
        if base.owner == frame.seat and distance(base.cell, frame.cell) <= 1
    ]
    at_risk = [base for base in held if any(distance(base, enemy) <= DIRECT_REACH + 2 for enemy in enemies)]
    safe = (
        cell
        for cell in cells
        if all(any(distance(post, base) <= 1 for post in [*others, cell]) for base in at_risk)
    )
    return next((Action(action="step", args={"cell": cell}) for cell in safe), None)
