"""Reads a GM's command that changes something. What holds a secret is taken only in private."""

from msgspec.structs import replace

from bot.buttons import Call
from bot.cards import Sheet
from bot.delivery.card_jobs import PANEL
from bot.drafts import Draft, needs_typing
from bot.gm import cards
from bot.gm.arguments import UnknownListener, readings_of
from bot.gm.naming import Fighters
from bot.handlers.context import RequestContext
from bot.handlers.gm.carrying_out import RULINGS, ask_or_do, carry_out, finish_draft
from bot.handlers.gm.replies import ask_first, refuse, tell_privately, with_usage
from bot.post import lines
from engine.battle.gm.overrides import ALOUD
from engine.battle.log import GM_PREFIX
from engine.protocol.codec import to_json
from engine.protocol.events import GM
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.services.rooms.questions import tied
from engine.services.rooms.room import Room
from locales.addressing import with_audience


async def command(context: RequestContext, room: Room, own: Sheet, name: str, rest: str) -> None:
    room.check_begun()
    options = {cards.name_of(option): option for option in (*_rulings(own), *own.view.desk)}
    option = options.get(name)
    if (
        context.group
        and room.viewer(context.player.number) == GM
        and (name in RULINGS or (option and option.secret))
    ):
        raise Refusal("gm-chat-secret")
    if option is None:
        if (
            name not in (*RULINGS, "pause", "resume")
            and room.lobby.roster.gm_mode == "overseer"
            and room.active
        ):
            if lack := context.services.gm_commands.edit_lacks(room, name):
                raise Refusal(lack.key, **lack.args)
            raise Refusal("gm-chat-unknown", word=context.call.args.split()[0][:40])
        await carry_out(context, room, Action(action=GM_PREFIX + name[:40]))
    elif (
        context.tap
        and not context.resumed
        and not context.group
        and not needs_typing(option)
        and option.enabled
    ):
        await _pick_by_buttons(context, room, own, option)
    elif readings := await read(context, room, own, option, rest):
        if context.group and any("words" in action.args and "player" in action.args for action in readings):
            raise Refusal("gm-chat-secret")
        if len(readings) > 1:
            await _ask_which(context, room, own, option, readings)
        elif name in RULINGS:
            await _rule(context, room, own, option, readings[0])
        else:
            await ask_or_do(context, room, readings[0], option, by_button=context.tap is not None)


async def read(context: RequestContext, room: Room, own: Sheet, option: Option, rest: str) -> list[Action]:
    """Every reading of the arguments. There is none once the command's usage has been sent instead."""
    fighters = await _fighters(context, room, own)
    aliases = room.own_names(context.player.number) if room.active else {}
    try:
        return readings_of(rest, option, fighters, room.lobby.terms.scene, aliases)
    except Refusal as refusal:
        reason = phrase("gm-refusal-seated") if room.lobby.roster.gm_mode == "seated" else refusal.reason
        lack = context.services.gm_commands.edit_lacks(room, option.action)
        told = lines(own.speaker(reason), own.speaker(lack) if lack else None)
        await context.reply(with_usage(context, None if context.tap and not rest else told, option))
        return []


async def _fighters(context: RequestContext, room: Room, own: Sheet) -> Fighters:
    seats = {player: seat for seat, player in enumerate(room.lobby.players)}
    seated = await context.services.players.all(room.lobby.players)
    usernames = {player.username: seat for seat, player in enumerate(seated) if player.username}
    replied = seats.get(context.typed.replied) if context.typed.replied else None
    picked = {" ".join(text.split()): seats.get(player) for text, player in context.typed.picked.items()}
    return Fighters(own.view, own.speaker.names, usernames, replied, picked)


async def _rule(context: RequestContext, room: Room, own: Sheet, option: Option, ruling: Action) -> None:
    """A ruling's words name their listener as those of `say` do. With none named, they are for the mover."""
    ruling = with_audience(ruling)
    say = next(option for option in own.view.desk if option.action == "gm_say")
    readings = [ruling]
    if "words" in ruling.args and ALOUD not in ruling.args:
        try:
            said = readings_of(ruling.args["words"], say, await _fighters(context, room, own))
        except UnknownListener as unknown:
            await _offer_to_mover(context, room, option, ruling, unknown.name)
            return
        readings = [Action(action=ruling.action, args=ruling.args | reading.args) for reading in said]
    if len(readings) > 1:
        await _ask_which(context, room, own, replace(option, params=[*option.params, *say.params]), readings)
    else:
        await ask_or_do(context, room, readings[0], option, by_button=context.tap is not None)


async def _offer_to_mover(
    context: RequestContext, room: Room, option: Option, ruling: Action, name: str
) -> None:
    question = await context.services.gm_commands.question(room, context.player.number, ruling)
    text = lines(context.speaker(question.text), context.say("gm-chat-words-to-mover", name=name))
    await ask_first(context, room.id, text, context.speaker(option.label), tied(ruling, question))


async def _ask_which(
    context: RequestContext, room: Room, own: Sheet, option: Option, readings: list[Action]
) -> None:
    """It is asked in private, as it may name a fighter whom the group does not know of."""
    gm_commands = context.services.gm_commands
    kept, refusals = [], []
    for action in readings:
        try:
            kept.append(tied(action, await gm_commands.question(room, context.player.number, action)))
        except Refusal as refusal:
            refusals.append(refusal)
    if not kept:
        await refuse(context, room, refusals[0], option)
        return
    stand_ins = await context.keep([to_json(action).decode() for action in kept])
    calls = [Call("gm_reading", room.id, stand_in) for stand_in in stand_ins]
    await tell_privately(context, room, cards.readings_card(own, option, kept, calls, context.player.id))


async def _pick_by_buttons(context: RequestContext, room: Room, own: Sheet, option: Option) -> None:
    draft = Draft.begin(option, own.view)
    if action := draft.finished(option):
        await finish_draft(context, room, action)
    else:
        await context.dependencies.sent_messages.repost(room.id, context.reader, PANEL, draft)


def _rulings(own: Sheet) -> list[Option]:
    prompt = own.view.prompt
    return [option for option in prompt.options if option.action.startswith(GM_PREFIX)] if prompt else []
