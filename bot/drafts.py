"""An action that is being put together by buttons, one parameter at a time."""

from typing import Any, Self

from pydantic import BaseModel

from engine.core.grid import STEPS, Cell
from engine.core.prompt import Action, Option, Param, checked
from engine.core.refusal import Refusal
from engine.core.view import View

MOST_LISTED = 24
"""More cells or numbers than this are picked by stepping, and not from a list."""

DONE, UNDO, SKIP, CANCEL = "ok", "undo", "skip", "cancel"
NUDGES = {"--": -10, "-": -1, "+": 1, "++": 10}
_STEPS = {str(direction): step for direction, step in STEPS.items()}


class Draft(BaseModel):
    seq: int
    """Of the view that it was begun from."""
    action: str
    args: dict[str, Any] = {}
    """None stands for an optional parameter that was left out."""
    trail: list[Cell] = []
    cursor: Cell | None = None
    number: int | None = None
    confirmed: bool = False

    @classmethod
    def begin(cls, option: Option, view: View) -> Self:
        draft = cls(seq=view.seq, action=option.action)
        draft._move_on(option, view)
        return draft

    def asked(self, option: Option) -> Param | None:
        return next((param for param in option.params if param.name not in self.args), None)

    def finished(self, option: Option) -> Action | None:
        if self.asked(option) or (option.confirm and not self.confirmed):
            return None
        return self._with({})

    def planned(self, option: Option | None) -> Action | None:
        """The action with the path so far, while one is being laid."""
        param = self.asked(option) if option else None
        return self._with({param.name: self.trail}) if param and self.trail else None

    def press(self, key: str, option: Option, view: View) -> None:
        param = self.asked(option)
        if param is None:
            self.confirmed = key == DONE
        elif key == SKIP and param.optional:
            self._answer(param, None, option, view)
        elif (answer := self._pressed(key, param, view)) is not None:
            self._answer(param, answer, option, view)

    def give(self, value: object, option: Option, view: View) -> None:
        """Answers the present question with a value that was typed."""
        if param := self.asked(option):
            checked(
                Action(action=self.action, args={param.name: value}),
                [option.model_copy(update={"params": [param]})],
            )
            self._answer(param, value, option, view)

    def _pressed(self, key: str, param: Param, view: View) -> object:
        """The parameter's value if this key settles it, and otherwise None."""
        if (values := listed(param)) is not None:
            return {str(index): value for index, value in enumerate(values)}.get(key)
        if param.kind == "path":
            return self._lay(key, view)
        if param.kind == "cell":
            return self._point(key, param, view)
        if key in NUDGES:
            self.number = min(max((self.number or 0) + NUDGES[key], param.min or 0), param.max or 0)
        return self.number if key == DONE else None

    def _lay(self, key: str, view: View) -> list[Cell] | None:
        if key == UNDO:
            self.trail = self.trail[:-1]
        elif key in _STEPS:
            self.trail = [*self.trail, _stepped(self.trail[-1] if self.trail else _home(view), key, view)]
        elif not self.trail:
            raise Refusal("panel-no-path")
        return self.trail if key == DONE else None

    def _point(self, key: str, param: Param, view: View) -> Cell | None:
        if key in _STEPS:
            self.cursor = _stepped(self.cursor or _home(view), key, view)
        if key == DONE and param.choices is not None and self.cursor not in param.values():
            raise Refusal("refusal-bad-argument", kind="cell")
        return self.cursor if key == DONE else None

    def _answer(self, param: Param, value: object, option: Option, view: View) -> None:
        self.args[param.name] = value
        self._move_on(option, view)

    def _move_on(self, option: Option, view: View) -> None:
        """Answers what has only one answer, and sets the keys up for the first that has more."""
        self.trail, self.cursor, self.number = [], None, None
        while param := self.asked(option):
            values = [None] if param.kind == "text" else listed(param)
            if values is None or len(values) != 1 or (param.people and param.optional):
                about = next((unit.cell for unit in view.units if unit.id in self.args.values()), None)
                self.cursor = about or _home(view) if param.kind == "cell" and values is None else None
                self.number = param.default if isinstance(param.default, int) else param.min
                return
            self.args[param.name] = values[0]

    def _with(self, more: dict[str, Any]) -> Action:
        args = self.args | more
        return Action(action=self.action, args={name: it for name, it in args.items() if it is not None})


def needs_typing(option: Option) -> bool:
    """Buttons cannot give a text, so a draft leaves every text out."""
    return any(param.kind == "text" and not param.optional for param in option.params)


def listed(param: Param) -> list[Any] | None:
    """The values to give a button each, or None for a parameter that is picked by stepping."""
    match param.kind:
        case "path":
            return None
        case "number":
            numbers = range(param.min or 0, (param.max or 0) + 1)
            return list(numbers) if len(numbers) <= MOST_LISTED else None
        case "cell" if param.choices is None or len(param.choices) > MOST_LISTED:
            return None
    return param.values()


def _home(view: View) -> Cell:
    return next((unit.cell for unit in view.units if unit.mine and unit.cell), (0, 0))


def _stepped(cell: Cell, direction: str, view: View) -> Cell:
    column, row = cell[0] + _STEPS[direction][0], cell[1] + _STEPS[direction][1]
    rows = view.board.rows if view.board else []
    if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
        raise Refusal("panel-edge")
    return column, row
