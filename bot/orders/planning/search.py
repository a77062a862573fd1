"""Finds the legal plans that a list of clauses may mean."""

from collections.abc import Iterator, Sequence

from bot.orders.actions.fitting import Meaning
from bot.orders.actions.meanings import Interpreter
from bot.orders.actions.situation import Situation
from bot.orders.answers import Illegal, Malformed, quoted
from bot.orders.planning.plans import Deed, Plan
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.words.roles import Role
from engine.battle.intents import Previewer
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.view import View

MOST_PLANS = 12
MOST_REPEATS = 12


def remembering(preview: Previewer) -> Previewer:
    """Rival readings often begin alike, and a preview may take a millisecond."""
    known: dict[str, Preview] = {}

    def remembered(actions: Sequence[Action]) -> Preview:
        if (key := repr(actions)) not in known:
            known[key] = preview(actions)
        return known[key]

    return remembered


class Search:
    """Depth first, so that the previews go to whole plans.

    Each clause gets one preview. Any further one costs its actions, and three more, out of `effort`.
    """

    def __init__(
        self,
        clauses: list[Clause],
        interpreter: Interpreter,
        view: View,
        preview: Previewer,
        *,
        is_story: bool,
        effort: int,
    ) -> None:
        self._is_story = is_story
        self._clauses, self._interpreter, self._view, self._preview = clauses, interpreter, view, preview
        self._effort, self._reached = effort, 0
        self._failures: list[tuple[int, Refusal]] = []
        self.is_cut_short = False
        self.plans: list[Plan] = []
        """The likeliest first."""
        self._extend(Plan(), Situation.of(view))
        self.plans.sort(key=lambda plan: plan.doubts)

    @property
    def obstacle(self) -> Refusal | None:
        """What stopped the plan that got farthest."""
        if self.is_cut_short and not self._failures:
            return Malformed("orders-too-vague")
        return max(self._failures, key=lambda failure: failure[0])[1] if self._failures else None

    def _extend(self, plan: Plan, here: Situation) -> bool:
        """Says whether some whole plan begins like this."""
        place = len(plan.deeds)
        if place == len(self._clauses):
            if plan.steps and all(plan.steps != known.steps for known in self.plans):
                self.plans.append(plan)
            return bool(plan.steps)
        self._effort -= 1
        if self._effort < 0 and place < self._reached:
            self.is_cut_short = True
            return False
        clause, following = self._clauses[place], next(iter(self._clauses[place + 1 :]), None)
        nothing = Meaning(None, [], here)
        if len(self._clauses) > 1 and self._interpreter.is_needless(clause, here):
            return self._extend(
                plan.then(
                    Deed(
                        clause, nothing, left=here.points, is_guess=clause.has_direction and not clause.cells
                    )
                ),
                here,
            )
        is_legal = False
        for meanings in self._tiers(plan, clause, here, following):
            outcomes = [self._follow(plan, clause, meaning) for meaning in meanings]
            if any(outcomes):
                return True
            if is_legal := False in outcomes:
                break
        if self._may_skip(plan, clause, is_legal=is_legal) and not self.is_cut_short:
            return self._extend(plan.then(Deed(clause, nothing, left=here.points, is_guess=True)), here)
        return False

    def _tiers(
        self, plan: Plan, clause: Clause, here: Situation, following: Clause | None
    ) -> Iterator[list[Meaning]]:
        try:
            yield self._interpreter.meanings(clause, here, following)
        except (Malformed, Illegal) as refusal:
            self._failures.append((len(plan.deeds), refusal))
        if clause.certainty is Certainty.FIRM or len(self._clauses) == 1:
            yield from self._interpreter.guesses(
                clause, here, lambda action: here.after(self._preview([*plan.turn, action]))
            )

    def _may_skip(self, plan: Plan, clause: Clause, *, is_legal: bool) -> bool:
        """A story may tell of a step or a glance that is no action at all."""
        if clause.certainty < Certainty.FIRM:
            return not (clause.cells and is_legal)
        is_in_a_story = (
            self._is_story
            or clause.has(Role.STEP, Role.FACING)
            or clause.actions <= self._interpreter.vocabulary.turning
        )
        is_particular = clause.cells or clause.count or clause.notes or clause.has(Role.MANNER)
        vocabulary = self._interpreter.vocabulary
        is_done = any(deed.clause.actions == clause.actions for deed in plan.deeds) and not clause.arguments
        if self._is_story and not clause.possible & vocabulary.offered:
            return True
        if is_legal:
            is_a_glance = clause.actions <= vocabulary.facing - vocabulary.turning and not is_particular
            is_a_word = (
                self._is_story
                and len(clause.verbs) == 1
                and not (clause.arguments or clause.count or clause.notes)
            )
            return is_a_glance or (
                is_a_word and (clause.form is None or bool(clause.actions & vocabulary.closing))
            )
        return (
            not clause.actions
            or (is_in_a_story and not is_particular)
            or (is_done and not clause.actions & vocabulary.striking)
        )

    def _follow(self, plan: Plan, clause: Clause, meaning: Meaning) -> bool | None:
        """Whether it leads to a whole plan; None if it is not even legal itself."""
        if meaning.action is None:
            if len(self._clauses) == 1:
                self._failures.append((0, Illegal("orders-there-already", words=quoted(clause.words))))
            return self._extend(plan.then(Deed(clause, meaning, is_guess=meaning.is_guess)), meaning.leaves)
        outcome = None
        for place, action in enumerate((meaning.action, *meaning.fallbacks)):
            is_guess = meaning.is_guess or (place > 0 and not clause.has(Role.AWAY, Role.UTMOST, Role.FAR))
            for times in self._repeats(plan, clause, meaning, action):
                deed = self._judged(
                    plan, Deed(clause, meaning, (*meaning.before, *[action] * times), is_guess=is_guess)
                )
                if deed is None:
                    continue
                outcome = self._extend(plan.then(deed[0]), deed[1])
                if times == 1 and not meaning.before:
                    outcome |= self._as_often_as_paid_for(plan, deed[0])
                if outcome:
                    return True
        return outcome

    def _repeats(self, plan: Plan, clause: Clause, meaning: Meaning, action: Action) -> Iterator[int]:
        """With all that is left, the most that is legal and then fewer."""
        if (
            not clause.has(Role.UTMOST)
            or clause.count
            or any(token.has(Role.PARAM) for token in clause.arguments)
            or not any(isinstance(value, str) for value in action.args.values())
        ):
            yield clause.times
            return
        most = (
            len(self._preview([*plan.turn, *meaning.before, *[action] * MOST_REPEATS]).costs)
            - len(plan.turn)
            - len(meaning.before)
        )
        is_free = most >= MOST_REPEATS or not meaning.leaves.points or self._view.board is None
        yield from [1] if is_free else range(max(most, 1), 0, -1)

    def _as_often_as_paid_for(self, plan: Plan, deed: Deed) -> bool:
        """ "Stab (9 AP)" is three stabs."""
        clause = deed.clause
        paid = (clause.notes[0].number or 0) if clause.notes and not clause.notes[0].has(Role.LEFT) else 0
        if (
            clause.count
            or clause.cells
            or not (0 < deed.cost < paid <= deed.cost * MOST_REPEATS)
            or paid % deed.cost
        ):
            return False
        again = self._judged(
            plan, Deed(clause, deed.meaning, deed.actions * (paid // deed.cost), is_guess=True)
        )
        return again is not None and self._extend(plan.then(again[0]), again[1])

    def _judged(self, plan: Plan, deed: Deed) -> tuple[Deed, Situation] | None:
        """The deed with its cost, and what it leaves; None if it is refused."""
        meaning, turn = deed.meaning, [*plan.turn, *deed.actions]
        if len(self.plans) >= MOST_PLANS or not self._affords(len(plan.deeds) + 1, len(turn)):
            self.is_cut_short = True
            return None
        preview = self._checked(deed.actions[-1]) if meaning.standing else self._preview(turn)
        if preview.refusal:
            illegal = Illegal("orders-illegal", words=quoted(deed.clause.words), reason=preview.refusal)
            self._failures.append((len(plan.deeds), illegal))
            return None
        if meaning.standing:
            return deed, meaning.leaves
        # The rules ask before a throw that will catch a friend, but only warn of one that may.
        is_risky = deed.actions[-1].action in self._interpreter.vocabulary.placing and preview.warning
        is_guess = deed.is_guess or bool(is_risky and not preview.confirm)
        priced = Deed(
            deed.clause, meaning, deed.actions, sum(preview.costs) - plan.cost, preview.left, is_guess
        )
        return priced, meaning.leaves.after(preview)

    def _checked(self, action: Action) -> Preview:
        try:
            checked(action, self._view.anytime)
        except Refusal as refusal:
            return Preview(refusal=refusal.reason)
        return Preview()

    def _affords(self, depth: int, actions: int) -> bool:
        if depth > self._reached:
            self._reached = depth
            return True
        self._effort -= 3 + actions
        return self._effort >= 0
