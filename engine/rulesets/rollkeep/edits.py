"""The edits that a GM may make, each with its parameters and its effect.

What one changes goes in the journal, which waits for the unaware, so the referee announces nothing.
"""

from engine.protocol.events import Line
from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rules.encounter import Enemy
from engine.rules.toolkit import edits, newcomers, params
from engine.rules.toolkit.enemies import note_role
from engine.rules.toolkit.fighter_edits import FighterEdits, Newcomer
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.rollkeep import awareness, combat, journal
from engine.rulesets.rollkeep.content import MOST_BRUTES, Content, Gait
from engine.rulesets.rollkeep.enemies import ENEMIES
from engine.rulesets.rollkeep.fighter import GAIT_TN, Fighter, Hero
from engine.rulesets.rollkeep.opening import add_hero, add_squad
from engine.rulesets.rollkeep.sheets import MOST_FLESH
from engine.rulesets.rollkeep.state import State

EDITS = FighterEdits[Content, State]("rollkeep", lambda state: state.fighters, secret=True)
Editing = edits.Editing[Content, State]

GAUGES = {gauge: phrase(f"rollkeep-gauge-{gauge}") for gauge in ("hp", "dramatic", "flesh")}

MOST_FIGHTERS = 40

_GAITS = {gait: phrase(f"rollkeep-gait-{gait}") for gait in GAIT_TN}
_GAIT = params.choice("gait", "rollkeep-param-gait", _GAITS)
_COUNT = Param("count", "number", phrase("rollkeep-brutes"), min=1, max=MOST_BRUTES, optional=True)


def _standing(*awarenesses: str, if_none: str = "rollkeep-refusal-all-aware") -> edits.Units[State]:
    return EDITS.among(lambda state: (one for one in state.standing if one.awareness in awarenesses), if_none)


def _leader(content: Content, state: State) -> Param:
    # A squad that turned up beside an unaware player would give the game away.
    unaware_players = state.in_the_dark & set(range(state.players))
    ids = [hero.id for hero in state.heroes if not hero.out and hero.seat not in unaware_players]
    return Param("leader", "unit", phrase("rollkeep-param-leader"), choices=ids, optional=True)


def _squad(content: Content, state: State) -> Param:
    names = {name: squad.called(f"rollkeep-squad-{name}") for name, squad in content.squads.items()}
    return params.choice("squad", "rollkeep-param-squad", names)


def _full(state: State) -> Phrase | None:
    is_full = len(state.fighters) >= MOST_FIGHTERS
    return phrase("rollkeep-refusal-full", most=MOST_FIGHTERS) if is_full else None


@EDITS.define_gauges(GAUGES, MOST_FLESH)
def _set(edit: Editing, fighter: Fighter, gauge: str, value: int | str) -> Amendment:
    state, context = edit.state, edit.context
    if fighter.seat in state.left:
        raise Refusal("rollkeep-refusal-has-left", name=fighter.name)
    if isinstance(fighter, Hero):
        label = GAUGES[gauge]
        before, after = _set_wounds(fighter, gauge, value)
        stands = fighter.health > 0
    elif gauge == "hp":
        label = phrase("rollkeep-brutes")
        before = fighter.brutes
        after = fighter.brutes = bounded("rollkeep", before, value, MOST_BRUTES)
        fighter.size = max(after, fighter.size)
        stands = after > 0
    else:
        raise Refusal("rollkeep-refusal-squad-wounds")
    text = phrase("rollkeep-log-edited", name=fighter.name, what=label, before=before, after=after)
    journal.tell(state, context, text)
    if fighter.out and stands:
        _revive(state, context, fighter)
    elif not (fighter.out or stands):
        combat.fall(state, context, fighter)
    was, now = (phrase("rollkeep-rank", what=label, rank=rank) for rank in (before, after))
    return Amendment(was, now, None, hushed=True)


