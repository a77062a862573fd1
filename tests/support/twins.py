"""Twin battles, which differ only in what one viewer does not know, and so must look the same to them.

What a viewer may know is worked out here from the rules, and never by asking the ruleset for their scene.
"""

from msgspec import Raw
from msgspec.structs import replace

from engine.battle.referee import Referee
from engine.protocol.codec import deep_copy, from_json, to_json
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from tests.support.playing import random_action
from tests.support.traits import traits_of


def twin_state(rules, state, viewer, rng):
    """A copy of a running battle's state that differs only in what the viewer does not know."""
    twin = deep_copy(state)
    traits_of(rules.id).secrets.resample(rules, twin, viewer, rng)
    return twin


def twin_battle(rules, battle, viewer, rng):
    """A copy of a saved Battle with a twin state, and other dice to come."""
    twin = deep_copy(battle)
    twin.state = Raw(to_json(twin_state(rules, state_of(rules, battle), viewer, rng)))
    twin.dice.rolled += rng.randint(1, 100)
    return twin


def state_of(rules, battle):
    return from_json(battle.state, rules.state_type)


def assert_twins_look_alike(referee, viewer, rng):
    """The viewer gets the same view, previews, refusals and effects from this battle and from a twin.

    Says whether the twins differed at all, which they do not while the viewer knows everything.
    """
    rules, battle = referee.rules, referee.battle
    twin = twin_battle(rules, battle, viewer, rng)
    if twin.state == battle.state:
        return False
    other = Referee(rules, twin)
    view = referee.view(viewer)
    assert to_json(other.view(viewer)) == to_json(view), "a view leaks"
    if view.prompt is None:
        return True
    probes = _probes(view, rng)
    for plan in (probes[:3], probes[3:4]):
        assert other.preview(viewer, plan) == referee.preview(viewer, plan), "a preview leaks"
    for action in probes:
        refusal, shown = _attempt(rules, battle, view, action)
        twin_refusal, twin_shown = _attempt(rules, twin, view, action)
        assert refusal == twin_refusal, "a refusal leaks"
        assert None in (shown, twin_shown) or shown == twin_shown, "one's own action leaks"
    return True


def assert_secrets_go_unnoticed(referee, seat, action, now=0.0):
    """Carries out an action, checks on the viewers who must not notice it, and returns them."""
    rules, battle = referee.rules, referee.battle
    before = state_of(rules, battle)
    feeds = {viewer: replace(feed) for viewer, feed in battle.feeds.items()}
    referee.act(seat, action, now)
    after, goes_unnoticed = state_of(rules, battle), traits_of(rules.id).secrets.goes_unnoticed
    unaware = [viewer for viewer in feeds if goes_unnoticed(before, referee.written[-1], after, viewer)]
    for viewer in unaware:
        # A feed's counters move with any change to the viewer's view.
        assert battle.feeds[viewer] == feeds[viewer], "a hidden action leaks"
    return unaware


def _probes(view, rng):
    """Three actions that are on offer, then guesses at units and cells that may not be."""
    offered = [random_action(view, rng) for _ in range(3)]
    guesses = []
    for option in view.prompt.options:
        for param in option.params:
            if param.kind == "unit":
                guesses.append(Action(action=option.action, args={param.name: rng.choice(view.units).id}))
            elif param.kind in ("cell", "path"):
                cell = rng.randrange(len(view.board.rows[0])), rng.randrange(len(view.board.rows))
                guesses.append(Action(action=option.action, args={param.name: cell}))
    return offered + guesses


def _attempt(rules, battle, view, action):
    """The refusal, or else what the actor is shown afterwards, unless the action found something out."""
    before, after = state_of(rules, battle), state_of(rules, battle)
    context = ActionContext(replace(battle.dice), rules.seats(before))
    try:
        action = checked(action, view.prompt.options)
        rules.act(after, view.seat, action, context)
    except Refusal as refusal:
        return refusal.reason, None
    if context.rolls or traits_of(rules.id).secrets.finds_out(before, action, after, view.seat):
        return None, None
    told = [(event.line, event.cue) for event in context.events if view.seat in event.audience]
    return None, (to_json(rules.scene(after, view.seat)), told)
