"""/live: a tournament's running battles as they stand, each with a way to watch it."""

from bot.buttons import Call, app_button, button, in_rows, link
from bot.handlers.context import RequestContext
from bot.handlers.tournament_choice import which_tournament
from bot.post import Post, bold, joined, lines, paragraphs
from engine.protocol.text import Series
from engine.services.rooms.room import CATALOGUES
from engine.services.tournaments.live_view import LiveBattle, LiveSide
from engine.tournaments import naming
from locales.speaker import Speaker

PAGE = 8


async def live(context: RequestContext) -> None:
    """A button's argument is the number of the first battle to show, from 0."""
    tournament_doc = await which_tournament(context)
    battles, cast = await context.services.live_matches.recent(tournament_doc.id)
    speaker, links = Speaker(context.speaker.language, *cast), context.dependencies.links
    asked = context.call.args if context.tap else ""
    first = int(asked) if asked.isdecimal() and int(asked) < len(battles) else 0
    shown = battles[first : first + PAGE]
    text = paragraphs(
        bold(speaker(naming.title(tournament_doc.tournament, CATALOGUES))),
        speaker.say(
            "app-tournament-running" if battles else "app-tournament-running-none", count=len(battles)
        ),
        *(_battle(speaker, number, battle) for number, battle in enumerate(shown, first + 1)),
    )
    ways = []
    for number, battle in enumerate(shown, first + 1):
        label = f"👁 {number}"
        in_private = app_button(label, links.mini_app(battle.id), None) if context.group is None else None
        ways.append(in_private or link(label, links.from_group(battle.id)))
    turns = [button(speaker.say("live-refresh"), Call("live", tournament_doc.id, str(first)))]
    if len(battles) > PAGE:
        turns.append(button(speaker.say("live-more"), Call("live", tournament_doc.id, str(first + PAGE))))
    post = Post.of(text, *in_rows(ways, 4), turns)
    await (context.replace(post) if asked else context.reply(post))


def _battle(speaker: Speaker, number: int, battle: LiveBattle) -> str:
    if battle.status == "running" and battle.round is not None:
        progress = speaker.say("app-tournament-running-round", round=battle.round)
    else:
        progress = speaker.say(f"app-tournament-running-{battle.status}")
    heading = joined(
        " · ",
        bold(f"{number}. {speaker.say('app-tournament-match', match=battle.match)}"),
        progress,
        speaker.say("app-tournament-running-watching", count=battle.watching),
    )
    return lines(heading, *(_side(speaker, side) for side in battle.sides))


def _side(speaker: Speaker, side: LiveSide) -> str:
    name = joined(
        " ", speaker.inline(side.name), f"({speaker(Series(side.players))})" if side.players else None
    )
    if (score := side.score) is None:
        return name
    figures = {"points": score.points, "dealt": score.dealt, "fallen": score.fallen or None}
    named = (
        f"{speaker.say(f'app-tournament-running-{kind}')} {figure}"
        for kind, figure in figures.items()
        if figure is not None
    )
    return joined(" — ", name, joined(", ", *named))
