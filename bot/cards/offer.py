"""The keyboard of a panel when nothing is being picked: what matters most, and the rest under "More"."""

from typing import NamedTuple

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import MOST_ROWS, ROW_CHARACTERS, Row, Style, button, in_pages, packed
from bot.cards import Sheet, handle, tap_keys
from bot.cards.key_rows import MOST_CLOSED, Claim, rows_of
from bot.cards.labels import budget_of, needs_legend, priced, value_label, value_name
from bot.cards.tap_keys import call_of
from bot.orders.words.choices import standing_answers
from bot.post import bold, italic, joined, lines
from bot.taps import FIRST_PAGE, is_given_by, laid_out, slated
from engine.battle.views import WITHDRAW
from engine.lobby.lessons import LEAVE
from engine.protocol.prompt import Option, Prompt
from engine.protocol.slate import Tap

GM_AT_HAND = ("gm_pause", "gm_resume", "gm_undo", "gm_end")
MOST_ASIDES = 3
MOST_TAP_ROWS = 4
MOST_STACKED = 3

_MORE, _BELT = f"{FIRST_PAGE}more", f"{FIRST_PAGE}belt"


class Page(NamedTuple):
    rows: list[Row]
    text: Markup | None = None
    """What has to be read beside its buttons."""
    hints: Markup | None = None
    """A button has no room to say what it does."""


