"""A hero's unsent attack in words: as a slate, and as a preview."""

from collections.abc import Sequence

from engine.protocol.scene import Preview
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import Series, Text, phrase
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.drafts import why_overdrawn
from engine.rulesets.rollkeep.forecasts import Forecast, forecasts_of
from engine.rulesets.rollkeep.state import Part


def slate_of(turn: HeroTurn, taps: Sequence[list[Tap]] = ()) -> Slate:
    """`taps` are those of each row."""
    rows = [
        Row(
            name=_part_name(turn, part),
            tag=str(place + 1),
            side=turn.foe(part.target).side,
            unit=part.target,
            note=_terms(part, forecast),
            dice=forecast.pool.blanks,
            odds=forecast.odds,
            taps=taps[place] if taps else [],
        )
        for place, (part, forecast) in enumerate(zip(turn.draft, forecasts_of(turn), strict=True))
    ]
    title = phrase("rollkeep-slate", shared=sum(turn.shares), dice=turn.dice)
    return Slate(id="attack", title=title, rows=rows)


def preview_of(turn: HeroTurn, place: int = -1) -> Preview:
    """Its odds are those of the part at `place`."""
    forecasts = forecasts_of(turn)
    parts = [
        phrase("rollkeep-effect", part=_part_name(turn, part), terms=_terms(part, forecast))
        for part, forecast in zip(turn.draft, forecasts, strict=True)
    ]
    return Preview(
        left=turn.spare,
        odds=forecasts[place].odds if forecasts else None,
        effect=Series(items=parts, separator="; ") if parts else None,
        warning=why_overdrawn(turn),
    )


def _part_name(turn: HeroTurn, part: Part) -> Text:
    skill = phrase(f"rollkeep-skill-{part.skill}")
    return phrase("rollkeep-part", skill=skill, foe=turn.foe(part.target).name)


def _terms(part: Part, forecast: Forecast) -> Text:
    """Such as "2k3 against 27, or 15 after the trick"."""
    pool = forecast.pool.name
    if forecast.lowest_tn < forecast.tn:
        terms = phrase("rollkeep-terms-spoilable", pool=pool, tn=forecast.tn, lowest=forecast.lowest_tn)
    else:
        terms = phrase("rollkeep-terms", pool=pool, tn=forecast.tn)
    return Series(items=[terms, phrase("rollkeep-raises", count=part.raises)]) if part.raises else terms
