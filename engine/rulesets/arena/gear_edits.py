"""The further edits that a GM may make in a battle with gear."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.board.field import Area
from engine.board.grid import Cell
from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Phrase, Series, Text, phrase
from engine.rules.contract import Amendment
from engine.rules.toolkit import cells, params
from engine.rules.toolkit.actions import phrase_if
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.arena import edits
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.content.items import MOST_CARRIED, MOST_TURNS, STATUSES, Item, Status
from engine.rulesets.arena.edits import CELL, STANDING, Editing, tell_side
from engine.rulesets.arena.effects import Use, take_effect
from engine.rulesets.arena.enemies import occupied
from engine.rulesets.arena.features import Cloud, Trap
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.markers import labels_on
from engine.rulesets.arena.names import item_name, status_name
from engine.rulesets.arena.state import State

GEAR_EDITS = edits.EDITS.copy()

SMOKE_ROUNDS = 2

_FEATURES = ("door_shut", "door_open", "crate", "hazard", "hidden_hazard", "smoke")
_COUNT = params.number("count", "arena-param-count", 1, MOST_CARRIED, optional=True, default=1)
_TURNS = params.number("turns", "arena-param-turns", 0, MOST_TURNS, optional=True, default=1)
_STATUS = params.choice("status", "arena-param-status", {status: status_name(status) for status in STATUSES})
_POINTS = params.gauge_value("arena", 20)


def _items(fits: Callable[[Item], object] = lambda item: True) -> Callable[[Content, State], Param]:
    def param(content: Content, state: State) -> Param:
        names = {name: item_name(name, item) for name, item in content.items.items() if fits(item)}
        return params.choice("item", "arena-param-item", names)

    return param


def _gifts(content: Content) -> dict[str, str]:
    """The items' ids, by the values that stand for them beside the weapons', which may have the same."""
    return {f"item_{name}" if name in content.weapons else name: name for name in content.items}


def _weapon_or_item(content: Content, state: State) -> Param:
    names = {value: item_name(name, content.items[name]) for value, name in _gifts(content).items()}
    weapons = edits.weapon_param(content, state).labelled()
    return Param("item", "choice", phrase("arena-param-item"), [*weapons, *params.choices(names)])


def _feature(content: Content, state: State) -> Param:
    goal = {"hold": ["objective"], "extract": ["artefact"]}.get(state.terms.house.goal, [])
    names = {feature: phrase(f"arena-marker-{feature}") for feature in (*_FEATURES, *goal)}
    return params.choice("feature", "arena-param-feature", names)


def _is_trap(item: Item) -> bool:
    return item.does.trap is not None


def _goes_off(item: Item) -> bool:
    does = item.does.trap or item.does
    return item.aim == "cell" and bool(does.harms or does.smoke)


def _unless_some(fits: Callable[[Item], bool]) -> Callable[[State], Phrase | None]:
    return lambda state: phrase_if(
        not any(map(fits, state.terms.gear.items.values())), "arena-refusal-none-such"
    )


def _no_score(state: State) -> Phrase | None:
    return phrase_if(state.terms.house.goal != "hold", "arena-refusal-no-score")


@GEAR_EDITS.define("give", STANDING, _weapon_or_item, _COUNT, reworded="gear")
def _give(edit: Editing, fighter: Fighter, item: str, count: int = 1) -> Amendment:
    if item in edit.content.weapons:
        return edits.give_weapon(edit, fighter, item)
    return _change_count(edit, fighter, _gifts(edit.content)[item], count)


@GEAR_EDITS.define("seize", STANDING, _items(), _COUNT, icon="hand_over")
def _seize(edit: Editing, fighter: Fighter, item: str, count: int = 1) -> Amendment:
    if item not in fighter.items:
        name = item_name(item, edit.content.items[item])
        raise Refusal("arena-refusal-carries-none", name=fighter.name, item=name)
    return _change_count(edit, fighter, item, -count)


@GEAR_EDITS.define("status", STANDING, _STATUS, _TURNS, icon="set")
def _status(edit: Editing, fighter: Fighter, status: Status, turns: int = 1) -> Amendment:
    """One that is given to the mover is counted from their next turn, as an item's is."""

    def reading() -> Text:
        return phrase("arena-status-afflicted", status=status, turns=fighter.statuses.get(status, 0))

    before = reading()
    fighter.treat(0, [status])
    if turns:
        edit.state.afflict(fighter, [(status, turns)])
    return tell_side(edit, fighter, before, reading())


