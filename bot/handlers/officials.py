"""/gm for a tournament's organiser and judges. Nothing in it is secret, so it all works in the group too."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from bot import names
from bot.buttons import Call, app_button, button
from bot.delivery.card_jobs import LOBBY, PANEL
from bot.gm import cards
from bot.gm.arguments import read_arguments
from bot.gm.command_names import split_command
from bot.gm.typed_command import TypedCommand
from bot.handlers import tournaments
from bot.handlers.context import RequestContext
from bot.handlers.gm import carrying_out, dispatch, replies
from bot.handlers.room_choice import rooms_here
from bot.handlers.tournament_choice import tournament_meant, tournaments_here, which_tournament
from bot.handlers.tournament_questions import NEWCOMER, ask_or_act
from bot.post import Post, bold, lines, paragraphs
from bot.tournaments.cards import audit_card
from bot.tournaments.naming import Entrants
from bot.tournaments.sheet import TournamentSheet
from engine.lobby.settings import SETTING_PREFIX
from engine.protocol.codec import from_json, to_json
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.services.tournaments.repository import TournamentDocument, is_tournament_id
from engine.tournaments.corrections import AlreadySo
from engine.tournaments.officials import mark_of
from engine.tournaments.questions import MARK
from engine.tournaments.takeover import TAKE

SETTINGS = ("maps", "hours", "start")
SEASON_WORDS = ("date", "reschedule")
TEAM_WORDS = ("expel", "captain", "rename")
OWN_WORDS = ("result", "replay", "extend", "disqualify", "judge", "match", "cancel", *SETTINGS, *TEAM_WORDS)
SHARED_WORDS = ("", "pause", "resume", "replace", "log")
"""A battle's GM has these too."""


MOST_READINGS = 8


async def gm_or_official(context: RequestContext) -> None:
    typed = context.typed = await _typed(context)
    word, rest = split_command(typed.text)
    player = context.player.number

    def officiates(tournament_doc: TournamentDocument) -> bool:
        return player in tournament_doc.tournament.officials

    if word == "take":
        await _take(context)
        return
    tournament_doc = None
    if word in SEASON_WORDS:
        tournament_doc = await which_tournament(
            context, lambda document: officiates(document) and document.tournament.plan.is_season
        )
    elif word in OWN_WORDS or is_tournament_id(context.call.room):
        tournament_doc = await which_tournament(context, officiates)
    elif word in SHARED_WORDS:
        tournament_doc = await tournament_meant(context, officiates, lambda room: room.lobby.gm == player)
        if tournament_doc is None and not context.call.room and not await rooms_here(context):
            tournament_doc = next(filter(officiates, await tournaments_here(context)), None)
    if tournament_doc is None or not (word or officiates(tournament_doc)):
        await dispatch.gm(context)
    elif not officiates(tournament_doc):
        raise Forbidden("cup-refusal-not-official")
    elif tournament_doc.tournament.status == "cancelled" and word != "log":
        raise Refusal("cup-refusal-cancelled")
    else:
        await _officiate(context, tournament_doc, word, replace(typed, text=rest))


async def confirmed(context: RequestContext) -> None:
    if not is_tournament_id(context.call.room):
        await dispatch.confirmed(context)
        return
    await _carry_out(context, await which_tournament(context), carrying_out.kept_action(context), None)


async def _typed(context: RequestContext) -> TypedCommand:
    if context.resumed:
        with suppress(ValueError):
            kept = from_json(context.call.args, TypedCommand)
            context.call = context.call._replace(args=kept.text)
            return kept
    picked = {
        text: (await context.meet(user)).number for text, user in context.mentions.items() if not user.is_bot
    }
    replied = (await context.meet(context.replied_to)).number if context.replied_to else None
    return TypedCommand(text=context.call.args, picked=picked, replied=replied)


