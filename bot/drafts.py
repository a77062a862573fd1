"""An action that is being put together by buttons, one parameter at a time."""

from itertools import product
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.battle.intents import acting_unit
from engine.battle.log import GM_PREFIX
from engine.board.grid import STEPS, Cell
from engine.protocol.prompt import MAX_PATH, Action, Option, Param, checked
from engine.protocol.refusal import Refusal
from engine.protocol.view import View

MOST_LISTED = 24
"""More cells or numbers than this are not picked from one list."""
MOST_STEPPED = 150
"""On a board of more cells than this, to step to one would take too long."""

DONE, UNDO, SKIP, CANCEL = "ok", "undo", "skip", "cancel"
REST, AIM, MORE = "rest", "aim", "more"
TRY, THROW = "at", "go"
"""Each is followed by a cell: one to put the cursor on, and one that has been shown with it."""
NUDGES = {"--": -10, "-": -1, "+": 1, "++": 10}
_STEPS = {str(direction): step for direction, step in STEPS.items()}


class Draft(Struct):
    seq: int
    """Of the view that it was begun from."""
    action: str
    """Or the page of the keyboard that is open, while no action has been chosen."""
    args: dict[str, Any] = {}
    """None stands for an optional parameter that was left out."""
    trail: list[Cell] = []
    cursor: Cell | None = None
    number: int | None = None
    aiming: bool = False
    """A cell is being picked by its column and its row."""
    column: int | None = None
    is_throw: bool = False
    """The cell is an item's, so it is first shown under the cursor, with what the item would do there."""
    page: int = 0
    """How many times the list has been turned. After its last page comes its first."""
    is_harmful: bool = False
    """Its preview has a question, which must be answered first."""
    confirmed: bool = False

    @classmethod
    def begin(cls, option: Option, view: View, args: dict[str, Any] | None = None) -> Self:
        draft = cls(seq=view.seq, action=option.action, args=args or {})
        draft._move_on(option, view)
        return draft

    def asked(self, option: Option) -> Param | None:
        param = next((param for param in option.params if param.name not in self.args), None)
        return param and option.narrowed(param, self.args)

    def finished(self, option: Option) -> Action | None:
        # A GM's command gets a question of its own, which names whom it is about.
        asks = self.is_harmful or (option.confirm and not option.action.startswith(GM_PREFIX))
        if self.asked(option) or (asks and not self.confirmed):
            return None
        return self.including({})

    def may_finish(self, option: Option) -> bool:
        """Several questions are left, and none of them need be answered."""
        left = [param for param in option.params if param.name not in self.args and param.kind != "text"]
        return len(left) > 1 and all(param.optional for param in left)

    def planned(self, option: Option | None, view: View) -> Action | None:
        """The prompt's action with the path or the throw so far, or whole while it waits to be confirmed."""
        if not (option and view.prompt and option in view.prompt.options) or option.action.startswith(
            GM_PREFIX
        ):
            return None
        if (param := self.asked(option)) is None:
            return self.including({})
        so_far = self.cursor if self.is_throw else self.trail
        return self.including({param.name: so_far}) if so_far else None

    def including(self, more: dict[str, Any]) -> Action:
        args = self.args | more
        return Action(
            action=self.action, args={name: value for name, value in args.items() if value is not None}
        )

    def press(self, key: str, option: Option, view: View) -> None:
        param = self.asked(option)
        if param is None:
            self.confirmed = key == DONE
        elif key == REST and self.may_finish(option):
            self.args = dict.fromkeys(other.name for other in option.params) | self.args
        elif key == SKIP and param.optional:
            self._answer(param, None, option, view)
        elif (answer := self._pressed(key, param, view)) is not None:
            self._answer(param, answer, option, view)

    def give(self, value: object, option: Option, view: View) -> None:
        """Answers the present question with a value that was typed."""
        if param := self.asked(option):
            answer = checked(
                Action(action=self.action, args={param.name: value}),
                [replace(option, params=[param])],
            )
            if self.is_throw:
                self._try(answer.args[param.name])
            else:
                self._answer(param, value, option, view)

    def _pressed(self, key: str, param: Param, view: View) -> object:
        """The parameter's value if this key settles it, and otherwise None."""
        self.page = self.page + 1 if key == MORE else 0
        if key == MORE:
            return None
        if self.is_throw:
            return self._throw(key, param, view)
        if self.aiming:
            return self._aim(key, param, view)
        if (values := listed(param)) is not None:
            return {str(index): value for index, value in enumerate(values)}.get(key)
        if param.kind == "path":
            return self._lay(key, param, view)
        if param.kind == "cell":
            return self._point(key, view)
        if key in NUDGES:
            self.number = min(max((self.number or 0) + NUDGES[key], param.min or 0), param.max or 0)
        return self.number if key == DONE else None

    def _lay(self, key: str, param: Param, view: View) -> list[Cell] | None:
        if key == UNDO:
            self.trail = self.trail[:-1]
        elif key == AIM and param.choices:
            self.aiming, self.trail = True, []
        elif key in _STEPS:
            last = self.trail[-1] if self.trail else self._home(param, view)
            self.trail = [*self.trail, _stepped(last, key, view)]
        elif not self.trail:
            raise Refusal("panel-no-path")
        return self.trail if key == DONE else None

    def _point(self, key: str, view: View) -> Cell | None:
        if key in _STEPS and self.cursor:
            self.cursor = _stepped(self.cursor, key, view)
        return self.cursor if key == DONE else None

    def _throw(self, key: str, param: Param, view: View) -> Cell | None:
        """The key that settles it names its cell, because the panel may lag behind the cursor."""
        cells = pickable(param, view)
        tried = next((cell for cell in cells if key == cell_key(TRY, cell)), None)
        if key == AIM:
            self.aiming, self.cursor = True, None
        elif key in _STEPS and self.cursor:
            self._try(_next_among(cells, self.cursor, key))
        elif tried := tried or (self._aim(key, param, view) if self.aiming else None):
            self._try(tried)
        return next((cell for cell in cells if key == cell_key(THROW, cell)), None)

    def _try(self, cell: Cell) -> None:
        self.aiming, self.column, self.cursor = False, None, cell

    def _aim(self, key: str, param: Param, view: View) -> Cell | None:
        cells = pickable(param, view)
        picked = next((cell for cell in cells if cell[0] == self.column and key == f"r{cell[1]}"), None)
        if key == UNDO or key.startswith("c"):
            self.column = next((column for column, _ in cells if key == f"c{column}"), None)
        elif picked and param.kind == "path":
            self.aiming, self.column, self.trail = False, None, [picked]
            return None
        return picked

    def _home(self, param: Param, view: View) -> Cell:
        """The cell of the unit that the parameter is for."""
        placed = [unit for unit in view.units if unit.cell]
        named = (unit for unit in placed if unit.id == param.unit)
        picked = (
            unit for unit in placed if unit.id in self.args.values() and (unit.mine or param.kind == "cell")
        )
        units = [*named, *picked, acting_unit(view), *(unit for unit in placed if unit.mine)]
        return next((unit.cell for unit in units if unit and unit.cell), (0, 0))

    def _answer(self, param: Param, value: object, option: Option, view: View) -> None:
        self.args[param.name] = value
        self._move_on(option, view)

    def _move_on(self, option: Option, view: View) -> None:
        """Answers what has only one answer, and sets the keys up for the first that has more."""
        self.trail, self.cursor, self.number = [], None, None
        self.aiming, self.column, self.page = False, None, 0
        while param := self.asked(option):
            self.is_throw = param.kind == "cell" and bool(option.count)
            if self.is_throw:
                self.aiming = True
                return
            # A draft's slate is where it is refined.
            is_passed_over = param.kind == "text" or (
                option.draft and param.optional and param.kind == "number"
            )
            values = [None] if is_passed_over else listed(param)
            may_be_nobody = param.optional and (param.people or (param.kind == "unit" and not param.default))
            if values == [] and param.optional:
                values = [None]
            elif (
                values is None
                or len(values) != 1
                or may_be_nobody
                or (option.workable and param.kind == "choice")
            ):
                if param.kind == "cell" and values is None:
                    self.aiming = param.choices is not None or len(pickable(param, view)) > MOST_STEPPED
                    self.cursor = None if self.aiming else self._home(param, view)
                self.number = param.default if isinstance(param.default, int) else param.min
                return
            self.args[param.name] = values[0]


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


def pickable(param: Param, view: View) -> list[Cell]:
    """By columns. A cell parameter that lists none takes any."""
    if param.choices is None and view.board:
        return list(product(range(len(view.board.columns)), range(len(view.board.rows))))
    return sorted(cell for cell in param.values() if isinstance(cell, tuple))


def cell_key(name: str, cell: Cell) -> str:
    return f"{name}{cell[0]}.{cell[1]}"


def _next_among(cells: list[Cell], cell: Cell, direction: str) -> Cell:
    """The nearest of the cells that lies straight that way, over any that are not among them."""
    east, south = _STEPS[direction]
    ahead = ((cell[0] + east * steps, cell[1] + south * steps) for steps in range(1, MAX_PATH))
    if found := next((place for place in ahead if place in cells), None):
        return found
    raise Refusal("panel-out-of-reach")


def _stepped(cell: Cell, direction: str, view: View) -> Cell:
    column, row = cell[0] + _STEPS[direction][0], cell[1] + _STEPS[direction][1]
    rows = view.board.rows if view.board else []
    if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
        raise Refusal("panel-edge")
    return column, row
