"""Finds the conditions of an order, and marks the phrases that depend on each."""

from bot.orders.scanning.tokens import Token
from bot.orders.syntax.phrases import Joint, Phrase
from bot.orders.words.roles import PREPOSITIONS, Role

CONTACT, HIT, MISS, FALL, ATTACKED = "contact", "hit", "miss", "fall", "attacked"

_OPPOSITES = {HIT: MISS, MISS: HIT}
_IN_A_HEAD = (
    Role.FOE,
    Role.SELF,
    Role.HE,
    Role.FILLER,
    Role.FLAVOUR,
    Role.ARTICLE,
    Role.TRIGGER,
    *PREPOSITIONS,
)
_LONGEST_HEAD = 6


def mark_conditions(phrases: list[Phrase]) -> None:
    """A condition reaches to the end of its sentence. One that ends a sentence reaches back one phrase."""
    head: Phrase | None = None
    for place, phrase in enumerate(phrases):
        last_trigger = head.trigger if head else None
        if head and head.sentence != phrase.sentence:
            head = None
        if phrase.tokens[0].has(Role.ELSE) and last_trigger in _OPPOSITES:
            phrase.trigger, phrase.tokens[0] = (
                _OPPOSITES[last_trigger or ""],
                phrase.tokens[0].as_only(Role.FILLER),
            )
        elif phrase.tokens[0].has(Role.IF) and not phrase.is_question:
            phrase.trigger = _take_head(phrase.tokens)
        if phrase.trigger:
            head = phrase
            after = phrases[place + 1 : place + 2]
            is_last = not after or after[0].sentence != phrase.sentence or after[0].joint is Joint.THEN
            if is_last and place and not any(token.acts for token in phrase.tokens):
                before = phrases[place - 1]
                if before.sentence == phrase.sentence:
                    before.trigger, head = phrase.trigger, None
        elif head:
            phrase.trigger = head.trigger
        if phrase.trigger and any(token.has(Role.ONWARD, Role.HALT) for token in phrase.tokens):
            phrase.goes_on = any(token.has(Role.ONWARD) for token in phrase.tokens)
            phrase.tokens[:] = [
                token.as_only(Role.FILLER) if token.has(Role.ONWARD, Role.HALT) else token
                for token in phrase.tokens
            ]


def _take_head(tokens: list[Token]) -> str | None:
    """Says which condition the phrase begins with, and leaves its words no other meaning."""
    place = next((at for at, token in enumerate(tokens[:_LONGEST_HEAD]) if token.has(Role.TRIGGER)), None)
    if place is None or any(token.has(Role.MUSING) for token in tokens[1:place]):
        return None
    trigger, lead = min(tokens[place].means(Role.TRIGGER)), tokens[:place]
    if any(token.has(Role.NEGATION) for token in lead):
        if trigger not in _OPPOSITES:
            return None
        trigger = _OPPOSITES[trigger]
    end = place + 1
    while end < len(tokens) and not tokens[end].acts and (tokens[end].units or tokens[end].has(*_IN_A_HEAD)):
        end += 1
    if end < len(tokens) and tokens[end - 1].has(*PREPOSITIONS):
        end -= 1
    is_theirs = any(token.has(Role.HE, Role.FOE) or token.may_be_subject for token in lead)
    if is_theirs and trigger == MISS:
        return None
    tokens[:end] = [
        token if token.has(Role.UNKNOWN) else token.as_only(Role.FILLER) for token in tokens[:end]
    ]
    return ATTACKED if is_theirs and trigger == HIT else trigger
