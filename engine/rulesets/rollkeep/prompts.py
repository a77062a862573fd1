"""The question that a seat is asked, with its attack laid out on a slate."""

from collections.abc import Sequence

from engine.protocol.events import Die
from engine.protocol.prompt import Prompt
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import Series, Text, phrase
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence, HeroTurn, SquadTurn
from engine.rulesets.rollkeep.forecasts import Forecast, forecasts_of
from engine.rulesets.rollkeep.options import default_of, options_of
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.state import Part

BUDGET = "dice"

_FACES = {"fewer": "−", "more": "+", "lower": "↓", "raise": "↑", "remove": "✕"}
_KEPT, _UNKEPT = Die(value=0, sides=SIDES), Die(value=0, sides=SIDES, mark="dropped")


def prompt_of(decision: Decision) -> Prompt:
    turn = decision if isinstance(decision, HeroTurn) else None
    tweaks = drafts.tweaks_of(turn) if turn else ()
    return Prompt(
        title=_title(decision),
        default=default_of(decision),
        options=options_of(decision),
        budget=BUDGET if turn else None,
        slates=[slate_of(turn, tweaks)] if turn and tweaks else [],
    )


def part_name(turn: HeroTurn, part: Part) -> Text:
    return phrase(
        "rollkeep-part", skill=phrase(f"rollkeep-skill-{part.skill}"), foe=turn.foe(part.target).name
    )


def terms_of(part: Part, forecast: Forecast) -> Text:
    """Such as "2k3 against 27, or 15 after the trick"."""
    pool, tn, lowest = forecast.pool.name, forecast.tn, forecast.lowest_tn
    if lowest < tn:
        terms = phrase("rollkeep-terms-spoilable", pool=pool, tn=tn, lowest=lowest)
    else:
        terms = phrase("rollkeep-terms", pool=pool, tn=tn)
    return Series(items=[terms, phrase("rollkeep-raises", count=part.raises)]) if part.raises else terms


def _title(decision: Decision) -> Text:
    match decision:
        case FirstDefence():
            return phrase("rollkeep-prompt-first-defence")
        case SquadTurn(squad):
            return phrase("rollkeep-prompt-charge", name=squad.name)
    if decision.draft:
        return phrase("rollkeep-prompt-draft")
    return phrase("rollkeep-prompt-attack" if decision.defended else "rollkeep-prompt-defence")


def slate_of(turn: HeroTurn, tweaks: Sequence[str]) -> Slate:
    shown = drafts.with_plain_attack(turn)
    rows = [_row(shown, place, forecast, tweaks) for place, forecast in enumerate(forecasts_of(shown))]
    title = phrase("rollkeep-slate", shared=sum(shown.shares), dice=shown.dice)
    return Slate(id="attack", title=title, rows=rows)


def _row(turn: HeroTurn, place: int, forecast: Forecast, tweaks: Sequence[str]) -> Row:
    part, pool = turn.draft[place], forecast.pool
    rolled, kept, _ = pool.as_thrown()
    return Row(
        name=part_name(turn, part),
        side=turn.foe(part.target).side,
        unit=part.target,
        note=terms_of(part, forecast),
        dice=[_KEPT] * kept + [_UNKEPT] * (rolled - kept),
        odds=forecast.odds,
        taps=[
            Tap(
                label=phrase(f"rollkeep-action-{tweak}"),
                action=tweak,
                args={"part": str(place + 1)},
                face=_FACES[tweak],
            )
            for tweak in tweaks
            if drafts.allows(turn, tweak, place)
        ],
    )
