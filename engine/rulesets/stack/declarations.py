"""What a character may declare, with the odds as they look to that character."""

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.stack.arithmetic import bonuses, odds_to_roll, odds_to_win, skill_against
from engine.rulesets.stack.fighter import Defence, Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.lines import declaration_line
from engine.rulesets.stack.names import place_name, signed, terrain_name
from engine.rulesets.stack.position import Position, Question


def declaration_prompt(known: Knowledge, question: Question) -> Prompt:
    position, about = known.position, question.about
    options = _options(known, question)
    return Prompt(
        title=phrase(
            f"stack-prompt-{question.kind}", name="" if about is None else position.fighters[about].name
        ),
        default=_default(known, question, {it.action: it for it in options if it.enabled}),
        options=options,
        detail=[] if about is None else [declaration_line(position, about, known.rolls.get(about, []))],
    )


def option(action: str, icon: str, hint: Text, why_not: Phrase | None = None, **rest: object) -> Option:
    offered = replace(
        Option(action=action, label=phrase(f"stack-action-{action}"), icon=icon, hint=hint), **rest
    )
    return replace(offered, enabled=False, reason=why_not, primary=False, odds=None) if why_not else offered


def place_param(position: Position, fighter: Fighter) -> Param:
    choices = [
        Choice(value=str(it), label=place_name(position.terms, it), hint=terrain_name(position.terms, it))
        for it in position.beside(fighter.place)
    ]
    return Param(name="place", kind="choice", label=phrase("stack-param-place"), choices=choices)


def why_rooted(fighter: Fighter) -> Phrase | None:
    if not fighter.rooted:
        return None
    return phrase("stack-refusal-down" if fighter.held_by is None else "stack-refusal-held")


def matchup(position: Position, me: Fighter, skill: str, enemy: Fighter) -> tuple[int, int]:
    """What each would add to their roll. One who has yet to declare is taken to use their best skill."""
    now = position.round
    if enemy.seat in now.declared:
        theirs = skill_against(enemy, now.declared[enemy.seat], me)
    else:
        theirs = max(("attack", enemy.better_defence), key=enemy.skill)
    place = next((clash.place for clash in now.due if clash.pair == (enemy.seat, me.seat)), enemy.place)
    return (
        sum(bonuses(position, me, skill, enemy, place).values()),
        sum(bonuses(position, enemy, theirs, me, place).values()),
    )


def odds_against(known: Knowledge, skill: str, enemy: Fighter) -> float:
    """One whom the GM brings in may find that the enemy's roll has been shown to all already."""
    mine, theirs = matchup(known.position, known.me, skill, enemy)
    if dice := known.rolls.get(enemy.seat):
        return odds_to_roll(sum(die.value for die in dice) + theirs - mine + 1)
    return odds_to_win(mine - theirs)


def likeliest_target(known: Knowledge, question: Question) -> Fighter | None:
    """Whoever the question is about, or else the weakest."""
    targets = known.position.in_reach_of(known.me)
    return min(targets, key=lambda it: (it.seat != question.about, known.health(it)), default=None)


def opposer(position: Position, question: Question) -> Fighter | None:
    """The one with whom any declaration now means a clash."""
    if question.about is None:
        return None
    me, other = position.fighters[question.seat], position.fighters[question.about]
    return other if question.kind == "answer" or position.can_hinder(me, other) else None


def _options(known: Knowledge, question: Question) -> list[Option]:
    position, me = known.position, known.me
    worse: Defence = "block" if me.better_defence == "dodge" else "dodge"
    attack, defence = _attack(known, question), _defend(known, question, me.better_defence)
    options = [attack, defence, _wait(position, question)]
    if len(position.terms.stage.places) > 1:
        hint, params = phrase("stack-hint-move"), [place_param(position, me)]
        options.append(
            option("move", "move", hint, why_rooted(me), params=params, primary=not attack.enabled)
        )
    if me.disarmed:
        options.append(option("pick_up", "pick_up", phrase("stack-hint-pick-up"), primary=True))
    if not attack.enabled and not defence.enabled:
        options.append(option("stand", "end_turn", phrase("stack-hint-stand"), primary=True))
    return [*options, _defend(known, question, worse), _distract(position, me), _flee(position, me)]


