"""Takes a pupil through a ruleset's lesson.

Every die of a lesson is fixed, so its moves lead through known states. A battle's state therefore tells how
far its pupil has got, and whatever leads to a later one obeys, however it was tapped or typed.
"""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.battle.state import Battle
from engine.battle.views import RESIGN
from engine.lobby.origin import Tuition
from engine.lobby.terms import Terms
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.refusal import Refusal
from engine.protocol.slate import Tap
from engine.protocol.text import CellName, Phrase, phrase
from engine.protocol.view import Tutorial, View
from engine.rules.contract import AnyRuleset
from engine.rules.dice import SeededDice
from engine.rules.lesson import PARTNER, PUPIL, Move
from engine.rules.setup import Setup
from engine.timing.paces import NO_CLOCK

LEAVE = Option(
    action="hide_hints", label=phrase("lesson-leave"), icon="close", confirm=phrase("lesson-leave-confirm")
)


class Course:
    """A ruleset's lesson, played through once to learn its states."""

    def __init__(self, rules: AnyRuleset) -> None:
        self._rules = rules
        self.lesson = lesson = rules.lesson
        self._steps = sum(move.step is not None for move in lesson.moves)
        self.setup = Setup(
            map=lesson.map,
            entrants=list(lesson.entrants),
            house_rules=Terms.usual(rules.id, rules.catalogue).house_rules | (lesson.house_rules or {}),
            dice=[*lesson.dice, *(die for move in lesson.moves for die in move.dice)],
            stage=lesson.stage or {},
        )
        dice = SeededDice(seed="00", salt="")
        battle = Referee.start(
            rules, self.setup, battle_id="lesson", dice=dice, pace=NO_CLOCK, alphabet="latin", now=0
        ).battle
        self._places = {_position(battle): 0}
        self._guidance: list[tuple[Phrase, Tutorial]] = []
        for made, move in enumerate(lesson.moves, 1):
            referee = Referee(rules, battle)
            self._guidance.append(self._guide(made, referee.view(PUPIL)))
            referee.act(PUPIL if move.step else PARTNER, move.action, now=0)
            self._places[_position(battle)] = made

    def terms(self) -> Terms:
        terms = Terms(ruleset=self._rules.id, map=self.setup.map, house_rules=dict(self.setup.house_rules))
        terms.pace = NO_CLOCK
        return terms

    def moves_made(self, battle: Battle) -> int | None:
        """None off the course, which is where an upgrade that changes the lesson leaves it."""
        return self._places.get(_position(battle))

    def next_move(self, battle: Battle) -> Move | None:
        made = self.moves_made(battle)
        return None if made is None or battle.over else self.lesson.moves[made]

    def follow(
        self, tuition: Tuition, before: int | None, battle: Battle, entries: Sequence[Entry], now: float
    ) -> None:
        """Refuses a change of the pupil's that strays. `before` is how many moves had been made."""
        tuition.attended_at = now
        if any(entry.action == RESIGN.action for entry in entries):
            tuition.ending = "left"
        if before is None or tuition.ending or before == len(self.lesson.moves):
            return
        made = self.moves_made(battle)
        if made is None or made < before or any(plan.status == "waiting" for plan in battle.plans.values()):
            if self.lesson.moves[before].step is None:
                raise Refusal("lesson-refusal-watch")
            raise Refusal("lesson-refusal-astray", step=self._guidance[before][0])

    def shown(self, tuition: Tuition, battle: Battle, view: View) -> View:
        """The battle's view as a lesson's, with the step that its pupil is at."""
        ruleset, steps = self._rules.id, self._steps
        view = replace(view, title=phrase("lesson-title", rules=self._rules.catalogue.name), lottery=[])
        if view.result:
            is_done = tuition.ending is None
            text = phrase(f"lesson-{ruleset}-done") if is_done else phrase("lesson-left")
            result = replace(view.result, text=text, verdict=view.result.verdict if is_done else None)
            headline = phrase("lesson-done" if is_done else "lesson-over")
            tutorial = Tutorial(steps if is_done else 0, steps)
            return replace(view, result=result, headline=headline, tutorial=tutorial)
        made = self.moves_made(battle)
        if view.seat != PUPIL or made is None:
            return view
        move, (words, tutorial) = self.lesson.moves[made], self._guidance[made]
        prompt = _narrowed(view.prompt, move.action) if view.prompt and move.step else None
        return replace(view, lesson=words, tutorial=tutorial, prompt=prompt, anytime=[LEAVE])

    def _guide(self, number: int, view: View) -> tuple[Phrase, Tutorial]:
        """For the lesson's move of that number, from the pupil's view just before it."""
        moves = self.lesson.moves[:number]
        step, (action, _, name) = sum(move.step is not None for move in moves), moves[-1]
        if name is None:
            return phrase("lesson-watch"), Tutorial(step, self._steps)
        assert view.prompt
        option = next(option for option in view.prompt.options if option.action == action.action)
        # Of two fighters, the later is the target.
        given = {param.kind: action.args[param.name] for param in option.params if param.name in action.args}
        cell = given["path"][-1] if "path" in given else given.get("cell")
        words = phrase(
            f"lesson-{self._rules.id}-{name}", key=option.label, cell=CellName(cell) if cell else ""
        )
        return words, Tutorial(step, self._steps, action, cell, given.get("unit"))


course_of = cache(Course)


def leave(referee: Referee, now: float) -> None:
    referee.act(PUPIL, Action(RESIGN.action), now)


def _position(battle: Battle) -> tuple[bytes, int]:
    return bytes(battle.state), len(battle.fixed_dice)


def _narrowed(prompt: Prompt, action: Action) -> Prompt:
    """Only the step's own answer is open. The others stay in sight, and say why they are closed."""
    closed = phrase("lesson-refusal-closed")

    def narrowed_tap(tap: Tap) -> Tap:
        return tap if Action(tap.action, tap.args) == action else replace(tap, reason=tap.reason or closed)

    options = [
        replace(option, params=_narrowed_params(option, action), confirm=None)
        if option.action == action.action
        else replace(option, enabled=False, reason=option.reason or closed)
        for option in prompt.options
    ]
    slates = [
        replace(slate, rows=[replace(row, taps=[*map(narrowed_tap, row.taps)]) for row in slate.rows])
        for slate in prompt.slates
    ]
    # The default always has a key, which a step that is one of the taps does not need.
    is_tap = any(not tap.reason for slate in slates for row in slate.rows for tap in row.taps)
    return replace(prompt, options=options, slates=slates, default=prompt.default if is_tap else action)


def _narrowed_params(option: Option, action: Action) -> list[Param]:
    return [_only(param, action.args[param.name]) for param in option.params if param.name in action.args]


def _only(param: Param, value: object) -> Param:
    if isinstance(value, int):
        return replace(param, min=value, max=value, default=value)
    value = value[-1] if isinstance(value, list) else value
    choices = [
        choice
        for choice in param.choices or []
        if value == (choice.value if isinstance(choice, Choice) else choice)
    ]
    return replace(param, choices=choices, default=value if isinstance(value, str) else None)
