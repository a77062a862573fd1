"""Sets a battle up: the lottery, the secret starts, and the fighters with their kits."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist

from msgspec import convert
from msgspec.structs import replace

from engine.board.field import Field, with_walls
from engine.board.grid import STEPS, Cell, Direction, direction_to
from engine.board.sight import cone, is_clear
from engine.protocol.events import Line, Seat
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rules.encounter import Loot
from engine.rules.lottery import announce_order, draw_lots, order_of_play, shuffled
from engine.rules.setup import Entrant, Setup
from engine.rules.toolkit.cells import nearest_free, stood_near
from engine.rules.toolkit.enemies import starts_of
from engine.rulesets.arena.conditions import GEARED_SCENES, GMS_TURN, Conditions, supplies_of
from engine.rulesets.arena.content import HIDDEN_HAZARD, OBJECTIVE, Content, Kit
from engine.rulesets.arena.features import features_at_start, layout_of
from engine.rulesets.arena.fighter import Fighter, Gun, gun_of
from engine.rulesets.arena.house_rules import HouseRules
from engine.rulesets.arena.memory import remember_all
from engine.rulesets.arena.objectives import announce_goal
from engine.rulesets.arena.sheets import dress
from engine.rulesets.arena.state import FOES, Drop, Memory, State, Turn

# A map that cannot hide everybody has too many placements to try them all.
_PLACEMENTS_TRIED = 2000
OPEN_STARTS = 1
"""The revision before which everybody started facing the centre, even through a wall."""


def open_battle(content: Content, setup: Setup, context: ActionContext) -> State:
    arena = content.maps[setup.map]
    terms = conditions_of(content, setup)
    common = features_at_start(arena, terms.house.goal)
    field = with_walls(arena.field, common.shut)
    sides = [entrant.side for entrant in setup.seated]
    lots = draw_lots(context, len(sides))
    order = order_of_play(lots, sides)
    drawn = shuffled(context, arena.starts)
    # A party starts together, which leaves the rest of the map to the GM.
    together = sorted(drawn, key=lambda cell: dist(cell, drawn[0]))
    starts = together if setup.scene else hidden_starts(field, drawn, sides)
    if given := starts_of(setup):
        starts = stood_near("arena", field, given, len(sides))
    fighters = [equip(content, terms, seat, who, starts[seat]) for seat, who in enumerate(setup.seated)]
    for fighter, entrant in zip(fighters, setup.entrants, strict=False):
        if entrant.sheet:
            dress(content, terms, fighter, entrant.sheet)
    if setup.revision >= OPEN_STARTS:
        fighters = [replace(fighter, facing=_widest_view(field, fighter)) for fighter in fighters]
    places = shuffled(context, arena.marked(HIDDEN_HAZARD))
    state = State(
        terms=terms,
        fighters=fighters,
        lots=lots,
        order=order,
        turn=Turn(number=1, round=1, seat=order[0], ap=fighters[order[0]].allowance(terms)),
        memories={side: Memory(features=common) for side in sides},
        features=replace(common, hazards=field.area(places[: (len(places) + 1) // 2])),
        common=common,
    )
    if setup.scene and setup.revision >= GMS_TURN:
        state.memories[FOES] = Memory(features=common)
    for loot in setup.encounter.loot if setup.encounter else ():
        _lay_out(content, state, loot)
    remember_all(state)
    announce_order("arena", context, order)
    announce_goal(terms, context)
    for fighter in fighters:
        context.tell([fighter.seat], Line(text=phrase("arena-log-start", cell=CellName(cell=fighter.cell))))
    return state


def _lay_out(content: Content, state: State, loot: Loot) -> None:
    """A battle without gear has no items."""
    cell = nearest_free("arena", state.terms.field, loot.cell, taken=0)
    if loot.item in content.weapons:
        state.drops += [Drop(cell, gun_of(content, loot.item)) for _ in range(loot.count)]
    elif state.terms.supplies:
        state.features = state.features.with_items(cell, {loot.item: loot.count})


def conditions_of(content: Content, setup: Setup) -> Conditions:
    arena, house = content.maps[setup.map], convert(setup.house_rules, HouseRules, strict=False)
    if setup.scene or not arena.marked(OBJECTIVE):
        house = replace(house, goal="last_standing")
    # Whatever its enemies carry, or the players could tell that from having gear.
    has_gear = (setup.scene and setup.revision >= GEARED_SCENES) or content.has_gear_on(setup.map)
    return Conditions(
        ground=" ".join(arena.field.rows),
        numbers=content.numbers.model_copy(update={"gear": None}),
        house=house,
        scene=setup.scene,
        revision=setup.revision,
        supplies=supplies_of(content) if has_gear else "",
        layout=layout_of(arena, house.goal),
    )


def full_health(content: Content, terms: Conditions, kit: str) -> int:
    if kit in content.monsters:
        return content.monsters[kit].health
    return terms.house.hit_points + content.armour_of(content.kits[kit])


def equip(content: Content, terms: Conditions, seat: Seat, entrant: Entrant, cell: Cell) -> Fighter:
    kit, field = content.monsters.get(entrant.kit) or content.kits[entrant.kit], terms.field
    hp = full_health(content, terms, entrant.kit)
    return Fighter(
        seat=seat,
        side=entrant.side,
        kit=entrant.kit,
        kit_name=kit.name,
        cell=cell,
        # Doubled, since the centre may lie between cells.
        facing=direction_to((2 * cell[0], 2 * cell[1]), (field.width - 1, field.height - 1)),
        hp=hp,
        max_hp=hp,
        max_ap=terms.numbers.action_points + kit.ap,
        knife=kit.knife,
        guns=guns_of(content, entrant.kit),
        items=dict(kit.items) if isinstance(kit, Kit) else {},
        portrait=None if isinstance(kit, Kit) else kit.icon,
        is_monster=not isinstance(kit, Kit),
    )


def _widest_view(field: Field, fighter: Fighter) -> Direction:
    """Never towards a wall that is a step away. Among equals, the fighter stays as they face."""

    def merit(facing: Direction) -> tuple[bool, int, bool]:
        ahead = fighter.cell[0] + STEPS[facing][0], fighter.cell[1] + STEPS[facing][1]
        floor = cone(field, fighter.cell, facing) & ~field.walls
        return field.covers(floor, ahead), floor.bit_count(), facing == fighter.facing

    return max(STEPS, key=merit)


def guns_of(content: Content, kit: str) -> list[Gun]:
    if monster := content.monsters.get(kit):
        none = Gun(id="", icon="pistol", damage=0, magazine=0, head=False, rounds=0, range=1)
        return [gun_of(content, monster.weapon) if monster.weapon else replace(none), none]
    return [gun_of(content, content.kits[kit].main), gun_of(content, content.kits[kit].second)]


def hidden_starts(field: Field, starts: Sequence[Cell], sides: Sequence[int]) -> list[Cell]:
    """A start for each seat, the earliest that leave no clear line between enemies, if the map allows it."""

    def placements(placed: list[Cell]) -> Iterator[list[Cell]]:
        yield placed
        enemies = [cell for cell, side in zip(placed, sides, strict=False) if side != sides[len(placed)]]
        for start in starts:
            if start not in placed and not any(is_clear(field, start, enemy) for enemy in enemies):
                yield from placements([*placed, start])

    best: list[Cell] = []
    for placed in islice(placements([]), _PLACEMENTS_TRIED):
        if len(placed) == len(sides):
            return placed
        best = max(best, placed, key=len)
    return [*best, *(start for start in starts if start not in best)][: len(sides)]
