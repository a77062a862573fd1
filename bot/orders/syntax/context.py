"""Gives each word that depends on its neighbours the one meaning that it has among them."""

from msgspec.structs import replace

from bot.orders.scanning.tokens import Token
from bot.orders.syntax.phrases import Joint, Phrase, Voice
from bot.orders.words.morphology import Form
from bot.orders.words.roles import NOTHING, PREPOSITIONS, Role
from bot.orders.words.vocabulary import Vocabulary

_NEAR = 6
"""How many words away a neighbour may be."""
_SETTLED_BY_NEIGHBOURS = frozenset(
    {Role.CORRECTION, Role.WHOLE, Role.NEGATION, Role.ANSWER, Role.EPITHET, Role.FIRST, Role.YOU}
    | {Role.KEEPING, Role.VIA, Role.PRICE}
)


def settle_words(phrases: list[Phrase], vocabulary: Vocabulary) -> None:
    has_acted = False
    for phrase in phrases:
        tokens = phrase.tokens
        if _is_about_saving(tokens, vocabulary):
            tokens[:] = [token if token.has(Role.UNKNOWN) else token.as_only(Role.FILLER) for token in tokens]
        for place, token in enumerate(tokens):
            if _SETTLED_BY_NEIGHBOURS.isdisjoint(token.senses) and token.word != "go":
                continue
            if Role.CORRECTION in token.senses and has_acted and _corrects(place, phrase, phrases[-1]):
                tokens[place], phrase.corrects = token.as_only(Role.FILLER), True
            elif _only_stresses_a_number(place, tokens):
                tokens[place] = token.as_only(Role.FILLER)
            elif Role.ANSWER in token.senses and not _stands_alone(place, tokens):
                tokens[place] = token.without(Role.ANSWER)
            elif Role.EPITHET in token.senses:
                tokens[place] = _epithet(place, tokens, vocabulary)
            elif Role.FIRST in token.senses and has_acted and phrase.joint < Joint.THEN:
                phrase.joint = Joint.EARLIER
            elif Role.YOU in token.senses and token.after:
                tokens[place] = replace(token, senses={Role.FOE: NOTHING})
            elif Role.KEEPING in token.senses and not token.acts:
                tokens[place] = token.as_only(Role.NEGATION if place else Role.MUSING)
            elif Role.COMMENT in token.senses and Role.VIA in token.senses and place + 1 == len(tokens):
                tokens[place] = token.as_only(Role.COMMENT)
            elif place + 1 < len(tokens):
                tokens[place] = _before(token, tokens[place + 1 : place + 3])
        has_acted = has_acted or phrase.acts
    _mark_musing(phrases)


