"""/gm for a tournament's organiser and judges. Nothing in it is secret, so it all works in the group too."""

from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from bot.buttons import Call, app_button, button, in_rows
from bot.delivery.card_jobs import LOBBY, PANEL
from bot.gm import cards
from bot.gm.arguments import read_arguments
from bot.handlers import gm, tournaments
from bot.handlers.context import Talk
from bot.handlers.cup_questions import NEWCOMER, ask_or_act
from bot.handlers.lobby import named
from bot.handlers.room_choice import rooms_here
from bot.handlers.tournament_choice import cup_meant, cups_here, which_cup
from bot.post import Post, bold, code, joined, lines, paragraphs
from bot.tournaments.cards import CupSheet, audit_card
from bot.tournaments.naming import Entrants, TypedCommand
from engine.lobby.settings import SETTING_PREFIX
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Forbidden, Refusal, Stale
from engine.services.rooms.room import CATALOGUES
from engine.services.tournaments.repository import Cup, is_cup_id
from engine.tournaments.corrections import AlreadySo
from engine.tournaments.officials import mark_of
from engine.tournaments.questions import MARK
from engine.tournaments.takeover import TAKE

SETTINGS = ("maps", "hours", "start")
OWN_WORDS = ("result", "replay", "extend", "disqualify", "judge", "match", "cancel", *SETTINGS)
SHARED_WORDS = ("", "pause", "resume", "replace", "log")
"""A battle's GM has these too."""


MOST_READINGS = 8


async def gm_or_official(talk: Talk) -> None:
    typed = await _typed(talk)
    word, rest = [*typed.text.split(maxsplit=1), "", ""][:2]
    word, player, kept = word.lower(), talk.player.number, typed.model_dump_json()

    def officiates(cup: Cup) -> bool:
        return player in cup.tournament.officials

    if word == "take":
        await _take(talk, kept)
        return
    cup = None
    if word in OWN_WORDS or is_cup_id(talk.call.room):
        cup = await which_cup(talk, officiates, kept)
    elif word in SHARED_WORDS:
        cup = await cup_meant(talk, officiates, lambda room: room.lobby.gm == player, kept)
        if cup is None and not talk.call.room and not await rooms_here(talk):
            cup = next(filter(officiates, await cups_here(talk)), None)
    if cup is None or not (word or officiates(cup)):
        await gm.gm(talk)
    elif not officiates(cup):
        raise Forbidden("cup-refusal-not-official")
    elif cup.tournament.status == "cancelled" and word != "log":
        raise Refusal("cup-refusal-cancelled")
    else:
        await _officiate(talk, cup, word, typed.model_copy(update={"text": rest}))


async def confirmed(talk: Talk) -> None:
    if not is_cup_id(talk.call.room):
        await gm.confirmed(talk)
        return
    await _carry_out(talk, await which_cup(talk), gm.kept_action(talk), None)


async def _typed(talk: Talk) -> TypedCommand:
    if talk.resumed and is_cup_id(talk.call.room):
        with suppress(ValidationError):
            kept = TypedCommand.model_validate_json(talk.call.args)
            talk.call = talk.call._replace(args=kept.text)
            return kept
    picked = {text: (await talk.meet(user)).number for text, user in talk.mentions.items() if not user.is_bot}
    replied = (await talk.meet(talk.replied_to)).number if talk.replied_to else None
    return TypedCommand(text=talk.call.args, picked=picked, replied=replied)


async def _take(talk: Talk, kept: str) -> None:
    player = talk.player.number
    open_to_them = [
        cup.id
        for cup in await cups_here(talk)
        if cup.tournament.active
        and not cup.tournament.is_organiser(player)
        and await talk.services.access.is_admin(cup.venue.group, player)
    ]
    cup = await cup_meant(
        talk,
        lambda cup: cup.id in open_to_them,
        lambda room: room.lobby.gm != player and not room.lobby.fixture,
        kept,
    )
    await (ask_or_act(talk, cup, Action(action=TAKE.action)) if cup else gm.gm(talk))


async def _officiate(talk: Talk, cup: Cup, word: str, rest: TypedCommand) -> None:
    shown = await talk.services.cups.show(cup, talk.player.number)
    sheet = CupSheet.of(shown, talk.player.language, talk.office.links)
    talk.speaker, options = sheet.speaker, {cards.name_of(option): option for option in sheet.view.desk}
    if not word:
        await talk.reply(_commands_card(talk, sheet))
    elif word == "log":
        await talk.reply(audit_card(sheet))
    elif word == "cancel":
        await tournaments.cancel(talk, cup)
    elif word == "match":
        await _preside(talk, cup, rest.text)
    elif word in SETTINGS:
        await _set(talk, cup, word, rest.text)
    elif option := options.get(word):
        await _command(talk, cup, sheet, option, rest)
    elif word in ("pause", "resume"):
        raise Refusal("cup-chat-paused" if word == "pause" else "cup-chat-not-paused")
    else:
        raise Refusal("gm-chat-unknown", word=word[:40])


