"""Learning of the fight, and joining it with a roll of initiative."""

from engine.protocol.events import Line, Sum
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.fighter import Fighter, Hero
from engine.rulesets.rollkeep.pools import Pool, roll_against, throw
from engine.rulesets.rollkeep.state import State


def alert(state: State, context: ActionContext, fighter: Fighter, roll: Sum | None = None) -> None:
    if fighter.awareness != "unaware":
        return
    for member in state.company(fighter):
        member.awareness = "alerted"
    if fighter.seat is not None and fighter.seat < state.players:
        context.tell([fighter.seat], Line(text=phrase("rollkeep-log-you-learn"), tone="alert"))
    journal.tell(state, context, phrase("rollkeep-log-learns", name=fighter.name), [roll] if roll else [])


def lull(state: State, fighter: Fighter) -> None:
    """Takes away what they knew, and with it their initiative and their defence."""
    for member in state.company(fighter):
        member.awareness = "unaware"
        if isinstance(member, Hero):
            stand_down(state, member)


def stand_down(state: State, hero: Hero) -> None:
    hero.initiative = None
    hero.defence = {}
    hero.all_out = False
    state.order = [seat for seat in state.order if seat != hero.seat]
    state.declared.pop(hero.seat, None)


def listen(state: State, context: ActionContext) -> None:
    """At a round's end the unaware may notice. Brutes leave that to their commander."""
    tn = state.numbers.notice_tn
    for fighter in state.standing:
        first = next(member for member in state.company(fighter) if not member.out)
        if fighter.awareness == "unaware" and first is fighter:
            roll = roll_against(context, fighter.alertness, tn, "rollkeep-trait-wits")
            if roll.wins:
                alert(state, context, fighter, roll)
            else:
                journal.tell(state, context, phrase("rollkeep-log-oblivious", name=fighter.name), [roll])


def enlist(state: State, context: ActionContext) -> None:
    """Those who have learned of the fight take their places in it."""
    for fighter in state.standing:
        if fighter.awareness == "alerted":
            fighter.awareness = "fighting"
            if isinstance(fighter, Hero):
                _roll_initiative(state, context, fighter)


def _roll_initiative(state: State, context: ActionContext, hero: Hero) -> None:
    hero.initiative = thrown = throw(context, Pool(hero.kit.panache, hero.kit.panache, explodes=False))
    rivals = [_precedence(state.hero(seat)) for seat in state.order]
    ahead = len([rival for rival in rivals if rival > _precedence(hero)])
    tied = rivals.count(_precedence(hero))
    state.order.insert(ahead + (context.roll(tied + 1) - 1 if tied else 0), hero.seat)
    text = phrase("rollkeep-log-initiative", name=hero.name, total=thrown.total)
    journal.tell(state, context, text, [thrown.working(phrase("rollkeep-initiative"))])


def _precedence(hero: Hero) -> tuple[int, int]:
    return hero.initiative.total if hero.initiative else 0, hero.kit.panache
