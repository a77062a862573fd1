"""Settles what is done with an item, which neither its name nor a verb such as "take" says alone."""

from msgspec.structs import replace

from bot.orders.scanning.tokens import Token
from bot.orders.syntax.phrases import Phrase
from bot.orders.words.morphology import Form
from bot.orders.words.roles import NOTHING, Role
from bot.orders.words.vocabulary import Vocabulary

_VERBS = (Role.USING, Role.FETCHING, Role.GIVING)
_CONCERNED = frozenset({*_VERBS, Role.PROP, Role.THING})
_OF_A_PLACE = (Role.TO, Role.FROM, Role.VIA)
_THROWN = "thrown"
"""Among the meanings of a verb that is said only of what is aimed."""


def settle_items(phrases: list[Phrase], vocabulary: Vocabulary) -> None:
    """Afterwards no word has the role of a prop, or of one of those verbs."""
    before = None
    for phrase in phrases:
        concerned = [at for at, word in enumerate(phrase.tokens) if not _CONCERNED.isdisjoint(word.senses)]
        before = _Words(phrase.tokens, concerned, vocabulary).settle(before) if concerned else None


class _Words:
    """Those of one phrase, which are changed in place."""

    def __init__(self, tokens: list[Token], concerned: list[int], vocabulary: Vocabulary) -> None:
        self.tokens, self._vocabulary, self._props = tokens, vocabulary, vocabulary.props
        self._unsettled = {at: tokens[at] for at in concerned}
        self.named = {at: keys for at in concerned if (keys := self._props.meant_by(tokens[at].senses))}
        self.only_readies = len(self.named) == 1 and self._readies(*self.named.values())
        """As "I pull out a grenade" does, which is no action."""

    def settle(self, before: "_Words | None") -> "_Words":
        tokens = self.tokens
        verbs = [at for at, word in self._unsettled.items() if word.has(*_VERBS) and at not in self.named]
        objects = [at for at in self.named if tokens[at].after not in _OF_A_PLACE]
        for at in objects:
            self._count(at)
        for verb, end in zip(verbs, [*verbs[1:], len(tokens)], strict=False):
            item = next((at for at in objects if at < end and (at > verb or verb == verbs[0])), None)
            if item == verb + 2 and tokens[verb + 1].has(Role.NEGATION):
                tokens[verb] = tokens[verb].as_only(Role.FILLER)  # "Кидаю не гранату, а дым."
            elif item is not None:
                self._join(verb, item)
            elif not objects and self._lacks_an_object(verb):
                self._join_unsaid(verb, before)
        for at, token in self._unsettled.items():
            if tokens[at] is token:
                tokens[at] = self._by_itself(at)
        return self

    def _readies(self, keys: frozenset[str]) -> bool:
        is_at_hand = self._props.are_carried(keys) and not self._props.fetching(keys)
        return is_at_hand and any(token.means(Role.VERB) & self._vocabulary.taking for token in self.tokens)

    def _count(self, item: int) -> None:
        figure = self.tokens[item - 1]
        if item and figure.is_figure and figure.number and not (figure.cell or figure.after):
            self.tokens[item - 1] = figure.as_only(Role.TIMES, str(figure.number))

    def _join(self, verb: int, item: int) -> None:
        tokens, keys, word = self.tokens, self.named[item], self.tokens[verb]
        using, has_a_friend = self._props.using(keys), bool(self._friends())
        is_aimed = bool(using & (self._vocabulary.placing | self._vocabulary.striking))
        is_tossed = _THROWN in word.means(Role.USING) and (
            self._has_a_receiver() if is_aimed else has_a_friend
        )
        if is_tossed:
            passing = self._vocabulary.giving
        elif word.has(Role.GIVING) and (has_a_friend or not word.has(Role.USING)):
            passing = word.means(Role.GIVING)
        elif word.has(Role.FETCHING) and (is_aimed or has_a_friend or not self.only_readies):
            passing = (
                NOTHING if self.only_readies else self._props.fetching(keys) or word.means(Role.FETCHING)
            )
        else:
            # "Кидаю аптечку" may hand it over or drop it, and "take a stimulant" may only take it out.
            is_guess = word.has(Role.GIVING, Role.FETCHING) or (
                _THROWN in word.means(Role.USING) and self._props.are_carried(keys) and not is_aimed
            )
            if word.means(Role.VERB) & self._vocabulary.walking and word.form in (Form.TOLD, Form.PAST):
                # "Граната летит на Ж3" may tell of a throw, and "в меня летит граната" does not.
                if not any(token.after and not token.has(Role.SELF) for token in tokens):
                    tokens[item] = tokens[item].as_only(Role.UNKNOWN)
                    return
                is_guess = True
            tokens[verb] = replace(word, senses={Role.VERB: using}, is_guess=is_guess)
            tokens[item] = replace(tokens[item], senses={Role.MANNER: using})
            return
        if passing:
            tokens[verb] = replace(word, senses={Role.VERB: passing}, is_guess=is_tossed)
            tokens[item] = replace(tokens[item], senses={Role.THING: keys})

    def _has_a_receiver(self) -> bool:
        """ "Кидаю Глебу гранату" is not meant to blow him up, but "дым Глебу под ноги" is for the ground."""
        has_a_place = any(
            token.cell or (token.has(Role.NEARBY, *_OF_A_PLACE) and token.word != "to")
            for token in self.tokens
        )
        return not has_a_place and any(friend.form is not Form.MEANS for friend in self._friends())

    def _lacks_an_object(self, verb: int) -> bool:
        others = (token for at, token in enumerate(self.tokens) if at != verb)
        return self._props.are_about and not any(
            token.acts or token.has(Role.GEAR) or (token.has(Role.THING) and not token.is_direction)
            for token in others
        )

    def _join_unsaid(self, verb: int, before: "_Words | None") -> None:
        """ "And throw it" is said of the item in the phrase before, or failing that of any that may do."""
        word, props = self.tokens[verb], self._props
        keys = [*before.named.values()][-1] if before and before.named else NOTHING
        using, fetching = props.using(keys), props.fetching(keys)
        is_fetched = before is not None and any(token.means(Role.VERB) & fetching for token in before.tokens)
        if word.has(Role.FETCHING) and fetching and not is_fetched:
            self.tokens[verb] = replace(word, senses={Role.VERB: fetching, Role.THING: keys})
            self.named[verb] = keys
        elif word.has(Role.FETCHING) and (marked := word.means(Role.FETCHING) & props.marked_actions):
            senses = {Role.VERB: word.means(Role.VERB) | marked}
            self.tokens[verb] = replace(word, senses=senses, is_guess=True)
        elif before and word.has(Role.USING) and (before.only_readies or is_fetched):
            if not word.named or word.named & using:
                self.tokens[verb] = replace(word, senses={Role.VERB: using}, is_guess=word.acts)
                before.leave_readying_out()
        elif _THROWN in word.means(Role.USING) and not word.acts:
            thrown = props.actions & self._vocabulary.placing
            if thrown and any(token.cell for token in self.tokens):
                self.tokens[verb] = replace(word, senses={Role.LIGHT: thrown}, is_guess=True)

    def leave_readying_out(self) -> None:
        if self.only_readies:
            self.tokens[:] = [token.as_only(Role.FILLER) if token.acts else token for token in self.tokens]

    def _by_itself(self, at: int) -> Token:
        """With no verb, an item at hand is used, a marker is a place, and any other prop is just a word."""
        token, props = self.tokens[at], self._props
        if not (keys := self.named.get(at)):
            return token.without(Role.PROP, *_VERBS) if token.has(Role.PROP, *_VERBS) else token
        is_a_place = token.after in _OF_A_PLACE
        if props.are_carried(keys) and not is_a_place:
            # "Аптечку Глебу" may hand it over, and "на Д3 дым" may only say what is there.
            is_guess = any(word.cell for word in self.tokens[:at]) or any(
                not friend.after for friend in self._friends()
            )
            return replace(token, senses={Role.MANNER: props.using(keys)}, is_guess=is_guess)
        is_said_of_a_cell = token.has(Role.FILLER) and any(word.cell for word in self.tokens[at + 1 : at + 2])
        if props.are_marked(keys) and not is_said_of_a_cell:
            on_a_button = (
                {} if is_a_place or not token.has(Role.VERB) else {Role.VERB: token.means(Role.VERB)}
            )
            return replace(token, senses={Role.THING: keys, **on_a_button})
        return token.without(Role.PROP, Role.THING)

    def _friends(self) -> list[Token]:
        return [token for token in self.tokens if token.units & self._props.friends]
