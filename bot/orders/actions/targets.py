"""Finds the units that a clause names, and tells the one that acts from those that it acts on."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.orders.answers import Illegal, quoted
from bot.orders.scanning.tokens import Token
from bot.orders.words.choices import chosen_by
from bot.orders.words.names import Roll
from bot.orders.words.roles import Role
from engine.battle.intents import whereabouts
from engine.protocol.prompt import Param
from engine.protocol.scene import Unit
from engine.protocol.view import View


@dataclass
class _Mention:
    """One unit may be named several times over: "Boris Petrov on F7"."""

    tokens: list[Token]
    units: list[Unit]

    def suits(self, param: Param) -> bool:
        return any(unit.id in param.values() for unit in self.units)


class Targets:
    def __init__(self, text: str, view: View, roll: Roll) -> None:
        self._text, self._view, self._roll = text, view, roll

    def drop_subject(self, params: Sequence[Param], left: list[Token], actor: str | None) -> None:
        """Takes out the naming of one's own unit before a verb that has no use for it: "2 goes to F7"."""
        wanted = [param for param in params if param.kind == "unit"]
        named = [token for token in left if token.units or token.is_own_tag]
        if not named or not named[0].leading or (named[0].cell and len(left) == 1):
            return
        own = _Mention(named[:1], [unit for unit in self._units(named[0]) if unit.mine])
        meant = own if named[0].is_own_tag else _Mention(named[:1], self._units(named[0]))
        has_use = any(
            self._is_own(param) or (meant.suits(param) and len(named) <= len(wanted)) for param in wanted
        )
        if own.units and not has_use:
            if actor and all(unit.id != actor for unit in own.units):
                raise Illegal("orders-not-acting", words=self._quote(named[0]))
            left.remove(named[0])

    def take(self, params: Sequence[Param], left: list[Token]) -> dict[str, list[Unit]]:
        """The units that each parameter may mean. The tokens that name them are taken out of `left`."""
        wanted = sorted(
            (param for param in params if param.kind == "unit"), key=lambda param: not self._is_own(param)
        )
        if not wanted:
            return {}
        mentions = self._mentions([token for token in left if not _is_disputed(token, params)], left)
        mentions += self._spare(params, left, mentions)[: max(0, len(wanted) - len(mentions))]
        given: dict[str, _Mention] = {}
        for place, param in enumerate(wanted):
            if fitting := self._fitting(param, wanted[place + 1 :], mentions, left):
                given[param.name] = mentions.pop(mentions.index(fitting))
        for mention in mentions:
            # It is for the preview to say why this one will not do.
            open_params = [param for param in wanted if param.name not in given]
            is_own = mention.tokens[0].leading and any(unit.mine for unit in mention.units)
            if open_params:
                given[open_params[0 if is_own else -1].name] = mention
        for token in (token for mention in given.values() for token in mention.tokens):
            left.remove(token)
        return {
            param.name: self._likeliest(given[param.name].units, param)
            for param in wanted
            if param.name in given
        }

    def unsaid(self, param: Param) -> list[Unit]:
        """Enemies that are no choice yet may be one after a move, or the preview says why they are not."""
        choices = [unit for unit in self._view.units if unit.id in param.values()]
        if len(self._roll.mine) == 1 and param.default in self._roll.mine:
            return [unit for unit in choices if unit.mine]
        if any(unit.friendly for unit in choices):
            return choices
        in_play = (unit for unit in self._view.units if not unit.friendly and not unit.out)
        return choices + [unit for unit in in_play if whereabouts(unit) and unit not in choices]

    def _fitting(
        self, param: Param, later: list[Param], mentions: list[_Mention], left: list[Token]
    ) -> _Mention | None:
        fitting = [mention for mention in mentions if mention.suits(param)]
        for mention in fitting:
            place = left.index(mention.tokens[0])
            if place and param.name in left[place - 1].means(Role.PARAM):
                return mention
        if self._is_own(param) and len(mentions) <= len(later):
            # In "attack 2" the number is the enemy's, though one's own side has a 2 as well.
            fitting = [
                mention
                for mention in fitting
                if mention.tokens[0].leading or not any(map(mention.suits, later))
            ]
        elif self._is_own(param):
            fitting.sort(
                key=lambda mention: (not mention.tokens[0].leading, mention.tokens[0].after is Role.TO)
            )
        return next(iter(fitting), None)

    def _mentions(self, tokens: list[Token], left: list[Token]) -> list[_Mention]:
        mentions: list[_Mention] = []
        for token in left:
            last = mentions[-1] if mentions and mentions[-1].tokens[-1].leading == token.leading else None
            agreed = self._narrowed(last, token) if last else []
            if last and agreed and (token in tokens or len(agreed) < len(last.units)):
                last.tokens.append(token)
                last.units = agreed
            elif token in tokens and _may_name(token):
                if not (units := self._units(token)):
                    raise Illegal("orders-nobody", words=self._quote(token))
                mentions.append(_Mention([token], units))
        return mentions

    def _narrowed(self, mention: _Mention, token: Token) -> list[Unit]:
        if not _may_name(token) or (
            token.has(Role.TAG) and any(word.has(Role.TAG) for word in mention.tokens)
        ):
            return []
        in_name = self._roll.with_number(token.number) if token.number is not None else ()
        by_name = [unit for unit in mention.units if unit.id in in_name]
        return by_name or [unit for unit in self._units(token) if unit in mention.units]

    def _spare(self, params: Sequence[Param], left: list[Token], taken: list[_Mention]) -> list[_Mention]:
        """The numbers and cells that name a unit, of those that the other parameters can do without."""
        spare = []
        used = [token for mention in taken for token in mention.tokens]
        for kinds, tokens in (
            (
                ("number",),
                [token for token in left if token.is_figure and not token.cell and token not in used],
            ),
            (("cell", "path"), [token for token in left if token.cell and token not in used]),
        ):
            labelled = {name for token in left for name in token.means(Role.PARAM)}
            needed = [
                param
                for param in params
                if param.kind in kinds and not param.optional and param.default is None
            ]
            most = len(tokens) - sum(param.name not in labelled for param in needed)
            mentions = [_Mention([token], self._units(token)) for token in tokens]
            mentions = [mention for mention in mentions if any(mention.suits(param) for param in params)]
            spare += sorted(mentions, key=lambda mention: mention.tokens[0].after is not Role.TO)[
                : max(0, most)
            ]
        return spare

    def _units(self, token: Token) -> list[Unit]:
        units = self._view.units
        there = [unit for unit in units if token.cell and unit.cell == token.cell]
        there = there or [
            unit for unit in units if token.cell and not unit.out and whereabouts(unit) == token.cell
        ]
        is_a_count = token.has(Role.NUMBER) and not token.has(Role.TAG, Role.PLAYER)
        numbered = self._roll.numbered(token.number) if token.number is not None and not is_a_count else ()
        return [unit for unit in units if unit.id in token.units or unit.id in numbered or unit in there]

    def _likeliest(self, units: list[Unit], param: Param) -> list[Unit]:
        """Tags repeat from side to side, so those on the wrong side are dropped."""
        choices = [unit for unit in self._view.units if unit.id in param.values()]
        sides = {unit.mine for unit in choices} or {False}
        return sorted(
            [unit for unit in units if unit.mine in sides] or units, key=lambda unit: unit not in choices
        )

    def _is_own(self, param: Param) -> bool:
        return len(self._roll.mine) > 1 and bool(param.choices) and self._roll.mine.issuperset(param.values())

    def _quote(self, token: Token) -> str:
        return quoted(self._text[token.start : token.end])


def _may_name(token: Token) -> bool:
    return bool(token.cell or token.units) or token.is_figure or bool(token.actions and token.number)


def _is_disputed(token: Token, params: Sequence[Param]) -> bool:
    """A parameter of another kind could take it too."""
    kinds = {param.kind for param in params}
    if token.leading and token.is_own_tag:
        return False
    if token.cell:
        return bool(kinds & {"cell", "path"})
    if token.number is not None:
        return "number" in kinds or any(
            str(token.number) in param.values() for param in params if param.kind == "choice"
        )
    return any(param.kind == "choice" and chosen_by(token.means(Role.THING), param) for param in params)
