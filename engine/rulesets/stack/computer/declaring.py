"""Picks the declaration that does the most for the computer's chances."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.protocol.prompt import Action, Option
from engine.rules.computer import Level
from engine.rulesets.stack.arithmetic import bonuses, losers_stance, skill_against, winners_stance
from engine.rulesets.stack.computer.duels import Duel, Guard, build_of, extremes
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.position import Declaration, Position


def declaration(decision: Decision, offered: dict[str, Option], level: Level) -> Action | None:
    position, me, now = decision.position, decision.me, decision.round
    if "attack" not in offered:
        return _approach(position, me, offered)
    if level == "hard" and "wait" in offered:
        return Action(action="wait")
    attackers = [position.fighters[clash.seeker] for clash in now.due if clash.sought == me.seat]
    # With nobody attacking yet, whatever is not an attack is judged against one who still may.
    feared = attackers or [enemy for enemy in decision.in_reach if enemy.seat not in now.declared][:1]

    def gain(plan: Declaration) -> float:
        target = [] if plan.target is None else [position.fighters[plan.target]]
        foes = [*target, *(foe for foe in attackers if foe.seat != plan.target)] if target else feared
        return sum(_gain(decision, plan, foe, level) for foe in foes)

    plans = [plan for plan in _plans(position, me, offered) if feared or plan.deed != me.better_defence]
    best = max(plans, key=lambda plan: gain(plan) if feared or plan.target is not None else 1)
    args: dict[str, int | str] = {} if best.deed == "pick_up" else {"stance": best.stance}
    if best.target is not None:
        args["target"] = position.fighters[best.target].id
    return Action(action=best.deed, args=args)


def _approach(position: Position, me: Fighter, offered: dict[str, Option]) -> Action | None:
    if "pick_up" in offered:
        return Action(action="pick_up")
    nearest = min(position.enemies_of(me), key=lambda enemy: abs(enemy.place - me.place), default=None)
    if nearest is None or "move" not in offered:
        return None
    return Action(action="move", args={"place": str(me.place + (1 if nearest.place > me.place else -1))})


def _plans(position: Position, me: Fighter, offered: dict[str, Option]) -> Iterator[Declaration]:
    least = position.terms.numbers.stance
    defence = me.better_defence
    for target in position.in_reach_of(me):
        for more in range(me.kit.attack + 1):
            yield Declaration(deed="attack", stance=least + more, target=target.seat)
    if defence in offered:
        for more in range(me.skill(defence) + 1):
            yield Declaration(deed=defence, stance=least + more)
    if "pick_up" in offered:
        yield Declaration(deed="pick_up")


def _gain(decision: Decision, plan: Declaration, foe: Fighter, level: Level) -> float:
    position, me, place, health = decision.position, decision.me, foe.place, decision.known.health
    duel = Duel(
        build_of(position, me, foe, place), build_of(position, foe, me, place), health(me), health(foe)
    )
    before = duel.chance()
    mine = _guard(position, me, plan, foe, place)
    if plan.deed == "pick_up":
        duel = duel._replace(me=build_of(position, replace(me, disarmed=False), foe, place))
    if declared := decision.round.declared.get(foe.seat):
        return duel.after(mine, _guard(position, foe, declared, me, place)) - before
    numbers = position.terms.numbers
    carried = foe.carried.get(me.seat, 0)
    answers = extremes(
        duel.foe, numbers.stance, numbers.knockdown_penalty if foe.down else 0, foe.wielded.tenths, carried
    )
    # A normal player expects an attack, and a hard one allows for a defence against its own.
    expected = (
        answers if level == "hard" and plan.target is not None and position.round.may_defend else answers[:2]
    )
    return min(duel.after(mine, theirs) for theirs in expected) - before


def _guard(position: Position, fighter: Fighter, plan: Declaration, foe: Fighter, place: int) -> Guard:
    return Guard(
        bonus=sum(bonuses(position, fighter, skill_against(fighter, plan, foe), foe, place).values()),
        own=winners_stance(plan, foe),
        given=losers_stance(plan),
        tenths=fighter.wielded.tenths,
        carried=fighter.carried.get(foe.seat, 0),
    )
