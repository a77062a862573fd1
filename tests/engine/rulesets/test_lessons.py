"""Every ruleset's lesson, taken by a newcomer who knows only what their view shows."""

import pytest

from engine.battle.referee import Referee
from engine.lobby.lessons import course_of
from engine.lobby.origin import Tuition
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.dice import SeededDice
from engine.rules.lesson import PARTNER, PUPIL
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

LONGEST_STEP = 150
"""Four lines on the narrowest phone."""


class Pupil:
    def __init__(self, ruleset, seed=0):
        self.rules = RULESETS[ruleset]
        self.course, self.tuition = course_of(self.rules), Tuition(attended_at=0)
        referee = Referee.start(
            self.rules,
            self.course.setup,
            battle_id=f"seed{seed}",
            dice=SeededDice(seed=f"{seed:064x}", salt=str(seed)),
            pace=0,
            alphabet="latin",
            now=0,
        )
        self.battle, self.log = referee.battle, referee.written

    @property
    def view(self):
        return self.course.shown(self.tuition, self.battle, Referee(self.rules, self.battle).view(PUPIL))

    def plays(self, seat, action):
        referee, before = Referee(self.rules, self.battle), self.course.moves_made(self.battle)
        referee.act(seat, action, now=0)
        self.course.follow(self.tuition, before, self.battle, referee.written, now=0)
        self.log += referee.written

    def steps(self):
        """Gives each view that has a prompt, and then obeys it."""
        while not (view := self.view).result:
            if view.prompt:
                yield view
                self.plays(PUPIL, checked(view.tutorial.action, view.prompt.options))
            else:
                self.plays(PARTNER, self.course.next_move(self.battle).action)


def test_a_newcomer_who_only_obeys_does_every_step_and_wins_on_50_seeds(ruleset):
    steps = [f"lesson-{ruleset}-{move.step}" for move in RULESETS[ruleset].lesson.moves if move.step]
    for seed in range(50):
        pupil = Pupil(ruleset, seed)

        done = [(view.tutorial.step, view.lesson.key) for view in pupil.steps()]

        assert done == list(enumerate(steps, 1))
        assert pupil.view.result.verdict == "won"


def test_each_move_rolls_exactly_its_own_dice_and_the_log_marks_them_as_fixed(ruleset):
    pupil, lesson = Pupil(ruleset), RULESETS[ruleset].lesson
    list(pupil.steps())

    rolled = [tuple(value for _, value in entry.dice) for entry in pupil.log]

    assert rolled == [lesson.dice, *(move.dice for move in lesson.moves)]
    assert [entry.fixed for entry in pupil.log] == [len(dice) for dice in rolled]


def test_a_step_leaves_one_answer_open_and_points_at_what_is_in_sight(ruleset):
    for view in Pupil(ruleset).steps():
        tutorial = view.tutorial
        (option,) = [option for option in view.prompt.options if option.enabled]
        taps = [tap for slate in view.prompt.slates for row in slate.rows for tap in row.taps]

        assert option.action == tutorial.action.action
        assert all(
            len(param.values()) == 1 or param.min == param.max == param.default for param in option.params
        )
        assert len([tap for tap in taps if not tap.reason]) <= 1
        assert tutorial.unit in (None, *(unit.id for unit in view.units if unit.cell or not view.board))
        assert (tutorial.cell is None) == all(param.kind != "path" for param in option.params)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_step_is_short(ruleset, language):
    speaker = Speaker(language)
    words = [speaker(view.lesson) for view in Pupil(ruleset).steps()]

    assert 6 <= len(words) <= 8
    assert [step for step in words if not 40 < len(step) <= LONGEST_STEP] == []


def test_a_lesson_that_an_upgrade_has_left_off_its_course_plays_on_as_a_plain_battle(ruleset):
    pupil = Pupil(ruleset)
    pupil.battle.fixed_dice.pop()

    pupil.plays(PUPIL, checked(pupil.view.prompt.default, pupil.view.prompt.options))

    assert (pupil.view.lesson, pupil.course.next_move(pupil.battle), len(pupil.log)) == (None, None, 2)


def test_another_answer_is_refused_with_the_words_of_the_step(ruleset):
    pupil = Pupil(ruleset)
    view = next(pupil.steps())
    real = Referee(pupil.rules, pupil.battle).view(PUPIL).prompt
    other = next(
        option
        for option in real.options
        if option.enabled and not option.params and option.action != view.tutorial.action.action
    )

    with pytest.raises(Refusal) as refused:
        pupil.plays(PUPIL, Action(other.action))

    assert refused.value.reason.args == {"step": view.lesson}
