"""The table of actions, and the prompts that are made from it."""

from engine.protocol.prompt import Action, Prompt
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Actions
from engine.rulesets.energy.actions.answers import Dodge, TakeHit, WhenAttacked
from engine.rulesets.energy.actions.attacks import Attack
from engine.rulesets.energy.actions.moving import EndTurn, Move
from engine.rulesets.energy.actions.remedies import Remedy
from engine.rulesets.energy.content.numbers import ATTACKS, DODGES
from engine.rulesets.energy.decisions import Decision
from engine.rulesets.energy.dodging import harm_range, sensible_answer
from engine.rulesets.energy.names import action_name, span
from engine.rulesets.energy.state import PublicState, State

END_TURN = Action(action="end_turn")
STANDING_ANSWER = WhenAttacked("energy", "standing_answer", "dodge", ("sensible", *DODGES, "take_hit"))

_ATTACKS = [Attack(name) for name in ATTACKS]
_REMEDIES = [Remedy(name) for name in ("herb", "medicine", "healing_magic", "energy_magic")]
_STRONGEST = ("weapon_attack", "energy_magic", "strong_magic", "medium_magic")
ACTIONS = Actions[State](
    {
        "turn": [Move("move", primary=True), *_ATTACKS, *_REMEDIES, EndTurn("end_turn", primary=True)],
        "dodge": [Dodge("dodge"), Dodge("magic_dodge"), TakeHit("take_hit", primary=True)],
        "anytime": [STANDING_ANSWER],
    },
    ranking=(*_STRONGEST, "herb", "healing_magic", "medicine", "advanced_attack", "weak_magic"),
)


def prompt_of(battle: PublicState) -> Prompt:
    me, threat, options = battle.mover, battle.threat, ACTIONS.options(Decision(battle))
    if threat is None:
        return Prompt(phrase("energy-prompt", tp=me.tp, energy=me.energy), END_TURN, options, budget="tp")
    amount = span(*harm_range(battle, threat))
    title = phrase("energy-prompt-dodge", name=me.name, attack=action_name(threat.attack), amount=amount)
    return Prompt(title, Action(sensible_answer(battle, threat)), options, budget="tp")
