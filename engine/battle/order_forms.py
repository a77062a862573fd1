"""Checks an order as far as it can be before its time comes, and puts it into words."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from engine.battle.wording import worded_value
from engine.protocol.order import GENERAL_ACTIONS, GO_ON, MOST_PROSE, MOST_STEPS, Order, Step
from engine.protocol.prompt import MAX_PATH, Option, Prompt
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Scene
from engine.protocol.text import CellName, Series, Text, phrase, verbatim
from engine.rules.contract import AnyRuleset

MOST_ARGUMENTS = 8
LONGEST_VALUE = 64


def check_form(order: Order, rules: AnyRuleset, scene: Scene) -> None:
    steps = [*order.every_step()]
    if len(steps) > MOST_STEPS or max(len(order.prose), len(order.aloud)) > MOST_PROSE:
        raise Refusal("plan-too-long", most=MOST_STEPS)
    if not steps:
        raise Refusal("plan-no-steps")
    conditions = (order.on_contact, order.on_attacked, order.on_fall)
    going_on = sum(1 for condition in conditions if condition and condition[-1].action == GO_ON)
    if sum(1 for step in steps if step.action == GO_ON) > going_on:
        raise Refusal("plan-go-on-last")
    for step in steps:
        if step.action not in GENERAL_ACTIONS and step.action not in rules.action_names:
            raise Refusal("refusal-unknown-action")
        if step.most_cells is not None and not 0 < step.most_cells <= MAX_PATH:
            raise Refusal("refusal-bad-argument", kind="number")
        if len(step.args) > MOST_ARGUMENTS or any(len(name) > LONGEST_VALUE for name in step.args):
            raise Refusal("refusal-bad-argument", kind="choice")
        for value in step.args.values():
            _check_value(value, scene)


def opening_steps(order: Order, prompt: Prompt) -> list[Step]:
    """The first ones, as far as a preview can follow them from this prompt."""
    steps = [*takewhile(lambda step: step.is_exact, order.steps)]
    if not steps or all(option.action != steps[0].action for option in prompt.options):
        return []
    return steps[: next((n for n, step in enumerate(steps, 1) if step.on_hit or step.on_miss), None)]


def order_in_words(order: Order, ruleset: str, scene: Scene) -> Text:
    """`scene` should have the prompt that the order is for."""
    options = scene.prompt.options if scene.prompt else []

    def steps_in_words(steps: Sequence[Step]) -> Text:
        return Series(items=[*map(step_in_words, steps)], separator="; ")

    def step_in_words(step: Step) -> Text:
        words = _deed_in_words(step, ruleset, options, scene)
        if step.repeat:
            words = phrase("plan-words-repeat", what=words)
        for outcome, steps in (("hit", step.on_hit), ("miss", step.on_miss)):
            if steps:
                words = phrase(f"plan-words-on-{outcome}", what=words, then=steps_in_words(steps))
        return words

    conditions = (("contact", order.on_contact), ("attacked", order.on_attacked), ("fall", order.on_fall))
    sentences = [steps_in_words(order.steps)] if order.steps else []
    ending = scene.prompt.default.action if scene.prompt else None
    if order.steps and order.whole_turn and order.steps[-1].action != ending:
        sentences.append(phrase("plan-words-whole-turn"))
    sentences += [
        phrase(f"plan-words-if-{name}", then=steps_in_words(steps)) for name, steps in conditions if steps
    ]
    return Series(items=sentences, separator=". ")


def _deed_in_words(step: Step, ruleset: str, options: Sequence[Option], scene: Scene) -> Text:
    if step.way:
        words = phrase(f"plan-words-way-{step.way}")
        return phrase("plan-words-at-most", what=words, cells=step.most_cells) if step.most_cells else words
    option = next((option for option in options if option.action == step.action), None)
    if step.action in GENERAL_ACTIONS:
        label: Text = phrase(f"plan-words-do-{step.action}")
    else:
        lying = (name for thing, name in _lying(scene).items() if step.action.endswith(f"_{thing}"))
        label = option.label if option else next(lying, phrase(f"{ruleset}-action-{step.action}"))
    values = [_value_in_words(name, value, option, scene) for name, value in step.args.items()]
    if step.whom:
        values.append(phrase(f"plan-words-whom-{step.whom}"))
    return phrase("gm-worded", label=label, values=Series(items=values)) if values else label


def _value_in_words(name: str, value: Any, option: Option | None, scene: Scene) -> Text:
    if isinstance(value, list | tuple):
        return Series(items=[CellName(cell=cell) for cell in cells_in(value)], separator=" → ")
    param = next((param for param in option.params if param.name == name), None) if option else None
    if param and param.kind == "choice":
        return worded_value(param, value, scene)
    if param and param.kind == "number" and param.label:
        return Series(items=[param.label, verbatim(value)], separator=" ")
    carried = (item for unit in scene.units if unit.mine for item in unit.items)
    names = {item.action.partition("_")[2]: item.name for item in carried if item.action} | _lying(scene)
    return next((unit.name for unit in scene.units if unit.id == value), names.get(value) or verbatim(value))


def _lying(scene: Scene) -> dict[str, Text]:
    """The names of the items on the map. No option names one until its taker has come to it."""
    return {
        thing: marker.label
        for marker in scene.markers
        if marker.action
        for thing in marker.action.args.values()
    }


def cells_in(value: object) -> Sequence[Any]:
    """Those of an argument that is a cell or a path."""
    if not isinstance(value, list | tuple):
        return []
    return [value] if value and type(value[0]) is int else value


def _check_value(value: object, scene: Scene) -> None:
    if isinstance(value, list | tuple):
        rows, cells = scene.board.rows if scene.board else [], cells_in(value)
        if not (0 < len(cells) <= MAX_PATH and all(_is_on_board(cell, rows) for cell in cells)):
            raise Refusal("refusal-bad-argument", kind="cell")
    elif type(value) not in (int, str) or len(str(value)) > LONGEST_VALUE:
        raise Refusal("refusal-bad-argument", kind="choice")


def _is_on_board(cell: object, rows: Sequence[str]) -> bool:
    match cell:
        case [int(column), int(row)]:
            return 0 <= row < len(rows) and 0 <= column < len(rows[0])
    return False
