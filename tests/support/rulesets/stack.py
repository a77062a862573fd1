"""What Initiative Stack hides, worked out from its rules and never by asking it for a scene."""

from engine.protocol.events import PUBLIC, Die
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


TRAITS = Traits(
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
