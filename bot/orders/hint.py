"""Makes up a short order that is legal now, to show how one is written."""

from math import dist

from engine.battle.intents import acting_unit, walking_option
from engine.board.grid import Cell
from engine.protocol.prompt import Option, Param, Prompt
from engine.protocol.scene import Unit
from engine.protocol.text import CellName, Phrase, Series, Text, phrase, verbatim
from engine.protocol.view import View
from locales.translator import LANGUAGES, messages, variables


def example(view: View) -> Text:
    """One thing worth doing; and on a budget, a step if it runs to that, and the prompt's default."""
    if view.prompt is None:
        return Series(items=[])
    prompt, me = view.prompt, acting_unit(view)
    default = next((option for option in prompt.options if option.action == prompt.default.action), None)
    ending = [example_of(view, default) or default.label] if default else []
    deeds = [
        option
        for option in prompt.options
        if option.enabled and option.primary and (_walks(option) or not option.warning)
    ]
    if parts := _within_budget(view, prompt, [deed for deed in deeds if deed.cost], me):
        return Series(items=parts + ending if any(map(_walks, prompt.options)) else parts)
    alone = next(filter(None, (example_of(view, deed) for deed in deeds if not deed.cost)), None)
    return Series(items=[alone] if alone else ending)


def _within_budget(view: View, prompt: Prompt, deeds: list[Option], me: Unit | None) -> list[Text]:
    gauge = me.gauges.get(prompt.budget or "") if me else None
    budget = gauge.value if gauge else 0
    parts: list[Text] = []
    for option in sorted(deeds, key=_walks):
        cost = option.cost or 0
        if cost <= budget and (_walks(option) or not parts) and (part := example_of(view, option)):
            parts.append(part)
            # What else it costs might leave too little for a step.
            budget -= budget if option.also_costs else cost
    return parts


def example_of(view: View, option: Option) -> Phrase | None:
    me = acting_unit(view)
    key = f"orders-example-{view.ruleset}-{option.action}"
    if (message := messages(LANGUAGES[0]).get(key)) is None:
        return None
    samples = {"unit": _called(me)} if me else {}
    for param in option.params:
        samples |= _samples(view, param, me)
    wanted = variables(message)
    return phrase(key, **{name: samples[name] for name in wanted}) if wanted <= samples.keys() else None


def _samples(view: View, param: Param, me: Unit | None) -> dict[str, Text]:
    values = param.values()
    if param.kind == "unit":
        units = [unit for unit in view.units if unit.id in values]
        if not (unit := next((other for other in units if not other.mine), None)):
            return dict.fromkeys(("unit", "target"), _called(units[0])) if units else {}
        alike = sum(other.tag == unit.tag and not other.mine for other in view.units) > 1
        target = {"target": unit.name if alike else _called(unit)}
        return target | ({"cell": CellName(cell=unit.cell)} if unit.cell else {})
    cells = [cell for cell in values if isinstance(cell, tuple)]
    if param.kind == "path":
        walker = next((unit for unit in view.units if unit.id == param.unit), me)
        cells = [cell for cell in _sides(walker) if cell in cells]
    elif cells:
        cells = [middlemost(cells)]
    return {"cell": CellName(cell=cells[0])} if cells else {}


def middlemost(cells: list[Cell]) -> Cell:
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return min(cells, key=lambda cell: dist(cell, middle))


def _called(unit: Unit) -> Text:
    return verbatim(unit.tag) if unit.tag else unit.name


def _sides(me: Unit | None) -> list[Cell]:
    """Not the corners, which may take more than one step to reach."""
    if me is None or me.cell is None:
        return []
    column, row = me.cell
    return [(column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)]


def _walks(option: Option) -> bool:
    return walking_option([option]) is not None
