"""Joins each number of an order to the word that says what it counts."""

from msgspec.structs import replace

from bot.orders.scanning.tokens import Token, mark
from bot.orders.words.roles import NOTHING, Role
from engine.protocol.prompt import Option

_EDGE = mark(0, 0, Role.STOP)
_SLIGHT = frozenset({Role.FILLER, Role.FLAVOUR, Role.SCENERY, Role.ARTICLE, Role.UNKNOWN})


def with_figures(tokens: list[Token], *, has_points: bool) -> list[Token]:
    """With "4 AP", "stance 4", "3 times" and "3 steps" made into one token each."""
    if all(token.number is None for token in tokens):
        return tokens
    return _counted(_labelled(_priced(tokens) if has_points else tokens))


def as_amount(token: Token, option: Option) -> Token | None:
    """Digits that no tag or word makes a unit's, named as the first number of an option that takes a unit."""
    number = next((param for param in option.params if param.kind == "number"), None)
    is_bare = token.is_figure and not (token.senses or token.cell)
    if number is None or not is_bare or all(param.kind != "unit" for param in option.params):
        return None
    return replace(token, senses={Role.PARAM: frozenset({number.name})})


def _priced(tokens: list[Token]) -> list[Token]:
    """Notes of cost: "4 AP", "(4)", "total 5", "5/12 AP", "4 + 4 = 8", "7 AP left"."""
    priced = [_EDGE, _EDGE]
    rest = [_EDGE] * 4 + tokens[::-1]
    while len(rest) > 4:
        token = rest.pop()
        if not token.is_figure or token.cell:
            priced.append(token)
            continue
        lead = priced[-2] if priced[-1].has(Role.COLON, Role.POINTS) else priced[-1]
        if rest[-1].word in ("/", "из", "of", "out of") and rest[-2].is_figure:
            token, rest[-2:] = replace(token, end=rest[-2].end, senses={Role.COST: NOTHING}), []
        if rest[-1].has(Role.GAUGE) and rest[-1].has(Role.TIMES) and not lead.has(Role.LEFT):
            priced.append(replace(_as_count(replace(token, end=rest.pop().end)), is_guess=True))
        elif rest[-1].has(Role.GAUGE):
            priced.append(mark(token.start, rest.pop().end, Role.FLAVOUR))
        elif rest[-1].has(Role.POINTS) or token.has(Role.COST) or _is_cost(priced[-1], lead, rest[-1]):
            end = rest.pop().end if rest[-1].has(Role.POINTS) else token.end
            is_left = lead.has(Role.LEFT) or rest[-1].has(Role.LEFT)
            end = rest.pop().end if rest[-1].has(Role.LEFT) else end
            _drop_working(priced)
            kinds = [Role.LEFT] if is_left else [Role.PRICE] if lead.has(Role.PRICE) else []
            senses = dict.fromkeys([Role.COST, *kinds], NOTHING)
            priced.append(Token(token.start, end, senses, number=token.number))
        else:
            priced.append(token)
    return priced[2:]


def _is_cost(before: Token, lead: Token, after: Token) -> bool:
    ends = after.has(Role.STOP, Role.LINE, Role.COMMA, Role.CLOSE, Role.OPEN, Role.AND, Role.THEN)
    is_led = lead.has(Role.PRICE, Role.LEFT, Role.POINTS) and not lead.has(Role.SIDE)
    is_set_off = (before.has(Role.OPEN) and after.has(Role.CLOSE)) or before.has(Role.POINTS)
    return ends and after.word != "+" and (is_led or is_set_off)


def _drop_working(tokens: list[Token]) -> None:
    """The "4 + 4 =" before a total."""
    while tokens[-1].word in ("+", "=") and tokens[-2].number is not None and not tokens[-2].cell:
        del tokens[-2:]


