"""What happens where an item goes off, and who learns of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.board.field import Area
from engine.board.grid import Cell
from engine.board.sight import in_blast
from engine.protocol.events import GM, Cue, Die, Line, Viewer
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena import journal
from engine.rulesets.arena.combat import hurt
from engine.rulesets.arena.content.items import Amount, Effects, Item
from engine.rulesets.arena.features import Cloud
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.hiding import unveil
from engine.rulesets.arena.memory import lose_track, spotted_cue, spotted_line
from engine.rulesets.arena.names import item_name, status_name
from engine.rulesets.arena.noise import make_noise
from engine.rulesets.arena.state import State, Trace


@dataclass
class Use:
    """An item that has reached a cell, or the trap that it set there."""

    item_id: str
    item: Item
    does: Effects
    cell: Cell
    user: Fighter | None
    """None if it is the GM's."""
    sprung: bool = False
    is_edit: bool = False
    """The GM has set it off, so there is no mover for them to overhear."""
    dice: list[Die] = field(default_factory=list)
    """Those that have been rolled for it."""

    @property
    def name(self) -> Text:
        return item_name(self.item_id, self.item)

    @property
    def covers_ground(self) -> bool:
        """Rather than being meant for one fighter."""
        return self.item.aim == "cell" or self.item.radius > 0

    @property
    def is_public(self) -> bool:
        return self.sprung or self.item.is_attack


def take_effect(state: State, context: ActionContext, use: Use) -> None:
    """Does all that the item does but set a trap and add action points."""
    does, sights = use.does, state.sights()
    area = in_blast(state.field, use.cell, use.item.radius)
    if use.covers_ground and (does.touches_fighters or does.smoke):
        _show_blast(state, context, use, area, sights)
    if does.touches_fighters or use.sprung:
        _touch_all(state, context, use, area)
    if does.smoke:
        _raise_smoke(state, area, does.smoke, sights)
    if does.detect and use.user and use.user.side in state.sides_standing:
        _detect(state, context, use.user, use.cell, does.detect)


def _note_in_journal(state: State, context: ActionContext, use: Use, result: Text) -> None:
    """An item that is meant for one fighter makes no cell public, just as a shot does not."""
    told = {"item": use.name, "result": result}
    if use.user is None:
        text = phrase("arena-log-gms-trap", cell=CellName(use.cell), **told)
    elif use.covers_ground:
        key = "arena-log-trap" if use.sprung else "arena-log-blast"
        text = phrase(key, name=use.user.name, cell=CellName(use.cell), **told)
    else:
        text = phrase("arena-log-item-attack", name=use.user.name, **told)
    journal.note(state, context, text, use.dice)


def suffer(state: State, context: ActionContext, damage: int, cause: str) -> None:
    """Harm to the mover that nobody dealt, of which only their side is told."""
    mover = state.mover
    cue = Cue(kind="harm", target=mover.id, cells=[mover.cell], amount=damage, icon=cause)
    told = {"cause": cause, "damage": damage, "cell": CellName(mover.cell)}
    context.tell([mover.seat], Line(text=phrase("arena-log-suffer-you", **told), tone="bad"), cue)
    to_allies = Line(text=phrase("arena-log-suffer", name=mover.name, **told), tone="bad")
    context.tell(set(state.seats_of(mover.side)) - {mover.seat}, to_allies, cue)
    _wound(state, context, mover, damage, phrase("arena-exit-suffered", cause=cause))


def _wound(
    state: State, context: ActionContext, fighter: Fighter, damage: int, how: Text, seen_by: int | None = None
) -> None:
    """A mover who is badly hurt by it has no more AP left than such a turn would give."""
    hurt(state, context, fighter, damage, how, seen_by)
    if fighter is state.mover and fighter.is_wounded(state.terms):
        state.turn.ap = min(state.turn.ap, state.terms.numbers.wounded_ap)
        state.turn.capped = True


