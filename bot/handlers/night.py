"""The command by which a player sets their time zone and their night."""

from bot.buttons import Call, Row, button, in_rows
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import rooms_here
from bot.post import Post, bold, italic, paragraphs
from engine.services.people.nights import LocalNight
from engine.timing.hours import OFF, read_span, read_zone
from engine.timing.nights import LONGEST_NIGHT_HOURS, NO_NIGHT, USUAL_NIGHTS


async def night(context: RequestContext) -> None:
    nights, player = context.services.nights, context.player
    if context.call.args:
        player = await nights.choose(player.number, *_hours_and_zone(context.call.args))
        for room in await rooms_here(context):
            if room.lobby.waits:
                await context.dependencies.sent_messages.refresh(room.id, player.number)
    chosen = await nights.of(player)
    text = paragraphs(
        bold(f"🌙 {context.speaker(chosen.summary)}"),
        context.say("night-about", most=LONGEST_NIGHT_HOURS),
        None if chosen.zone else context.say("night-until-zone"),
        italic(context.say("night-typing")),
    )
    post = Post.of(text, *_rows(context, chosen))
    await (context.replace(post) if context.call.args else context.reply(post))


def _hours_and_zone(typed: str) -> tuple[str | None, str | None]:
    """Either may come first, or be left out."""
    words = typed.replace(",", " ").split()
    for count in range(len(words), 0, -1):
        for hours, zone in ((words[:count], words[count:]), (words[-count:], words[:-count])):
            if read_span(" ".join(hours)) or " ".join(hours).lower() in OFF:
                return " ".join(hours), " ".join(zone) or None
    return (typed, None) if typed[0].isdigit() else (None, typed)


def _rows(context: RequestContext, chosen: LocalNight) -> list[Row]:
    offered = [(night, night.label, night.label) for night in USUAL_NIGHTS]
    offered.append((NO_NIGHT, context.say("night-none"), OFF[0]))
    hours = (
        button(label, Call("night", args=typed), "success" if night == chosen.night else None)
        for night, label, typed in offered
    )
    zones = {city: read_zone(city) or city for city in context.say("night-cities").split(", ")}
    cities = (
        button(city, Call("night", args=zone), "success" if zone == chosen.zone else None)
        for city, zone in zones.items()
    )
    return [*in_rows(cities, 3), *in_rows(hours, 3)]
