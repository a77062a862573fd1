"""Carries out an action in a tournament, and first puts any question that it has."""

from bot.handlers.context import RequestContext
from bot.handlers.gm import replies
from bot.handlers.tournament_choice import tournament_sheet
from bot.post import Post, lines
from engine.battle.log import GM_PREFIX
from engine.protocol.prompt import Action
from engine.services.tournaments.repository import TournamentDocument
from engine.tournaments.questions import ASK, VOIDS, NeedsConsent

NEWCOMER = "newcomer"
"""In a kept action, the id of a person who was picked from a list or replied to."""

_LABELS = {
    "leave": "cup-option-withdraw",
    "cancel": "cup-option-cancel",
    "begin": "option-begin",
    "team_pass": "team-option-pass",
    "team_withdraw": "team-option-withdraw",
}
_OUTCOMES = {
    "leave": "cup-chat-left",
    "cancel": "cup-chat-cancelled",
    "begin": "team-chat-begun",
    "team_pass": "team-chat-done-pass",
    "team_withdraw": "team-chat-done-withdraw",
}


async def ask_or_act(context: RequestContext, tournament_doc: TournamentDocument, action: Action) -> None:
    services, player = context.services, context.player.number
    if await services.organising.has_done(tournament_doc, player, context.command_id):
        await context.notify(context.say("cup-chat-done-already"))
        return
    await tournament_sheet(context, tournament_doc)
    args = action.args | {ASK: True}
    newcomer = args.pop(NEWCOMER, None)
    try:
        asking = Action(action=action.action, args=args)
        after = await services.organising.act(tournament_doc.id, player, context.command_id, asking, newcomer)
    except NeedsConsent as doubt:
        await _ask(context, tournament_doc, action, doubt)
        return
    context.has_acted = True
    await _report(context, tournament_doc, after, action)


async def _ask(
    context: RequestContext, tournament_doc: TournamentDocument, action: Action, doubt: NeedsConsent
) -> None:
    label = _LABELS.get(action.action) or f"cup-command-{action.action.removeprefix(GM_PREFIX)}"
    if VOIDS in doubt.consent:
        label = "cup-chat-void-them"
    answer = Action(action=action.action, args=action.args | doubt.consent)
    await replies.ask_first(
        context, tournament_doc.id, context.speaker(doubt.reason), context.say(label), answer
    )


async def _report(
    context: RequestContext, before: TournamentDocument, after: TournamentDocument, action: Action
) -> None:
    sheet = await tournament_sheet(context, after)
    if outcome := _OUTCOMES.get(action.action):
        if not context.resumed:
            await context.notify(context.say(outcome))
            return
        told = [context.say(outcome)]
    else:
        told = [sheet.speaker(sheet.view.audit[-1])]
        parts = [*after.tournament.contestants, *after.tournament.officials]
        newcomers = [person for person in parts if not before.tournament.is_in(person)]
        for person in await context.services.players.all(newcomers):
            if not person.reachable:
                told.append(context.say("cup-chat-unreachable", name=person.name))
    post = Post.of(lines(sheet.title, *told))
    await (context.replace(post) if context.resumed else context.reply(post))
