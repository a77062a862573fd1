"""Picks the declaration that does the most for the computer's chances."""

from collections.abc import Iterator
from functools import cache

from engine.protocol.prompt import Action, Option
from engine.rules.computer import Level
from engine.rulesets.stack.arithmetic import bonuses, losers_stance, skill_against, winners_stance
from engine.rulesets.stack.computer.duels import Guard, duel_of, extremes, rearmed
from engine.rulesets.stack.computer.foresight import Foresight, after_a_lull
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
    judge = _Judge(decision, level)

    def gain(plan: Declaration) -> float:
        target = [] if plan.target is None else [position.fighters[plan.target]]
        foes = [*target, *(foe for foe in attackers if foe.seat != plan.target)] if target else feared
        return sum(judge.gain(plan, foe) for foe in foes)

    plans = [plan for plan in _plans(position, me, offered) if feared or plan.deed != me.better_defence]
    best = max(plans, key=lambda plan: gain(plan) if feared or plan.target is not None else 1)
    if level == "hard" and best.target is not None and _may_cause_a_lull(position, me):
        foe = position.fighters[best.target]
        if not foe.disarmed and judge.gain_of_lull(foe) > gain(best):
            return Action(action=me.better_defence)
    args: dict[str, int | str] = {} if best.deed == "pick_up" else {"stance": best.stance}
    if best.target is not None:
        args["target"] = position.fighters[best.target].id
    return Action(action=best.deed, args=args)


def _may_cause_a_lull(position: Position, me: Fighter) -> bool:
    """Everybody else has declared, and with no attack of its own the round will have no clash."""
    now = position.round
    is_quiet = not (now.due or now.fought) and position.undeclared == [me]
    return is_quiet and now.may_defend and now.number != position.terms.last_round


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


class _Judge:
    """Says what a declaration adds to the chance of beating one enemy."""

    def __init__(self, decision: Decision, level: Level) -> None:
        self.decision, self.is_hard = decision, level == "hard"
        self.numbers = decision.position.terms.numbers
        self.foresight = cache(Foresight)

    def gain(self, plan: Declaration, foe: Fighter) -> float:
        known, numbers = self.decision.known, self.numbers
        position, me = known.position, known.me
        # A hard player knows that the disarmed do not stay so.
        rival = rearmed(foe) if self.is_hard else foe
        duel = duel_of(known, me, rival)
        before = duel.chance()
        if plan.deed == "pick_up":
            duel = duel._replace(me=duel_of(known, rearmed(me), rival).me)
        ahead = self.foresight(duel, numbers, not foe.disarmed, not me.disarmed) if self.is_hard else duel
        mine = _guard(position, me, plan, foe, foe.place)
        if declared := position.round.declared.get(foe.seat):
            return ahead.after(mine, _guard(position, foe, declared, me, foe.place)) - before
        penalty = numbers.knockdown_penalty if foe.down else 0
        answers = extremes(duel.foe, numbers.stance, penalty, foe.wielded.tenths, foe.carried.get(me.seat, 0))
        # A normal player expects an attack, and a hard one allows for a defence against its own.
        may_defend = self.is_hard and plan.target is not None and position.round.may_defend
        return min(ahead.after(mine, theirs) for theirs in (answers if may_defend else answers[:2])) - before

    def gain_of_lull(self, foe: Fighter) -> float:
        duel = duel_of(self.decision.known, self.decision.me, foe)
        return after_a_lull(duel, self.numbers) - duel.chance()


def _guard(position: Position, fighter: Fighter, plan: Declaration, foe: Fighter, place: int) -> Guard:
    return Guard(
        bonus=sum(bonuses(position, fighter, skill_against(fighter, plan, foe), foe, place).values()),
        own=winners_stance(plan, foe),
        given=losers_stance(plan),
        tenths=fighter.wielded.tenths,
        carried=fighter.carried.get(foe.seat, 0),
    )
