"""The foot of a panel while an action is put together: the keys for the parameter that is being picked."""

from collections.abc import Callable
from typing import Any, NamedTuple

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup
from msgspec.structs import replace

from bot.buttons import MOST_IN_A_ROW, Row, Style, button, in_pages, in_rows, packed
from bot.cards import Sheet, handle
from bot.cards.labels import cell_name, choice_of, cost_label, percent, value_label, value_name
from bot.drafts import (
    AIM,
    CANCEL,
    DONE,
    MORE,
    MOST_LISTED,
    NUDGES,
    REST,
    SKIP,
    THROW,
    TRY,
    UNDO,
    Draft,
    cell_key,
    listed,
    pickable,
)
from bot.post import bold, italic, joined, lines
from engine.battle.intents import Previewer, whereabouts
from engine.board.grid import Cell, shown_column
from engine.protocol.prompt import Option, Param
from engine.protocol.scene import Preview

MOST_FORESEEN = 12
"""With no more values than this, each is previewed."""

MOST_MARKED = 4
"""So many of the fighters in reach of a throw get a key each."""

_AREAS = {"blast": "🟧", "scatter": "🔸"}
_PAD = ({"nw": "↖️", "n": "⬆️", "ne": "↗️"}, {"w": "⬅️", "": "", "e": "➡️"}, {"sw": "↙️", "s": "⬇️", "se": "↘️"})


class Question(NamedTuple):
    text: Markup
    rows: list[Row]
    notes: Markup | None = None
    """What each answer would do."""
    beside: Row = ()
    """The keys that share the last row with "Cancel"."""


def ask(
    sheet: Sheet, draft: Draft, option: Option, plan: Preview | None, preview: Previewer | None = None
) -> Question:
    speaker, param, keys = sheet.speaker, draft.asked(option), _Keys(sheet, draft, option)
    cancel = keys.key(f"‹ {speaker.say('panel-cancel')}", CANCEL)
    if param is None:
        outlook = _outlook(sheet, replace(plan, warning=None)) if plan else None
        question = lines(outlook, bold(speaker((plan and plan.confirm) or option.confirm or option.label)))
        return Question(question, [[cancel, keys.key(speaker(option.label), DONE, "danger")]])
    text, rows, notes, beside = keys.for_param(param, plan, preview)
    rest = keys.key(f"✓ {speaker.say('panel-rest')}", REST, "success") if draft.may_finish(option) else None
    pages = in_pages([row for row in rows if any(row)])
    more = keys.key(f"{speaker.say('panel-more')} ›", MORE) if len(pages) > 1 else None
    return Question(text, [*pages[draft.page % len(pages)], [cancel, *beside, more, rest]], notes)


def begun(sheet: Sheet, draft: Draft, option: Option) -> Markup | None:
    """The action as far as it has been put together, and what it does."""
    if draft.asked(option) is None:
        return None
    given = [
        (param, draft.args[param.name]) for param in option.params if draft.args.get(param.name) is not None
    ]
    so_far = ", ".join(value_name(sheet, param, _last(param, value)) for param, value in given)
    hint = italic(sheet.speaker(option.hint)) if option.hint else None
    return joined(" — ", bold(joined(": ", sheet.speaker(option.label), so_far)), hint)


def stage(draft: Draft) -> str:
    """Names the question that a key answers, so that a key left over from another does nothing."""
    return f"{handle(draft.action)}:{len(draft.args)}:{draft.seq}"


def progress(sheet: Sheet, draft: Draft, plan: Preview | None) -> str | None:
    """Where the stepping has got to."""
    if plan and draft.trail:
        path = " → ".join(cell_name(sheet, cell) for cell in draft.trail[-8:])
        path = path if len(draft.trail) <= 8 else f"… → {path}"
        cost = sum(plan.costs)
        return sheet.speaker.say("panel-plan", path=path, cost=cost_label(sheet, cost)) if cost else path
    return cell_name(sheet, draft.cursor) if draft.cursor else None


