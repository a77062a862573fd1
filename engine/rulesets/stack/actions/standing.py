"""The standing answers to the three questions that come out of turn, and what each of them does."""

from engine.protocol.prompt import Action
from engine.rules.toolkit.standing import ASK, StandingAnswer
from engine.rulesets.stack.decisions import Decision

STANDING = {
    "answer": StandingAnswer("stack", "when_attacked", "shield", ("strike_back", "strike_hard", "defend")),
    "interrupt": StandingAnswer("stack", "when_waiting", "wait", ("let_pass", "strike_first")),
    "spend": StandingAnswer("stack", "when_winning", "sword", ("damage", "knockdown", "grapple", "disarm")),
}
"""By the kind of question."""


def answers_by_habit(decision: Decision, default: Action) -> list[Action]:
    """The first of these that is open is given. If none is, the seat is asked after all."""
    me, kind = decision.me, decision.question.kind
    habit = decision.known.habits.get(STANDING[kind].name, ASK) if kind in STANDING else ASK
    if habit == ASK:
        return []
    if kind == "spend":
        kills = decision.damage() >= decision.known.health(decision.other)
        return [default] if kills or habit == "damage" else [Action(habit), default]
    if habit == "defend":
        return [Action(me.better_defence)]
    stance = decision.position.terms.numbers.stance + (me.kit.attack if habit == "strike_hard" else 0)
    attack = Action("attack", {"target": decision.other.id, "stance": stance})
    return {"let_pass": [default], "strike_first": [attack, default]}.get(habit, [attack])
