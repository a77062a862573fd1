"""/top and /me."""

from bot import names
from bot.buttons import Call, button, in_rows
from bot.cards.profile import VERDICT_MARKS
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import label
from bot.post import Post, bold, code, italic, joined, lines, paragraphs
from bot.tournaments.cards import MEDALS
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName
from engine.ratings.elo import Rating
from engine.services.people.groups import Group
from engine.services.people.ladders import STRANGERS, Rung
from engine.services.rooms.room import CATALOGUES, Room
from locales.speaker import Speaker

TOP = 20
RECENT = 5
LADDERS_SHOWN = 15


async def top(context: RequestContext) -> None:
    """In private, the ladder of the battles that /play finds."""
    group_id = context.group.id if context.group else STRANGERS
    rulesets = {rules: catalogue.name for rules, catalogue in CATALOGUES.items()}
    ruleset = (
        names.rulesets().find(context.call.args)
        if context.call.args
        else await _usual_ruleset(context, context.group)
    )
    if ruleset is None:
        raise Refusal("chat-no-such-rules", rules=names.rulesets().listed(context.speaker))
    ranking = await context.services.ladders.ranking(group_id, ruleset, TOP, context.player.number)
    title = context.say("rating-top" if context.group else "queue-top", rules=rulesets[ruleset])
    heading = joined(" ", "📊", bold(title))
    # In the order of arrival, so that the number which tells namesakes apart does not move with their places.
    people = {rung.player: rung.name for rung in sorted(ranking, key=lambda rung: rung.arrival)}
    speaker = Speaker(context.speaker.language, people=people)
    table = lines(*(_rung(speaker, rung) for rung in ranking))
    others = (
        button(context.speaker(name), Call("top", args=rules))
        for rules, name in rulesets.items()
        if rules != ruleset
    )
    text = paragraphs(
        heading,
        table or context.say("rating-nobody" if context.group else "queue-top-nobody"),
        italic(context.say("rating-legend")) if table else None,
    )
    await context.reply(Post.of(text, *in_rows(others, 3)))


async def me(context: RequestContext) -> None:
    services, player, ladders = context.services, context.player.number, []
    for group_id, ruleset in (await services.ladders.of_player(player))[:LADDERS_SHOWN]:
        for rung in await services.ladders.ranking(group_id, ruleset, 0, player):
            is_group = group_id != STRANGERS
            title = (await services.groups.get(group_id)).title if is_group else context.say("queue-ladder")
            where = joined(" · ", title, context.speaker(CATALOGUES[ruleset].name))
            count = len(await services.ladders.ratings(group_id, ruleset))
            place = context.say("rating-place", place=rung.place, count=count)
            ladders.append(
                lines(
                    bold(where),
                    joined(" · ", code(str(rung.rating.shown)), place, _record(context, rung.rating)),
                )
            )
    past = [(room, room.view_for(player).result) for room in await services.rooms.all_of(player)]
    fought = [(room, result.verdict) for room, result in past if result and result.verdict][:RECENT]
    rows = [
        [button(await _battle(context, room, verdict), Call("status", room.id))] for room, verdict in fought
    ]
    text = paragraphs(
        joined(" ", "📊", bold(context.speaker.inline(context.player.name))),
        paragraphs(*ladders) or context.say("rating-none"),
        context.say("rating-recent") if rows else None,
    )
    whole = button(f"👤 {context.say('app-open-profile')}", Call("profile"), "primary")
    await context.reply(Post.of(text, *rows, [whole]))


async def _usual_ruleset(context: RequestContext, group: Group | None) -> str:
    """The group's own choice, unless its ratings are all in other rulesets."""
    if group is None:
        return (await context.services.searching.wish_of(context.player.number)).ruleset
    ladders = context.services.ladders
    if group.ruleset and await ladders.ratings(group.id, group.ruleset):
        return group.ruleset
    return await ladders.most_played(group.id, sorted(CATALOGUES, key=lambda rules: rules != group.ruleset))


async def _battle(context: RequestContext, room: Room, verdict: str) -> str:
    status, name = await context.services.ladders.status_of(room), await label(context, room)
    mark = "🚫" if status == "voided" else VERDICT_MARKS[verdict]
    if status == "rated":
        return f"{mark} {name}"
    return f"{mark} {context.say(f'rating-battle-{status}')} · {name}"


def _rung(speaker: Speaker, rung: Rung) -> str:
    name, rating = speaker.inline(PersonName(rung.player)), rung.rating
    record = f"+{rating.wins} ={rating.draws} −{rating.losses}"
    return joined(" ", MEDALS.get(rung.place, f"{rung.place}."), bold(name), code(str(rating.shown)), record)


def _record(context: RequestContext, rating: Rating) -> str:
    return context.say("rating-record", wins=rating.wins, draws=rating.draws, losses=rating.losses)