async def _command(talk: Talk, cup: Cup, sheet: CupSheet, option: Option, typed: TypedCommand) -> None:
    tournament, params, given = cup.tournament, {param.name: param for param in option.params}, {}
    if "to" in params:
        typed, newcomer = typed.split_newcomer(tournament.players if "entrant" in params else None)
        if newcomer:
            given = {"to": "@", NEWCOMER: newcomer}
            del params["to"]
    entered = await talk.services.players.all(tournament.players)
    usernames = {player.username: player.number for player in entered if player.username}
    names = [sheet.speaker(entrant.name) for entrant in sheet.view.entrants]
    entrants = Entrants(tournament.players, names, usernames, typed)

    def read(meant: str | None = None) -> Action:
        entrants.meant = meant
        action = read_arguments(
            typed.text, option.model_copy(update={"params": [*params.values()]}), entrants
        )
        return Action(action=action.action, args=action.args | given | {MARK: mark_of(tournament, action)})

    try:
        if option.reason:
            raise Refusal(option.reason.key, **option.reason.args)
        readings = _readings(entrants, read)
    except Refusal as refusal:
        reason = None if talk.tap and not typed.text and option.enabled else talk.speaker(refusal.reason)
        await talk.reply(gm.with_usage(talk, reason, option))
        return
    if None in readings:
        await _carry_out(talk, cup, readings[None], option)
    else:
        await _ask_who(talk, sheet, readings)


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


async def _ask_who(talk: Talk, sheet: CupSheet, readings: dict[str | None, Action]) -> None:
    stand_ins = await talk.keep([action.model_dump_json() for action in readings.values()])
    labels = [
        talk.say("cup-chat-seeded", name=sheet.name(int(value)), seed=int(value) + 1)
        if value and value.isdecimal()
        else talk.say("cup-result-draw")
        for value in readings
    ]
    rows = [
        [button(label, Call("gm_sure", sheet.view.id, stand_in))]
        for label, stand_in in zip(labels, stand_ins, strict=True)
    ]
    never_mind = button(talk.say("button-never-mind"), Call("no", args=talk.player.id))
    question = lines(sheet.title, bold(f"/gm {talk.call.args}"), talk.say("cup-chat-whom"))
    await talk.ask(Post.of(question, *rows, [never_mind]))


async def _carry_out(talk: Talk, cup: Cup, action: Action, option: Option | None) -> None:
    try:
        await ask_or_act(talk, cup, action)
    except Stale as refusal:
        await talk.replace(Post.of(talk.speaker(refusal.reason)))
    except Refusal as refusal:
        usage = None if isinstance(refusal, AlreadySo | Forbidden) else option
        await talk.reply(gm.with_usage(talk, talk.speaker(refusal.reason), usage))


async def _preside(talk: Talk, cup: Cup, rest: str) -> None:
    if not (rest.isdecimal() and len(rest) < 5):
        await talk.reply(Post.of(cards.usage(talk.speaker, talk.say("cup-chat-usage-match"))))
        return
    room = await talk.services.organising.preside(cup, talk.player.number, talk.command_id, int(rest))
    talk.has_acted = True
    await talk.office.postings.repost(room.id, talk.player.number, PANEL if room.battle else LOBBY)
    await gm.point_to_private(talk, room, "gm-chat-taken")


async def _set(talk: Talk, cup: Cup, name: str, value: str) -> None:
    if not value:
        await talk.reply(Post.of(cards.usage(talk.speaker, talk.say(f"cup-chat-usage-{name}"))))
        return
    if name == "maps":
        maps = {card.id: card.name for card in CATALOGUES[cup.tournament.plan.ruleset].maps}
        value = ",".join(named(word, maps) or word for word in value.replace(",", " ").split())
    await tournaments.act(talk, cup, Action(action=SETTING_PREFIX + name, args={"value": value}))
    await talk.notify(talk.say("gm-chat-done"))


def _commands_card(talk: Talk, sheet: CupSheet) -> Post:
    view, speaker = sheet.view, sheet.speaker
    others = [*(SETTINGS if view.status == "open" else ("match",)), "log", "cancel"]
    described = [
        (cards.name_of(it), speaker(it.label), speaker(it.usage or it.label))
        for it in view.desk
        if it.enabled
    ]
    described += [(it, talk.say(f"cup-chat-command-{it}"), talk.say(f"cup-chat-usage-{it}")) for it in others]
    text = paragraphs(
        lines(sheet.title, bold(talk.say("cup-chat-commands"))),
        lines(*(joined(" — ", code(f"/gm {words}"), label) for _, label, words in described)),
    )
    buttons = (button(label, Call("gm", view.id, name)) for name, label, _ in described)
    desk = None if talk.group else app_button(talk.say("gm-chat-desk"), sheet.links.mini_app(view.id))
    return Post.of(text, *in_rows(buttons, 2), [desk])