@GEAR_EDITS.define("put", _feature, CELL, icon="crate")
def _put(edit: Editing, feature: str, cell: Cell) -> Amendment:
    state = edit.state
    before, place = labels_on(state, cell), _floor(state, cell, must_be_free=feature == "door_shut")
    features, layout = state.features, state.terms.layout
    match feature:
        case "door_shut" | "door_open":
            _put_door(state, place, shut=feature == "door_shut")
        case "crate":
            state.features = replace(
                features, crates=features.crates | place, searched=features.searched & ~place
            )
        case "hazard":
            state.terms = replace(state.terms, layout=replace(layout, hazards=layout.hazards | place))
        case "hidden_hazard":
            state.features = replace(features, hazards=features.hazards | place)
        case "smoke":
            state.set_clouds([*state.clouds, Cloud(place, state.turn.round + SMOKE_ROUNDS, state.turn.seat)])
        case "objective":
            state.terms = replace(state.terms, layout=replace(layout, objective=cell))
        case "artefact":
            for fighter in state.fighters:
                fighter.bearer = False
            state.change_for_all(lambda features: replace(features, artefact=cell))
    return _changed(state, cell, before)


@GEAR_EDITS.define("drop", _items(), CELL, _COUNT, icon="take_item")
def _drop(edit: Editing, item: str, cell: Cell, count: int = 1) -> Amendment:
    state = edit.state
    _floor(state, cell)
    before = labels_on(state, cell)
    state.features = state.features.with_items(cell, {item: count})
    return _changed(state, cell, before)


@GEAR_EDITS.define("trap", _items(_is_trap), CELL, why_not=_unless_some(_is_trap))
def _trap(edit: Editing, item: str, cell: Cell) -> Amendment:
    state = edit.state
    _floor(state, cell)
    before = labels_on(state, cell)
    state.features = state.features.with_traps([*state.features.traps, Trap(cell, item)])
    return _changed(state, cell, before)


@GEAR_EDITS.define("blast", _items(_goes_off), CELL, why_not=_unless_some(_goes_off), icon="bomb")
def _blast(edit: Editing, item: str, cell: Cell) -> Amendment:
    """It is nobody's throw, so it cannot miss. The journal tells of it when the turn ends."""
    state, entry = edit.state, edit.content.items[item]
    cells.check_free("arena", state.field, cell, taken=0)
    does = entry.does.trap or entry.does
    use = Use(item, entry, does, cell, user=None, sprung=does.harms, is_edit=True)
    take_effect(state, edit.context, use)
    return Amendment(None, None, phrase("arena-public-blast"))


@GEAR_EDITS.define("clear", CELL, icon="close")
def _clear(edit: Editing, cell: Cell) -> Amendment:
    """The objective, the artefact and the exits stay, or nobody could win by them."""
    state = edit.state
    rest, before = ~_floor(state, cell), labels_on(state, cell)
    layout, features = state.terms.layout, state.features.without_traps_on(cell)
    state.terms = replace(
        state.terms, layout=replace(layout, doors=layout.doors & rest, hazards=layout.hazards & rest)
    )
    state.features = replace(
        features,
        crates=features.crates & rest,
        searched=features.searched & rest,
        hazards=features.hazards & rest,
        piles=tuple(pile for pile in features.piles if pile.cell != cell),
    )
    state.set_clouds([replace(cloud, area=cloud.area & rest) for cloud in state.clouds])
    state.change_for_all(lambda features: replace(features, shut=features.shut & rest))
    if labels_on(state, cell) == before:
        raise Refusal("arena-refusal-nothing-to-clear", cell=CellName(cell))
    return _changed(state, cell, before)


@GEAR_EDITS.define("score", STANDING, _POINTS, why_not=_no_score, icon="objective")
def _score(edit: Editing, fighter: Fighter, value: int | str) -> Amendment:
    """The last point has to be won."""
    state, before = edit.state, edit.state.scores.get(fighter.side, 0)
    after = bounded("arena", before, value, state.terms.gear.numbers.hold_points - 1)
    state.scores[fighter.side] = after
    readings = (phrase("arena-reading-points", value=points) for points in (before, after))
    return Amendment(next(readings), next(readings), phrase("arena-public-score"))


def _change_count(edit: Editing, fighter: Fighter, item: str, change: int) -> Amendment:
    def reading() -> Text:
        name = item_name(item, edit.content.items[item])
        return phrase("arena-reading-item", item=name, count=fighter.items.get(item, 0))

    before = reading()
    fighter.carry(item, change)
    return tell_side(edit, fighter, before, reading())


def _floor(state: State, cell: Cell, must_be_free: bool = False) -> Area:
    """The cell as an area. A door's cell is floor, even while it is shut."""
    cells.check_free("arena", state.terms.field, cell, occupied(state) if must_be_free else 0)
    return state.field.bit(cell)


def _put_door(state: State, place: Area, shut: bool) -> None:
    """All see how a new door stands. An old one is swung in secret, as if by a fighter."""
    layout, swung = state.terms.layout, place if shut else 0
    if layout.doors & place:
        state.features = replace(state.features, shut=state.features.shut & ~place | swung)
    else:
        state.terms = replace(state.terms, layout=replace(layout, doors=layout.doors | place))
        state.change_for_all(lambda features: replace(features, shut=features.shut | swung))


def _changed(state: State, cell: Cell, before: list[Text]) -> Amendment:
    def reading(labels: list[Text]) -> Text:
        return Series(labels) if labels else phrase("arena-ground-floor")

    return Amendment(reading(before), reading(labels_on(state, cell)), phrase("arena-public-wall"))
