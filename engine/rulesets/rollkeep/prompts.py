"""The question that a seat is asked."""

from engine.protocol.prompt import Prompt
from engine.protocol.slate import Slate
from engine.protocol.text import Text, phrase
from engine.rulesets.rollkeep.actions import default_of, options_of
from engine.rulesets.rollkeep.actions.drafting import TWEAKS
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence, HeroTurn, SquadTurn
from engine.rulesets.rollkeep.drafts import has_slate, with_plain_attack
from engine.rulesets.rollkeep.slates import slate_of

BUDGET = "dice"


def prompt_of(decision: Decision) -> Prompt:
    turn = decision if isinstance(decision, HeroTurn) else None
    return Prompt(
        title=_title(decision),
        default=default_of(decision),
        options=options_of(decision),
        budget=BUDGET if turn else None,
        slates=[_slate_with_taps(turn)] if turn and has_slate(turn) else [],
    )


def _title(decision: Decision) -> Text:
    match decision:
        case FirstDefence():
            return phrase("rollkeep-prompt-first-defence")
        case SquadTurn(squad):
            return phrase("rollkeep-prompt-charge", name=squad.name)
    if decision.draft:
        return phrase("rollkeep-prompt-draft")
    return phrase("rollkeep-prompt-attack" if decision.defended else "rollkeep-prompt-defence")


def _slate_with_taps(turn: HeroTurn) -> Slate:
    shown = with_plain_attack(turn)
    tweaks = [tweak for tweak in TWEAKS if tweak.is_offered(turn)]
    return slate_of(shown, lambda place: [tweak.tap(place) for tweak in tweaks if tweak.allows(shown, place)])
