"""A group's settings, which its admins change on one card."""

from typing import NamedTuple

from bot import names
from bot.buttons import Call, Row, button, in_rows
from bot.handlers.context import RequestContext
from bot.post import Post, bold, italic, joined, lines, paragraphs
from engine.lobby.settings import pace_name
from engine.protocol.refusal import Forbidden, Refusal
from engine.services.people.groups import Group
from engine.services.rooms.room import CATALOGUES
from engine.timing.hours import read_zone
from engine.timing.paces import PACES
from locales import LANGUAGES
from locales.speaker import Speaker


class GroupSetting(NamedTuple):
    field: str
    label: str
    values: dict[object, str]
    """What the field may hold, each with its label. The first is what None means."""

    def shown(self, group: Group) -> str:
        return self.values.get(getattr(group, self.field), next(iter(self.values.values())))


async def settings(context: RequestContext) -> None:
    group = context.group
    if group is None or not await context.dependencies.telegram_membership.is_admin(
        group.telegram_id, context.player.number
    ):
        raise Forbidden("chat-admins-only")
    word, _, place = context.call.args.partition(" ")
    if names.means(word, "zone"):
        if (zone := read_zone(place)) is None:
            raise Refusal("group-refusal-bad-zone")
        group = await context.services.organising.set_zone(group.id, zone)
    known = {setting.field: setting for setting in _settings(context.speaker)}
    field, chose, value = context.call.args.partition("=") if context.tap else ("", "", "")
    setting = known.get(field)
    if setting and chose:
        for chosen in (choice for choice in setting.values if str(choice) == value):
            group = await context.services.groups.update(group.id, **{field: chosen})
        setting = None
    rows = (
        _choices(context, setting, group)
        if setting
        else [[button(f"{each.label} ›", _call(each.field))] for each in known.values()]
    )
    text = paragraphs(
        bold(context.say("group-settings-title")),
        lines(
            *(joined(": ", each.label, bold(each.shown(group))) for each in known.values()),
            joined(": ", context.say("group-setting-zone"), bold(group.zone)),
        ),
        italic(context.say("group-settings-hint")),
    )
    post = Post.of(text, *rows)
    await (context.replace(post) if context.call.args else context.reply(post))


def _settings(speaker: Speaker) -> list[GroupSetting]:
    say = speaker.say
    languages: dict[object, str] = {None: say("group-language-auto")}
    languages |= {code: Speaker(code).say("language-name") for code in LANGUAGES}
    openers: dict[object, str] = {False: say("group-openers-anyone"), True: say("group-openers-admins")}
    return [
        GroupSetting("language", say("group-setting-language"), languages),
        GroupSetting(
            "ruleset", say("setting-rules"), {ruleset: speaker(c.name) for ruleset, c in CATALOGUES.items()}
        ),
        GroupSetting("pace", say("setting-pace"), {pace: speaker(pace_name(pace)) for pace in PACES}),
        GroupSetting("admins_open", say("group-setting-openers"), openers),
    ]


def _choices(context: RequestContext, setting: GroupSetting, group: Group) -> list[Row]:
    buttons = (
        button(label, _call(f"{setting.field}={value}"), "success" if label == setting.shown(group) else None)
        for value, label in setting.values.items()
    )
    return [*in_rows(buttons, 2), [button(f"‹ {context.say('button-back')}", _call("all"))]]


def _call(args: str) -> Call:
    return Call("settings", args=args)
