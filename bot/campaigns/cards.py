"""A campaign's card in its group, a character's sheet, and the pages of the chronicle and the audit."""

from dataclasses import dataclass
from typing import Self

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, Style, button, in_rows, link
from bot.links import Links
from bot.post import MOST_TEXT, Post, bold, first_lines, italic, joined, length, lines, paragraphs, quote
from engine.campaigns.view import CampaignView, CharacterCard, DeedCard
from engine.protocol.scene import Gauge
from engine.services.campaigns.repository import ShownCampaign
from locales.speaker import Speaker

SCENES_A_PAGE = 8
ROOM_FOR_DEEDS = MOST_TEXT - 600
AUDIT, STORY = "audit", "story"

_MARKS = {"ready": "✅", "in_scene": "⚔️", "no_kit": "⏳", "fallen": "💀", "left": "🚪", "removed": "🚫"}


@dataclass(frozen=True)
class CampaignSheet:
    """A campaign's view, with a speaker to word it."""

    view: CampaignView
    speaker: Speaker
    links: Links

    @classmethod
    def of(cls, shown: ShownCampaign, language: str, links: Links) -> Self:
        return cls(shown.view, Speaker(language, *shown.cast), links)

    @property
    def title(self) -> Markup:
        return joined(" ", "📜", bold(self.speaker(self.view.title)))

    def button(self, key: str, command: str, args: str = "", style: Style = None) -> Button:
        return button(self.speaker.say(key), Call(command, self.view.id, args), style)


def campaign_card(sheet: CampaignSheet) -> Post:
    view, say = sheet.view, sheet.speaker.say
    party = [who for who in view.characters if who.condition not in ("left", "removed")]
    is_between = not view.chapters or view.chapters[-1].stage == "over"
    last = next((deed for deed in reversed(view.deeds) if deed.kind == "scene"), None)
    heading = lines(
        sheet.title, f"⚖️ {say('gm-chat-card', gm=view.gm)}" if view.gm else None, sheet.speaker(view.headline)
    )
    text = paragraphs(
        heading, lines(*(_member(sheet, who) for who in party)) or italic(say("campaign-chat-empty"))
    )
    if last and is_between:
        told = deed_lines(sheet, last, MOST_TEXT - 100 - length(text))
        text = paragraphs(text, quote([told], folded=len(last.changes) > 4))
    chronicle = sheet.button("campaign-button-chronicle", "chronicle")
    if not view.active:
        return Post.of(text, [chronicle])
    return Post.of(
        text,
        [sheet.button("option-join", "join", style="success"), sheet.button("option-leave", "leave")],
        [link(say("campaign-button-character"), sheet.links.shown(view.id)), chronicle],
        [sheet.button("campaign-button-scene", "scene", style="primary") if is_between else None],
    )


def character_text(sheet: CampaignSheet, who: CharacterCard) -> Markup:
    speaker, say = sheet.speaker, sheet.speaker.say
    goal = f"/{who.next_level_at}" if who.next_level_at else ""
    gear = (
        joined(
            " ",
            "▸" if thing.in_hand else "•",
            speaker(thing.name),
            f"×{thing.count}" if thing.count > 1 else None,
        )
        for thing in who.gear
    )
    about = lines(
        joined(" · ", bold(speaker.inline(who.name)), speaker(who.kit) if who.kit else None),
        f"{say('campaign-level')} {who.level} · {say('campaign-experience')} {who.experience}{goal}",
        *(_gauge(sheet, gauge) for gauge in who.gauges.values()),
        italic(speaker(who.remark)) if who.remark else None,
    )
    return paragraphs(lines(sheet.title, about), lines(*gear), quote([who.notes or ""]))


def deed_lines(sheet: CampaignSheet, deed: DeedCard, most: int = ROOM_FOR_DEEDS) -> Markup:
    reason = italic(f"// {sheet.speaker.inline(deed.reason)}") if deed.reason else None
    heading = joined(" ", bold(sheet.speaker(deed.what)), reason)
    return first_lines([heading, *map(sheet.speaker, deed.changes)], most)


def chronicle_page(sheet: CampaignSheet, page: int | None) -> Post:
    """Pages count from the beginning, and None is the last."""
    view, speaker = sheet.view, sheet.speaker
    pages = [
        view.chapters[at : at + SCENES_A_PAGE] for at in range(0, len(view.chapters) or 1, SCENES_A_PAGE)
    ]
    page = len(pages) - 1 if page is None else min(page, len(pages) - 1)
    scenes, replays = [], []
    for number, chapter in enumerate(pages[page], page * SCENES_A_PAGE + 1):
        party = ", ".join(map(speaker.inline, chapter.party))
        scenes.append(lines(joined(" — ", bold(speaker(chapter.title)), speaker(chapter.state)), party))
        replays.append(link(f"▶ {number}", sheet.links.from_group(chapter.room)))
    text = paragraphs(sheet.title, paragraphs(*scenes) or speaker.say("campaign-chat-no-scenes"))
    others = [
        sheet.button("campaign-button-story", "chronicle", STORY),
        sheet.button("campaign-button-audit", "chronicle", AUDIT),
    ]
    return Post.of(text, *in_rows(replays, 4), _turns(sheet, "", page, len(pages)), others)


def audit_page(sheet: CampaignSheet, page: int | None) -> Post:
    pages: list[list[Markup]] = [[]]
    room = ROOM_FOR_DEEDS
    for told in (deed_lines(sheet, deed) for deed in sheet.view.deeds):
        if pages[-1] and length(told) > room:
            pages.append([])
            room = ROOM_FOR_DEEDS
        pages[-1].append(told)
        room -= length(told) + 2
    page = len(pages) - 1 if page is None else min(page, len(pages) - 1)
    entries = paragraphs(*pages[page]) or sheet.speaker.say("campaign-chat-no-deeds")
    return Post.of(paragraphs(sheet.title, entries), _turns(sheet, AUDIT, page, len(pages)))


def _turns(sheet: CampaignSheet, what: str, page: int, pages: int) -> Row:
    return [
        button(arrow, Call("chronicle", sheet.view.id, f"{what} {to}".strip()))
        for arrow, to in (("◀", page - 1), ("▶", page + 1))
        if 0 <= to < pages
    ]


def _member(sheet: CampaignSheet, who: CharacterCard) -> Markup:
    speaker = sheet.speaker
    player = f"({speaker.inline(who.player)})" if who.player else None
    gauges = (gauge for gauge in who.gauges.values() if gauge.value)
    figures = [f"{speaker.say('campaign-level')} {who.level}", *(_gauge(sheet, gauge) for gauge in gauges)]
    if who.remark and who.condition != "in_scene":
        figures = [speaker(who.remark)]
    return joined(
        " ", _MARKS[who.condition], bold(speaker.inline(who.name)), player, "—", " · ".join(figures)
    )


def _gauge(sheet: CampaignSheet, gauge: Gauge) -> str:
    return f"{sheet.speaker(gauge.label)} {gauge.value}/{gauge.max}"
