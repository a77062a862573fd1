"""What Initiative Stack hides, worked out from its rules and never by asking it for a scene."""

from engine.protocol.events import PUBLIC, Die
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.toolkit.fighters import seat_of
from tests.support.traits import Secrets, Traits


def hidden_from(state, viewer):
    """The seats whose rolls the viewer must not know."""
    melee = state.melee
    declared, side = melee.round.declared, None if viewer == PUBLIC else melee.fighters[viewer].side
    if viewer in declared or melee.over:
        return []
    sides_to_declare = {
        fighter.side for fighter in melee.fighters if not fighter.out and fighter.seat not in declared
    }
    return [
        seat
        for seat, roll in state.rolls.items()
        # One that was shown to all stays shown, though the GM has since brought in another opponent.
        if melee.fighters[seat].side != side
        and sides_to_declare - {melee.fighters[seat].side}
        and not roll.open
    ]


def _resample(rules, state, viewer, rng):
    hidden = hidden_from(state, viewer)
    for seat in hidden:
        state.rolls[seat].dice = [Die(value=rng.randint(1, 6)) for _ in range(3)]
    for clash, reckoning in state.clashes:
        if clash.winner is not None and set(clash.pair) & set(hidden):
            reckoning.margin_terms["difference"] += rng.randint(1, 5)
            if clash.spent_on not in (None, "nothing") and not state.melee.fighters[clash.loser].out:
                if clash.spent_on in ("damage", "carry"):
                    clash.spent_on = rng.choice(["damage", "carry"])
                reckoning.damage = reckoning.wound = 0
                if clash.spent_on != "carry":
                    reckoning.damage = reckoning.wound = rng.randrange(state.health(clash.loser))
    state.dealt = {seat: rng.randrange(50) for seat in state.dealt} if hidden else state.dealt


def assert_sound(state):
    melee, now = state.melee, state.melee.round
    seats = [fighter.seat for fighter in melee.fighters]
    assert sorted(now.order) == sorted(now.next_order) == seats == list(range(len(seats)))
    assert state.rolls.keys() == now.declared.keys()
    assert not now.declared.keys() & now.waiters
    pairs = [frozenset(clash.pair) for clash in (*now.fought, *now.due)]
    assert len(set(pairs)) == len(pairs)
    assert all(clash.spent_on for clash in now.fought[:-1])
    assert not any(melee.fighters[seat].out for clash in now.due for seat in clash.pair)
    for fighter in melee.fighters:
        assert 1 <= fighter.place <= len(melee.terms.stage.places)
        assert 0 <= state.health(fighter.seat) <= max(fighter.hp, fighter.max_hp)
        assert (state.health(fighter.seat) == 0) == (fighter.fate == "fell")
        if fighter.held_by is not None:
            holder = melee.fighters[fighter.held_by]
            assert (holder.out, holder.place) == (False, fighter.place)
    assert (melee.question is None) == (melee.over or not melee.stack)
    assert melee.question is None or not melee.fighters[melee.question.seat].out


def succeeds(rules, state, seat, action, context):
    """Whether it wins its clash, against an enemy who uses their best skill if they have yet to declare."""
    position = state.melee
    enemy = seat_of(action.args["target"]) if "target" in action.args else position.question.about
    now, state.habits = position.round, {}
    rules.act(state, seat, action, context)
    while (result := _result(now, seat, enemy, action, context)) is None:
        if position.round is not now or not (waiting := rules.waiting(state)):
            return None
        [asked] = waiting
        fighter, options = position.fighters[asked], rules.scene(state, asked).prompt.options
        strikes_back = asked == enemy and fighter.skill("attack") > fighter.skill(fighter.better_defence)
        wishes = ["carry", *(["attack"] if strikes_back else []), "let_pass", fighter.better_defence]
        names = [option.action for option in options if option.enabled]
        if not (wish := next((wish for wish in wishes if wish in names), None)):
            return None
        args = {"target": position.fighters[seat].id} if wish == "attack" else {}
        try:
            rules.act(state, asked, checked(Action(wish, args), options), context)
        except Refusal:
            return None
    return result


def _result(now, seat, enemy, action, context):
    if action.action != "distract":
        return next((clash.winner == seat for clash in now.fought if {*clash.pair} == {seat, enemy}), None)
    told = [event.line.text.key for event in context.events if event.line]
    tries = [key == "stack-log-distracts" for key in told if key.endswith(("-distracts", "-to-distract"))]
    return tries[0] if len(tries) == 1 else None


def pays(before, after, key):
    """What is left of the margin, once an effect is paid for, is damage."""
    if not key.option.cost:
        return False
    clash, reckoning = before.clashes[-1]
    winner, loser = (before.melee.fighters[seat] for seat in (clash.winner, clash.other(clash.winner)))
    left = key.option.cost if key.action.action == "damage" else reckoning.margin - key.option.cost
    damage = min(max(left - loser.kit.armour, 0) * winner.wielded.tenths // 10, before.health(loser.seat))
    dealt = after.dealt.get(winner.seat, 0) - before.dealt.get(winner.seat, 0)
    assert dealt == damage, f"wrong cost: {key.action} deals {dealt}"
    return True


TRAITS = Traits(
    succeeds=succeeds,
    is_down=lambda state, seat: state.melee.fighters[seat].out,
    idle_actions=["let_pass", "dodge"],
    pays=pays,
    hides_dice=True,
    assert_sound=assert_sound,
    secrets=Secrets(
        _resample,
        goes_unnoticed=lambda before, entry, after, viewer: False,
        finds_out=lambda before, action, after, seat: False,
    ),
    tables=[(2, False, "gate"), (3, False, "forest"), (8, True, "field")],
    hides_actions=False,
    house_rules={"health": "10"},
)
