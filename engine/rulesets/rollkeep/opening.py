"""Sets a battle up: the heroes, the scene's brutes, and who is caught unaware."""

from engine.protocol.events import Seat
from engine.rules.context import ActionContext
from engine.rules.lottery import shuffled
from engine.rules.setup import Entrant, Setup
from engine.rules.toolkit.newcomers import gms_side
from engine.rulesets.rollkeep import awareness, turns
from engine.rulesets.rollkeep.content import Content, Kit, Monster, Stage
from engine.rulesets.rollkeep.fighter import Hero, Squad
from engine.rulesets.rollkeep.sheets import MOST_FLESH, dress
from engine.rulesets.rollkeep.state import State


def open_battle(content: Content, setup: Setup, context: ActionContext) -> State:
    stage = content.scenes[setup.map]
    first_blood = setup.house_rules.get("ending") == "first_blood"
    state = State(
        numbers=content.numbers, players=len(setup.entrants), scene=setup.scene, first_blood=first_blood
    )
    for seat, entrant in enumerate(setup.seated):
        hero = add_hero(content, state, seat, entrant.kit, entrant.side)
        _carry_over(hero, entrant)
        if entrant.sheet:
            dress(content, hero, entrant.sheet)
        if stage.retinue:
            add_squad(content, state, stage.retinue, hero.side, seat, leader=seat)
    for fighter in state.fighters:
        fighter.gait = stage.gait
    if stage.ambush:
        _lay_ambush(state, context)
    _raise_mob(content, state, stage)
    turns.settle(state, context)
    return state


def add_hero(content: Content, state: State, seat: Seat, kit_id: str, side: int) -> Hero:
    kit = content.cast[kit_id]
    most_wounds = 1 if state.first_blood else 2 * kit.resolve
    if isinstance(kit, Monster):
        most_wounds = kit.health
        kit = Kit(**kit.model_dump(exclude={"health"}))
    weapon = content.weapons[kit.weapon]
    hero = Hero(seat=seat, side=side, kit_id=kit_id, kit=kit, weapon=weapon, most_wounds=most_wounds)
    state.heroes.append(hero)
    return hero


def add_squad(
    content: Content, state: State, kind: str, side: int, seat: Seat | None, leader: Seat | None = None
) -> Squad:
    brutes = content.squads[kind]
    squad = Squad(
        number=len(state.squads) + 1,
        kind=brutes.called(f"rollkeep-squad-{kind}"),
        threat=brutes.threat,
        size=brutes.count,
        brutes=brutes.count,
        side=side,
        seat=seat,
        leader=leader,
        awareness="fighting",
    )
    state.squads.append(squad)
    return squad


def _carry_over(hero: Hero, entrant: Entrant) -> None:
    """Whoever fell last time is on their feet again, though only just."""
    health = min(max(entrant.gauges.get("hp", hero.most_wounds), 1), hero.most_wounds)
    hero.dramatic = hero.most_wounds - health
    hero.flesh = min(max(entrant.gauges.get("flesh", 0), 0), MOST_FLESH)


def _lay_ambush(state: State, context: ActionContext) -> None:
    """A lone party is always the one that is ambushed."""
    sides = sorted({hero.side for hero in state.heroes})
    lurking = shuffled(context, sides)[: len(sides) // 2] if len(sides) > 1 else []
    for hero in state.heroes:
        if hero.side not in lurking:
            awareness.lull(state, hero)


def _raise_mob(content: Content, state: State, stage: Stage) -> None:
    side = gms_side(state.heroes)
    for kind in stage.mob:
        for _ in range(state.players):
            add_squad(content, state, kind, side, state.seats if state.scene else None)
    if stage.mob and not state.scene:
        state.mob = side
