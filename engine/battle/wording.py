"""Puts an action into words, for the GM and the audit."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.battle.log import DEED_KEY, GM_PREFIX
from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.scene import Scene
from engine.protocol.text import CellName, Series, Text, phrase, verbatim

GM_NAME = phrase("scene-gm")
_SUBJECTS = ("unit", "player", "winner", "side", "cell", "dice")
"""A command is about the first of these arguments that it has."""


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


def worded_deed(action: Action, options: Sequence[Option], scene: Scene, subject: Text | None = None) -> Text:
    """What a GM's command does, to follow their name: "removes Boris from the battle".

    It holds the command's `whole` as `worded` gives it too, for lists and for a command that has no sentence.
    A `subject` takes the place of all the arguments.
    """
    option = next(option for option in options if option.action == action.action)
    params = {param.name: param for param in option.params if action.args.get(param.name) is not None}
    about = next((name for name in _SUBJECTS if name in params), "none")
    if subject:
        whole: Text = phrase("gm-worded", label=option.label, values=subject)
    else:
        whole = worded(action, options, scene)
        subject = worded_value(params[about], action.args[about], scene) if about in params else None
    command = action.action.removeprefix(GM_PREFIX)
    return phrase(DEED_KEY, command=command, about=about, subject=subject or "", whole=whole)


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
