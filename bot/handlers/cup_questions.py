"""Carries out an action in a tournament, and first puts any question that it has."""

from bot.handlers import gm
from bot.handlers.context import Talk
from bot.handlers.tournament_choice import cup_sheet
from bot.post import Post, lines
from engine.battle.log import GM_PREFIX
from engine.protocol.prompt import Action
from engine.services.tournaments.repository import Cup
from engine.tournaments.questions import ASK, VOIDS, NeedsConsent

NEWCOMER = "newcomer"
"""In a kept action, the id of a person who was picked from a list or replied to."""

_LABELS = {"leave": "cup-option-withdraw", "cancel": "cup-option-cancel"}
_OUTCOMES = {"leave": "cup-chat-left", "cancel": "cup-chat-cancelled"}


async def ask_or_act(talk: Talk, cup: Cup, action: Action) -> None:
    services, player = talk.services, talk.player.number
    if await services.organising.has_done(cup, player, talk.command_id):
        await talk.notify(talk.say("cup-chat-done-already"))
        return
    await cup_sheet(talk, cup)
    args = action.args | {ASK: True}
    newcomer = args.pop(NEWCOMER, None)
    try:
        asking = Action(action=action.action, args=args)
        after = await services.organising.act(cup.id, player, talk.command_id, asking, newcomer)
    except NeedsConsent as doubt:
        await _ask(talk, cup, action, doubt)
        return
    talk.has_acted = True
    await _report(talk, cup, after, action)


async def _ask(talk: Talk, cup: Cup, action: Action, doubt: NeedsConsent) -> None:
    label = _LABELS.get(action.action) or f"cup-command-{action.action.removeprefix(GM_PREFIX)}"
    if VOIDS in doubt.consent:
        label = "cup-chat-void-them"
    answer = Action(action=action.action, args=action.args | doubt.consent)
    await gm.ask_first(talk, cup.id, talk.speaker(doubt.reason), talk.say(label), answer)


async def _report(talk: Talk, before: Cup, after: Cup, action: Action) -> None:
    sheet = await cup_sheet(talk, after)
    if outcome := _OUTCOMES.get(action.action):
        if not talk.resumed:
            await talk.notify(talk.say(outcome))
            return
        told = [talk.say(outcome)]
    else:
        told = [sheet.speaker(sheet.view.audit[-1])]
        parts = [*after.tournament.players, *after.tournament.officials]
        newcomers = [person for person in parts if not before.tournament.is_in(person)]
        for person in await talk.services.players.all(newcomers):
            if not person.reachable:
                told.append(talk.say("cup-chat-unreachable", name=person.name))
    post = Post.of(lines(sheet.title, *told))
    await (talk.replace(post) if talk.resumed else talk.reply(post))