def _labelled(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    rest = tokens[::-1]
    while rest:
        word = rest.pop()
        if Role.PARAM in word.senses:
            if len(word.word) == len("ст") and len(rest) > 1 and rest[-1].word == "." and rest[-2].is_figure:
                rest.pop()
            ahead = rest[:-4:-1]
            gap = next((at for at, token in enumerate(ahead) if not _may_part_a_label(token)), 0)
            if joined and joined[-1].is_figure and not word.acts and not _has_own_figure(ahead):
                is_signed = len(joined) > 2 and _is_a_minus(*joined[-3:])
                word = replace(_one(joined.pop(), word), is_guess=is_signed)
            elif ahead and ahead[gap].is_figure:
                is_signed = gap > 0 and _is_a_minus(word, ahead[gap - 1], ahead[gap])
                word, rest[-gap - 1 :] = replace(_one(ahead[gap], word), is_guess=is_signed), []
        joined.append(word)
    return joined


def _may_part_a_label(token: Token) -> bool:
    return token.has(Role.COLON, Role.PRICE, Role.TO, Role.FILLER) or token.word == "+"


def _is_a_minus(before: Token, dash: Token, figure: Token) -> bool:
    return dash.has(Role.COLON) and not dash.word and before.end < dash.start and dash.end == figure.start


def _has_own_figure(ahead: list[Token]) -> bool:
    """In "attack 2 stance 4" it has, and in "5 dice 1 raise" the next number is another word's."""
    return bool(ahead) and ahead[0].is_figure and not (len(ahead) > 1 and ahead[1].has(Role.PARAM))


def _one(figure: Token, word: Token) -> Token:
    start, end = min(figure.start, word.start), max(figure.end, word.end)
    return Token(start, end, word.senses, number=figure.number)


def _counted(tokens: list[Token]) -> list[Token]:
    counted = [_EDGE]
    rest = [_EDGE] * 3 + tokens[::-1]
    while len(rest) > 3:
        token, before, after = rest.pop(), counted[-1], rest[-1]
        if not token.is_figure or token.cell:
            counted.append(token)
            continue
        noun = next(
            (word for word in rest[:-4:-1] if not word.senses.keys() <= _SLIGHT or word.matters), _EDGE
        )
        if before.has(Role.PLAYER):
            token = replace(token, senses=token.senses | {Role.PLAYER: NOTHING})
        elif token.has(Role.ORDINAL):
            token = _ordinal(token, before, noun)
        elif noun.has(Role.PACES):
            end = rest[rest.index(noun, -3)].end
            token, rest[rest.index(noun, -3) :] = (
                Token(token.start, end, {Role.PACES: NOTHING}, number=token.number),
                [],
            )
        elif after.has(Role.TIMES) and not after.means(Role.TIMES):
            token = _as_count(replace(token, end=rest.pop().end))
        elif before.has(Role.AGAIN) or after.has(Role.AGAIN) or _counts(before, token, noun):
            token = _as_count(token)
        counted.append(token)
    return counted[1:]


def _ordinal(token: Token, before: Token, noun: Token) -> Token:
    """The "second" of "the second shot" tells it from the first, and names nobody."""
    is_of_a_deed = noun.has(Role.DEED, Role.MANNER, Role.EPITHET, Role.TIMES, Role.COLON)
    is_alone = (
        all(
            word.has(Role.COMMA, Role.STOP, Role.LINE, Role.AND, Role.THEN, Role.FILLER)
            for word in (before, noun)
        )
        and before is not _EDGE
    )
    if token.has(Role.TAG) or not (is_of_a_deed or is_alone) or before.has(Role.VERB, Role.TO):
        return token
    return token.as_only(Role.FILLER if token.number == 1 else Role.AGAIN)


def _counts(before: Token, figure: Token, noun: Token) -> bool:
    """The 2 of "2 shots" does, but not that of "shoot at 2 aimed" or "2 attacks 1"."""
    if figure.has(Role.TAG) or before.has(Role.TO):
        return False
    return noun.has(Role.DEED, Role.MANNER, Role.EPITHET) or (noun.acts and not before.matters)


def _as_count(token: Token) -> Token:
    """The "both" of "both aimed and snap" may count nothing."""
    count = token.as_only(Role.TIMES, str(token.number)) if token.number else token
    return replace(count, is_guess=True) if token.has(Role.WHOLE) else count
