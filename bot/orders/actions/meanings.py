"""Lists what one clause may mean at one point of an order: plainly, and failing that, with some goodwill."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.orders.actions.fitting import Fitter, Meaning
from bot.orders.actions.situation import Situation
from bot.orders.answers import Illegal, Malformed, quoted
from bot.orders.hint import example
from bot.orders.scanning.figures import as_amount
from bot.orders.syntax.clauses import Clause
from bot.orders.words.choices import key_of, standing_answers
from bot.orders.words.props import is_a_key, markers_for, markers_of
from bot.orders.words.roles import Role
from bot.orders.words.vocabulary import Vocabulary
from engine.battle.intents import apart, reach_of, walk_to, walking_option
from engine.protocol.later_options import options_of
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, verbatim
from engine.protocol.view import View

_MOST_APPROACHES = 2


class Interpreter:
    def __init__(self, view: View, vocabulary: Vocabulary, fitter: Fitter) -> None:
        self._view, self.vocabulary, self._fitter = view, vocabulary, fitter
        self._standing = standing_answers(view)
        self._weapons_lying = {marker.cell for marker in markers_of(view) if not marker.action}

    def meanings(self, clause: Clause, here: Situation, following: Clause | None) -> list[Meaning]:
        """At least one; whether they are legal is for a preview to say."""
        if clause.origin:
            self._check_origin(clause, here)
        refusals: list[Refusal] = []
        is_followed = following is not None and bool(following.actions & self.vocabulary.targeting)
        meanings = self._among(clause.actions, clause, here, refusals, before_a_blow=is_followed)
        if clause.has_item and all(meaning.strays for meaning in meanings):
            # "Dodge" alone is an answer, but "always dodge" is a setting.
            meanings += self._among(clause.possible - clause.actions, clause, here, refusals)
        if meanings:
            fewest = min((len(meaning.strays), not meaning.whole) for meaning in meanings)
            is_vague = not (
                clause.possible & clause.named
                or clause.has_item
                or clause.has_direction
                or (here.options and not clause.verbs)
            )
            return [
                replace(meaning, is_guess=True) if is_vague or meaning.strays else meaning
                for meaning in meanings
                if (len(meaning.strays), not meaning.whole) == fewest
            ]
        words = quoted(clause.words)
        if not clause.actions:
            raise Malformed("orders-no-verb", words=words, example=example(self._view))
        if refusals:
            raise refusals[0]
        if clause.actions.isdisjoint(self.vocabulary.offered) and any(map(is_a_key, clause.actions)):
            raise Illegal("orders-not-carried", words=words)
        if occasional := sorted(clause.actions & self.vocabulary.occasional):
            # It is not listed, and the preview says why.
            return [Meaning(Action(action=occasional[0]), [verbatim(words)], here)]
        if here.begun and all(token.acts or token.has(Role.FOE) for token in clause.arguments):
            # It may answer a later prompt, of which only the preview knows.
            return [
                Meaning(Action(action=action), [verbatim(words)], here) for action in sorted(clause.actions)
            ]
        raise Illegal("orders-not-now", words=words, example=example(self._view))

    def is_needless(self, clause: Clause, here: Situation) -> bool:
        """It asks for what is so already: the cell one stands on, the way one faces, the gun one holds."""
        vocabulary = self.vocabulary
        if clause.origin and not (clause.verbs or clause.arguments):
            return clause.origin.cell == here.cell
        if clause.actions & vocabulary.walking or (clause.cells and not clause.actions):
            return [cell.cell for cell in clause.cells] == [here.cell] and not clause.origin
        if (
            clause.actions
            and clause.actions <= vocabulary.turning
            and not (clause.has(Role.VERB) and clause.has_direction)
        ):
            with suppress(Malformed, Illegal):
                turns = [meaning.action for meaning in self.meanings(clause, here, None)]
                return all(turn and here.facing in turn.args.values() for turn in turns)
        is_on_something = here.cell in self._weapons_lying
        if (
            is_on_something
            or clause.actions & vocabulary.swapping
            or not (clause.actions <= vocabulary.taking and here.held)
        ):
            return False
        things = [token.means(Role.THING) for token in clause.arguments if token.has(Role.THING)]
        can_take = any(option.enabled for option in options_of(here.options, clause.actions))
        return all(here.held in named for named in things) and bool(
            things or (clause.actions and not can_take and not self._weapons_lying)
        )

    def guesses(
        self, clause: Clause, here: Situation, after: Callable[[Action], Situation]
    ) -> Iterator[list[Meaning]]:
        """For a clause that is not legal as it stands, the likeliest first."""
        vocabulary = self.vocabulary
        is_underfoot = here.cell in self._weapons_lying
        if clause.has_item and clause.actions <= vocabulary.handling and not is_underfoot:
            # Whatever the verb, the item ends up in hand.
            meanings = self._among(vocabulary.handling - clause.actions, clause, here, [])
            is_plain = bool(clause.verbs) and any(token.has(Role.THING) for token in clause.arguments)
            if is_plain or not (clause.verbs or here.held):
                yield [
                    replace(meaning, is_guess=meaning.strays != () or not is_plain) for meaning in meanings
                ]
        if clause.possible - clause.actions:
            yield _guessed(self._among(clause.possible - clause.actions, clause, here, []))
        for first in self._preparations(clause, here):
            assert first.action is not None
            meanings = self._among(clause.actions, clause, first.leaves, [])
            yield _guessed([replace(meaning, before=(first.action,)) for meaning in meanings])
        for walk in self._approaches(clause, here):
            meanings = self._among(clause.actions, clause, after(walk), [])
            if meanings := [replace(meaning, before=(walk,)) for meaning in meanings if not meaning.strays]:
                yield _guessed(meanings)

    def _approaches(self, clause: Clause, here: Situation) -> Iterator[Action]:
        """The walks up to the door, the crate or the friend that an action is for."""
        named = {token.cell for token in clause.cells}
        things = frozenset(key for token in clause.arguments for key in token.means(Role.THING))
        markers = markers_for(self._view, clause.actions)
        goals = [marker.cell for marker in markers if not things or key_of(marker.label) in things]
        if clause.actions & (
            self.vocabulary.giving | self.vocabulary.props.actions - self.vocabulary.placing
        ):
            friends = clause.named_units & self.vocabulary.props.friends
            goals += [unit.cell for unit in self._view.units if unit.id in friends and unit.cell]
        if not (goals and (own := here.cell) and (walking := walking_option(here.options))):
            return
        reach = reach_of(self._view, walking, own, here.points, is_current=here.is_current)
        ends = [end for goal in goals if goal in named or not named for end in reach.towards(goal)[:1]]
        for end in sorted(ends, key=reach.steps.__getitem__)[:_MOST_APPROACHES]:
            yield walk_to(walking, end)

    def _preparations(self, clause: Clause, here: Situation) -> Iterator[Meaning]:
        """What a GM would take for granted: the gun that is named, and the steps up to the enemy."""
        vocabulary = self.vocabulary
        if not clause.actions & vocabulary.targeting:
            return
        if any(token.has(Role.THING) for token in clause.arguments):
            taking = clause.copy()
            taking.arguments = [token for token in clause.arguments if token.has(Role.THING)]
            yield from self._among(vocabulary.handling, taking, here, [])
        enemies = [unit for unit in self._view.units if not (unit.friendly or unit.out) and unit.cell]
        goals = [
            unit.cell
            for unit in enemies
            if unit.cell and (len(enemies) == 1 or unit.id in clause.named_units)
        ]
        if here.cell and (walking := walking_option(here.options)):
            reach = reach_of(self._view, walking, here.cell, here.points, is_current=here.is_current)
            starts = [clause.origin.cell] if clause.origin and clause.origin.cell else []
            beside = [
                cell for goal in goals[:1] for cell in reach.towards(goal)[:1] if apart(cell, goal) == 1
            ]
            for cell in starts or beside:
                yield Meaning(walk_to(walking, cell), [], replace(here, cell=cell))

    def _among(
        self,
        actions: frozenset[str],
        clause: Clause,
        here: Situation,
        refusals: list[Refusal],
        *,
        before_a_blow: bool = False,
    ) -> list[Meaning]:
        """Where a bare cell is no walk, a clause with no verb is for whichever option can take it."""
        is_verbless = not clause.possible and not actions and bool(clause.arguments)
        is_one_word = is_verbless and len(clause.words.split()) == 1
        is_named = not (is_verbless or any(map(is_a_key, actions)))
        at_hand = options_of(here.options, actions) if is_named else here.options
        for options, standing in ((at_hand, False), (self._standing, True)):
            meanings: list[Meaning] = []
            for option in sorted(options, key=self.vocabulary.rank):
                may_go_unnamed = (
                    (standing or not self.vocabulary.walking) and option.enabled and option.params
                )
                is_meant = option.action in actions or (option.count and key_of(option.label) in actions)
                if not (is_meant or (is_verbless and may_go_unnamed)):
                    continue
                for wording in _wordings(option, clause):
                    try:
                        fitted = self._fitter.fitted(option, wording, here, before_a_blow=before_a_blow)
                    except (Malformed, Illegal) as refusal:
                        refusals.append(refusal)
                    else:
                        meanings += [
                            replace(
                                meaning,
                                standing=standing,
                                is_guess=meaning.is_guess or (standing and is_one_word),
                            )
                            for meaning in fitted
                            if not (is_verbless and meaning.strays)
                        ]
            if meanings:
                return _distinct(meanings, options)
        return []

    def _check_origin(self, clause: Clause, here: Situation) -> None:
        said = clause.origin.cell if clause.origin else None
        own = (
            [here.cell] if here.cell else [unit.cell for unit in self._view.units if unit.mine and unit.cell]
        )
        if own and said not in own:
            raise Illegal("orders-not-there", words=quoted(clause.words), cell=CellName(cell=own[0]))


def _wordings(option: Option, clause: Clause) -> list[Clause]:
    """The 3 of "attack 3" may be a seat or a stance, so it is tried as either."""
    figures = [token for token in clause.arguments if token.is_figure]
    if len(figures) != 1 or clause.named_units or (amount := as_amount(figures[0], option)) is None:
        return [clause]
    reworded = clause.copy()
    reworded.arguments[clause.arguments.index(figures[0])] = amount
    if all(len(param.values()) <= 1 for param in option.params if param.kind == "unit"):
        return [reworded]
    return [reworded, clause] if amount.after else [clause, reworded]


def _guessed(meanings: list[Meaning]) -> list[Meaning]:
    return [replace(meaning, is_guess=True) for meaning in meanings]


def _distinct(meanings: list[Meaning], options: Sequence[Option]) -> list[Meaning]:
    """To leave an argument out and to give its default are one meaning."""
    defaults = {option.action: {param.name: param.default for param in option.params} for option in options}
    in_full = [
        meaning.action and (meaning.action.action, defaults[meaning.action.action] | meaning.action.args)
        for meaning in meanings
    ]
    return [meaning for place, meaning in enumerate(meanings) if in_full.index(in_full[place]) == place]
