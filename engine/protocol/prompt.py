"""What a seat is asked, what it may answer, and the check of an answer against the question."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeGuard

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.board.grid import Cell
from engine.protocol.events import Line
from engine.protocol.refusal import Refusal
from engine.protocol.slate import Slate
from engine.protocol.text import Phrase, Text

MAX_PATH = 60
MOST_NARRATED = 4000


class Action(Struct, frozen=True, forbid_unknown_fields=True):
    action: str
    args: dict[str, Any] = {}


class Choice(Struct, frozen=True):
    value: str
    label: Text
    hint: Text | None = None
    """What choosing it would do."""
    odds: float | None = None
    damage: str | None = None
    """For a target, in place of the option's."""
    confirm: Text | None = None
    """For a target, a question to ask first that the option's other targets do not need."""


class Param(Struct, frozen=True):
    name: str
    kind: Literal["unit", "cell", "path", "choice", "number", "text"]
    label: Text | None = None
    choices: Sequence[str | Cell | Choice] | None = None
    """Unit ids (bare or labelled), cells or labelled values.

    A path lists the cells in reach, and a cell with None takes any.
    """
    unit: str | None = None
    """The unit that a path or a cell is for, when the seat has several."""
    min: int | None = None
    max: int | None = None
    """For a text, its most characters."""
    optional: bool = False
    default: str | int | None = None
    """What leaving it out means, or a setting's present value."""
    compass: bool = False
    """The choices are directions, and are best drawn as a pad."""
    people: bool = False
    """The choices are seats, each as its number."""
    relative: bool = False
    """Besides a number, it takes a change to the present one, as a string such as "+5" or "-20"."""
    paragraphs: bool | UnsetType = UNSET
    """A text that keeps its line breaks."""

    def values(self) -> list[str | Cell]:
        return [choice.value if isinstance(choice, Choice) else choice for choice in self.choices or []]

    def labelled(self) -> list[Choice]:
        return [choice for choice in self.choices or [] if isinstance(choice, Choice)]


class Option(Struct, frozen=True):
    action: str
    label: Text
    icon: str | None = None
    cost: int | None = None
    also_costs: dict[str, int] = {}
    """What it takes from gauges other than the prompt's budget, by their ids."""
    odds: float | None = None
    """If they depend on the target, each choice has its own."""
    damage: str | None = None
    """A figure or a range, for a key that has to be told from its neighbours."""
    enabled: bool = True
    reason: Phrase | None = None
    """Why it is disabled, and what to do instead."""
    params: list[Param] = []
    workable: list[dict[str, list[str]]] = []
    """The combinations of choices that can achieve anything, by the parameters' names. Empty if all can.

    Only they are offered, though any is accepted.
    """
    hint: Text | None = None
    """What it does, in a line."""
    confirm: Text | None = None
    """A question to ask first, when something would be lost."""
    warning: Text | None = None
    """A word or two for the button itself, when it would harm whoever takes it."""
    draft: bool = False
    """It only reshapes the seat's own unsent answer and rolls nothing, so no GM need rule on it."""
    primary: bool = False
    """It deserves a place under the thumb right now; the rest may wait behind "More"."""
    keyless: bool = False
    """It gets no button, because a slate's taps or other options do its work. An order may still name it."""
    usage: Text | None = None
    """For a GM's command, how it is typed."""
    secret: bool = False
    """For a GM's command, its very words would give something away."""
    count: int | UnsetType = UNSET
    """It uses up an item, of which so many are carried. Such options make up a belt."""

    def question_for(self, args: dict[str, Any]) -> Text | None:
        """What must be asked however the answer is given, because it would harm its author."""
        if self.warning and self.confirm:
            return self.confirm
        for param in self.params:
            for choice in param.labelled() if param.kind == "unit" else ():
                if choice.confirm and choice.value == args.get(param.name):
                    return choice.confirm
        return None

    def narrowed(self, param: Param, args: dict[str, Any]) -> Param:
        """The parameter with only the choices that can work together with these arguments."""
        if not (self.workable and param.name in self.workable[0]):
            return param
        fitting = (
            combination
            for combination in self.workable
            if all(args.get(name) in (None, *values) for name, values in combination.items())
        )
        values = {value for combination in fitting for value in combination[param.name]}
        pairs = zip(param.choices or [], param.values(), strict=True)
        return replace(param, choices=[choice for choice, value in pairs if value in values] or param.choices)


class Prompt(Struct, frozen=True):
    title: Text
    default: Action
    """The sensible answer, which is also what a time-out does."""
    options: list[Option]
    budget: str | None = None
    """The gauge that costs are paid from."""
    detail: list[Line] = []
    """What has to be read before answering."""
    slates: list[Slate] = []
    """The answer as it stands. An option that their taps give needs no button of its own."""


def checked(action: Action, options: Iterable[Option]) -> Action:
    """The action with its arguments in their proper types, if it answers one of the options.

    Only the form of a path is checked here: whether it can be walked is the ruleset's to say.
    """
    option = next((option for option in options if option.action == action.action), None)
    if option is None:
        raise Refusal("refusal-unknown-action")
    if option.reason is not None:
        raise Refusal(option.reason.key, **option.reason.args)
    if action.args.keys() - {param.name for param in option.params}:
        raise Refusal("refusal-unknown-argument", action=option.label)
    args = {}
    for param in option.params:
        value = action.args.get(param.name)
        if value is not None:
            args[param.name] = _argument(param, value)
        elif not param.optional:
            raise Refusal("refusal-missing-argument", action=option.label, name=param.label or param.name)
    return Action(action=action.action, args=args)


def _argument(param: Param, value: object) -> object:
    match param.kind:
        case "path":
            cells = [value] if _is_cell(value) else value
            if isinstance(cells, list) and 0 < len(cells) <= MAX_PATH and all(map(_is_cell, cells)):
                return [tuple(cell) for cell in cells]
        case "cell":
            if _is_cell(value) and (param.choices is None or tuple(value) in param.values()):
                return tuple(value)
        case "number":
            if type(value) is int and (param.min or 0) <= value <= (param.max or 0):
                return value
            if param.relative and isinstance(value, str) and re.fullmatch(r"[+-][0-9]{1,6}", value):
                return value
        case "text" if param.paragraphs and isinstance(value, str) and value.strip():
            return _in_paragraphs(value, param.max or 0)
        case "text":
            if isinstance(value, str) and 0 < len(words := " ".join(value.split())) <= (param.max or 0):
                return words
        case "unit" | "choice":
            if value in param.values():
                return value
    raise Refusal("refusal-bad-argument", kind=param.kind)


def _in_paragraphs(text: str, most: int) -> str:
    lines = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    if len(words := re.sub(r"\n{3,}", "\n\n", lines)) > most:
        raise Refusal("gm-refusal-too-long", count=len(words), most=most)
    return words


def _is_cell(value: object) -> TypeGuard[Cell]:
    return isinstance(value, list | tuple) and len(value) == 2 and all(type(part) is int for part in value)


def adjusted(present: int, value: int | str) -> int:
    """What a relative number's argument makes of the present value."""
    return present + int(value) if isinstance(value, str) else value
