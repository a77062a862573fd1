"""The computer player: it takes one action at a time, the first that its tactics suggest."""

from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.energy.actions import END_TURN, STANDING_ANSWER
from engine.rulesets.energy.computer import care, duel, movement, offence
from engine.rulesets.energy.dodging import dodges_of, sensible_answer
from engine.rulesets.energy.knowledge import Knowledge
from engine.rulesets.energy.state import Answer, PublicState, Threat

_TACTICS = {
    "normal": (
        care.wake_an_ally,
        offence.sure_finish,
        care.regain_energy,
        offence.attack,
        care.take_medicine,
        care.heal,
        movement.withdraw,
        movement.advance,
        offence.clear_the_way,
    ),
    "hard": (
        care.wake_an_ally,
        offence.sure_finish,
        care.regain_energy,
        care.take_medicine,
        duel.best_step,
        care.heal,
        movement.advance_when_rested,
        offence.clear_the_way,
    ),
}
_EASY_STOPS = 0.3
_EASY_DODGES = 0.5


def decide(known: Knowledge, level: Level, rng: RandomSource) -> Action:
    battle = known.battle
    if battle.threat:
        return Action(action=_answer(battle, battle.threat, level, rng))
    if level == "easy":
        return _play_carelessly(battle, rng) or END_TURN
    return next((action for tactic in _TACTICS[level] if (action := tactic(battle))), END_TURN)


def decide_ahead(known: Knowledge, level: Level, rng: RandomSource) -> list[Action]:
    return STANDING_ANSWER.to_set(known.habits, "sensible")


def _play_carelessly(battle: PublicState, rng: RandomSource) -> Action | None:
    """It attacks with whatever comes to hand, stops early, and recovers only when it has to."""
    if battle.mover.engaged and rng.random() < _EASY_STOPS:
        return None
    if (target := offence.chosen_target(battle)) and (attacks := offence.safe_attacks(battle, target)):
        return offence.go_for(battle, rng.choice(attacks), target)
    fallbacks = care.regain_energy, movement.withdraw, movement.advance, offence.clear_the_way
    return next((action for tactic in fallbacks if (action := tactic(battle))), None)


def _answer(battle: PublicState, threat: Threat, level: Level, rng: RandomSource) -> Answer:
    if level == "easy":
        dodges = dodges_of(battle, battle.fighters[threat.target])
        return rng.choice(dodges) if dodges and rng.random() < _EASY_DODGES else "take_hit"
    return duel.best_answer(battle, threat) if level == "hard" else sensible_answer(battle, threat)
