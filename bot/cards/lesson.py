"""What a lesson adds to a panel, and the list of lessons."""

from collections.abc import Mapping

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, button, in_rows
from bot.cards import Sheet, handle
from bot.cards.dice import face
from bot.cards.labels import cell_name, priced
from bot.cards.parts import title
from bot.post import Post, bold, lines
from bot.taps import mark_of
from engine.protocol.catalogue import Catalogue
from engine.protocol.prompt import Action, Prompt
from engine.protocol.view import Result
from locales.speaker import Speaker

LESSON = "lesson"
"""The command."""


def lesson_list(speaker: Speaker, catalogues: Mapping[str, Catalogue]) -> Post:
    keys = (button(speaker(rules.name), Call(LESSON, args=ruleset)) for ruleset, rules in catalogues.items())
    return Post.of(speaker.say("lesson-pick"), *in_rows(keys, 2))


def lesson_button(speaker: Speaker, ruleset: str, label: str = "lesson-offer") -> Button:
    return button(f"🎓 {speaker.say(label)}", Call(LESSON, args=ruleset))


def lesson_end(sheet: Sheet, result: Result) -> Post:
    speaker = sheet.speaker
    return Post.of(
        lines(bold(f"🎓 {speaker(sheet.view.headline)}"), title(sheet), speaker(result.text)),
        [button(speaker.say("practice-button"), sheet.call("rematch"), "success")],
        [
            lesson_button(speaker, sheet.view.ruleset, "app-lesson-again"),
            button(speaker.say("lesson-others"), Call(LESSON)),
        ],
        [button(speaker.say("export-button-record"), sheet.call("export", "record"))],
    )


def step_text(sheet: Sheet) -> Markup | None:
    words, tutorial = sheet.view.lesson, sheet.view.tutorial
    if not (words and tutorial):
        return None
    count = sheet.speaker.say("app-lesson-step", step=tutorial.step, steps=tutorial.steps)
    return lines(bold(f"🎓 {count}"), sheet.speaker(words))


def pointing(sheet: Sheet, rows: list[Row]) -> list[Row]:
    """Marks the button that takes the lesson's step. One that these rows lack is put above them."""
    tutorial, prompt = sheet.view.tutorial, sheet.view.prompt
    if not (tutorial and tutorial.action and prompt):
        return rows
    label, name = _key_for(sheet, prompt, tutorial.action)
    call = sheet.call("do", f"{sheet.view.seq} {name}")
    key = next((key for row in rows for key in row if key and key.callback_data == call.pack()), None)
    where = f" → {cell_name(sheet, tutorial.cell)}" if tutorial.cell else ""
    pointed = button(f"👉 {key.text if key else label}{where}", call, "success")
    return (
        [[pointed if other is key else other for other in row] for row in rows] if key else [[pointed], *rows]
    )


def _key_for(sheet: Sheet, prompt: Prompt, action: Action) -> tuple[str, str]:
    """Its label, and its name in a call. A slate's tap goes before its option's own button."""
    for row in (row for slate in prompt.slates for row in slate.rows):
        for tap in row.taps:
            if Action(tap.action, tap.args) == action:
                label = face(tap.die) if tap.die else sheet.speaker(tap.label)
                return f"{sheet.speaker(row.name)}: {label}", mark_of(tap)
    option = next(option for option in prompt.options if option.action == action.action)
    return priced(sheet, option), handle(option.action)
