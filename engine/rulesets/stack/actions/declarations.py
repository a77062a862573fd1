"""The actions that a character may declare, and the two ways to put a declaration off."""

from msgspec.structs import replace

from engine.protocol.events import Line
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack.actions.base import ActionRule, Args, ToPlace, why_rooted
from engine.rulesets.stack.arithmetic import odds_to_roll
from engine.rulesets.stack.declaring import declare
from engine.rulesets.stack.fighter import Defence, seat_of
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.names import place_name, signed
from engine.rulesets.stack.odds import likeliest_target, matchup, odds_against, odds_with, opposer
from engine.rulesets.stack.position import Declaration, Position, Question
from engine.rulesets.stack.state import State


class Attack(ActionRule):
    name = "attack"

    def params(self, known: Knowledge) -> list[Param]:
        position = known.position
        choices = []
        for enemy in position.in_reach_of(known.me):
            mine, theirs = matchup(position, known.me, "attack", enemy)
            has_declared = enemy.seat in position.round.declared
            key = "stack-hint-target" if has_declared else "stack-hint-target-undeclared"
            hint = phrase(key, mine=signed(mine), theirs=signed(theirs))
            odds = odds_with(known, mine - theirs, enemy)
            choices.append(Choice(value=enemy.unit, label=enemy.name, hint=hint, odds=odds))
        target = Param(name="target", kind="unit", label=phrase("stack-param-target"), choices=choices)
        return [target, _stance_param(position, known.me.kit.attack)]

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        if known.position.in_reach_of(known.me):
            return None
        return phrase("stack-refusal-rooted-reach" if known.me.rooted else "stack-refusal-out-of-reach")

    def why_not_with(self, known: Knowledge, args: Args) -> Phrase | None:
        in_reach = known.position.in_reach_of(known.me)
        too_far = [enemy.unit for enemy in known.position.enemies_of(known.me) if enemy not in in_reach]
        if args.get("target") in too_far:
            return phrase("stack-refusal-too-far", reach="here" if known.me.rooted else "beside")
        return None

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        target = likeliest_target(known, question)
        odds = odds_against(known, "attack", target) if target else None
        return replace(
            option, icon=known.me.wielded.icon, hint=phrase("stack-hint-attack"), odds=odds, primary=True
        )

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        declaration = Declaration("attack", _stance(state.melee, args), target=seat_of(args["target"]))
        declare(state, context, question, declaration)

    def foresee(self, known: Knowledge, question: Question, args: Args) -> Preview:
        return Preview(
            odds=odds_against(known, "attack", known.position.fighters[seat_of(args["target"])]),
            effect=phrase("stack-preview-attack", stance=_stance(known.position, args)),
        )


class Defend(ActionRule):
    name: Defence

    def __init__(self, name: Defence) -> None:
        self.name = name
        self.icon = "dodge" if name == "dodge" else "shield"

    def params(self, known: Knowledge) -> list[Param]:
        return [_stance_param(known.position, known.me.skill(self.name))]

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        return None if known.position.round.may_defend else phrase("stack-refusal-lull")

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        enemy = opposer(known.position, question)
        key = "stack-hint-hinder" if enemy and question.kind == "interrupt" else "stack-hint-defend"
        return replace(
            option,
            hint=phrase(key, skill=known.me.skill(self.name)),
            odds=odds_against(known, self.name, enemy) if enemy else None,
            primary=self.name == known.me.better_defence,
        )

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        declare(state, context, question, Declaration(self.name, _stance(state.melee, args)))

    def foresee(self, known: Knowledge, question: Question, args: Args) -> Preview:
        effect = phrase("stack-preview-defend", stance=_stance(known.position, args))
        return Preview(odds=self.option(known, question).odds, effect=effect)


