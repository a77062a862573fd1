"""Makes up a short order that is legal now, to show how one is written."""

from engine.core.grid import Cell
from engine.core.prompt import Option
from engine.core.scene import Unit
from engine.core.text import CellName, Series, Text, phrase
from engine.core.view import View
from locales.translator import LANGUAGES, messages


def example(view: View) -> Text:
    """Something worth doing, a step if the budget runs to it, and the prompt's default."""
    if view.prompt is None:
        return Series(items=[])
    prompt = view.prompt
    me = next((unit for unit in view.units if unit.mine and not unit.out), None)
    gauge = me.gauges.get(prompt.budget or "") if me else None
    budget = gauge.value if gauge else 0
    parts: list[Text] = []
    deeds = [it for it in prompt.options if it.enabled and it.primary and it.cost and _has_example(view, it)]
    for option in sorted(deeds, key=_walks):
        cost = option.cost or 0
        if cost <= budget and (_walks(option) or not parts) and (part := _part(view, option, me)):
            parts.append(part)
            budget -= cost
    for option in prompt.options:
        if option.action == prompt.default.action:
            parts.append(phrase(_key(view, option)) if _has_example(view, option) else option.label)
    return Series(items=parts)


def _part(view: View, option: Option, me: Unit | None) -> Text | None:
    required = [param for param in option.params if not param.optional]
    if not required:
        return phrase(_key(view, option))
    values = required[0].values()
    if _walks(option):
        cells = [cell for cell in _sides(me) if cell in values]
    else:
        cells = [unit.cell for unit in view.units if unit.cell and unit.id in values]
    return phrase(_key(view, option), cell=CellName(cell=cells[0])) if cells and len(required) == 1 else None


def _sides(me: Unit | None) -> list[Cell]:
    """Not the corners, which may take more than one step to reach."""
    if me is None or me.cell is None:
        return []
    column, row = me.cell
    return [(column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)]


def _walks(option: Option) -> bool:
    return any(param.kind == "path" for param in option.params)


def _key(view: View, option: Option) -> str:
    return f"orders-example-{view.ruleset}-{option.action}"


def _has_example(view: View, option: Option) -> bool:
    return _key(view, option) in messages(LANGUAGES[0])
