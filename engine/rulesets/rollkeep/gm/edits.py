"""The edits that a GM may make, each with its parameters and its effect.

What one changes goes in the journal, which waits for the unaware, so the referee announces nothing.
"""

from engine.protocol.events import Line
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.contract import Amendment
from engine.rules.toolkit import edits, newcomers, params, sides
from engine.rulesets.rollkeep import awareness, journal
from engine.rulesets.rollkeep.content import MOST_BRUTES, Content, Gait
from engine.rulesets.rollkeep.fighters import GAIT_TN, Fighter, Hero
from engine.rulesets.rollkeep.gm.gauges import GAUGES, set_gauge
from engine.rulesets.rollkeep.opening import MOST_FLESH, add_hero, add_squad, gms_side
from engine.rulesets.rollkeep.state import State

EDITS = edits.Edits[Content, State]("rollkeep", secret=True)
Editing = edits.Editing[Content, State]

MOST_FIGHTERS = 40

_GAITS = {gait: phrase(f"rollkeep-gait-{gait}") for gait in GAIT_TN}
_GAIT = params.choice("gait", "rollkeep-param-gait", _GAITS)
_VALUE = params.gauge_value("rollkeep", MOST_FLESH)
_COUNT = Param("count", "number", phrase("rollkeep-brutes"), min=1, max=MOST_BRUTES, optional=True)


def _standing_ids(state: State, *awarenesses: str) -> list[str]:
    return [fighter.id for fighter in state.standing if fighter.awareness in awarenesses]


def _anyone(content: Content, state: State) -> Param:
    return params.unit("rollkeep-param-unit", (fighter.id for fighter in state.fighters))


def _unaware(content: Content, state: State) -> Param:
    return params.unit("rollkeep-param-unit", _standing_ids(state, "unaware"))


def _aware(content: Content, state: State) -> Param:
    return params.unit("rollkeep-param-unit", _standing_ids(state, "alerted", "fighting"))


def _off_guard(content: Content, state: State) -> Param:
    return params.unit("rollkeep-param-unit", _standing_ids(state, "unaware", "alerted"))


def _leader(content: Content, state: State) -> Param:
    # A squad that turned up beside an unaware player would give the game away.
    unaware_players = state.in_the_dark & set(range(state.players))
    ids = [hero.id for hero in state.heroes if not hero.out and hero.seat not in unaware_players]
    return Param("leader", "unit", phrase("rollkeep-param-leader"), choices=ids, optional=True)


def _squad(content: Content, state: State) -> Param:
    names = {name: squad.called(f"rollkeep-squad-{name}") for name, squad in content.squads.items()}
    return params.choice("squad", "rollkeep-param-squad", names)


def _kit(content: Content, state: State) -> Param:
    names = {name: kit.called(f"rollkeep-kit-{name}") for name, kit in content.kits.items()}
    return params.choice("kit", "rollkeep-param-kit", names)


def _side(content: Content, state: State) -> Param:
    own = gms_side(state)
    return params.side("rollkeep", sides.side_names("rollkeep", state.heroes, own), own)


def _all_aware(state: State) -> Phrase | None:
    return None if _standing_ids(state, "unaware") else phrase("rollkeep-refusal-all-aware")


def _none_aware(state: State) -> Phrase | None:
    return None if _standing_ids(state, "alerted", "fighting") else phrase("rollkeep-refusal-none-aware")


def _all_fighting(state: State) -> Phrase | None:
    return None if _standing_ids(state, "unaware", "alerted") else phrase("rollkeep-refusal-all-aware")


def _full(state: State) -> Phrase | None:
    is_full = len(state.fighters) >= MOST_FIGHTERS
    return phrase("rollkeep-refusal-full", most=MOST_FIGHTERS) if is_full else None


@EDITS.define("hp", _anyone, _VALUE)
def _hp(edit: Editing, unit: str, value: int | str) -> Amendment:
    return _set(edit, unit, "hp", value)


@EDITS.define("set", _anyone, params.gauge("rollkeep", GAUGES), _VALUE)
def _set(edit: Editing, unit: str, gauge: str, value: int | str) -> Amendment:
    before, after = set_gauge(edit.state, edit.context, edit.state.fighter(unit), gauge, value)
    return Amendment(before, after, None, hushed=True)


@EDITS.define("aware", _unaware, why_not=_all_aware, icon="reveal")
def _alert(edit: Editing, unit: str) -> Amendment:
    fighter = edit.state.fighter(unit)
    before = _awareness(fighter)
    awareness.alert(edit.state, edit.context, fighter)
    return Amendment(before, _awareness(fighter), None)


@EDITS.define("unaware", _aware, why_not=_none_aware, icon="hide")
def _lull(edit: Editing, unit: str) -> Amendment:
    """Who is aware is a ruling on sight, but to take away a defence already rolled is more than that."""
    state = edit.state
    fighter = state.fighter(unit)
    before = _awareness(fighter)
    alters = any(isinstance(member, Hero) and member.defence for member in state.company(fighter))
    awareness.lull(state, fighter)
    if fighter.seat is not None and fighter.seat < state.players:
        edit.context.tell([fighter.seat], Line(text=phrase("rollkeep-log-lulled")))
    return Amendment(before, _awareness(fighter), None, hushed=alters)


@EDITS.define("gait", _off_guard, _GAIT, why_not=_all_fighting, icon="move")
def _gait(edit: Editing, unit: str, gait: Gait) -> Amendment:
    fighter = edit.state.fighter(unit)
    before = _GAITS[fighter.gait]
    for member in edit.state.company(fighter):
        member.gait = gait
    return Amendment(before, _GAITS[fighter.gait], None)


@EDITS.define("brutes", _squad, _COUNT, _leader, why_not=_full, icon="fist")
def _brutes(edit: Editing, squad: str, count: int | None = None, leader: str | None = None) -> Amendment:
    state = edit.state
    if leader is None:
        added = add_squad(edit.content, state, squad, gms_side(state), state.seats)
    else:
        hero = state.fighter(leader)
        added = add_squad(edit.content, state, squad, hero.side, hero.seat, hero.seat)
        added.awareness = hero.awareness
        added.gait = hero.gait
        added.acted = hero.acted
    added.size = added.brutes = count or added.size
    return _arrived(edit, added)


@EDITS.define("spawn", _kit, params.newcomer_name("rollkeep"), _side, why_not=_full)
def _spawn(edit: Editing, kit: str, name: str | None = None, side: str | None = None) -> Amendment:
    """Like anyone who has just learned of the fight, they join it between rounds."""
    state = edit.state
    hero = add_hero(edit.content, state, state.seats, kit, params.chosen_side(side, gms_side(state)))
    hero.alias = newcomers.alias_for("rollkeep", name, hero.seat, state.heroes)
    return _arrived(edit, hero)


def _arrived(edit: Editing, newcomer: Fighter) -> Amendment:
    journal.tell(edit.state, edit.context, phrase("rollkeep-log-arrives", name=newcomer.name))
    return Amendment(None, newcomer.name, None, hushed=True)


def _awareness(fighter: Fighter) -> Text:
    return phrase(f"rollkeep-awareness-{fighter.awareness}")
