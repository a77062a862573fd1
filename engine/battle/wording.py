"""Puts an action into words, for the GM and the audit."""

from collections.abc import Iterable
from typing import Any

from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.scene import Scene
from engine.protocol.text import CellName, Series, Text, phrase, verbatim


def worded(action: Action, options: Iterable[Option], scene: Scene) -> Text:
    """The option's label with its arguments, such as "Aimed: Boris"."""
    option = next((option for option in options if option.action == action.action), None)
    if option is None:
        return verbatim(action.action)
    given = [param for param in option.params if action.args.get(param.name) is not None]
    values = [
        worded_value(param, action.args[param.name], scene) for param in given if param.name != "reason"
    ]
    return phrase("gm-worded", label=option.label, values=Series(items=values)) if values else option.label


def worded_value(param: Param, value: Any, scene: Scene) -> Text:
    match param.kind:
        case "unit" if names := [unit.name for unit in scene.units if unit.id == value]:
            return names[0]
        case "cell":
            return CellName(cell=value)
        case "path":
            cells = [value] if isinstance(value[0], int) else value
            return Series(items=[CellName(cell=cell) for cell in cells], separator=" → ")
    labels = (
        choice.label for choice in param.choices or [] if isinstance(choice, Choice) and choice.value == value
    )
    return next(labels, verbatim(value))
