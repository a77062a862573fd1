"""Reads the attacks out of the public journal."""

from engine.protocol.events import Event
from engine.protocol.text import Phrase, Series, Text
from engine.rules.blows import Blow, figure_in, text_in

ATTACK = "arena-log-attack"
_WITH_ITEMS = ("arena-log-item-attack", "arena-log-blast", "arena-log-trap", "arena-log-gms-trap")
_MISS = Phrase("arena-result-miss")


def entry_in(event: Event) -> Phrase | None:
    """What a line of the journal says, without its turn's number."""
    match event.line and event.line.text:
        case Phrase(key="arena-journal", args={"text": Phrase() as told}):
            return told
    return None


def blows_in(event: Event) -> list[Blow]:
    told = entry_in(event)
    if told is None or told.key not in (ATTACK, *_WITH_ITEMS):
        return []
    result = text_in(told, "result")
    if told.key == ATTACK:
        attacker, results = text_in(told, "attacker"), {text_in(told, "target"): result}
        return [_blow(attacker, results)]
    victims = result.items if isinstance(result, Series) else [result]
    results = {
        text_in(victim, "name"): text_in(victim, "result")
        for victim in victims
        if isinstance(victim, Phrase) and victim.key == "arena-victim"
    }
    return [_blow(text_in(told, "name") if "name" in told.args else None, results)]


def _blow(attacker: Text | None, results: dict[Text, Text]) -> Blow:
    harm = {name: _damage(result) for name, result in results.items()}
    return Blow(attacker, any(result != _MISS for name, result in results.items() if name != attacker), harm)


def _damage(result: Text) -> int:
    return sum(
        figure_in(part, "damage") for part in (result.items if isinstance(result, Series) else [result])
    )