def _show_blast(state: State, context: ActionContext, use: Use, area: Area, sights: dict[int, Area]) -> None:
    ground, does = state.field, use.does
    look = "fire" if does.damage else "smoke" if does.smoke else "flash" if does.statuses else "mist"
    audiences: list[tuple[Iterable[Viewer], Area]] = [
        (state.seats_of(side), seen) for side, seen in sights.items()
    ]
    # The GM overhears what the mover is shown, and needs only the rest.
    audiences.append(([GM], area if use.is_edit else ~sights.get(state.mover.side, 0)))
    for audience, sight in audiences:
        if area & sight:
            centre = use.cell if ground.covers(sight, use.cell) else None
            context.tell(
                audience, cue=Cue(kind="blast", origin=centre, cells=[*ground.cells(area & sight)], icon=look)
            )
    if use.does.harms:
        seen_by = [side for side, sight in sights.items() if ground.covers(sight, use.cell)]
        # A bearing would tell the thrower's side where a miss had landed.
        throwers = [use.user.side] if use.user and not use.sprung else []
        make_noise(state, context, "blast", use.cell, seen_by + throwers)


def _touch_all(state: State, context: ActionContext, use: Use, area: Area) -> None:
    """The dice are rolled once, and whether or not anybody is there."""
    damage, healing = _rolled(context, use, use.does.damage), _rolled(context, use, use.does.heal)
    touched = [fighter for fighter in state.standing if state.field.covers(area, fighter.cell)]
    watched = [fighter.seat for fighter in touched if _user_sees(state, use, fighter)]
    harm = _harm_in_words(use.does, damage)
    if use.is_public:
        if use.user:
            unveil(state, use.user)
        known = [fighter for fighter in touched if not fighter.hidden]
        victims = [phrase("arena-victim", name=fighter.name, result=harm) for fighter in known]
        nobody = phrase("arena-nobody-seen-hurt" if state.enemies else "arena-nobody-hurt")
        _note_in_journal(state, context, use, Series(victims, "; ") if victims and use.does.harms else nobody)
    for fighter in touched:
        if use.does.harms:
            _report_harm(state, context, use, fighter, damage, fighter.seat in watched)
    for fighter in touched:
        if damage:
            _damage(state, context, use, fighter, damage, fighter.seat in watched)
        if not fighter.out:
            _treat(state, context, use, fighter, healing)
            state.afflict(fighter, use.does.statuses)
    if damage and use.covers_ground:
        _doubt_the_unseen(state)


def _rolled(context: ActionContext, use: Use, amount: Amount | None) -> int:
    if amount is None:
        return 0
    dice = [context.die(amount.sides) for _ in range(amount.dice)]
    use.dice += [replace(die, mark=die.mark or "red") for die in dice]
    return sum(die.value for die in dice) + amount.bonus


def _user_sees(state: State, use: Use, fighter: Fighter) -> bool:
    """Whoever aims at one fighter learns what came of it, as they would of a shot."""
    return use.user is not None and (not use.covers_ground or state.sees(use.user.side, fighter))


def _harm_in_words(does: Effects, damage: int) -> Text:
    statuses = [status_name(status) for status, _ in does.statuses]
    return Series([phrase("arena-damage", damage=damage), *statuses] if damage else statuses)


def _report_harm(
    state: State, context: ActionContext, use: Use, victim: Fighter, damage: int, watched: bool
) -> None:
    user, result = use.user, _harm_in_words(use.does, damage)
    cue = Cue(
        kind="harm",
        unit=user.id if user else None,
        target=victim.id,
        cells=[victim.cell],
        amount=damage,
        icon=use.item.picture,
    )
    is_own_doing = user is victim and not (use.is_public or damage)
    own = phrase("arena-log-touched-you", item=use.name, result=result)
    line = Line(text=own, tone="plain" if is_own_doing else "bad")
    # Only the journal says who set a trap.
    felt = None if is_own_doing else replace(cue, unit=None) if use.sprung else cue
    context.tell([victim.seat], line, felt)
    told = phrase("arena-log-touched", item=use.name, name=victim.name, result=result)
    allies = set(state.seats_of(victim.side)) - {victim.seat}
    context.tell(allies, replace(line, text=told), felt)
    if user and watched and user.side != victim.side:
        context.tell(state.seats_of(user.side), Line(text=told, tone="good"), cue)
        state.observations_of(user.side).note_statuses(victim.seat, use.does.statuses, state.turn.round)
    if use.is_edit or state.mover.side not in (victim.side, user.side if user and watched else None):
        context.tell([GM], cue=cue)
    if victim is state.mover and not is_own_doing:
        context.interrupted = True


