"""Sets a battle up: the characters with their kits, their places, and the first stack."""

from engine.protocol.events import Seat
from engine.rules.context import ActionContext
from engine.rules.setup import Setup
from engine.rulesets.stack.content import Content
from engine.rulesets.stack.fighter import FISTS, Fighter
from engine.rulesets.stack.initiative import roll_initiative
from engine.rulesets.stack.position import Position, Round, Terms
from engine.rulesets.stack.state import State


def open_battle(content: Content, setup: Setup, context: ActionContext) -> State:
    health = int(setup.house_rules.get("health", content.numbers.health))
    terms = Terms(
        numbers=content.numbers.model_copy(update={"health": health}),
        stage_id=setup.map,
        stage=content.scenes[setup.map],
        against_gm=setup.scene,
    )
    sides = [0 if setup.scene else entrant.side for entrant in setup.entrants]
    starts = terms.stage.starts
    ranked = sorted(set(sides))
    fighters = [
        equip(content, terms, seat, side, entrant.kit, starts[ranked.index(side) % len(starts)])
        for seat, (side, entrant) in enumerate(zip(sides, setup.entrants, strict=True))
    ]
    first = Round(number=1, order=roll_initiative(context, fighters))
    return State(melee=Position(terms=terms, fighters=fighters, round=first))


def equip(content: Content, terms: Terms, seat: Seat, side: int, kit_id: str, place: int) -> Fighter:
    kit = content.cast[kit_id]
    hp = kit.health or terms.numbers.health
    weapon = content.weapons.get(kit.weapon, FISTS)
    return Fighter(seat=seat, side=side, kit_id=kit_id, kit=kit, weapon=weapon, place=place, hp=hp, max_hp=hp)