async def _take(context: RequestContext) -> None:
    player = context.player.number
    open_to_them = [
        tournament_doc.id
        for tournament_doc in await tournaments_here(context)
        if tournament_doc.tournament.active
        and not tournament_doc.tournament.is_organiser(player)
        and await context.services.access.is_admin(tournament_doc.venue.group, player)
    ]
    tournament_doc = await tournament_meant(
        context,
        lambda tournament_doc: tournament_doc.id in open_to_them,
        lambda room: room.lobby.gm != player and not room.lobby.match,
    )
    await (
        ask_or_act(context, tournament_doc, Action(action=TAKE.action))
        if tournament_doc
        else dispatch.gm(context)
    )


async def _officiate(
    context: RequestContext, tournament_doc: TournamentDocument, word: str, rest: TypedCommand
) -> None:
    shown = await context.services.tournaments.show(tournament_doc, context.player.number)
    sheet = TournamentSheet.of(shown, context.player.language, context.dependencies.links)
    context.speaker, options = sheet.speaker, {cards.name_of(option): option for option in sheet.view.desk}
    if (page := cards.page_asked(context.call.args)) is not None:
        await context.replace(_commands_card(context, sheet, page))
    elif not word:
        await context.reply(_commands_card(context, sheet))
    elif word == "log":
        await context.reply(audit_card(sheet))
    elif word == "cancel":
        await tournaments.cancel(context, tournament_doc)
    elif word == "match":
        await _preside(context, tournament_doc, rest.text)
    elif word in SEASON_WORDS and sheet.view.season is None:
        raise Refusal("season-chat-not-a-season")
    elif word in TEAM_WORDS and sheet.view.teams is None:
        raise Refusal("team-refusal-no-teams")
    elif word in _settings(sheet):
        await _set(context, tournament_doc, word, rest.text)
    elif option := options.get(word):
        await _command(context, tournament_doc, sheet, option, rest)
    elif word in ("pause", "resume"):
        raise Refusal("cup-chat-paused" if word == "pause" else "cup-chat-not-paused")
    else:
        raise Refusal("gm-chat-unknown", word=word[:40])


async def _command(
    context: RequestContext,
    tournament_doc: TournamentDocument,
    sheet: TournamentSheet,
    option: Option,
    typed: TypedCommand,
) -> None:
    tournament, params, given = tournament_doc.tournament, {param.name: param for param in option.params}, {}
    whom = next((param for param in option.params if param.kind == "choice"), None)
    if whom:
        params[whom.name] = replace(whom, people=True)
    if "to" in params:
        typed, newcomer = typed.split_newcomer(tournament.contestants if whom else None)
        if newcomer:
            given = {"to": "@", NEWCOMER: newcomer}
            del params["to"]
    entered = await context.services.players.all(tournament.contestants)
    entrants = (
        Entrants.named_by(whom, tournament, sheet.speaker, entered, typed)
        if whom
        else Entrants({}, {}, entered, typed)
    )

    def read(meant: str | None = None) -> Action:
        entrants.meant = meant
        action = read_arguments(typed.text, replace(option, params=[*params.values()]), entrants)
        return Action(action=action.action, args=action.args | given | {MARK: mark_of(tournament, action)})

    try:
        if option.reason:
            raise Refusal(option.reason.key, **option.reason.args)
        readings = _readings(entrants, read)
    except Refusal as refusal:
        reason = (
            None if context.tap and not typed.text and option.enabled else context.speaker(refusal.reason)
        )
        await context.reply(replies.with_usage(context, reason, option))
        return
    if None in readings:
        await _carry_out(context, tournament_doc, readings[None], option)
    else:
        await _ask_who(context, sheet, readings, entrants)


def _readings(entrants: Entrants, read: Callable[[str | None], Action]) -> dict[str | None, Action]:
    """The command for each value that a name in it could mean, or under None if it has one reading."""
    try:
        action = read(None)
    except Refusal:
        if not 1 < len(entrants.readings) <= MOST_READINGS:
            raise
    else:
        # A word that names both an entrant and a draw is read as the draw, without a refusal.
        if action.args.get("winner") not in entrants.readings:
            return {None: action}
    return {value: read(value) for value in entrants.readings}


