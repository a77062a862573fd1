"""Twin battles, which differ only in what one viewer does not know, and so must look the same to them.

What a viewer may know is worked out here from the rules, and never by asking the ruleset for their scene.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.events import PUBLIC, Table
from engine.core.grid import STEPS
from engine.core.prompt import Action, checked
from engine.core.referee import Referee
from engine.core.refusal import Refusal
from engine.rulesets.arena.fighter import Gun
from engine.rulesets.arena.opening import guns_of
from engine.rulesets.arena.state import Drop, Memory, Ruling
from tests.support.playing import random_action


class Secrets(NamedTuple):
    """What one ruleset hides."""

    resample: Callable
    """(rules, state, viewer, rng): draws anew, in place, all that the viewer does not know."""
    goes_unnoticed: Callable
    """(before, entry, after, viewer): whether the viewer has no way to tell that a log entry happened."""
    finds_out: Callable
    """(before, action, after, seat): whether a seat's own action rightly showed them something new."""


def twin_state(rules, state, viewer, rng):
    """A copy of a running battle's state that differs only in what the viewer does not know."""
    twin = state.model_copy(deep=True)
    SECRETS[rules.id].resample(rules, twin, viewer, rng)
    return twin


def twin_battle(rules, battle, viewer, rng):
    """A copy of a saved Battle with a twin state, and other dice to come."""
    twin = battle.model_copy(deep=True)
    twin.state = twin_state(rules, state_of(rules, battle), viewer, rng).model_dump(mode="json")
    twin.dice.rolled += rng.randint(1, 100)
    return twin


def state_of(rules, battle):
    return rules.state_type.model_validate(battle.state)


def assert_twins_look_alike(referee, viewer, rng):
    """The viewer gets the same view, previews, refusals and effects from this battle and from a twin."""
    rules, battle = referee.rules, referee.battle
    twin = twin_battle(rules, battle, viewer, rng)
    assert twin.state != battle.state, "the twins are the same battle"
    other = Referee(rules, twin)
    view = referee.view(viewer)
    assert other.view(viewer).model_dump_json() == view.model_dump_json(), "a view leaks"
    if view.prompt is None:
        return
    probes = _probes(view, rng)
    for plan in (probes[:3], probes[3:4]):
        assert other.preview(viewer, plan) == referee.preview(viewer, plan), "a preview leaks"
    for action in probes:
        refusal, shown = _attempt(rules, battle, view, action)
        twin_refusal, twin_shown = _attempt(rules, twin, view, action)
        assert refusal == twin_refusal, "a refusal leaks"
        assert None in (shown, twin_shown) or shown == twin_shown, "one's own action leaks"


def assert_secrets_go_unnoticed(referee, seat, action, now=0):
    """Carries out an action, checks on the viewers who must not notice it, and returns them."""
    rules, battle = referee.rules, referee.battle
    before = state_of(rules, battle)
    feeds = {viewer: feed.model_copy() for viewer, feed in battle.feeds.items()}
    referee.act(seat, action, now)
    after, goes_unnoticed = state_of(rules, battle), SECRETS[rules.id].goes_unnoticed
    unaware = [viewer for viewer in feeds if goes_unnoticed(before, referee.written[-1], after, viewer)]
    for viewer in unaware:
        # A feed holds the viewer's counters and a digest of their whole view.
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
    table = Table(battle.dice.model_copy(), rules.seats(before))
    try:
        action = checked(action, view.prompt.options)
        rules.act(after, view.seat, action, table)
    except Refusal as refusal:
        return refusal.reason, None
    if table.rolls or SECRETS[rules.id].finds_out(before, action, after, view.seat):
        return None, None
    told = [(event.line, event.cue) for event in table.events if view.seat in event.audience]
    return None, (rules.scene(after, view.seat).model_dump_json(), told)


def _arena_eyes(state, viewer):
    """The viewer's side, and what it has in sight."""
    side = None if viewer == PUBLIC else state.fighters[viewer].side
    return side, 0 if side is None else state.sight(side)


