"""What Roll and Keep hides, worked out from its rules and never by asking it for a scene."""

from engine.protocol.events import PUBLIC
from engine.rulesets.rollkeep.content import MOST_BRUTES
from engine.rulesets.rollkeep.opening import add_hero, add_squad
from engine.rulesets.rollkeep.state import Part
from tests.support.keys import strikes
from tests.support.traits import Secrets, Traits

DRAFTING = {"strike", "beat", "bind", "disarm", "trip", "fewer", "more", "lower", "raise", "remove", "even"}
DRAFTING |= {"earlier", "later", "select"}
DRAFTING |= {f"add_{part}" for part in ("strike", "beat", "bind", "disarm", "trip", "raise")}


def assert_sound(state):
    for hero in state.heroes:
        assert 0 <= hero.dramatic <= hero.most_wounds
        assert hero.flesh >= 0
        assert hero.out == (not hero.health or hero.seat in state.left)
        assert hero.out or (hero.seat in state.order) == (hero.awareness == "fighting")
        assert hero.awareness == "fighting" or not (hero.defence or hero.all_out)
    for squad in state.squads:
        assert 0 <= squad.brutes <= squad.size <= MOST_BRUTES
        assert squad.out == (not squad.brutes or squad.seat in state.left)
    for seat in range(state.seats):
        assert len({fighter.awareness == "unaware" for fighter in state.band(seat) if not fighter.out}) < 2
    assert state.over or state.scene or state.awaited
    assert not any(is_unaware(state, seat) for seat in state.awaited)
    assert all(is_unaware(state, viewer) for event in state.unpublished for viewer in event.audience)


def is_unaware(state, viewer):
    """Whoever has left without learning of the fight knows what the public knows."""
    if 0 <= viewer < state.players and all(
        fighter.out and fighter.awareness == "unaware" for fighter in state.band(viewer)
    ):
        viewer = PUBLIC
    seats = range(state.players) if viewer == PUBLIC else [viewer]
    return not state.over and any(
        fighter.seat in seats and fighter.awareness == "unaware" for fighter in state.standing
    )


def _resample(rules, state, viewer, rng):
    state.time_outs = {seat: count for seat, count in state.time_outs.items() if seat == viewer}
    state.declared = {seat: rng.choice([{}, {"footwork": 1}]) for seat in state.declared}
    # Another's first defence shows once it is used, so only those that will not be are changed.
    others = (hero.seat for hero in state.heroes if hero.seat != viewer and hero.defence)
    state.habits |= {seat: {"first_defence": rng.choice(["ask", "parry"])} for seat in others}
    if is_unaware(state, viewer):
        _make_up_a_fight(rules.content, state, viewer, rng)
    mover = state.mover
    if mover and mover.seat != viewer:
        state.turn.draft = [Part(skill="attack", target=foe.id) for foe in state.foes_of(mover)[:1]]


def _make_up_a_fight(content, state, viewer, rng):
    state.round, state.unpublished = rng.randint(1, 20), []
    rng.shuffle(state.order)
    for hero in (hero for hero in state.heroes if hero.seat != viewer):
        hero.kit_id = rng.choice(list(content.kits))
        hero.kit, hero.flesh, hero.disarmed = content.kits[hero.kit_id], rng.randrange(30), rng.random() < 0.5
        if hero.awareness != "unaware":
            hero.out_in = rng.choice([None, 1])
    add_squad(content, state, "thugs", side=9, seat=None)
    add_hero(content, state, state.seats, "fencer", side=9)


def _goes_unnoticed(before, entry, after, viewer):
    if is_unaware(before, viewer) and is_unaware(after, viewer):
        return True
    return entry.action in {*DRAFTING, "first_defence"} and viewer != entry.seat


def _finds_out(before, action, after, seat):
    """The last to choose a first defence is shown the others', even if all of them gave it up."""
    return before.turn is None and after.round != before.round


def succeeds(rules, state, seat, action, context):
    rules.act(state, seat, action, context)
    return strikes(context)[0].amount is not None if strikes(context) else None


TRAITS = Traits(
    succeeds=succeeds,
    is_down=lambda state, seat: state.hero(seat).out,
    assert_sound=assert_sound,
    secrets=Secrets(_resample, _goes_unnoticed, _finds_out),
    tables=[
        (2, False, "duel"),
        (2, False, "tavern"),
        (3, False, "boarding"),
        (8, True, "ambush"),
        (4, False, "duel"),
    ],
    house_rules={"ending": "first_blood"},
)