@EDITS.define("aware", _standing("unaware"), icon="reveal")
def _alert(edit: Editing, fighter: Fighter) -> Amendment:
    before = _awareness(fighter)
    awareness.alert(edit.state, edit.context, fighter)
    return Amendment(before, _awareness(fighter), None)


@EDITS.define("unaware", _standing("alerted", "fighting", if_none="rollkeep-refusal-none-aware"), icon="hide")
def _lull(edit: Editing, fighter: Fighter) -> Amendment:
    """Who is aware is a ruling on sight, but to take away a defence already rolled is more than that."""
    state = edit.state
    before = _awareness(fighter)
    alters = any(isinstance(member, Hero) and member.defence for member in state.company(fighter))
    awareness.lull(state, fighter)
    if fighter.seat is not None and fighter.seat < state.players:
        edit.context.tell([fighter.seat], Line(text=phrase("rollkeep-log-lulled")))
    return Amendment(before, _awareness(fighter), None, hushed=alters)


@EDITS.define("gait", _standing("unaware", "alerted"), _GAIT, icon="move")
def _gait(edit: Editing, fighter: Fighter, gait: Gait) -> Amendment:
    before = _GAITS[fighter.gait]
    for member in edit.state.company(fighter):
        member.gait = gait
    return Amendment(before, _GAITS[fighter.gait], None)


@EDITS.define("brutes", _squad, _COUNT, _leader, why_not=_full, icon="fist")
def _brutes(edit: Editing, squad: str, count: int | None = None, leader: str | None = None) -> Amendment:
    state = edit.state
    if leader is None:
        added = add_squad(edit.content, state, squad, newcomers.gms_side(state.heroes), state.seats)
        note_role(state, state.seats - 1, Enemy(squad))
    else:
        hero = state.fighter(leader)
        added = add_squad(edit.content, state, squad, hero.side, hero.seat, hero.seat)
        added.awareness = hero.awareness
        added.gait = hero.gait
        added.acted = hero.acted
    added.size = added.brutes = count or added.size
    return _arrived(edit, added)


@EDITS.define_spawn(lambda content: content.cast, lambda state: state.heroes, why_not=_full)
def _spawn(edit: Editing, new: Newcomer) -> Amendment:
    """Like anyone who has just learned of the fight, they join it between rounds."""
    hero = add_hero(edit.content, edit.state, new.seat, new.kit, new.side)
    hero.alias = new.alias
    return _arrived(edit, hero)


ENEMIES.define_edits(EDITS)


def _arrived(edit: Editing, newcomer: Fighter) -> Amendment:
    journal.tell(edit.state, edit.context, phrase("rollkeep-log-arrives", name=newcomer.name))
    return Amendment(None, newcomer.name, None, hushed=True)


def _awareness(fighter: Fighter) -> Text:
    return phrase(f"rollkeep-awareness-{fighter.awareness}")


def _set_wounds(hero: Hero, gauge: str, value: int | str) -> tuple[int, int]:
    if gauge == "flesh":
        before = hero.flesh
        hero.flesh = bounded("rollkeep", hero.flesh, value, MOST_FLESH)
        return before, hero.flesh
    before = hero.health if gauge == "hp" else hero.dramatic
    after = bounded("rollkeep", before, value, hero.most_wounds)
    hero.dramatic = hero.most_wounds - after if gauge == "hp" else after
    return before, after


def _revive(state: State, context: ActionContext, fighter: Fighter) -> None:
    """They join the fight again between rounds, unless those that they are with know nothing of it."""
    lulled = any(member.awareness == "unaware" and not member.out for member in state.company(fighter))
    fighter.out_in = None
    fighter.awareness = "unaware" if lulled else "alerted"
    if isinstance(fighter, Hero):
        awareness.stand_down(state, fighter)
        fighter.spoiled = []
        fighter.bound = fighter.disarmed = False
        fighter.wary = 0
    journal.tell(state, context, phrase("rollkeep-log-rises", name=fighter.name))