def _damage(
    state: State, context: ActionContext, use: Use, victim: Fighter, damage: int, watched: bool
) -> None:
    user = use.user
    if user is None or user is victim:
        how = phrase("arena-exit-item", item=use.name)
    else:
        how = phrase("arena-exit-item-of", item=use.name, name=user.name)
    _wound(state, context, victim, damage, how, seen_by=user.side if user and watched else None)
    if user and user.side != victim.side:
        user.damage_dealt += damage
        if victim.out:
            user.kills += 1
        if watched:
            state.observations_of(user.side).note_wound(victim.seat, damage)


def _treat(state: State, context: ActionContext, use: Use, fighter: Fighter, healing: int) -> None:
    """Only the fighter's own side is told, for it shows how hurt they were."""
    before, cured = fighter.hp, [status for status in use.does.cures if status in fighter.statuses]
    fighter.treat(healing, cured)
    results: list[Text] = [phrase("arena-effect-cured", status=status) for status in cured]
    if healing:
        results.insert(0, phrase("arena-effect-heal", amount=str(fighter.hp - before)))
    if results:
        told = phrase("arena-log-touched", item=use.name, name=fighter.name, result=Series(results))
        cue = Cue(kind="heal", target=fighter.id, cells=[fighter.cell], amount=fighter.hp - before)
        context.tell(state.seats_of(fighter.side), Line(text=told, tone="good"), cue)


def _doubt_the_unseen(state: State) -> None:
    """The mover cannot tell whom a blast has felled out of sight, and so has to find each of them again."""
    side = state.mover.side
    for fighter in state.fighters:
        if fighter.side != side and (fighter.out or not state.sees(side, fighter)):
            lose_track(state, side, fighter)


def _raise_smoke(state: State, area: Area, rounds: int, sights: dict[int, Area]) -> None:
    """Those who watch it spread know of more than its edge, which is all that they will see afterwards."""
    state.set_clouds([*state.clouds, Cloud(area, state.turn.round + rounds, state.turn.seat)])
    for side, sight in sights.items():
        memory = state.memories[side]
        memory.features = replace(memory.features, smoke=memory.features.smoke | area & sight)


def _detect(state: State, context: ActionContext, user: Fighter, centre: Cell, steps: int) -> None:
    ground, truth, memory = state.field, state.features, state.memories[user.side]
    area, known, told = ground.square(centre, steps), memory.features, state.seats_of(user.side)
    traps = [trap for trap in truth.traps if ground.covers(area, trap.cell)]
    found = [trap if trap.owner in told else replace(trap, owner=None) for trap in traps]
    elsewhere = [trap for trap in known.traps if not ground.covers(area, trap.cell)]
    hazards = truth.hazards & area
    memory.features = replace(known.with_traps(elsewhere + found), hazards=known.hazards & ~area | hazards)
    enemies = [enemy for enemy in state.enemies_in(area, user.side) if ground.covers(area, enemy.cell)]
    counts = {"enemies": len(enemies), "traps": len(found), "hazards": hazards.bit_count()}
    cue = Cue(kind="scan", origin=centre, cells=[*ground.cells(area)])
    context.tell(told, Line(text=phrase("arena-log-detected", steps=steps, **counts)), cue)
    if user is state.mover:
        state.observations_of(user.side).sweep(state.turn.number, area)
    for enemy in enemies:
        unveil(state, enemy)
        memory.traces[enemy.seat] = Trace(cell=enemy.cell, facing=enemy.facing, turn=state.turn.number)
        context.tell(told, spotted_line(enemy), spotted_cue(enemy))