class Wait(ActionRule):
    name = "wait"
    icon = "wait"

    def is_offered(self, known: Knowledge, question: Question) -> bool:
        return question.kind != "interrupt"

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        if question.kind == "answer":
            return phrase("stack-refusal-attacked")
        if question.kind == "last" or known.position.round.closing or len(known.position.undeclared) == 1:
            return phrase("stack-refusal-nobody-to-hear")
        return None

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        return replace(option, hint=phrase("stack-hint-wait"), primary=True)

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        state.melee.round.waiters.append(question.seat)
        name = state.melee.fighters[question.seat].name
        context.tell(context.everyone, Line(text=phrase("stack-log-wait", name=name)))


class LetPass(ActionRule):
    name = "let_pass"
    icon = "wait"

    def is_offered(self, known: Knowledge, question: Question) -> bool:
        return question.kind == "interrupt"

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        return replace(option, hint=phrase("stack-hint-let-pass"), primary=True)

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        state.melee.round.hearings.pop(0)
        name = state.melee.fighters[question.seat].name
        context.tell(context.everyone, Line(text=phrase("stack-log-let-pass", name=name)))


class Move(ToPlace):
    name = "move"

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        return why_rooted(known.me)

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        return replace(
            option, hint=phrase("stack-hint-move"), primary=not known.position.in_reach_of(known.me)
        )

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        place = int(args["place"])
        declare(state, context, question, Declaration("move", place=place))
        state.melee.round.moves[question.seat] = place


class PickUp(ActionRule):
    name = "pick_up"
    icon = "pick_up"

    def is_offered(self, known: Knowledge, question: Question) -> bool:
        return known.me.disarmed

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        return replace(option, hint=phrase("stack-hint-pick-up"), primary=True)

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        declare(state, context, question, Declaration("pick_up"))


class Stand(ActionRule):
    """For one who can neither attack nor defend."""

    name = "stand"
    icon = "end_turn"

    def is_offered(self, known: Knowledge, question: Question) -> bool:
        return not (known.position.round.may_defend or known.position.in_reach_of(known.me))

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        return replace(option, hint=phrase("stack-hint-stand"), primary=True)

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        declare(state, context, question, Declaration("stand"))


class Distract(ActionRule):
    name = "distract"

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        return phrase("stack-refusal-distracted") if known.me.has_distracted else None

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        needed = known.position.terms.numbers.distract - known.me.kit.wits
        return replace(option, hint=phrase("stack-hint-distract", roll=needed), odds=odds_to_roll(needed))

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        declare(state, context, question, Declaration("distract"))
        state.melee.fighters[question.seat].has_distracted = True


class Flee(ActionRule):
    name = "flee"
    icon = "flag"

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        terms = known.position.terms
        if known.me.rooted or known.me.place == terms.stage.exit:
            return why_rooted(known.me)
        return phrase("stack-refusal-no-exit", place=place_name(terms, terms.stage.exit))

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        return replace(
            option,
            hint=phrase("stack-hint-flee"),
            confirm=phrase("stack-confirm-flee"),
            warning=phrase("stack-warning-flee"),
        )

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        declare(state, context, question, Declaration("flee"))
        state.melee.round.moves[question.seat] = None


def _stance_param(position: Position, skill: int) -> Param:
    least = position.terms.numbers.stance
    label = phrase("stack-param-stance")
    return Param(
        name="stance", kind="number", label=label, min=least, max=least + skill, optional=True, default=least
    )


def _stance(position: Position, args: Args) -> int:
    stance: int = args.get("stance", position.terms.numbers.stance)
    return stance


def _declarations(better: Defence, worse: Defence) -> tuple[ActionRule, ...]:
    return (
        Attack(),
        Defend(better),
        Wait(),
        LetPass(),
        Move(),
        PickUp(),
        Stand(),
        Defend(worse),
        Distract(),
        Flee(),
    )


DECLARATIONS = {"dodge": _declarations("dodge", "block"), "block": _declarations("block", "dodge")}
"""By the character's better defence, which a prompt lists early."""
