"""Every command on every ruleset's desk can be typed, and picked by keys, whether or not there is a board."""

from random import Random

import pytest

from bot.drafts import DONE, Draft, listed, needs_typing, pickable
from bot.gm.arguments import read_arguments
from bot.gm.naming import Fighters
from engine.protocol.events import GM
from engine.protocol.prompt import Choice, checked
from engine.protocol.text import CellName
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.playing import begin, next_move, random_setup

NAMES = ["Анна", "Boris Petrov", "Вера"]


@pytest.fixture(scope="module", params=RULESETS)
def view(request):
    rules, rng = RULESETS[request.param], Random(0)
    referee = begin(rules, random_setup(rules, rng, 3), rng, gm="overseer")
    for _ in range(6):
        referee.act(*next_move(referee, rng), 0)
    return referee.view(GM)


def sample(param, view, speaker):
    """A value, and how a GM would write it."""
    if param.kind == "number":
        return (least := max(param.min or 0, 0)), str(least)
    if param.kind == "text":
        return "6", "6"
    value = (pickable(param, view) if param.kind == "cell" else param.values())[-1]
    if param.kind == "cell":
        return value, speaker(CellName(cell=value))
    if isinstance(choice := param.choices[-1], Choice) and param.kind == "choice":
        return value, speaker(choice.label)
    return value, next(unit.tag or speaker(unit.name) for unit in view.units if unit.id == value)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_command_is_read_as_the_gm_sees_its_values_written(view, language):
    speaker = Speaker(language, NAMES, view.alphabet)
    for option in (option for option in view.desk if option.enabled):
        samples = {it.name: sample(it, view, speaker) for it in option.params if not it.optional}
        text = " ".join(words for _, words in samples.values())

        action = read_arguments(text, option, Fighters(view, NAMES))

        assert action.args == {name: value for name, (value, _) in samples.items()}, (option.action, text)


def test_a_command_with_no_text_to_it_is_picked_by_keys(view):
    for option in (option for option in view.desk if option.enabled and not needs_typing(option)):
        draft = Draft.begin(option, view)
        for _ in range(2 * len(option.params) + 1):
            param = draft.asked(option)
            if param and draft.aiming:
                column, row = pickable(param, view)[-1]
                draft.press(f"c{column}" if draft.column is None else f"r{row}", option, view)
            else:
                draft.press("0" if param and listed(param) else DONE, option, view)

        assert checked(draft.finished(option), [option])