def _is_about_saving(tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """As "I keep the rest" and "the rest on dodges" are."""
    is_the_rest = tokens[0].has(Role.UTMOST, Role.COST, Role.POINTS, Role.ARTICLE)
    saves = any(
        Role.KEEPING in token.senses or (is_the_rest and token.after is Role.TO and token.acts)
        for token in tokens
    )
    return saves and not any(
        token.named & vocabulary.offered or token.cell or token.has(Role.PARAM) for token in tokens
    )


def _corrects(place: int, phrase: Phrase, last: Phrase) -> bool:
    """The "no" of "no magic" does not, nor the "wait" with which an order ends."""
    token, others = phrase.tokens[place], phrase.tokens[:place][-_NEAR:] + phrase.tokens[place + 1 :][:_NEAR]
    if phrase.voice is Voice.SPEECH or (token.acts and phrase is last and not token.has(Role.NEGATION)):
        return False
    is_alone = all(other.has(Role.CORRECTION, Role.FILLER, Role.COMMENT) for other in others)
    return is_alone or not (token.acts or token.has(Role.NEGATION))


def _only_stresses_a_number(place: int, tokens: list[Token]) -> bool:
    """As in "все четыре" and "двух хватит"."""
    token = tokens[place]
    if token.has(Role.WHOLE):
        return any(word.number or word.means(Role.TIMES) for word in tokens[place + 1 : place + 2])
    is_last = place > 0 and place + 1 == len(tokens)
    return is_last and token.has(Role.NEGATION) and token.form is Form.TOLD and tokens[place - 1].is_figure


def _stands_alone(place: int, tokens: list[Token]) -> bool:
    """Or it ends a terse order that has no commas."""
    before, after = tokens[:place][-_NEAR:], tokens[place + 1 :][:_NEAR]
    is_last = all(token.has(Role.FILLER, Role.ARTICLE) and not token.matters for token in after)
    is_led = any(token.has(Role.ARTICLE, Role.NEGATION, *PREPOSITIONS) for token in before[-1:])
    # "Уклоняться не стану."
    is_led |= tokens[place].has(Role.NEGATION) and any(token.acts for token in before)
    return is_last and not is_led and not any(token.has(Role.UNKNOWN, Role.FLAVOUR) for token in before)


def _before(token: Token, upcoming: list[Token]) -> Token:
    """ "Going to shoot" is no walk, and "за Борисом" is one."""
    if token.word == "go" and token.form is Form.GERUND and upcoming[0].has(Role.TO) and upcoming[-1].acts:
        return token.as_only(Role.FILLER)
    return (
        token.as_only(Role.TOWARDS)
        if token.has(Role.PRICE) and upcoming[0].units and not token.word.isascii()
        else token
    )


def _epithet(place: int, tokens: list[Token], vocabulary: Vocabulary) -> Token:
    """ "Strong magic" is a spell and "a strong wind" is none. "A strong blow" may be either."""
    token = tokens[place]
    actions, others = (
        token.means(Role.EPITHET),
        [word for word in tokens[max(place - 3, 0) : place + 3] if word.acts],
    )
    is_refused = 0 < place == len(tokens) - 1 and tokens[place - 1].has(Role.NEGATION) and len(others) > 0
    if is_refused or any(other.has(Role.MANNER) and other.named & actions for other in others):
        return token.as_only(Role.MANNER, *actions)
    is_of_a_thing = any(
        word.has(Role.UNKNOWN, Role.FLAVOUR, Role.THING, Role.FOE) for word in tokens[place + 1 : place + 2]
    )
    if (
        is_of_a_thing
        or not actions & vocabulary.offered
        or any(not other.actions & actions for other in others)
    ):
        return token.as_only(Role.UNKNOWN if actions & vocabulary.offered else Role.FLAVOUR)
    is_guess = any(other.has(Role.DEED) and not other.named & actions for other in others)
    return replace(token.as_only(Role.MANNER, *actions), is_guess=is_guess)


def _mark_musing(phrases: list[Phrase]) -> None:
    """A "maybe" covers its phrase and what an "and" adds to it. Alone, it covers the phrase beside it."""
    for place, phrase in enumerate(phrases):
        before = phrases[place - 1] if place and phrases[place - 1].sentence == phrase.sentence else None
        is_last = place + 1 == len(phrases) or phrases[place + 1].sentence != phrase.sentence
        phrase.is_musing = any(Role.MUSING in token.senses for token in phrase.strange)
        if before and before.is_musing and (_is_in_its_mood(phrase, before) or _only_muses(before)):
            phrase.is_musing = True
        if before and is_last and phrase.is_musing and _only_muses(phrase):
            before.is_musing = True


def _is_in_its_mood(phrase: Phrase, before: Phrase) -> bool:
    """ "Проверяю, цел ли нож, и иду" goes back to what is really done."""
    is_own = [any(token.form is Form.OWN for token in words.tokens) for words in (phrase, before)]
    is_listed = phrase.joint is Joint.THEN and any(token.form is Form.INFINITIVE for token in phrase.tokens)
    return (phrase.joint is Joint.AND or is_listed) and is_own != [True, False]


def _only_muses(phrase: Phrase) -> bool:
    return all(token.has(Role.MUSING, Role.FILLER, Role.ME) for token in phrase.tokens)