def _default(known: Knowledge, question: Question, enabled: dict[str, Option]) -> Action:
    for action in ("let_pass", known.me.better_defence):
        if action in enabled:
            return Action(action=action)
    target = likeliest_target(known, question)
    return Action(action="attack", args={"target": target.unit}) if target else Action(action="stand")


def _stance(position: Position, skill: int) -> Param:
    least, label = position.terms.numbers.stance, phrase("stack-param-stance")
    return Param(
        name="stance", kind="number", label=label, min=least, max=least + skill, optional=True, default=least
    )


def _attack(known: Knowledge, question: Question) -> Option:
    position, me, choices = known.position, known.me, []
    for enemy in position.in_reach_of(me):
        mine, theirs = matchup(position, me, "attack", enemy)
        key = "stack-hint-target" if enemy.seat in position.round.declared else "stack-hint-target-undeclared"
        hint = phrase(key, mine=signed(mine), theirs=signed(theirs))
        odds = odds_against(known, "attack", enemy)
        choices.append(Choice(value=enemy.unit, label=enemy.name, hint=hint, odds=odds))
    target = likeliest_target(known, question)
    out_of_reach = phrase("stack-refusal-rooted-reach" if me.rooted else "stack-refusal-out-of-reach")
    return option(
        "attack",
        me.wielded.icon,
        phrase("stack-hint-attack"),
        None if target else out_of_reach,
        params=[
            Param(name="target", kind="unit", label=phrase("stack-param-target"), choices=choices),
            _stance(position, me.kit.attack),
        ],
        odds=odds_against(known, "attack", target) if target else None,
        primary=True,
    )


def _defend(known: Knowledge, question: Question, skill: Defence) -> Option:
    position, me, enemy = known.position, known.me, opposer(known.position, question)
    key = "stack-hint-hinder" if enemy and question.kind == "interrupt" else "stack-hint-defend"
    return option(
        skill,
        "dodge" if skill == "dodge" else "shield",
        phrase(key, skill=me.skill(skill)),
        None if position.round.may_defend else phrase("stack-refusal-lull"),
        params=[_stance(position, me.skill(skill))],
        odds=odds_against(known, skill, enemy) if enemy else None,
        primary=skill == me.better_defence,
    )


def _wait(position: Position, question: Question) -> Option:
    if question.kind == "interrupt":
        return option("let_pass", "wait", phrase("stack-hint-let-pass"), primary=True)
    why_not = None
    if question.kind == "answer":
        why_not = phrase("stack-refusal-attacked")
    elif question.kind == "last" or position.round.closing or len(position.undeclared) == 1:
        why_not = phrase("stack-refusal-nobody-to-hear")
    return option("wait", "wait", phrase("stack-hint-wait"), why_not, primary=True)


def _distract(position: Position, me: Fighter) -> Option:
    needed = position.terms.numbers.distract - me.kit.wits
    why_not = phrase("stack-refusal-distracted") if me.has_distracted else None
    hint = phrase("stack-hint-distract", roll=needed)
    return option("distract", "dice", hint, why_not, odds=odds_to_roll(needed))


def _flee(position: Position, me: Fighter) -> Option:
    exit_ = position.terms.stage.exit
    far = (
        None
        if me.place == exit_
        else phrase("stack-refusal-no-exit", place=place_name(position.terms, exit_))
    )
    hint, confirm = phrase("stack-hint-flee"), phrase("stack-confirm-flee")
    return option(
        "flee", "flag", hint, why_rooted(me) or far, confirm=confirm, warning=phrase("stack-warning-flee")
    )
