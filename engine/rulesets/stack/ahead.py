"""What a player's plans are made from while it is not their turn."""

from msgspec.structs import replace

from engine.rules.contract import Exchange
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.position import Question, Round


def next_turn(known: Knowledge) -> Knowledge:
    question, now = Question(kind="declare", seat=known.viewer), known.position.round
    if known.viewer in now.declared:
        now = Round(number=now.number + 1, order=now.next_order, may_defend=bool(now.fought or now.due))
        known = replace(known, rolls={})
    return replace(known, asked=question, position=replace(known.position, round=now, question=question))


def exchange(known: Knowledge) -> Exchange:
    position, me = known.position, known.viewer
    now = position.round
    unsettled = [clash for clash in (*now.fought, *now.due) if me in clash.pair and clash.spent_on is None]
    attackers = [clash.other(me) for clash in unsettled if now.attacks(clash.other(me), me)]
    rounds = {now.number - 1: now.last_attacks, now.number: now.attacks_declared}
    latest = rounds[now.number if me in now.declared else now.number - 1]
    return Exchange(
        attacker=position.fighters[attackers[0]].id if attackers else None,
        has_hit=any(attack.won for attack in latest if attack.attacker == me),
        recent=tuple(
            (number, position.fighters[attack.attacker].id)
            for number, attacks in rounds.items()
            for attack in attacks
            if attack.target == me
        ),
    )
