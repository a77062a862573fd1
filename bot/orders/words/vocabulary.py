"""What words mean to one player at one prompt: the listed ones, and whatever is written on their buttons."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product

from bot.orders.words.choices import choices_of, chosen_by, key_of, name_of, standing_answers
from bot.orders.words.lexicon import Entry, Found, Lexicon, entries, family, lexicon_of
from bot.orders.words.morphology import analysed
from bot.orders.words.props import Props
from bot.orders.words.roles import ACTING, NOTHING, Role, Senses
from bot.orders.words.spelling import words_of
from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, Text
from engine.protocol.view import View
from locales.speaker import Speaker
from locales.translator import LANGUAGES

Aliases = Mapping[Text, Sequence[str]]
"""Other names for what a group has made up, by the names that it is shown under."""

_OPEN_TO_MORE = {
    *ACTING,
    Role.THING,
    Role.PROP,
    Role.USING,
    Role.PARAM,
    Role.GEAR,
    Role.EPITHET,
    Role.FLAVOUR,
    Role.COMMENT,
    Role.GAUGE,
    Role.SCENERY,
}
_MOST_SPELLINGS = 8


class Vocabulary:
    def __init__(self, view: View, names: Sequence[str], aliases: Aliases) -> None:
        self._view, self._aliases = view, aliases
        self._options = [*(view.prompt.options if view.prompt else []), *standing_answers(view)]
        self._speakers = [Speaker(language, names, view.alphabet) for language in LANGUAGES]
        self.listed = lexicon_of(view.ruleset, has_board=view.board is not None)
        self.props = Props(view, frozenset(key_of(name) or "" for name in aliases))
        self._written = _written(self.listed, tuple(self._on_screen()))
        params = [(option.action, param) for option in self._options for param in option.params]
        self.giving = _actions_in(view, "giving")
        self.occasional = _actions_in(view, "occasional") | _actions_in(view, "fetching") | self.giving
        """The actions that a prompt lists only when they bear, which may be after an earlier step."""
        self.offered = frozenset(option.action for option in self._options)
        if self.props.are_about:
            self.offered |= self.occasional
        self.standing = frozenset(option.action for option in standing_answers(view))
        self.walking = frozenset(action for action, param in params if param.kind == "path")
        self.targeting = frozenset(action for action, param in params if param.kind in ("unit", "cell"))
        self.striking = (
            frozenset(action for action, param in params if param.kind == "unit" and not param.optional)
            - self.giving
        )
        self.own = own = frozenset(unit.id for unit in view.units if unit.mine)
        self.helping = (self.targeting - self.striking) | {
            action for action, param in params if param.kind == "unit" and own & set(param.values())
        }
        self.placing = frozenset(action for action, param in params if param.kind == "cell")
        self.measuring = frozenset(action for action, param in params if param.kind == "number")
        self.facing = frozenset(action for action, param in params if param.compass)
        self.turning = frozenset(action for action, param in params if param.compass and not param.optional)
        self.taking = _actions_in(view, "take")
        """The actions that put the item which they name in hand."""
        self.swapping = _actions_in(view, "swap")
        """The actions that put the other item in hand."""
        self.tooled = _actions_in(view, "tool")
        """The actions that are not done with the weapon in hand."""
        self.is_unarmed = bool(self.taking) and not any(
            item.in_hand for unit in view.units if unit.mine for item in unit.items
        )
        self.handling = self.taking | self.swapping
        self.closing = frozenset([view.prompt.default.action] if view.prompt and self.walking else [])
        """What ends a turn."""
        self.costs = {option.action: option.cost for option in self._options}
        self.occupied = {unit.cell for unit in view.units if not (unit.mine or unit.out)}
        self._ranks = {action: rank for rank, (action, _) in enumerate(family("verb", view.ruleset))}

    def rank(self, option: Option) -> int:
        """Of the actions that one word may mean, the likeliest is the one whose verbs are listed first."""
        return self._ranks.get(option.action, len(self._ranks))

    def find(self, words: Sequence[str], idle: frozenset[Role] = frozenset()) -> Found | None:
        listed, written = self.listed.find(words, idle), self._written.find(words)
        found = listed if listed and not (written and written.length > listed.length) else written
        if listed and written and listed.length == written.length:
            found = listed._replace(senses=_merged(listed.senses, written.senses))
        return found._replace(senses=self._of_use(found.senses)) if found and len(found.senses) > 1 else found

    def may_begin(self, word: str) -> bool:
        """A quick test, which most words of a story fail."""
        lemmas = analysed(word).forms
        return self.listed.has_any(lemmas) or self._written.has_any(lemmas)

    def labelled(self, words: tuple[str, ...]) -> frozenset[str]:
        """The actions on whose buttons just this is written, with whatever figures and commas."""
        worded = (
            option for option in self._options if not isinstance(option.label, Phrase) or option.label.args
        )
        return frozenset(option.action for option in worded if words in self._spelt(option.label))

    def params_for(self, actions: frozenset[str], senses: Senses) -> set[str]:
        """The parameters of these actions that a word names, or names a choice of."""
        named, things = senses.get(Role.PARAM, NOTHING), senses.get(Role.THING, NOTHING)
        if not (named or things):
            return set()
        params = (param for option in self._options if option.action in actions for param in option.params)
        return {
            param.name for param in params if param.name in named or (things and chosen_by(things, param))
        }

    def is_thing(self, label: str) -> bool:
        """Whether an item is named as a thing, and not by what is done with it."""
        words = (*self.listed.words(), *self._written.words())
        return any(label in senses.get(Role.THING, ()) for _, senses in words)

    def refusing(self, actions: frozenset[str]) -> frozenset[str]:
        """What a "no" would mean now, if it answers a question about one of these actions."""
        answers = {action for action, _ in family("answer", self._view.ruleset)} & self.offered
        words = (senses for _, senses in self.listed.words() if Role.NEGATION in senses)
        refusals = NOTHING.union(*(senses.get(Role.ANSWER, NOTHING) for senses in words)) & self.offered
        return refusals if actions & answers - refusals else NOTHING

    def _of_use(self, senses: Senses) -> Senses:
        """Of a word's several senses, those that are of use now put the others aside."""
        acting = [actions for role, actions in senses.items() if role in ACTING]
        if any(actions & self.offered for actions in acting):
            idle = {Role.KEEPING, Role.IF, Role.MUSING}
        elif self.params_for(self.offered, senses):
            idle = {*ACTING, Role.NEGATION, Role.COMMENT}
        else:
            idle = {*ACTING} if senses.keys() & {Role.FILLER, Role.FLAVOUR, Role.NEGATION, Role.IF} else set()
        if Role.FILLER in senses:
            idle |= {Role.MUSING, Role.COMMENT}
        return {role: meanings for role, meanings in senses.items() if role not in idle}

    def _on_screen(self) -> Iterator[Entry]:
        params = [param for option in self._options for param in option.params]
        uses = self.props.actions
        labels = [
            (option.label, Role.VERB, option.action) for option in self._options if option.action not in uses
        ]
        others = (
            option for option in self._view.anytime if option.action not in {label[2] for label in labels}
        )
        labels += [(option.label, Role.ANYTIME, option.action) for option in others]
        labels += [
            (param.label, Role.PARAM, param.name)
            for param in params
            if param.label and param.kind == "number"
        ]
        choices = (choice for param in params if param.kind == "choice" for choice in choices_of(param))
        labels += [(choice.label, Role.THING, name_of(choice)) for choice in choices]
        for label, role, value in labels:
            yield from ((words, role, value) for words in self._spelt(label))
        items = [item for unit in self._view.units if unit.mine for item in unit.items]
        for item in items:
            spellings = (words for words in self._spelt(item.name) if not self.listed.find(words))
            yield from ((words, Role.THING, key_of(item.name) or "") for words in spellings)
        for place, key in family("item", self._view.ruleset):
            for item in items[int(place) - 1 : int(place)]:
                yield from ((words, Role.THING, key_of(item.name) or "") for words in entries(key))
        for name, aliases in self._aliases.items():
            yield from self._made_up(name, aliases)

    def _made_up(self, name: Text, aliases: Sequence[str]) -> Iterator[Entry]:
        """A group's own name in any case, with its aliases and each word of it."""
        spelt = self._spelt(name)[0]
        parts = [(word,) for word in spelt if len(word) > 3 and not self._is_grammar(word)]
        items = (item for unit in self._view.units if unit.mine for item in unit.items)
        is_held = any(item.in_hand and item.name == name for item in items)
        armed = family("armed", self._view.ruleset) if is_held else []
        for spelling in (spelt, *map(words_of, aliases), *parts):
            lemmas = product(*(analysed(word).forms for word in spelling))
            for words in islice(lemmas, _MOST_SPELLINGS):
                yield words, Role.THING, key_of(name) or ""
                yield from ((words, Role.MANNER, action) for action, _ in armed)

    def _is_grammar(self, word: str) -> bool:
        found = self.listed.find([word])
        return bool(found and found.senses.keys() - _OPEN_TO_MORE)

    def _spelt(self, label: Text) -> list[tuple[str, ...]]:
        return [words_of(speak(label)) for speak in self._speakers]