class Offer:
    """Its pages have MOST_ROWS at most, and between them a button for all that can be done."""

    def __init__(self, sheet: Sheet, *ways_out: Button | None) -> None:
        """`ways_out` end the first page, and lead to the log or the Mini App."""
        self._sheet, self._ways_out = sheet, [way for way in ways_out if way]
        self.pages: dict[str, Page] = {}
        self._options: list[Option] = []
        self._hints: list[Markup] = []
        self._top = self._lay_taps(sheet.view.prompt) if sheet.view.prompt else []
        self._lay_belt()
        self._lay_options()

    def _lay_taps(self, prompt: Prompt) -> list[Row]:
        """Where even a button for each row would be too many, the options' own buttons do instead."""
        sheet, taps = self._sheet, slated(prompt)
        tapped = [row for slate in prompt.slates for row in slate.rows if row.taps]
        others = sum(option.enabled for option in _untapped(prompt, taps))
        rows = tap_keys.side_by_side(sheet, tapped)
        if rows is None or len(rows) > MOST_TAP_ROWS - (1 if others > 1 else 0):
            named = {f"{FIRST_PAGE}row{place}": row for place, row in enumerate(tapped)}
            rows = packed(tap_keys.opener(sheet, row, name) for name, row in named.items())
            for name, row in named.items():
                title = bold(
                    joined(": ", sheet.speaker(row.name), sheet.speaker(row.note) if row.note else None)
                )
                self._add_pages(name, tap_keys.keys_of(sheet, row), title)
        if len(rows) > MOST_TAP_ROWS:
            rows, taps = [], []
        self._options = _untapped(prompt, taps)
        return rows or self._lay_out(prompt)

    def _lay_out(self, prompt: Prompt) -> list[Row]:
        sheet, laid = self._sheet, laid_out(prompt)
        if laid is None:
            return []
        rows = packed(
            tap_keys.tap_button(sheet, tap, value_label(sheet, laid.param, tap.args[laid.param.name]))
            for tap in laid.taps
        )
        if len(rows) > MOST_TAP_ROWS:
            return []
        self._options = [option for option in self._options if option.action != laid.taps[0].action]
        self._hints = [
            joined(" — ", bold(value_name(sheet, laid.param, choice.value)), sheet.speaker(choice.hint))
            for choice in laid.choices
            if choice.hint
        ]
        return rows

    def _lay_belt(self) -> None:
        """Items have a page of their own, so that finding or spending one moves no other key."""
        sheet, carried = self._sheet, [option for option in self._options if option.count]
        if not carried:
            return
        self._options = [option for option in self._options if not option.count]
        self._ways_out.insert(0, button(f"🎒 {sheet.speaker.say('panel-belt')}", call_of(sheet, _BELT)))
        keys = [_option_button(sheet, option, is_shared=True) for option in carried]
        reasons = self._reasons([option for option in carried if not option.enabled])
        self._add_pages(_BELT, packed(keys, 2), lines(self._hints_of(carried), reasons))

    def _lay_options(self) -> None:
        sheet, view, options = self._sheet, self._sheet.view, self._options
        at_hand = [option for option in view.desk if option.action in GM_AT_HAND and option.enabled]
        asides = [*view.anytime, *at_hand]
        desk = [button(f"⚖️ {sheet.speaker.say('gm-chat-commands')}", sheet.call("gm"))] if view.desk else []
        closed = [option for option in options if not option.enabled]
        rows = [
            *packed(self._buttons(options), 1),
            *packed([*self._buttons(asides), *desk, *self._ways_out], 2),
        ]
        is_cluttered = len(closed) > MOST_CLOSED or (view.prompt and len(view.anytime) > MOST_ASIDES)
        # Whether there is a "More" must not hang on what is open now, or every key would move with it.
        is_brief = len(options) <= MOST_STACKED and not self._top
        if len(rows) <= MOST_ROWS and is_brief and not (is_cluttered or any(map(_is_long_shot, options))):
            self.pages[FIRST_PAGE] = Page(rows, None, lines(self._hints_of(options), *self._hints))
            return

        room = MOST_ROWS - 1 - len(self._top)
        urgent = [option for option in asides if not view.prompt or option in (WITHDRAW, LEAVE, *at_hand)]
        beneath = packed(self._buttons(urgent), 2)[: room - 1 if options else room]
        urgent = urgent[: sum(map(len, beneath))]
        laid = rows_of([self._claim(option) for option in options], room - len(beneath))
        keys = [[_option_button(sheet, option, is_shared=len(row) > 1) for option in row] for row in laid]
        first = [option for row in laid for option in row]
        more = button(f"⋯ {sheet.speaker.say('panel-more')}", call_of(sheet, _MORE))
        self.pages[FIRST_PAGE] = Page(
            [*self._top, *keys, *beneath, [more, *self._ways_out]],
            self._warnings([option for row in laid if len(row) > 1 for option in row]),
            lines(self._hints_of(first), *self._hints),
        )
        rest = [option for option in options if option.enabled and option not in first]
        aside = packed([*self._buttons([option for option in asides if option not in urgent]), *desk], 2)
        self._add_pages(
            _MORE, [*packed(self._buttons(rest), 2), *aside], self._reasons(closed), self._hints_of(rest)
        )

    def _claim(self, option: Option) -> Claim:
        prompt, tutorial = self._sheet.view.prompt, self._sheet.view.tutorial
        expected = [prompt and prompt.default, tutorial and tutorial.action]
        is_default = any(answer and answer.action == option.action for answer in expected)
        walks = any(param.kind == "path" for param in option.params)
        merit = is_default, walks, option.primary, option.odds is not None
        is_narrow = 2 * len(_option_button(self._sheet, option, is_shared=True).text) <= ROW_CHARACTERS
        is_wanted = option.enabled and not _is_long_shot(option)
        return Claim(option, merit if is_wanted else None, any(merit[:3]), is_narrow)

    def _add_pages(self, name: str, rows: list[Row], text: Markup, hints: Markup | None = None) -> None:
        sheet, say = self._sheet, self._sheet.speaker.say
        pages = in_pages(rows)
        names = [f"{name}.{number}" if number else name for number in range(len(pages))]
        back = button(f"‹ {say('panel-back')}", call_of(sheet, FIRST_PAGE))
        for page, own, following in zip(pages, names, [*names[1:], None], strict=True):
            on = button(f"{say('panel-more')} ›", call_of(sheet, following)) if following else None
            self.pages[own] = Page([*page, [back, on]], text, hints)

    def _buttons(self, options: list[Option]) -> list[Button]:
        return [_option_button(self._sheet, option) for option in options]

    def _hints_of(self, options: list[Option]) -> Markup:
        speaker = self._sheet.speaker
        told = ((option.label, option.hint) for option in options if option.enabled)
        return lines(*(joined(" — ", bold(speaker(label)), speaker(hint)) for label, hint in told if hint))

    def _warnings(self, options: list[Option]) -> Markup:
        speaker = self._sheet.speaker
        told = ((option.label, option.warning) for option in options)
        return lines(*(f"⚠️ {speaker(label)}: {speaker(warning)}" for label, warning in told if warning))

    def _reasons(self, closed: list[Option]) -> Markup:
        speaker = self._sheet.speaker
        labels: dict[str, list[str]] = {}
        for option in closed:
            labels.setdefault(speaker(option.reason) if option.reason else "", []).append(
                speaker(option.label)
            )
        return lines(*(joined(" — ", bold(f"✖ {', '.join(names)}"), why) for why, names in labels.items()))


