"""Makes a GM's edit. Each is refused before it changes anything, or not at all."""

from itertools import count

from engine.protocol.events import Line
from engine.protocol.prompt import Action
from engine.protocol.text import Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rulesets.rollkeep import awareness, journal
from engine.rulesets.rollkeep.content import Content
from engine.rulesets.rollkeep.fighters import Fighter, Hero
from engine.rulesets.rollkeep.gm.gauges import set_gauge
from engine.rulesets.rollkeep.opening import add_hero, add_squad, gms_side
from engine.rulesets.rollkeep.state import State


def amend(content: Content, state: State, context: ActionContext, action: Action) -> Amendment:
    """What it changes goes in the journal, which waits for the unaware, so the referee announces nothing."""
    name, args = action.action, action.args
    if name in ("spawn", "brutes"):
        newcomer = (_spawn if name == "spawn" else _add_brutes)(content, state, action)
        journal.tell(state, context, phrase("rollkeep-log-arrives", name=newcomer.name))
        return Amendment(None, newcomer.name, None, hushed=True)
    fighter = state.fighter(args["unit"])
    if name in ("hp", "set"):
        before, after = set_gauge(state, context, fighter, args.get("gauge", "hp"), args["value"])
        return Amendment(before, after, None, hushed=True)
    before = _condition(fighter, name)
    # Who is aware is a ruling on sight, but to take away a defence that has been rolled is more than that.
    alters = name == "unaware" and any(isinstance(it, Hero) and it.defence for it in state.company(fighter))
    if name == "aware":
        awareness.alert(state, context, fighter)
    elif name == "unaware":
        awareness.lull(state, fighter)
        if fighter.seat is not None and fighter.seat < state.players:
            context.tell([fighter.seat], Line(text=phrase("rollkeep-log-lulled")))
    else:
        for member in state.company(fighter):
            member.gait = args["gait"]
    return Amendment(before, _condition(fighter, name), None, hushed=alters)


def _condition(fighter: Fighter, edit: str) -> Text:
    return phrase(
        f"rollkeep-gait-{fighter.gait}" if edit == "gait" else f"rollkeep-awareness-{fighter.awareness}"
    )


def _spawn(content: Content, state: State, action: Action) -> Fighter:
    """Like anyone who has just learned of the fight, they join it between rounds."""
    side = int(action.args["side"]) - 1 if "side" in action.args else gms_side(state)
    hero = add_hero(content, state, state.seats, action.args["kit"], side)
    hero.alias = _alias(state, action.args.get("name"), hero.seat)
    return hero


def _add_brutes(content: Content, state: State, action: Action) -> Fighter:
    args = action.args
    if "leader" in args:
        leader = state.fighter(args["leader"])
        squad = add_squad(content, state, args["squad"], leader.side, leader.seat, leader.seat)
        squad.awareness, squad.gait, squad.acted = leader.awareness, leader.gait, leader.acted
    else:
        squad = add_squad(content, state, args["squad"], gms_side(state), state.seats)
    squad.size = squad.brutes = args.get("count", squad.size)
    return squad


def _alias(state: State, name: str | None, seat: int) -> Text:
    """Namesakes are numbered, so that the journal and the GM's commands can tell them apart."""
    if name is None:
        return phrase("rollkeep-unnamed", number=seat + 1)
    taken = [hero.alias for hero in state.heroes]
    aliases = (verbatim(name if number == 1 else f"{name} {number}") for number in count(1))
    return next(alias for alias in aliases if alias not in taken)
