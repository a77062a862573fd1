"""The computer player: it takes one action at a time, the first that its tactics suggest."""

from engine.protocol.prompt import Action
from engine.rules.computer import Level, RandomSource
from engine.rulesets.energy.computer import care, footwork, offence
from engine.rulesets.energy.computer.finishing import finishing_blow
from engine.rulesets.energy.dodging import dodges_of, sensible_answer
from engine.rulesets.energy.options import END_TURN
from engine.rulesets.energy.state import Answer, Bout, Threat

_TACTICS = {
    "normal": (
        care.wake_an_ally,
        offence.sure_finish,
        care.regain_energy,
        offence.attack,
        care.take_medicine,
        care.heal,
        footwork.withdraw,
        footwork.advance,
    ),
    "hard": (
        care.wake_an_ally,
        offence.sure_finish,
        finishing_blow,
        care.regain_energy,
        care.take_medicine,
        offence.thrifty_attack,
        care.heal,
        footwork.gather_a_herb,
        footwork.withdraw,
        footwork.advance,
    ),
}
_EASY_STOPS = 0.3
_EASY_DODGES = 0.5


def decide(bout: Bout, level: Level, rng: RandomSource) -> Action:
    if bout.threat:
        return Action(action=_answer(bout, bout.threat, level, rng))
    if level == "easy":
        return _blunder_on(bout, rng) or END_TURN
    return next((action for tactic in _TACTICS[level] if (action := tactic(bout))), END_TURN)


def _blunder_on(bout: Bout, rng: RandomSource) -> Action | None:
    """It attacks with whatever comes to hand, stops early, and recovers only when it has to."""
    if bout.mover.engaged and rng.random() < _EASY_STOPS:
        return None
    if (target := offence.quarry(bout)) and (attacks := offence.safe_attacks(bout, target)):
        return offence.go_for(bout, rng.choice(attacks), target)
    return care.regain_energy(bout) or footwork.withdraw(bout) or footwork.advance(bout)


def _answer(bout: Bout, threat: Threat, level: Level, rng: RandomSource) -> Answer:
    if level == "easy":
        dodges = dodges_of(bout, bout.fighters[threat.target])
        return rng.choice(dodges) if dodges and rng.random() < _EASY_DODGES else "take_hit"
    return sensible_answer(bout, threat)
