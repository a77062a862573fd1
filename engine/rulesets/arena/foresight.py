"""What a preview shows of an item, and of a walk over known perils."""

from msgspec.structs import replace

from engine.board.field import Area
from engine.board.grid import Cell
from engine.board.sight import in_blast
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.toolkit import cells
from engine.rules.toolkit.scenes import overlay_of
from engine.rulesets.arena.conditions import ODDS
from engine.rulesets.arena.content.items import Item
from engine.rulesets.arena.features import Trap
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.names import effects_in_words
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.throwing import strays


def foresee_use(plan: Plan, item_id: str, item: Item, cell: Cell) -> None:
    """The plan goes on as if the item hit, with the least that its dice could do to its user."""
    known, does = plan.known, item.does
    field, features = known.field, known.features
    plan.me.use_up(item_id, towards=cell)
    plan.spend_item(does.ap)
    area = in_blast(field, cell, item.radius)
    plan.show(odds=round(ODDS[item.to_hit], 3) if item.to_hit else None, effect=effects_in_words(does))
    if item.aim == "cell" or item.radius or does.detect:
        _show_area(plan, known, item, cell, area)
    if field.covers(area, plan.me.cell):
        if does.damage:
            plan.suffer(does.damage.least, item.cost)
        plan.me.treat(does.heal.least if does.heal else 0, does.cures)
        plan.me.afflict(does.statuses)
    if does.smoke:
        features = replace(features, smoke=features.smoke | area)
    if does.trap:
        features = features.with_traps([*features.traps, Trap(cell, item_id, plan.me.seat)])
    plan.change_features(features)


def _show_area(plan: Plan, known: Knowledge, item: Item, cell: Cell, area: Area) -> None:
    field, stray = known.field, 0
    if item.to_hit and item.aim == "cell":
        for neighbour in strays(known.terms.field, item, cell):
            if not field.covers(field.walls, neighbour):
                stray |= in_blast(field, neighbour, item.radius) & ~area
    covered = field.square(cell, item.does.detect) if item.does.detect and not item.does.harms else area
    areas = {"blast": covered, "scatter": stray & ~covered}
    plan.show(overlays=[overlay_of("arena", field, kind, part) for kind, part in areas.items() if part])
    if not item.does.harms:
        return
    if caught := _friends_in(known, area):
        plan.warn(
            phrase("arena-warning-friends", names=caught), phrase("arena-confirm-friends", names=caught)
        )
    elif at_risk := _friends_in(known, stray):
        plan.warn(phrase("arena-warning-stray", names=at_risk))


def _friends_in(known: Knowledge, area: Area) -> Text | None:
    standing = (friend for friend in known.friends.values() if not friend.out)
    names = [friend.name for friend in standing if known.field.covers(area, friend.cell)]
    return Series(names) if names else None


def foresee_detour(plan: Plan, known: Knowledge, waypoints: list[Cell], steps: int) -> None:
    """Says so if the walk is the longer for going round what is known."""
    direct = cells.route("arena", known.field, known.me.cell, waypoints, known.taken)
    perils = [cell for cell in direct if known.field.covers(known.perils, cell) and cell not in waypoints]
    if perils and len(direct) < steps:
        plan.show(effect=phrase("arena-effect-detour", cell=CellName(perils[0]), ap=steps - len(direct)))


def foresee_perils(plan: Plan, known: Knowledge, steps: list[Cell]) -> list[Cell]:
    """Warns of what the walk was told to cross, and asks first if that is a trap, or would be fatal.

    Returns the steps that the mover could then still pay for.
    """
    hazards = [cell for cell in steps if known.field.covers(known.hazards, cell)]
    if hazards:
        each = known.terms.gear.numbers.hazard_damage
        damage = len(hazards) * each
        names = Series([*map(CellName, hazards)])
        question = (
            phrase("arena-confirm-hazard", damage=damage, hp=plan.me.hp) if damage >= plan.me.hp else None
        )
        plan.warn(phrase("arena-warning-hazard", cells=names, damage=damage), question)
        for paid, step in enumerate(steps, 1):
            if step in hazards and paid <= plan.known.ap:
                plan.suffer(each, paid)
        steps = steps[: plan.known.ap]
    if trap := next((trap for trap in known.features.traps if trap.cell in steps), None):
        cell = CellName(trap.cell)
        plan.warn(phrase("arena-warning-trap", cell=cell), phrase("arena-confirm-trap", cell=cell))
    return steps
