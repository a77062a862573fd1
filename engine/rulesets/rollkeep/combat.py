"""Resolves attacks, tricks and the charges of brutes, and the wounds and falls that come of them."""

from engine.protocol.events import Cue, Sum
from engine.protocol.text import Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import BY_GM, felled_by
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.awareness import alert
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import LOCKS, SPOILS, STEP, Fighter, Hero, Skill, Squad
from engine.rulesets.rollkeep.forecasts import tn_of
from engine.rulesets.rollkeep.pools import Pool, roll_against, throw
from engine.rulesets.rollkeep.state import State

WARY_TURNS = 2
"""The turn that is lost, and the one after it."""
GRAVE_SHORTFALL = 20


class _Blow:
    """One roll against a foe, who learns of the fight by it."""

    def __init__(self, state: State, context: ActionContext, fighter: Fighter, foe: Fighter) -> None:
        self.state, self.context, self.fighter, self.foe = state, context, fighter, foe
        alert(state, context, foe)

    def lands(self, skill: Skill, pool: Pool, raises: int = 0) -> bool:
        self.tn = tn_of(skill, self.foe, self.state.numbers.spoiled_tn) + STEP * raises
        self.roll = roll_against(self.context, pool, self.tn, f"rollkeep-skill-{skill}")
        if not self.roll.wins:
            self.tell("rollkeep-log-miss", self.cue(None), skill=phrase(f"rollkeep-skill-{skill}"))
        return self.roll.wins

    def cue(self, harm: int | None) -> Cue:
        return Cue(kind="strike", unit=self.fighter.id, target=self.foe.id, dice=self.roll.dice, amount=harm)

    def tell(self, key: str, cue: Cue | None, *sums: Sum, **args: int | Text) -> None:
        text = phrase(
            key, name=self.fighter.name, foe=self.foe.name, roll=self.roll.total, tn=self.tn, **args
        )
        journal.tell(self.state, self.context, text, [self.roll, *sums], cue)

    def fell(self, squad: Squad, count: int) -> int:
        count = min(count, squad.brutes)
        squad.brutes -= count
        self.tell("rollkeep-log-fell", self.cue(count), count=count, left=squad.brutes)
        if not squad.brutes:
            fall(self.state, self.context, squad, felled_by(self.fighter.name))
        return count


def attack(state: State, context: ActionContext, turn: HeroTurn) -> None:
    hero = turn.hero
    for part, dice in zip(turn.draft, turn.shares, strict=True):
        foe = state.fighter(part.target)
        if foe.out or (part.skill in LOCKS and isinstance(foe, Hero) and not foe.lockable):
            skill = phrase(f"rollkeep-skill-{part.skill}")
            journal.tell(state, context, phrase("rollkeep-log-lost", name=hero.name, skill=skill))
            continue
        blow = _Blow(state, context, hero, foe)
        if not blow.lands(part.skill, hero.pool(part.skill, dice), part.raises):
            continue
        if isinstance(foe, Squad):
            hero.felled += blow.fell(foe, 1 + part.raises)
        elif part.skill == "attack":
            pool = hero.damage(part.raises)
            damage = throw(context, pool).working(pool.titled("rollkeep-damage"))
            blow.tell("rollkeep-log-hit", blow.cue(damage.total), damage, flesh=damage.total)
            hero.dealt += suffer(state, context, foe, damage.total, hero)
        else:
            _spoil(foe, part.skill)
            blow.tell(f"rollkeep-log-trick-{part.skill}", None, now=foe.tn(turn.spoiled_tn))


def charge(state: State, context: ActionContext, squad: Squad, foe: Fighter) -> None:
    blow = _Blow(state, context, squad, foe)
    if not blow.lands("attack", squad.volley):
        return
    hits = 1 + (blow.roll.total - blow.tn) // STEP
    if isinstance(foe, Squad):
        blow.fell(foe, hits)
    else:
        flesh = hits * state.numbers.brute_wounds
        blow.tell("rollkeep-log-volley", blow.cue(flesh), hits=hits, flesh=flesh)
        suffer(state, context, foe, flesh, squad)


def _spoil(foe: Hero, trick: Skill) -> None:
    foe.spoiled = sorted({*foe.spoiled, SPOILS[trick]})
    if trick == "bind":
        foe.bound = True
        foe.wary = WARY_TURNS
    if trick == "disarm":
        foe.disarmed = True


def suffer(state: State, context: ActionContext, hero: Hero, flesh: int, by: Fighter) -> int:
    """Says how many dramatic wounds came of it."""
    hero.flesh += flesh
    tn = hero.flesh
    roll = roll_against(context, hero.toughness, tn, "rollkeep-trait-brawn")
    if roll.wins:
        text = phrase("rollkeep-log-endures", name=hero.name, roll=roll.total, flesh=tn)
        journal.tell(state, context, text, [roll])
        return 0
    count = min(1 + (tn - roll.total) // GRAVE_SHORTFALL, hero.health)
    was_crippled = hero.crippled
    hero.flesh = 0
    hero.dramatic = hero.dramatic + count
    text = phrase(
        "rollkeep-log-wounded", name=hero.name, roll=roll.total, flesh=tn, count=count, health=hero.health
    )
    journal.tell(state, context, text, [roll])
    if not hero.health:
        fall(state, context, hero, felled_by(by.name))
    elif hero.crippled and not was_crippled:
        journal.tell(state, context, phrase("rollkeep-log-crippled", name=hero.name))
    return count


def fall(state: State, context: ActionContext, fighter: Fighter, how: Text = BY_GM) -> None:
    fighter.out_in = state.shown_round
    if fighter.seat is not None and fighter is state.band(fighter.seat)[0]:
        state.exits[fighter.seat] = how
    key = "rollkeep-log-falls" if isinstance(fighter, Hero) else "rollkeep-log-routed"
    journal.tell(state, context, phrase(key, name=fighter.name), cue=Cue(kind="fall", unit=fighter.id))
