"""Follows what is in hand through an order, so that "shoot with the pistol" never fires the rifle."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.orders.actions.situation import Situation
from bot.orders.answers import Illegal
from bot.orders.scanning.tokens import Token
from bot.orders.words.choices import choices_of, family_of, name_of
from bot.orders.words.roles import Role
from bot.orders.words.vocabulary import Vocabulary
from engine.protocol.prompt import Action, Option, Param


class Hands:
    def __init__(self, options: Sequence[Option], vocabulary: Vocabulary) -> None:
        self._options, self._vocabulary = options, vocabulary

    def params(self, option: Option) -> list[Param]:
        """An action that is closed for now may not list what it takes, so it borrows from its kin."""
        taking = self._vocabulary.taking
        if option.params or option.action not in taking:
            return option.params
        kin = next((other.params for other in self._options if other.action in taking and other.params), [])
        return [replace(param, default=None) for param in kin]

    def check(self, item: Token, words: str, option: Option, here: Situation) -> None:
        """Refuses an item that is not the one which the action would be done with."""
        named = item.means(Role.THING) & here.carried
        if not named:
            raise Illegal("orders-not-carried", words=words)
        if option.action not in self._vocabulary.swapping:
            if here.held is not None and here.held not in named:
                raise Illegal("orders-not-held", words=words)
        elif item.after is Role.TO and named == {here.held}:
            raise Illegal("orders-already-held", words=words)

    def after(self, action: Action, option: Option, here: Situation) -> str | None:
        """What is in hand once the action is done; None if there is no telling."""
        if option.action in self._vocabulary.swapping:
            others = list(filter(self._vocabulary.is_thing, here.carried - {here.held}))
            return others[0] if len(others) == 1 else None
        if option.action not in self._vocabulary.taking:
            return here.held
        for param in self.params(option):
            value = action.args.get(param.name, param.default)
            choices = choices_of(param)
            if chosen := next((choice for choice in choices if choice.value == value), None):
                return name_of(chosen)
            if value and (family := next(filter(None, map(family_of, choices)), None)):
                return f"{family}{value}"
        return None
