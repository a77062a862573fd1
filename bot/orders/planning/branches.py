"""Turns what is ordered on a condition into steps that are filled in when their time comes."""

from msgspec.structs import replace

from bot.orders.actions.fitting import Fitter
from bot.orders.actions.situation import Situation
from bot.orders.actions.ways import SHORT_RETREAT
from bot.orders.answers import Illegal, Malformed, quoted
from bot.orders.message import Message
from bot.orders.planning.plans import Plan
from bot.orders.syntax import conditions
from bot.orders.syntax.clauses import Clause
from bot.orders.words.roles import Role
from bot.orders.words.vocabulary import Vocabulary
from engine.protocol.order import ANY_ATTACK, ANY_WALK, GO_ON, Order, Step, Way, Whom
from engine.protocol.prompt import Option
from engine.protocol.view import View

_WHOM: dict[str, Whom] = {conditions.HIT: "same", conditions.MISS: "same", conditions.ATTACKED: "attacker"}
_WAYS: dict[Role, Way] = {
    Role.COVER: "cover",
    Role.RETURN: "back",
    Role.AWAY: "away",
    Role.TOWARDS: "towards",
}


class Branches:
    def __init__(self, message: Message, view: View, vocabulary: Vocabulary, fitter: Fitter) -> None:
        self._message, self._view, self._vocabulary, self._fitter = message, view, vocabulary, fitter
        self._scripts = {trigger: message.script(trigger) for trigger in message.triggers}
        self._clauses = {trigger: script.deeds for trigger, script in self._scripts.items()}
        self.left_out = [span for script in self._scripts.values() for span in script.left_out]

    @property
    def are_ordered(self) -> bool:
        return any(self._clauses.values())

    @property
    def are_sure(self) -> bool:
        """Anything but a walk, a blow at an enemy or a bare verb is shown first."""
        vocabulary, clauses = (
            self._vocabulary,
            [clause for clauses in self._clauses.values() for clause in clauses],
        )
        are_plain = all(
            clause.actions & vocabulary.walking
            or not (
                clause.has_item
                or clause.actions & vocabulary.placing
                or clause.is_measured
                or (len(clause.actions) > 1 and not clause.actions <= vocabulary.striking)
            )
            for clause in clauses
        )
        # An "end turn" after a condition's other steps may as well be meant for the whole order.
        are_plain &= not any(
            clause.actions & vocabulary.closing for deeds in self._clauses.values() for clause in deeds[1:]
        )
        return are_plain and all(script.is_sure for script in self._scripts.values())

    def order(self, plan: Plan) -> Order:
        """The plan's turn, with every condition in its place."""
        deeds = [deed for deed in plan.deeds if not deed.meaning.standing]
        placed = [(deed.clause, Step.of(action)) for deed in deeds for action in deed.actions]
        steps = [step for _, step in placed]
        branches: dict[str, list[Step]] = {}
        for trigger, clauses in self._clauses.items():
            start = next(
                phrase.tokens[0].start for phrase in self._message.phrases if phrase.trigger == trigger
            )
            blows = [
                at
                for at, (clause, step) in enumerate(placed)
                if step.action in self._vocabulary.targeting and clause.start < start
            ]
            branch = self._branch(trigger, clauses, steps[blows[-1]] if blows else None)
            if trigger not in (conditions.HIT, conditions.MISS):
                branches[trigger] = branch
            elif blows:
                blow = steps[blows[-1]]
                steps[blows[-1]] = (
                    replace(blow, on_hit=branch)
                    if trigger == conditions.HIT
                    else replace(blow, on_miss=branch)
                )
            elif clauses:
                raise Malformed("orders-no-blow", words=quoted(clauses[0].words))
        return Order(
            steps=steps,
            on_contact=branches.get(conditions.CONTACT, []),
            on_attacked=branches.get(conditions.ATTACKED, []),
            on_fall=branches.get(conditions.FALL, []),
        )

    def _branch(self, trigger: str, clauses: list[Clause], blow: Step | None) -> list[Step]:
        whom, steps = _WHOM.get(trigger, "enemy"), []
        for clause in clauses:
            step = self._step(clause, whom, blow)
            steps += [replace(step, repeat=clause.has(Role.UTMOST) and not step.way)] * clause.times
        goes_on = any(phrase.trigger == trigger and phrase.goes_on for phrase in self._message.phrases)
        return [*steps, Step(GO_ON)] if goes_on and whom != "same" else steps

    def _step(self, clause: Clause, whom: Whom, blow: Step | None) -> Step:
        if not clause.actions and blow:
            return Step(blow.action, whom=whom)
        options = [option for option in Situation.of(self._view).options if option.action in clause.actions]
        if not options and clause.phrase.trigger != conditions.CONTACT and len(clause.actions) == 1:
            # It answers a question that is not being asked yet, such as whether to dodge.
            return Step(min(clause.actions))
        if not options:
            raise Illegal("orders-not-later", words=quoted(clause.words))
        if options[0].action in self._vocabulary.walking and not clause.cells:
            return self._walk(clause)
        if all(option.action in self._vocabulary.targeting for option in options) and self._is_at_an_enemy(
            options[0], clause
        ):
            return self._blow(options, clause, whom, blow)
        meanings = self._fitter.fitted(options[0], clause, Situation.of(self._view))
        if not meanings or meanings[0].action is None:
            raise Illegal("orders-not-later", words=quoted(clause.words))
        return Step.of(meanings[0].action)

    def _is_at_an_enemy(self, option: Option, clause: Clause) -> bool:
        required = [param.kind for param in option.params if not param.optional]
        is_thrown = required == ["cell"] and option.count and not clause.cells
        return bool(required == ["unit"] or is_thrown) and all(
            token.units - self._vocabulary.own or token.acts or token.has(Role.GEAR, Role.THING)
            for token in clause.arguments
        )

    def _blow(self, options: list[Option], clause: Clause, whom: Whom, blow: Step | None) -> Step:
        """With no kind named, it is of the kind just tried, or else the one with the best odds."""
        actions = [option.action for option in options]
        action = (
            blow.action
            if blow and blow.action in actions
            else actions[0]
            if len(actions) == 1
            else ANY_ATTACK
        )
        target = next((param for param in options[0].params if param.kind == "unit"), None)
        if target and len(clause.named_units) == 1 and action != ANY_ATTACK and len(self._view.units) > 2:
            return Step(action, {target.name: min(clause.named_units)})
        return Step(action, whom=whom)

    def _walk(self, clause: Clause) -> Step:
        leads = {token.after for token in clause.arguments if token.units}
        is_back = any("back" in token.means(Role.SIDE) for token in clause.arguments)
        ways = [way for role, way in _WAYS.items() if clause.has(role)]
        ways += ["away"] if Role.FROM in leads or is_back else ["towards"] if Role.TO in leads else []
        if not ways or (clause.has_direction and not is_back):
            raise Malformed("orders-missing", words=quoted(clause.words), kind="path")
        paces = next(
            (token.number for token in clause.arguments if token.number), 1 if clause.has(Role.STEP) else None
        )
        is_short = ways[0] == "away" and not clause.has(Role.FAR, Role.UTMOST)
        return Step(ANY_WALK, way=ways[0], most_cells=paces or (SHORT_RETREAT if is_short else None))