async def _ask_who(
    context: RequestContext, sheet: TournamentSheet, readings: dict[str | None, Action], entrants: Entrants
) -> None:
    stand_ins = await context.keep([to_json(action).decode() for action in readings.values()])
    named = {
        value: context.say("cup-chat-seeded", name=name, seed=int(value) + 1) if entrants.are_seeds else name
        for value, name in entrants.names.items()
    }
    labels = [named.get(value or "") or context.say("cup-result-draw") for value in readings]
    rows = [
        [button(label, Call("gm_sure", sheet.view.id, stand_in))]
        for label, stand_in in zip(labels, stand_ins, strict=True)
    ]
    question = lines(sheet.title, bold(f"/gm {context.call.args}"), context.say("cup-chat-whom"))
    await context.ask(Post.of(question, *rows, [context.never_mind()]))


async def _carry_out(
    context: RequestContext, tournament_doc: TournamentDocument, action: Action, option: Option | None
) -> None:
    try:
        await ask_or_act(context, tournament_doc, action)
    except Stale as refusal:
        await context.replace(Post.of(context.speaker(refusal.reason)))
    except Refusal as refusal:
        usage = None if isinstance(refusal, AlreadySo | Forbidden) else option
        await context.reply(replies.with_usage(context, context.speaker(refusal.reason), usage))


async def _preside(context: RequestContext, tournament_doc: TournamentDocument, rest: str) -> None:
    if not (numbers := re.fullmatch(r"([0-9]{1,4})(?: +([1-9]))?", rest)):
        await context.reply(Post.of(cards.usage(context.speaker, context.say("cup-chat-usage-match"))))
        return
    room = await context.services.organising.preside(
        tournament_doc,
        context.player.number,
        context.command_id,
        int(numbers[1]),
        int(numbers[2] or 0) or None,
    )
    context.has_acted = True
    await context.dependencies.sent_messages.repost(
        room.id, context.player.number, PANEL if room.has_begun else LOBBY
    )
    await replies.point_to_private(context, room, "gm-chat-taken")


async def _set(context: RequestContext, tournament_doc: TournamentDocument, name: str, value: str) -> None:
    if not value:
        await context.reply(Post.of(cards.usage(context.speaker, context.say(f"cup-chat-usage-{name}"))))
        return
    if name == "date":
        value = re.sub(r"^1 +", "", value)  # As it is typed once the season has begun.
    if name == "maps":
        value = ",".join(_maps(context, tournament_doc.tournament.plan.ruleset, value))
    await tournaments.act(
        context, tournament_doc, Action(action=SETTING_PREFIX + name, args={"value": value})
    )
    await context.notify(context.say("gm-chat-done"))


def _settings(sheet: TournamentSheet) -> tuple[str, ...]:
    """Until a season begins, only its first round has a date, and that is one of its settings."""
    return (*SETTINGS, "date") if sheet.view.season and sheet.view.status == "open" else SETTINGS


def _maps(context: RequestContext, ruleset: str, typed: str) -> Iterator[str]:
    maps, words = names.maps(ruleset), typed.replace(",", " ").split()
    while words:
        if (found := maps.take(words, ends=False)) is None:
            raise Refusal("cup-refusal-bad-maps", maps=maps.listed(context.speaker))
        yield found


def _commands_card(context: RequestContext, sheet: TournamentSheet, page: int = 0) -> Post:
    view, speaker = sheet.view, sheet.speaker
    others = [*(_settings(sheet) if view.status == "open" else ("match",)), "log", "cancel"]
    own = [
        cards.Described(name, context.say(f"cup-chat-command-{name}"), context.say(f"cup-chat-usage-{name}"))
        for name in others
    ]
    offered = cards.described((option for option in view.desk if option.enabled), speaker)
    listing, buttons = cards.listed(view.id, [*offered, *own])
    text = paragraphs(lines(sheet.title, bold(context.say("cup-chat-commands"))), listing)
    desk = None if context.group else app_button(context.say("gm-chat-desk"), sheet.links.mini_app(view.id))
    return Post.of(text, *cards.keyboard(speaker, view.id, buttons, page, desk))