class _Keys:
    def __init__(self, sheet: Sheet, draft: Draft, option: Option) -> None:
        self._sheet, self._draft, self._option, self._say = sheet, draft, option, sheet.speaker.say

    def key(self, label: str, name: str, style: Style = None) -> Button:
        return button(label, self._sheet.call("key", f"{stage(self._draft)} {name}"), style)

    def for_param(self, param: Param, plan: Preview | None, preview: Previewer | None) -> Question:
        draft, key, say, values = self._draft, self.key, self._say, listed(param)
        title = bold(say("panel-pick", what=param.label) if param.label else say("panel-pick-one"))
        skip = key(say(_leaving_out(param)), SKIP) if param.optional else None
        if draft.is_throw:
            return self._throw(draft.cursor, plan) if draft.cursor else self._throw_at(param)
        if draft.aiming:
            return self._cells(param, skip)
        if param.kind == "path":
            return self._path(param, plan, skip)
        if values is None and draft.cursor:
            done = key(f"✓ {cell_name(self._sheet, draft.cursor)}", DONE, "success")
            return Question(bold(say("panel-pick-cell")), [*self._pad(done, lambda way: way), [skip]])
        if values is None:
            less, more = (
                [key(f"{by:+}", nudge) for nudge, by in NUDGES.items() if by * sign > 0] for sign in (-1, 1)
            )
            return Question(title, [[*less, key(f"✓ {draft.number}", DONE, "success"), *more], [skip]])
        if param.compass:
            places = {value: str(index) for index, value in enumerate(values)}
            return Question(title, self._pad(skip or key("·", "none"), lambda way: places.get(way, "none")))
        rows, notes = self._list(param, values, preview)
        return Question(title, [*rows, [skip if param.default is None else None]], notes)

    def _path(self, param: Param, plan: Preview | None, skip: Button | None) -> Question:
        sheet, say = self._sheet, self._say
        cost = sum(plan.costs) if plan else 0
        label = say("panel-go", cost=cost_label(sheet, cost)) if cost else say("panel-go-free")
        go = self.key(label, DONE, "success") if plan else skip
        aim = self.key(f"🎯 {say('panel-aim')}", AIM) if param.choices else None
        text = lines(
            bold(progress(sheet, self._draft, plan) or say("panel-pick-path")), _outlook(sheet, plan)
        )
        return Question(text, [*self._pad(self.key("⌫", UNDO), lambda way: way), [aim, go]])

    def _throw_at(self, param: Param) -> Question:
        """The fighters in reach are one tap away, and so is every cell if there are few."""
        sheet, cells = self._sheet, pickable(param, self._sheet.view)
        if len(cells) <= MOST_LISTED:
            keys = [self.key(cell_name(sheet, cell), cell_key(TRY, cell)) for cell in cells]
            return Question(bold(self._say("panel-pick-row")), in_rows(keys, 6 if len(cells) > 12 else 4))
        question = self._cells(param, None)
        marked = [
            self.key(
                f"{'👁' if unit.cell else '👣'} {cell_name(sheet, cell)} {sheet.speaker.inline(unit.name)}",
                cell_key(TRY, cell),
                "primary",
            )
            for unit in sorted(sheet.view.units, key=lambda unit: not unit.cell)
            if not (unit.friendly or unit.out) and (cell := whereabouts(unit)) and cell in cells
        ]
        above = in_rows(marked[:MOST_MARKED], 2) if self._draft.column is None else []
        return question._replace(rows=[*above, *question.rows])

    def _throw(self, cell: Cell, plan: Preview | None) -> Question:
        sheet, speaker = self._sheet, self._sheet.speaker
        aim = f"{speaker(self._option.label)} → {cell_name(sheet, cell)}"
        overlays = [overlay for overlay in plan.overlays if overlay.kind in _AREAS] if plan else []
        areas = " · ".join(f"{_AREAS[overlay.kind]} {speaker(overlay.label)}" for overlay in overlays)
        text = lines(bold(aim), _outlook(sheet, plan), areas, self._say("panel-check-throw"))
        throw = self.key(f"✓ {aim}", cell_key(THROW, cell), "danger" if plan and plan.warning else "success")
        other = self.key(f"🎯 {self._say('panel-other-cell')}", AIM)
        return Question(text, [*self._pad(self.key("·", "none"), lambda way: way), [throw]], beside=[other])

    def _cells(self, param: Param, skip: Button | None) -> Question:
        """Any of hundreds is two taps away: its column, and then itself."""
        sheet, column = self._sheet, self._draft.column
        cells = pickable(param, sheet.view)
        if column is None:
            letters = sheet.view.board.columns if sheet.view.board else []
            keys = [
                self.key(shown_column(letters[column]), f"c{column}")
                for column in dict.fromkeys(cell[0] for cell in cells)
            ]
            return Question(bold(self._say("panel-pick-column")), [*in_rows(keys, MOST_IN_A_ROW), [skip]])
        keys = [self.key(cell_name(sheet, cell), f"r{cell[1]}") for cell in cells if cell[0] == column]
        back = self.key(f"⌫ {self._say('panel-other-column')}", UNDO)
        return Question(bold(self._say("panel-pick-row")), in_rows(keys, 6), beside=[back])

    def _list(self, param: Param, values: list[Any], preview: Previewer | None) -> tuple[list[Row], Markup]:
        sheet = self._sheet
        foreseen = self._foreseen(param, values, preview)
        odds_differ = len({plan.odds for plan in foreseen.values()}) > 1
        keys = []
        notes: dict[str, list[str]] = {}
        for index, value in enumerate(values):
            plan, choice = foreseen.get(value, Preview()), choice_of(param, value)
            label = value_label(sheet, param, value, plan.odds if odds_differ else None) + (
                " ⚠️" if plan.warning or plan.confirm else ""
            )
            keys.append(self.key(label, str(index), "primary" if value == param.default else None))
            if note := (choice and choice.hint) or plan.effect:
                notes.setdefault(sheet.speaker(note), []).append(value_name(sheet, param, value))
        told = lines(*(joined(" — ", bold(", ".join(names)), note) for note, names in notes.items()))
        return packed(keys, 6 if param.kind in ("number", "cell") else 3), told

    def _foreseen(self, param: Param, values: list[Any], preview: Previewer | None) -> dict[Any, Preview]:
        """Nothing that is the same whichever is picked."""
        prompt = self._sheet.view.prompt
        if not (preview and prompt and self._option in prompt.options and len(values) <= MOST_FORESEEN):
            return {}
        plans = {value: preview([self._draft.including({param.name: value})]) for value in values}
        plans = {value: plan for value, plan in plans.items() if not plan.refusal}
        told = [(plan.odds, plan.effect, plan.warning, plan.confirm) for plan in plans.values()]
        return plans if any(words != told[0] for words in told) else {}

    def _pad(self, centre: Button, name_of: Callable[[str], str]) -> list[Row]:
        return [
            [self.key(arrow, name_of(way)) if way else centre for way, arrow in row.items()] for row in _PAD
        ]


def _leaving_out(param: Param) -> str:
    if param.kind == "unit":
        return "panel-nobody"
    return (
        "panel-leave-out" if param.kind == "choice" and not (param.compass or param.people) else "panel-as-is"
    )


def _outlook(sheet: Sheet, plan: Preview | None) -> Markup | None:
    if plan is None:
        return None
    odds = None if plan.odds is None else percent(plan.odds)
    effect = joined(" · ", sheet.speaker(plan.effect) if plan.effect else None, odds)
    return lines(effect and italic(effect), f"⚠️ {sheet.speaker(plan.warning)}" if plan.warning else None)


def _last(param: Param, value: Any) -> Any:
    """A stored draft has lists for cells."""
    return tuple(value[-1]) if param.kind == "path" else tuple(value) if param.kind == "cell" else value
