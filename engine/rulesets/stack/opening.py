"""Sets a battle up: the characters with their kits, their places, and the first stack."""

from engine.protocol.events import Seat
from engine.rules.context import ActionContext
from engine.rules.setup import Entrant, Setup
from engine.rulesets.stack.content import Content
from engine.rulesets.stack.fighter import FISTS, Fighter
from engine.rulesets.stack.initiative import roll_initiative
from engine.rulesets.stack.position import Position, Round, Terms
from engine.rulesets.stack.sheets import dress
from engine.rulesets.stack.state import State
from engine.rulesets.stack.turns import settle


def open_battle(content: Content, setup: Setup, context: ActionContext) -> State:
    health = int(setup.house_rules.get("health", content.numbers.health))
    terms = Terms(
        numbers=content.numbers.model_copy(update={"health": health}),
        stage_id=setup.map,
        stage=content.scenes[setup.map],
        against_gm=setup.scene,
    )
    starts, sides = terms.stage.starts, sorted({entrant.side for entrant in setup.seated})
    fighters = [
        equip(content, terms, seat, entrant, starts[sides.index(entrant.side) % len(starts)])
        for seat, entrant in enumerate(setup.seated)
    ]
    first = Round(number=1, order=roll_initiative(context, fighters))
    state = State(melee=Position(terms=terms, fighters=fighters, round=first))
    settle(state, context)
    return state


def equip(content: Content, terms: Terms, seat: Seat, entrant: Entrant, place: int) -> Fighter:
    side, kit_id, kit = entrant.side, entrant.kit, content.cast[entrant.kit]
    hp = kit.health or terms.numbers.health
    weapon = content.weapons.get(kit.weapon, FISTS)
    fighter = Fighter(
        seat=seat, side=side, kit_id=kit_id, kit=kit, weapon=weapon, place=place, hp=hp, max_hp=hp
    )
    if entrant.sheet:
        dress(content, fighter, entrant.sheet)
    return fighter
