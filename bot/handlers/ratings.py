"""/top and /me."""

from bot.buttons import Call, button, in_rows
from bot.handlers.context import Talk
from bot.handlers.lobby import named
from bot.handlers.room_choice import label
from bot.post import Post, bold, code, italic, joined, lines, paragraphs
from bot.tournaments.cards import MEDALS
from engine.protocol.refusal import Refusal
from engine.ratings.elo import Rating
from engine.services.people.groups import Group
from engine.services.people.ladders import Rung
from engine.services.rooms.room import CATALOGUES, Room

TOP = 20
RECENT = 5
LADDERS_SHOWN = 15
_VERDICT_MARKS = {"won": "🏆", "lost": "💀", "draw": "🤝"}


async def top(talk: Talk) -> None:
    assert talk.group is not None
    rulesets = {rules: catalogue.name for rules, catalogue in CATALOGUES.items()}
    ruleset = named(talk.call.args, rulesets) if talk.call.args else await _usual_ruleset(talk, talk.group)
    if ruleset is None:
        raise Refusal("chat-no-such-rules", rules=", ".join(rulesets))
    ranking = await talk.services.ladders.ranking(talk.group.id, ruleset)
    shown = ranking[:TOP] + [rung for rung in ranking[TOP:] if rung.player == talk.player.number]
    heading = joined(" ", "📊", bold(talk.say("rating-top", rules=rulesets[ruleset])))
    table = lines(*(_rung(talk, rung) for rung in shown))
    others = (
        button(talk.speaker(name), Call("top", args=it)) for it, name in rulesets.items() if it != ruleset
    )
    text = paragraphs(
        heading, table or talk.say("rating-nobody"), italic(talk.say("rating-legend")) if table else None
    )
    await talk.reply(Post.of(text, *in_rows(others, 3)))


async def me(talk: Talk) -> None:
    services, player, ladders = talk.services, talk.player.number, []
    for group_id, ruleset in (await services.ladders.of_player(player))[:LADDERS_SHOWN]:
        ranking = await services.ladders.ranking(group_id, ruleset)
        if rung := next((rung for rung in ranking if rung.player == player), None):
            where = joined(
                " · ", (await services.groups.get(group_id)).title, talk.speaker(CATALOGUES[ruleset].name)
            )
            place = talk.say("rating-place", place=rung.place, count=len(ranking))
            ladders.append(
                lines(
                    bold(where),
                    joined(" · ", code(str(rung.rating.shown)), place, _record(talk, rung.rating)),
                )
            )
    past = [(room, room.view_for(player).result) for room in await services.rooms.all_of(player)]
    fought = [(room, result.verdict) for room, result in past if result and result.verdict][:RECENT]
    rows = [[button(await _battle(talk, room, verdict), Call("status", room.id))] for room, verdict in fought]
    text = paragraphs(
        joined(" ", "📊", bold(talk.speaker.inline(talk.player.name))),
        paragraphs(*ladders) or talk.say("rating-none"),
        talk.say("rating-recent") if rows else None,
    )
    await talk.reply(Post.of(text, *rows))


async def _usual_ruleset(talk: Talk, group: Group) -> str:
    """The group's own choice, unless its ratings are all in other rulesets."""
    ladders = talk.services.ladders
    if group.ruleset and await ladders.ratings(group.id, group.ruleset):
        return group.ruleset
    return await ladders.most_played(group.id, sorted(CATALOGUES, key=lambda rules: rules != group.ruleset))


async def _battle(talk: Talk, room: Room, verdict: str) -> str:
    status, name = await talk.services.ladders.status_of(room), await label(talk, room)
    mark = "🚫" if status == "voided" else _VERDICT_MARKS[verdict]
    if status == "rated":
        return f"{mark} {name}"
    return f"{mark} {talk.say(f'rating-battle-{status}')} · {name}"


def _rung(talk: Talk, rung: Rung) -> str:
    name, rating = talk.speaker.inline(rung.name or talk.say("name-unknown")), rung.rating
    record = f"+{rating.wins} ={rating.draws} −{rating.losses}"
    return joined(" ", MEDALS.get(rung.place, f"{rung.place}."), bold(name), code(str(rating.shown)), record)


def _record(talk: Talk, rating: Rating) -> str:
    return talk.say("rating-record", wins=rating.wins, draws=rating.draws, losses=rating.losses)
