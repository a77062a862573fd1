"""What the Arena hides, worked out from its rules and never by asking it for a scene."""

from msgspec.structs import replace

from engine.board.grid import STEPS
from engine.protocol.events import PUBLIC
from engine.rulesets.arena.content.items import STATUSES
from engine.rulesets.arena.features import Trap
from engine.rulesets.arena.fighter import Gun
from engine.rulesets.arena.opening import guns_of
from engine.rulesets.arena.state import Drop, Memory, Ruling
from tests.support.keys import strikes
from tests.support.scenes import assert_sound
from tests.support.traits import Secrets, Traits


def _eyes(state, viewer):
    """The viewer's side, and what it has in sight."""
    side = None if viewer == PUBLIC else state.fighters[viewer].side
    return side, 0 if side is None else state.sight(side)


def _resample(rules, state, viewer, rng):
    field, turn = state.field, state.turn
    side, sight = _eyes(state, viewer)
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
    state.memories = {
        owner: memory if owner == side else Memory() for owner, memory in state.memories.items()
    }
    state.drops = [drop for drop in state.drops if field.covers(sight, drop.cell)]
    state.drops += [Drop(cell=cell, gun=_any_gun(rules.content, rng)) for cell in unseen[:2]]
    for drop in state.drops:
        drop.gun.rounds = rng.randint(0, drop.gun.magazine)
    if state.terms.supplies:
        _resample_gear(state, side, rng)
    if state.mover.side != side and not state.mover.out:
        turn.ap = rng.randint(1, state.mover.max_ap)
        turn.spent = state.mover.max_ap - turn.ap
        turn.unpublished = []


def _resample_gear(state, side, rng):
    """Changes what enemies carry, every trap and hidden hazard, and all features that are out of sight."""
    ground, items = state.terms.field, state.terms.gear.items
    sight = 0 if side is None else state.sight(side)
    for enemy in (fighter for fighter in state.standing if fighter.side != side):
        enemy.items = {item: rng.randint(1, 3) for item in rng.sample(list(items), 2)}
        enemy.statuses = {} if enemy.frozen else {rng.choice(STATUSES): 1}
    floor, truth = [*ground.cells(ground.floor)], state.features
    unseen = [cell for cell in floor if not ground.covers(sight, cell)]
    traps = [name for name, item in items.items() if item.does.trap]
    crates = truth.crates & sight | ground.area(rng.sample(unseen, min(len(unseen), 3)))
    state.features = replace(
        truth.with_traps(Trap(cell, rng.choice(traps)) for cell in rng.sample(floor, 5)),
        hazards=ground.area(rng.sample(floor, 5)),
        crates=crates,
        searched=truth.searched & sight | crates & ~sight & rng.getrandbits(crates.bit_length()),
        piles=tuple(pile for pile in truth.piles if ground.covers(sight, pile.cell)),
    )
    for cell in rng.sample(unseen, min(len(unseen), 2)):
        state.features = state.features.with_items(cell, {rng.choice(list(items)): 1})
    empty = ground.area(unseen) & ~ground.area(fighter.cell for fighter in state.standing)
    changes = [{"shut": ground.bit(door)} for door in ground.cells(state.terms.layout.doors & empty)]
    changes += [{"smoke": ground.bit(cell)} for cell in rng.sample(unseen, min(len(unseen), 4))]
    for change in rng.sample(changes, len(changes) * 2 // 3):
        before = state.features
        state.features = replace(before, **{key: getattr(before, key) ^ bit for key, bit in change.items()})
        if side is not None and state.sight(side) != sight:
            state.features = before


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
    return Gun(id=name, rounds=0, **content.weapons[name].model_dump(exclude={"blurb"}))


def _goes_unnoticed(before, entry, after, viewer):
    side, sight = _eyes(before, viewer)
    if after.over or after.turn.number != before.turn.number or entry.action == "resign":
        return False
    if before.mover.side == side:
        return False
    if entry.action == "reload":
        return True
    if before.terms.supplies and entry.action not in ("move", "draw", "switch", "turn"):
        return False
    if after.turn.sprung != before.turn.sprung:
        return False
    own_cues = [event.cue for event in entry.events if event.cue and entry.seat in event.audience]
    attacks = [cue for cue in own_cues if cue.kind in ("shot", "strike")]
    if attacks and before.terms.supplies and before.terms.gear.noise:
        return False
    fighting = {int(unit[1:]) - 1 for cue in attacks for unit in (cue.unit, cue.target)}
    cells = [before.mover.cell, *(before.fighters[seat].cell for seat in fighting)]
    cells += [cell for cue in own_cues if cue.kind == "move" for cell in cue.cells]
    # A side always has its own cells in sight, so this covers an attack by it or on it.
    return not sight & before.field.area(cells)


def _finds_out(before, action, after, seat):
    side = before.fighters[seat].side
    if after.turn.sprung != before.turn.sprung or after.clouds != before.clouds:
        return True
    # Two cells of smoke may cast one shadow, and the side cannot tell which.
    if after.sight(side) != replace(after, features=after.memories[side].features).sight(side):
        return True
    if action.action == "pick_up" or after.over or after.turn.number != before.turn.number:
        return True
    # Whom the GM has hidden stays unseen even when bumped into.
    if action.action == "move" and after.mover.cell != action.args["path"][-1]:
        return True
    return after.memories[side] != before.memories[side]


def succeeds(rules, state, seat, action, context):
    rules.act(state, seat, action, context)
    return strikes(context)[0].amount is not None


TRAITS = Traits(
    succeeds=succeeds,
    is_down=lambda state, seat: state.fighters[seat].out,
    idle_actions=["end_turn"],
    assert_sound=assert_sound,
    secrets=Secrets(_resample, _goes_unnoticed, _finds_out),
    tables=[(2, False), (2, False), (3, False), (4, True)],
    secret_deeds=["draw", "switch", "switch"],
)
