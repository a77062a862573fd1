"""What an option, a cost and a parameter's value are called on a button."""

from bot.cards import Sheet
from bot.cards.parts import team_mark
from bot.cards.roster import called
from engine.battle.intents import whereabouts
from engine.board.grid import Cell
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.scene import Gauge
from engine.protocol.text import CellName

_LONGEST_UNIT = 4


def priced(sheet: Sheet, option: Option) -> str:
    """Beside other figures, a cost goes without its unit, or half a phone's width would cut them off."""
    costs = [option.cost or 0, *option.also_costs.values()]
    if needs_legend(sheet):
        cost = f"({'/'.join(map(str, costs))})" if any(costs) else ""
    elif option.odds is not None:
        cost = str(option.cost or "")
    else:
        cost = cost_label(sheet, option.cost) if option.cost else ""
    if option.count:
        price = cost_label(sheet, option.cost) if option.cost else None
        return " · ".join(
            filter(None, [f"{sheet.speaker(option.label)} ×{option.count}", price, odds_of(option)])
        )
    damage = damage_of(option)
    parts = [f"{sheet.speaker(option.label)} {cost}".rstrip(), odds_of(option), damage and f"💥{damage}"]
    return " · ".join(filter(None, parts))


def percent(odds: float) -> str:
    """What is not sure is never shown as sure."""
    whole = round(100 * odds)
    return "<1%" if whole == 0 < odds else ">99%" if whole == 100 and odds < 1 else f"{whole}%"


def odds_of(option: Option) -> str | None:
    """From the worst to the best, where they depend on the target."""
    odds = [target.odds for target in _targets(option) if target.odds is not None] or [option.odds or 0]
    least, most = percent(min(odds)), percent(max(odds))
    return None if option.odds is None else most if least == most else f"{least[:-1]}–{most}"


def damage_of(option: Option) -> str | None:
    """The same for damage."""
    figures = [
        int(figure) for target in _targets(option) if target.damage for figure in target.damage.split("–")
    ]
    return "–".join(map(str, sorted({min(figures), max(figures)}))) if figures else option.damage


def _targets(option: Option) -> list[Choice]:
    return [choice for param in option.params if param.kind == "unit" for choice in param.labelled()]


def needs_legend(sheet: Sheet) -> bool:
    """The buttons have no room to name what their costs are paid from."""
    options, budget = sheet.view.prompt.options if sheet.view.prompt else [], budget_of(sheet)
    is_long = budget is not None and len(sheet.speaker(budget.label)) > _LONGEST_UNIT
    return any(option.also_costs or (option.cost and is_long) for option in options)


def budget_of(sheet: Sheet) -> Gauge | None:
    prompt = sheet.view.prompt
    gauges = (unit.gauges.get(prompt.budget or "") for unit in sheet.view.units if unit.mine and prompt)
    return next(filter(None, gauges), None)


def cost_label(sheet: Sheet, cost: int) -> str:
    budget = budget_of(sheet)
    return sheet.speaker.say("panel-cost", cost=cost, budget=budget.label) if budget else str(cost)


def choice_of(param: Param, value: object) -> Choice | None:
    return next((choice for choice in param.labelled() if choice.value == value), None)


def value_name(sheet: Sheet, param: Param, value: str | int | Cell) -> str:
    if isinstance(value, tuple):
        return cell_name(sheet, value)
    choice = choice_of(param, value)
    unit = (
        next((unit for unit in sheet.view.units if unit.id == value), None) if param.kind == "unit" else None
    )
    if unit is None:
        return sheet.speaker.inline(choice.label) if choice else str(value)
    name = sheet.speaker.inline(choice.label) if choice and choice.label != unit.name else called(sheet, unit)
    is_among_tags = any(other.tag for other in sheet.view.units)
    return f"{team_mark(unit.side)} {name}" if is_among_tags else name


def value_label(sheet: Sheet, param: Param, value: str | int | Cell, odds: float | None = None) -> str:
    """Its name, with where a unit stands, and the odds."""
    cells = (whereabouts(unit) for unit in sheet.view.units if param.kind == "unit" and unit.id == value)
    cell, choice = next(cells, None), choice_of(param, value)
    odds = choice.odds if choice and choice.odds is not None else odds
    more = [cell_name(sheet, cell) if cell else "", "" if odds is None else percent(odds)]
    more += [f"💥{choice.damage}"] if choice and choice.damage else []
    return " · ".join(filter(None, [value_name(sheet, param, value), *more]))


def cell_name(sheet: Sheet, cell: Cell) -> str:
    return sheet.speaker(CellName(cell=cell))
