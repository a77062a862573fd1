"""Picks the declaration that does the most for the computer's chances."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.protocol.prompt import Action, Option
from engine.rules.computer import Level
from engine.rulesets.stack.arithmetic import bonuses, losers_stance, skill_against, winners_stance
from engine.rulesets.stack.computer.prospects import Duel, Guard, build_of, extremes
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.melee import Declaration, Melee


def declaration(known: Knowledge, offered: dict[str, Option], level: Level) -> Action | None:
    melee, me = known.melee, known.me
    if "attack" not in offered:
        return _approach(melee, me, offered)
    if level == "hard" and "wait" in offered:
        return Action(action="wait")
    attackers = [melee.fighters[clash.seeker] for clash in melee.round.due if clash.sought == me.seat]
    # With nobody attacking yet, whatever is not an attack is judged against one who still may.
    feared = attackers or [it for it in melee.in_reach_of(me) if it.seat not in melee.round.declared][:1]

    def gain(plan: Declaration) -> float:
        foes = feared
        if plan.target is not None:
            foes = [melee.fighters[plan.target], *(it for it in attackers if it.seat != plan.target)]
        return sum(_gain(known, plan, foe, level) for foe in foes)

    plans = [it for it in _plans(melee, me, offered) if feared or it.deed != me.better_defence]
    best = max(plans, key=lambda plan: gain(plan) if feared or plan.target is not None else 1)
    args: dict[str, int | str] = {} if best.deed == "pick_up" else {"stance": best.stance}
    if best.target is not None:
        args["target"] = melee.fighters[best.target].unit
    return Action(action=best.deed, args=args)


def _approach(melee: Melee, me: Fighter, offered: dict[str, Option]) -> Action | None:
    if "pick_up" in offered:
        return Action(action="pick_up")
    nearest = min(melee.enemies_of(me), key=lambda it: abs(it.place - me.place), default=None)
    if nearest is None or "move" not in offered:
        return None
    return Action(action="move", args={"place": str(me.place + (1 if nearest.place > me.place else -1))})


def _plans(melee: Melee, me: Fighter, offered: dict[str, Option]) -> Iterator[Declaration]:
    least, defence = melee.terms.numbers.stance, me.better_defence
    for target in melee.in_reach_of(me):
        for more in range(me.kit.attack + 1):
            yield Declaration(deed="attack", stance=least + more, target=target.seat)
    if defence in offered:
        for more in range(me.skill(defence) + 1):
            yield Declaration(deed=defence, stance=least + more)
    if "pick_up" in offered:
        yield Declaration(deed="pick_up")


def _gain(known: Knowledge, plan: Declaration, foe: Fighter, level: Level) -> float:
    melee, me, place = known.melee, known.me, foe.place
    duel = Duel(
        build_of(melee, me, foe, place), build_of(melee, foe, me, place), known.health(me), known.health(foe)
    )
    before, mine = duel.chance(), _guard(melee, me, plan, foe, place)
    if plan.deed == "pick_up":
        duel = duel._replace(me=build_of(melee, replace(me, disarmed=False), foe, place))
    if declared := melee.round.declared.get(foe.seat):
        return duel.after(mine, _guard(melee, foe, declared, me, place)) - before
    numbers, carried = melee.terms.numbers, foe.carried.get(me.seat, 0)
    answers = extremes(
        duel.foe, numbers.stance, numbers.knockdown_penalty * foe.down, foe.wielded.tenths, carried
    )
    # A normal player expects an attack, and a hard one allows for a defence against its own.
    expected = (
        answers if level == "hard" and plan.target is not None and melee.round.may_defend else answers[:2]
    )
    return min(duel.after(mine, theirs) for theirs in expected) - before


def _guard(melee: Melee, fighter: Fighter, plan: Declaration, foe: Fighter, place: int) -> Guard:
    return Guard(
        bonus=sum(bonuses(melee, fighter, skill_against(fighter, plan, foe), foe, place).values()),
        own=winners_stance(plan, foe),
        given=losers_stance(plan),
        tenths=fighter.wielded.tenths,
        carried=fighter.carried.get(foe.seat, 0),
    )