def _resample_arena(rules, state, viewer, rng):
    field, turn = state.field, state.turn
    side, sight = _arena_eyes(state, viewer)
    unseen = sorted(set(field.cells(field.floor & ~sight)) - {fighter.cell for fighter in state.fighters})
    rng.shuffle(unseen)
    traces = state.memories[side].traces if state.mover.side == side else {}
    # Those seen earlier in the side's own turn cannot have moved since.
    located = {seat for seat, trace in traces.items() if trace.turn == turn.number and not trace.lost}
    ruled = {ruling.unit: ruling.seen for ruling in state.rulings if ruling.side == side}
    for enemy in (fighter for fighter in state.fighters if fighter.side != side):
        if enemy.seat in turn.witnesses and side not in turn.witnesses[enemy.seat]:
            del turn.witnesses[enemy.seat]
            enemy.out_on, ruled[enemy.seat] = None, False
        if enemy.out:
            continue
        seen = ruled.get(enemy.seat, field.covers(sight, enemy.cell)) or enemy.seat in located
        if not seen:
            enemy.facing = rng.choice(list(STEPS))
            enemy.cell = unseen.pop() if unseen else enemy.cell
        _refit(rules.content, state, enemy, seen, rng)
    state.rulings = [ruling for ruling in state.rulings if ruling.side == side] + [
        Ruling(unit=unit.seat, player=player.seat, side=player.side, seen=rng.random() < 0.5)
        for player in state.standing
        for unit in state.standing
        if player.side not in (side, unit.side) and rng.random() < 0.2
    ]
    state.memories = {it: memory if it == side else Memory() for it, memory in state.memories.items()}
    state.drops = [drop for drop in state.drops if field.covers(sight, drop.cell)]
    state.drops += [Drop(cell=cell, gun=_any_gun(rules.content, rng)) for cell in unseen[:2]]
    for drop in state.drops:
        drop.gun.rounds = rng.randint(0, drop.gun.magazine)
    if state.mover.side != side:
        turn.ap = rng.randint(1, state.mover.max_ap)
        turn.spent = state.mover.max_ap - turn.ap
        turn.unpublished = []


def _refit(content, state, enemy, seen, rng):
    """Gives an enemy another kit and another past. One who was seen keeps the gun in their hand."""
    held = enemy.gun
    enemy.kit = rng.choice(list(content.kits))
    kit = content.kits[enemy.kit]
    enemy.max_hp = state.terms.house.hit_points + kit.armour
    enemy.hp = rng.randint(1, enemy.max_hp)
    enemy.max_ap, enemy.knife = content.numbers.action_points + kit.ap, kit.knife
    enemy.guns = guns_of(content, enemy.kit)
    enemy.hand = rng.choice([0, 1] if held else [None]) if seen else rng.choice([None, 0, 1])
    if seen and held:
        enemy.guns[enemy.hand] = held
    for gun in enemy.guns:
        gun.rounds = rng.randint(0, gun.magazine)
    can_freeze = enemy is not state.mover and enemy.gun is not None and enemy.gun.rounds > 0
    enemy.frozen = can_freeze and rng.random() < 0.5
    enemy.time_outs = rng.randrange(content.numbers.time_outs)


def _any_gun(content, rng):
    name = rng.choice(list(content.weapons))
    return Gun(id=name, rounds=0, **dict(content.weapons[name]))


def _arena_goes_unnoticed(before, entry, after, viewer):
    side, sight = _arena_eyes(before, viewer)
    if after.over or after.turn.number != before.turn.number or entry.action == "resign":
        return False
    if before.mover.side == side:
        return False
    if entry.action == "reload":
        return True
    own_cues = [event.cue for event in entry.events if event.cue and entry.seat in event.audience]
    attacks = [cue for cue in own_cues if cue.kind in ("shot", "strike")]
    fighting = {int(unit[1:]) - 1 for cue in attacks for unit in (cue.unit, cue.target)}
    cells = [before.mover.cell, *(before.fighters[seat].cell for seat in fighting)]
    cells += [cell for cue in own_cues if cue.kind == "move" for cell in cue.cells]
    # A side always has its own cells in sight, so this covers an attack by it or on it.
    return not sight & before.field.area(cells)


def _arena_finds_out(before, action, after, seat):
    side = before.fighters[seat].side
    if action.action == "pick_up" or after.over or after.turn.number != before.turn.number:
        return True
    # Whom the GM has hidden stays unseen even when bumped into.
    if action.action == "move" and after.mover.cell != action.args["path"][-1]:
        return True
    return after.memories[side] != before.memories[side]


SECRETS = {"arena": Secrets(_resample_arena, _arena_goes_unnoticed, _arena_finds_out)}
