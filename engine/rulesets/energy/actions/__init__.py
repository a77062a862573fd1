"""The tables of actions, from which a prompt is made and an answer to it is checked and carried out."""

from engine.protocol.prompt import Action, Prompt, checked
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.actions.answers import Dodge, TakeHit
from engine.rulesets.energy.actions.attacks import Attack, WeaponAttack
from engine.rulesets.energy.actions.base import EnergyAction
from engine.rulesets.energy.actions.moving import EndTurn, Move
from engine.rulesets.energy.actions.remedies import EnergyMagic, Healing, Herb, Medicine
from engine.rulesets.energy.actions.situation import Situation
from engine.rulesets.energy.dodging import harm_range, sensible_answer
from engine.rulesets.energy.names import action_name, span
from engine.rulesets.energy.plan import Overrun
from engine.rulesets.energy.prices import knows
from engine.rulesets.energy.state import PublicState, Threat

ACTIONS: dict[str, EnergyAction] = {
    action.name: action
    for action in (
        Move("move"),
        Attack("ordinary_attack", rank=None),
        Attack("advanced_attack", rank=8),
        WeaponAttack("weapon_attack", rank=1),
        Attack("weak_magic", rank=9),
        Attack("medium_magic", rank=4),
        Attack("strong_magic", rank=3),
        Herb("herb", rank=5),
        Medicine("medicine", rank=7),
        Healing("healing_magic", rank=6),
        EnergyMagic("energy_magic", rank=2),
        EndTurn("end_turn"),
    )
}
"""The mover's, in the order of the prompt."""

ANSWERS: dict[str, EnergyAction] = {
    answer.name: answer for answer in (Dodge("dodge"), Dodge("magic_dodge"), TakeHit("take_hit"))
}
"""What the target of an attack may do."""

END_TURN = Action(action="end_turn")
MOST_PRIMARY = 4
"""Besides those that are always primary."""

_BY_RANK = sorted((action for action in ACTIONS.values() if action.rank), key=lambda action: action.rank or 0)


def turn_prompt(battle: PublicState) -> Prompt:
    situation, me = Situation(battle), battle.mover
    forms = {action: action.forms(situation) for action in ACTIONS.values() if knows(me, action.name)}
    primary = [action for action in _BY_RANK if action in forms and forms[action].plain.enabled][
        :MOST_PRIMARY
    ]
    return Prompt(
        title=phrase("energy-prompt", tp=me.tp, energy=me.energy),
        default=END_TURN,
        options=[form.primary if action in primary else form.plain for action, form in forms.items()],
        budget="tp",
    )


def dodge_prompt(battle: PublicState, threat: Threat) -> Prompt:
    situation, amount = Situation(battle), span(*harm_range(battle, threat))
    forms = [answer.forms(situation) for answer in ANSWERS.values() if knows(situation.me, answer.name)]
    attack = action_name(threat.attack)
    return Prompt(
        title=phrase("energy-prompt-dodge", name=battle.mover.name, attack=attack, amount=amount),
        default=Action(action=sensible_answer(battle, threat)),
        options=[form.primary if form.plain.enabled else form.plain for form in forms],
        budget="tp",
    )


def why_not(battle: PublicState, name: str) -> Phrase | None:
    return ACTIONS[name].why_not(Situation(battle))


def checked_in_turn(battle: PublicState, answer: Action) -> Action:
    """One of the mover's actions, checked. The TP may have run out, which no prompt ever shows."""
    me, action = battle.mover, ACTIONS.get(answer.action)
    if action and knows(me, action.name) and (cost := action.cost(battle).tp) > me.tp:
        raise Overrun(cost, me.tp)
    return checked(answer, [action.forms(Situation(battle)).plain] if action else [])