def _is_long_shot(option: Option) -> bool:
    """A roll that could be added to the answer, but that the rules do not recommend."""
    return option.draft and option.odds is not None and not option.primary


def _untapped(prompt: Prompt, taps: list[Tap]) -> list[Option]:
    """What ends a turn of walking and acting comes last, whatever the prompt lists after it."""
    options = [option for option in prompt.options if not (option.keyless or is_given_by(taps, option))]
    ending = prompt.default.action if is_plain_turn(prompt) else None
    return sorted(options, key=lambda option: option.action == ending)


def is_plain_turn(prompt: Prompt) -> bool:
    """It is a budget to walk and act on."""
    return bool(prompt.budget) and any(
        param.kind == "path" for option in prompt.options for param in option.params
    )


def legend(sheet: Sheet) -> Markup | None:
    """What the signs and the figures on the buttons stand for."""
    prompt, speaker = sheet.view.prompt, sheet.speaker
    if prompt is None:
        return None
    senses: dict[str, set[str]] = {}
    for tap in slated(prompt):
        if tap.face:
            senses.setdefault(tap.face, set()).add(speaker(tap.word or tap.label))
    faces: dict[str, list[str]] = {}
    for sign, (sense, *others) in senses.items():
        if not others:
            faces.setdefault(sense, []).append(sign)
    signs = " · ".join(f"{'/'.join(own)}\N{NO-BREAK SPACE}{sense}" for sense, own in faces.items())
    budget, gauges = (
        budget_of(sheet),
        {name: gauge for unit in sheet.view.units for name, gauge in unit.gauges.items()},
    )
    also = dict.fromkeys(name for option in prompt.options for name in option.also_costs if name in gauges)
    paid = [speaker(gauge.label) for gauge in filter(None, [budget, *map(gauges.get, also)])]
    costs = speaker.say("panel-costs", gauges=" / ".join(paid)) if needs_legend(sheet) else None
    return lines(*(italic(line) for line in (signs, costs) if line))


def _option_button(sheet: Sheet, option: Option, is_shared: bool = False) -> Button:
    """One that shares its row has room only for the sign of its warning."""
    speaker = sheet.speaker
    label = priced(sheet, option) if option.enabled else f"✖ {priced(sheet, option)}"
    if option.warning and option.enabled:
        label += " ⚠️" if is_shared else f" ⚠️ {speaker(option.warning)}"
    if option in (standing := standing_answers(sheet.view)) and option.params:
        present = [
            value_label(sheet, param, param.default) for param in option.params if param.default is not None
        ]
        label = f"⚙️ {label}: {', '.join(present)}" if present and len(standing) == 1 else f"⚙️ {label}"
    stands_out = option.odds is not None or (sheet.view.prompt and not sheet.view.prompt.budget)
    style: Style = "primary" if option.enabled and option.primary and stands_out else None
    return button(label, call_of(sheet, handle(option.action)), style)