def _actions_in(view: View, kind: str) -> frozenset[str]:
    return frozenset(action for action, _ in family(kind, view.ruleset))


@lru_cache(maxsize=256)
def _written(listed: Lexicon, entries: tuple[Entry, ...]) -> Lexicon:
    """Most prompts have the same buttons as many before them."""
    return Lexicon(entry for entry in entries if not _would_swallow(listed, entry))


def _would_swallow(listed: Lexicon, entry: Entry) -> bool:
    """A label must not take the place of a count, nor a choice's "Attack Boris" that of the order."""
    words, role, _ = entry
    if not words or words[0].isdigit():
        return True
    first = listed.find(words[:1]) if role is Role.THING and len(words) > 1 else None
    return bool(first and first.senses.keys() & {Role.VERB, Role.NEGATION})


def _merged(listed: Senses, written: Senses) -> Senses:
    """A button adds to what a listed word means, unless that word holds sentences together."""
    if listed.keys() - {*_OPEN_TO_MORE, Role.NEGATION, Role.FILLER, Role.SIDE}:
        return listed
    acts = not listed.keys().isdisjoint({*ACTING, Role.PARAM, Role.EPITHET})
    added = {role: meanings for role, meanings in written.items() if not (acts and role is Role.VERB)}
    kept = {
        role: meanings
        for role, meanings in listed.items()
        if role not in (Role.FLAVOUR, Role.SCENERY, Role.COMMENT)
    }
    return kept | {role: meanings | listed.get(role, NOTHING) for role, meanings in added.items()}
