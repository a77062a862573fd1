"""The question that a seat is asked, with its attack laid out on a slate."""

from collections.abc import Sequence

from engine.protocol.events import Die
from engine.protocol.prompt import Prompt
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import Series, Text, phrase
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.hand import Charge, Decision, Hand, Muster
from engine.rulesets.rollkeep.options import default_of, options_of
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.prospects import Prospect, prospects_of
from engine.rulesets.rollkeep.state import Part

BUDGET = "dice"

_FACES = {"fewer": "−", "more": "+", "lower": "↓", "raise": "↑", "remove": "✕"}
_KEPT, _UNKEPT = Die(value=0, sides=SIDES), Die(value=0, sides=SIDES, mark="dropped")


def prompt_of(decision: Decision) -> Prompt:
    hand = decision if isinstance(decision, Hand) else None
    tweaks = drafts.tweaks_of(hand) if hand else ()
    return Prompt(
        title=_title(decision),
        default=default_of(decision),
        options=options_of(decision),
        budget=BUDGET if hand else None,
        slates=[slate_of(hand, tweaks)] if hand and tweaks else [],
    )


def part_name(hand: Hand, part: Part) -> Text:
    return phrase(
        "rollkeep-part", skill=phrase(f"rollkeep-skill-{part.skill}"), foe=hand.foe(part.target).name
    )


def terms_of(part: Part, prospect: Prospect) -> Text:
    """Such as "2k3 against 27, or 15 after the trick"."""
    pool, tn, lowest = prospect.pool.name, prospect.tn, prospect.lowest_tn
    if lowest < tn:
        terms = phrase("rollkeep-terms-spoilable", pool=pool, tn=tn, lowest=lowest)
    else:
        terms = phrase("rollkeep-terms", pool=pool, tn=tn)
    return Series(items=[terms, phrase("rollkeep-raises", count=part.raises)]) if part.raises else terms


def _title(decision: Decision) -> Text:
    match decision:
        case Muster():
            return phrase("rollkeep-prompt-first-defence")
        case Charge(squad):
            return phrase("rollkeep-prompt-charge", name=squad.name)
    if decision.draft:
        return phrase("rollkeep-prompt-draft")
    return phrase("rollkeep-prompt-attack" if decision.defended else "rollkeep-prompt-defence")


def slate_of(hand: Hand, tweaks: Sequence[str]) -> Slate:
    shown = drafts.on_show(hand)
    rows = [_row(shown, place, prospect, tweaks) for place, prospect in enumerate(prospects_of(shown))]
    title = phrase("rollkeep-slate", shared=sum(shown.shares), dice=shown.dice)
    return Slate(id="attack", title=title, rows=rows)


def _row(hand: Hand, place: int, prospect: Prospect, tweaks: Sequence[str]) -> Row:
    part, pool = hand.draft[place], prospect.pool
    rolled, kept, _ = pool.as_thrown()
    return Row(
        name=part_name(hand, part),
        side=hand.foe(part.target).side,
        unit=part.target,
        note=terms_of(part, prospect),
        dice=[_KEPT] * kept + [_UNKEPT] * (rolled - kept),
        odds=prospect.odds,
        taps=[
            Tap(
                label=phrase(f"rollkeep-action-{tweak}"),
                action=tweak,
                args={"part": str(place + 1)},
                face=_FACES[tweak],
            )
            for tweak in tweaks
            if drafts.allows(hand, tweak, place)
        ],
    )
