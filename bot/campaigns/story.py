"""A campaign's scenes and what came between them, as one post for a forum."""

from contextlib import suppress

from bot.exports.bbcode import journal_post, listed, one_line, tag
from bot.post import MOST_TEXT, Post, bold, first_lines, lines, paragraphs, preformatted
from engine.campaigns.view import CampaignView, CharacterCard, DeedCard
from engine.protocol.refusal import Missing
from engine.services import Services
from locales.speaker import Speaker


async def story_post(services: Services, campaign_id: str, language: str) -> Post:
    shown = await services.campaigns.show(await services.campaigns.get(campaign_id), None)
    view, speaker = shown.view, Speaker(language, *shown.cast)
    sections = [_heading(view, speaker), *_deeds(view, speaker, 0)]
    for number, chapter in enumerate((chapter for chapter in view.chapters if chapter.stage == "over"), 1):
        sections += [await _scene(services, chapter.room, language), *_deeds(view, speaker, number)]
    story = "\n\n".join(filter(None, sections))
    caption = lines(bold(speaker(view.title)), speaker.say("campaign-chat-story"))
    beginning = preformatted(first_lines(story.split("\n"), MOST_TEXT - 400))
    fallback = Post.of(paragraphs(beginning, speaker.say("export-no-files")))
    # Without the mark, some viewers take Russian for another encoding.
    return Post.of(caption).with_file(f"fogarena-{campaign_id}.txt", story.encode("utf-8-sig"), fallback)


async def _scene(services: Services, room_id: str, language: str) -> str:
    """Nothing for one that a restored copy of the store lacks."""
    with suppress(Missing):
        room = await services.rooms.get(room_id)
        shown = await services.rooms.show(room, None)
        if result := shown.view.result:
            speaker = Speaker(language, *shown.cast)
            return await services.archive.with_pack(room, journal_post, shown.view, result, speaker)
    return ""


def _heading(view: CampaignView, speaker: Speaker) -> str:
    def introduced(who: CharacterCard) -> str:
        about = [speaker(who.kit) if who.kit else "", f"{speaker.say('campaign-level')} {who.level}"]
        player = f" ({one_line(speaker.inline(who.player))})" if who.player else ""
        name = tag("b", one_line(speaker.inline(who.name)))
        return f"{name}{player} — {one_line(' · '.join(filter(None, about)))}"

    gm = one_line(speaker.say("gm-chat-card", gm=view.gm)) if view.gm else ""
    cast = listed(introduced(who) for who in view.characters if who.kit)
    return "\n".join(filter(None, [tag("b", one_line(speaker(view.title))), gm, cast]))


def _deeds(view: CampaignView, speaker: Speaker, after_scenes: int) -> list[str]:
    def told(deed: DeedCard) -> str:
        heading = one_line(" // ".join(filter(None, [speaker(deed.what), deed.reason])))
        return f"{tag('i', heading)}\n{listed(one_line(speaker(change)) for change in deed.changes)}".strip()

    return [told(deed) for deed in view.deeds if deed.after_scenes == after_scenes]
