"""A round's events in words, for the journal and for the prompts that recall them."""

from collections.abc import Mapping, Sequence

from engine.protocol.events import Die, Line, Seat, Sum, Term
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.stack.names import particulars
from engine.rulesets.stack.position import Clash, Position
from engine.rulesets.stack.state import Addends, Reckoning


def declaration_line(position: Position, seat: Seat, dice: Sequence[Die] = ()) -> Line:
    declaration = position.round.declared[seat]
    name = position.fighters[seat].name
    text = phrase(f"stack-declares-{declaration.deed}", name=name, **particulars(position, declaration))
    if declaration.interrupts is not None:
        text = phrase("stack-log-interruption", text=text)
    if dice:
        text = phrase("stack-log-with-roll", text=text, roll=sum(die.value for die in dice))
    return Line(text=text, dice=list(dice))


def veiled_clash_line(position: Position, clash: Clash) -> Line:
    """For one who may not know the rolls yet. A tie and a margin of 0 read alike."""
    if clash.spent_on == "nothing":
        seeker, sought = (position.fighters[seat].name for seat in clash.pair)
        return Line(text=phrase("stack-log-no-margin-veiled", seeker=seeker, sought=sought))
    return Line(text=phrase("stack-log-clash-veiled", **_pair(position, clash)))


def clash_line(
    position: Position, clash: Clash, reckoning: Reckoning, rolls: Mapping[Seat, list[Die]]
) -> Line:
    sums = [
        added_up(position.fighters[seat].name, rolls[seat], terms, wins=seat == clash.winner)
        for seat, terms in zip(clash.pair, reckoning.bonuses, strict=True)
    ]
    pair = _pair(position, clash)
    (low, high) = sorted(side.total for side in sums)
    if clash.winner is None:
        return Line(text=phrase("stack-log-tie", **pair, total=high), sums=sums, tone="journal")
    terms = []
    for name, value in reckoning.margin_terms.items():
        label = phrase(f"stack-shift-{name}", **pair, way="attack" if value > 0 else "defence")
        terms.append(Term(label=label, value=value))
    sums.append(Sum(label=phrase("stack-margin"), terms=terms, total=reckoning.margin))
    text = phrase("stack-log-clash", **pair, high=high, low=low, margin=reckoning.margin)
    return Line(text=text, sums=sums, tone="journal")


def spending_line(position: Position, clash: Clash, reckoning: Reckoning | None) -> Line:
    """Without a reckoning it gives no figure, and does not tell damage from a margin that is carried."""
    pair = _pair(position, clash)
    if reckoning is None and clash.spent_on in ("damage", "carry"):
        return Line(text=phrase("stack-log-spending-veiled", **pair), tone="journal")
    if reckoning is not None and clash.spent_on == "carry":
        return Line(text=phrase("stack-log-carry", **pair, margin=reckoning.margin), tone="journal")
    text = phrase(f"stack-spends-{clash.spent_on}", **pair)
    if reckoning is not None and (reckoning.damage or clash.spent_on == "damage"):
        text = phrase("stack-log-with-damage", text=text, damage=reckoning.damage)
    return Line(text=text, tone="journal")


def added_up(label: Text, dice: Sequence[Die], terms: Addends, wins: bool = False) -> Sum:
    return Sum(
        label=label,
        dice=list(dice),
        terms=[Term(label=term_name(name), value=value) for name, value in terms.items() if value],
        total=sum(die.value for die in dice) + sum(terms.values()),
        wins=wins,
    )


def term_name(name: str) -> Phrase:
    return phrase(f"stack-term-{name}")


def _pair(position: Position, clash: Clash) -> dict[str, Text]:
    """In a tie, the seeker is named first."""
    first = position.fighters[clash.seeker if clash.winner is None else clash.winner]
    return {"winner": first.name, "loser": position.fighters[clash.other(first.seat)].name}
